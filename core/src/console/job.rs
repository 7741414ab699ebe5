//! Long commands that run on a copy of a console, so that the game can play on meanwhile.

use super::{Command, Console, Failure, Move, Output, Question};
use crate::history::Position;
use crate::{Monitor, Refusal};

/// A command with its own copy of a console. It may run on any thread.
#[derive(Debug)]
pub struct Job {
    console: Console,
    began: Position,
    /// What `undo` calls its command.
    label: Option<String>,
}

impl Command {
    /// Whether it may take long and only reads history, apart from moving the cursor when it is done.
    pub fn suits_a_job(&self) -> bool {
        use Question::{Count, Diff, Events, Sum, Sweep, Totals};
        matches!(
            self,
            Self::Move(Move::Find(_) | Move::Rfind(_))
                | Self::Ask(Events | Diff(..) | Sweep { .. } | Count(_) | Sum(..) | Totals)
                | Self::Export(..)
                | Self::Save(_)
                | Self::Search(_)
        )
    }
}

impl Job {
    /// Executes a command on the copy.
    pub fn execute(&mut self, command: Command, output: Output) -> Result<(), Failure> {
        self.label = command.undo_label();
        self.console.dispatch(command, output)
    }
}

impl Console {
    /// Until the job is finished, this console may only be played: ticks, input and the thread.
    pub fn start_job(&self) -> Job {
        Job { console: self.clone(), began: self.history.position(), label: None }
    }

    /// Takes over what a job did to the cursor and to the compared branch.
    pub fn finish_job(&mut self, job: Job) -> Result<(), Refusal> {
        let before = self.history.checkpoint(false);
        self.history.merge(job.console.history, job.began, &Monitor::default())?;
        if let Some(label) = job.label {
            self.note_change(before, &label);
        }
        Ok(())
    }
}
