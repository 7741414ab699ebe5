//! The commands that search, and leave their answer as a branch.

use super::{Console, Output, Reply, Search};
use crate::history::{Entry, Script, Timeline};
use crate::search::{self, Budget, Escape, Found, Trace};
use crate::{Refusal, Tick};
use serde::Serialize;

/// What a search found, if anything, and where it has been.
#[derive(Debug, Clone)]
pub struct Searched {
    /// `None` means that none was found, not that there is none.
    pub answer: Option<Answer>,
    /// How many `expect`s of the old line the new one does not have.
    pub dropped: usize,
    /// Where it has been.
    pub trace: Trace,
    /// The ticks that it simulated.
    pub ticks: u64,
}

/// The answer of a search. It serialises to what the command prints.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// Of `solve` and `shrink`.
    Reached {
        tick: Tick,
    },
    Escape(Escape),
    /// The number of ticks in which `repair` changed the buttons.
    Repaired {
        changed: u32,
    },
}

impl Console {
    pub(super) fn search(&mut self, question: Search, output: Output) -> Result<(), Refusal> {
        self.history.check_room()?;
        let (monitor, cursor) = (self.monitor.clone(), self.history.cursor());
        let (mut budget, mut trace) = (Budget::new(self.budget, &monitor), Trace::default());
        let reached = |found: Option<Found>| (found.as_ref().map(|it| Answer::Reached { tick: it.cursor }), found);
        let ((answer, found), cause) = match question {
            Search::Solve(solve) => {
                let found;
                (found, trace) = search::solve(&self.history, &solve, &mut budget)?;
                (reached(found), format!("solve {}", solve.goal.text()))
            }
            Search::Shrink(goal) => (
                reached(Some(search::shrink(&mut self.history, &goal, &mut budget)?)),
                format!("shrink {}", goal.text()),
            ),
            Search::Escape => {
                let (escape, found) = search::escape(&mut self.history.timeline().clone(), cursor, &mut budget)?;
                ((Some(Answer::Escape(escape)), found), format!("escape the hit of tick {}", escape.hit))
            }
            Search::Repair => {
                let (old, found);
                old = self.history.before_tuning();
                (found, trace) = self.repair(old, &mut budget)?;
                (
                    (found.as_ref().map(|&(_, changed)| Answer::Repaired { changed }), found.map(|it| it.0)),
                    "repair".into(),
                )
            }
            Search::Audit => {
                let script = Script { config: self.world().config.clone(), ..self.history.script().start() };
                output(Reply::Audit(search::audit::audit(&script, search::audit::Effort::Full, &monitor)?.into()));
                return Ok(());
            }
        };
        let mut dropped = 0;
        if let Some(Found { script, fork, cursor }) = found {
            let old = self.history.branch().clone();
            dropped = count_expects(self.history.script()).saturating_sub(count_expects(&script));
            // Moving the cursor is quick beside the search, and being cancelled now would leave half an answer.
            let (id, monitor) = (self.history.add_branch(script, fork, &cause), Default::default());
            self.history.go_to(id, cursor, &monitor)?;
            if matches!(answer, Some(Answer::Escape(_))) {
                self.history.compare(Some(&old.name), &monitor)?;
            }
        }
        output(Reply::Searched(Searched { answer, dropped, trace, ticks: budget.used() }.into()));
        Ok(())
    }

    /// It works from the cursor. At the end of the run that leaves nothing, so it then starts where the change did.
    pub(super) fn repair(
        &self,
        old: Option<Timeline>,
        budget: &mut Budget,
    ) -> Result<(Option<(Found, u32)>, Trace), Refusal> {
        let mut history = self.history.clone();
        let script = history.script();
        let changed_at = old.as_ref().and_then(|old| old.script.first_difference(script)).unwrap_or(0);
        let is_expect = |(tick, entry): (Tick, &Entry)| matches!(entry, Entry::Expect(_)).then_some(tick);
        // An `expect` at or before the cursor may be one that fails.
        let checked =
            script.entries(changed_at + 1..=history.cursor().max(changed_at + 1)).find_map(is_expect).is_some();
        if history.cursor() == script.end || checked {
            history.seek(changed_at.min(history.cursor()), budget.monitor())?;
        }
        search::repair(&history, old, budget)
    }
}

fn count_expects(script: &Script) -> usize {
    script.entries(0..=Tick::MAX).filter(|(_, entry)| matches!(entry, Entry::Expect(_))).count()
}
