//! `undo` and `redo`: the changes that commands have made, newest last.

use super::reload::LoadedMap;
use super::{BranchCommand, Command, Console, Failure, Output, Search, Start};
use crate::base::refusal::refuse;
use crate::history::{Change, Checkpoint, History, InputEdit};
use crate::{Refusal, limits};
use imbl::Vector;
use std::sync::Arc;
use ustr::UstrSet;

const LABEL_CHARS: usize = 60;

#[derive(Debug, Clone, Default)]
pub(super) struct Changes {
    done: Vector<Arc<Step>>,
    undone: Vector<Arc<Step>>,
    /// Whether the newest step is that of the last input edit, which may have changed nothing.
    revisable: bool,
}

#[derive(Debug)]
struct Step {
    label: Arc<str>,
    way_back: WayBack,
}

#[derive(Debug)]
enum WayBack {
    Revert(Change),
    /// To a history that another has replaced.
    Return(Checkpoint, UstrSet, Option<LoadedMap>),
}

impl Changes {
    fn push(&mut self, label: &str, way_back: WayBack) {
        // One replaced history is kept, since each may hold a large level.
        let replaced = |way: &WayBack| matches!(way, WayBack::Return(..));
        if replaced(&way_back)
            && let Some(index) = self.done.iter().position(|step| replaced(&step.way_back))
        {
            self.done = self.done.skip(index + 1);
        }
        if self.done.len() == limits::UNDO_STEPS {
            self.done.pop_front();
        }
        let label = label.trim_end().chars().take(LABEL_CHARS).collect::<String>().into();
        self.done.push_back(Step { label, way_back }.into());
        (self.undone, self.revisable) = (Vector::new(), false);
    }
}

impl Command {
    /// What `undo` calls it. Moving the cursor is no change, and nor is an `expect`, which only asks.
    pub(super) fn undo_label(&self) -> Option<String> {
        Some(match self {
            Self::Start(Start::Arena(width)) => format!("arena {width}"),
            Self::Start(Start::Level(name)) => format!("level {name}"),
            Self::Start(Start::Again(seed)) => seed.map_or("restart".into(), |seed| format!("seed {seed}")),
            Self::Edit(edit) => edit.to_string(),
            Self::Spawn { kind, at } => format!("spawn {kind} {} {}", at.x, at.y),
            Self::Hold(buttons) => format!("hold {buttons}"),
            Self::Tap(button, length) => format!("tap {button} {length}"),
            Self::Input(edit) => edit.to_string(),
            Self::Trim => "trim".into(),
            Self::Mark(name) => format!("mark {name}"),
            Self::Unmark(name) => format!("unmark {name}"),
            Self::Branch(BranchCommand::Rename(old, new)) => format!("rename {old} {new}"),
            Self::Branch(BranchCommand::Delete(name)) => format!("drop {name}"),
            Self::Search(Search::Solve(solve)) => format!("solve {}", solve.goal.text()),
            Self::Search(Search::Shrink(goal)) => format!("shrink {}", goal.text()),
            Self::Search(Search::Escape) => "escape".into(),
            Self::Search(Search::Repair) => "repair".into(),
            Self::Unexpect => "unexpect".into(),
            Self::Open(path) => format!("open {}", path.display()),
            Self::Reload => "reload".into(),
            Self::Branch(BranchCommand::Switch(_) | BranchCommand::Compare(_)) | Self::Search(Search::Audit) => {
                return None;
            }
            Self::Difficulty(_) | Self::Move(_) | Self::Watchlist(_) | Self::Ask(_) | Self::Budget(_) => return None,
            Self::Expect(_) | Self::Save(_) | Self::Export(..) | Self::WriteBack => return None,
            Self::Undo | Self::Redo | Self::Revise(_) => return None,
        })
    }
}

impl Console {
    /// The commands that `undo` and `redo` would now take back and repeat.
    pub fn undo_and_redo(&self) -> [Option<Arc<str>>; 2] {
        [&self.changes.done, &self.changes.undone].map(|steps| steps.last().map(|step| step.label.clone()))
    }

    pub(super) fn execute_undoably(&mut self, command: Command, output: Output) -> Result<(), Failure> {
        let Some(label) = command.undo_label() else { return self.dispatch(command, output) };
        if matches!(command, Command::Start(_) | Command::Open(_)) {
            return self.replace_undoably(command, &label, output);
        }
        let before = self.history.checkpoint(matches!(command, Command::Branch(_)));
        let is_input = matches!(command, Command::Input(_));
        let outcome = self.dispatch(command, output);
        self.changes.revisable = self.note_change(before, &label) && is_input;
        outcome
    }

    /// Tells whether there was one.
    pub(super) fn note_change(&mut self, before: Checkpoint, label: &str) -> bool {
        self.history.change_since(before).map(|change| self.changes.push(label, WayBack::Revert(change))).is_some()
    }

    /// An opened script is one step, whatever it does.
    fn replace_undoably(&mut self, command: Command, label: &str, output: Output) -> Result<(), Failure> {
        let (before, names, map) =
            (self.history.checkpoint(true), self.history.scope().names.clone(), self.map.clone());
        let (histories, changes) = (self.histories, std::mem::take(&mut self.changes));
        let outcome = self.dispatch(command, output);
        self.changes = changes;
        if self.histories == histories {
            self.note_change(before, label);
        } else if before.is_used() {
            self.changes.push(label, WayBack::Return(before, names, map));
        } else {
            self.changes = Changes::default();
        }
        outcome
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.changes.done.last().cloned() else { refuse!("there is nothing to undo") };
        let inverse = self.take_back(&step)?;
        self.changes.done.pop_back();
        self.changes.undone.push_back(inverse);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.changes.undone.last().cloned() else { refuse!("there is nothing to redo") };
        let inverse = self.take_back(&step)?;
        self.changes.undone.pop_back();
        self.changes.done.push_back(inverse);
        Ok(())
    }

    fn take_back(&mut self, Step { label, way_back }: &Step) -> Result<Arc<Step>, Refusal> {
        let way_back = match way_back {
            WayBack::Revert(change) => WayBack::Revert(self.history.revert(change, &self.monitor)?),
            WayBack::Return(checkpoint, names, map) => {
                let history = History::from_checkpoint(checkpoint, names, &self.monitor)?;
                let names = self.history.scope().names.clone();
                let (back, changes) =
                    (WayBack::Return(self.history.checkpoint(true), names, self.map.take()), self.changes.clone());
                self.begin(history, map.clone());
                self.changes = changes;
                back
            }
        };
        self.changes.revisable = false;
        Ok(Step { label: label.clone(), way_back }.into())
    }

    pub(super) fn revise(&mut self, edit: InputEdit, output: Output) -> Result<(), Failure> {
        let mut revised = self.clone();
        if revised.changes.revisable {
            revised.undo()?;
            revised.changes.undone.pop_back();
        }
        revised.execute(edit, output).map(|()| *self = revised)
    }
}
