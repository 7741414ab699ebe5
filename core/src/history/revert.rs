//! What a command did to a history, and the way to take that back.

use super::{Bookmarks, Branch, BranchId, History, Position, Script};
use crate::base::refusal::refuse;
use crate::{Monitor, Refusal, limits};
use std::sync::Arc;
use ustr::UstrSet;

type Line = (Branch, Script);

/// A history, or the part of it that a command can change, with no keyframes.
#[derive(Debug, Clone)]
pub(crate) struct Checkpoint {
    lines: Vec<Line>,
    bookmarks: Bookmarks,
    position: Position,
    drafting: bool,
}

impl Checkpoint {
    /// Whether anything had been played or typed.
    pub fn is_used(&self) -> bool {
        self.lines.iter().any(|(_, script)| script.is_used())
    }
}

/// The branches that a command changed, each as it was and as it became, and where the cursor was.
#[derive(Debug, Clone)]
pub(crate) struct Change {
    lines: Vec<(BranchId, Option<Line>, Option<Line>)>,
    bookmarks: Option<Bookmarks>,
    position: Position,
    drafting: bool,
}

fn same_script(one: &Script, other: &Script) -> bool {
    one.end == other.end && one.held.0 == other.held.0 && one.tapped.0 == other.tapped.0 && one.entries == other.entries
}

fn same_line((one, own): &Line, (other, theirs): &Line) -> bool {
    (&one.name, one.parent) == (&other.name, other.parent) && same_script(own, theirs)
}

impl History {
    /// Only the current branch is noted, unless `whole`, so that most commands cost the same with any number.
    pub(crate) fn checkpoint(&self, whole: bool) -> Checkpoint {
        let indices = if whole { 0..self.branches.len() } else { self.current..self.current + 1 };
        Checkpoint {
            lines: indices.map(|index| self.line(index)).collect(),
            bookmarks: self.bookmarks.clone(),
            position: self.position(),
            drafting: self.drafting,
        }
    }

    fn line(&self, index: usize) -> Line {
        let (branch, script) = &self.branches[index];
        (branch.clone(), if index == self.current { self.script() } else { script }.clone())
    }

    /// `None` if only the cursor has moved.
    pub(crate) fn change_since(
        &self,
        Checkpoint { lines, bookmarks, position, drafting }: Checkpoint,
    ) -> Option<Change> {
        let changed = |old: Line| {
            let now = self.index_of(old.0.id).map(|index| self.line(index));
            now.as_ref().is_none_or(|now| !same_line(&old, now)).then(|| (old.0.id, Some(old), now))
        };
        let first_new = self.branches.partition_point(|(branch, _)| branch.id <= position.last_id);
        let new =
            (first_new..self.branches.len()).map(|index| (self.branches[index].0.id, None, Some(self.line(index))));
        let lines: Vec<_> = lines.into_iter().filter_map(changed).chain(new).collect();
        let bookmarks = (bookmarks != self.bookmarks).then_some(bookmarks);
        (!lines.is_empty() || bookmarks.is_some()).then_some(Change { lines, bookmarks, position, drafting })
    }

    /// Takes a change back, and gives the change that repeats it. A line that was played on since stays as a branch.
    pub(crate) fn revert(&mut self, change: &Change, monitor: &Monitor) -> Result<Change, Refusal> {
        let (before, mut history) = (self.checkpoint(true), self.clone());
        history.branches = before.lines.clone();
        let mut restored = Vec::new();
        for (id, was, became) in &change.lines {
            restored.extend(history.restore_line(*id, was.as_ref(), became.as_ref()));
        }
        if history.branches.len() > limits::BRANCHES {
            refuse!(Limit: "history is at its limit of {} branches; `drop` one first", limits::BRANCHES);
        }
        history.bookmarks = change.bookmarks.clone().unwrap_or(history.bookmarks);
        history.return_to(change, self.branch().id, monitor)?;
        *self = history;
        let Checkpoint { position, drafting, .. } = before;
        let unchanged = Change { lines: Vec::new(), bookmarks: None, position, drafting };
        let mut inverse = self.change_since(before).unwrap_or(unchanged);
        // These are back under their old ids, so they do not count as new.
        inverse
            .lines
            .extend(restored.into_iter().filter_map(|id| Some((id, None, Some(self.line(self.index_of(id)?))))));
        Ok(inverse)
    }

    /// Gives the id, if the branch was gone and is back.
    fn restore_line(&mut self, id: BranchId, was: Option<&Line>, became: Option<&Line>) -> Option<BranchId> {
        let Some(index) = self.index_of(id) else {
            let (branch, script) = was?.clone();
            let branch = Branch { name: self.free_name(Some(&branch.name)), ..branch };
            self.branches.insert(self.branches.partition_point(|(other, _)| other.id < id), (branch, script));
            return Some(id);
        };
        let (now, became) = (self.branches[index].clone(), &became?.1);
        let played_on = now.1.end > became.end || now.1.first_difference(became).is_some();
        let Some((branch, script)) = was.cloned() else {
            if !played_on {
                self.remove_branch(index);
            }
            return None;
        };
        let name = if branch.name == now.0.name { branch.name.clone() } else { self.free_name(Some(&branch.name)) };
        if same_script(&script, became) {
            self.branches[index].0 = Branch { name, parent: branch.parent, ..now.0 };
            return None;
        }
        if played_on {
            let forked_at = script.first_difference(&now.1).unwrap_or(script.end).min(script.end);
            let kept = self.new_branch(id, forked_at, "played before an undo");
            self.branches.push((Branch { played: now.0.played, taken_over: now.0.taken_over, ..kept }, now.1));
        }
        self.branches[index] = (Branch { name, ..branch }, script);
        None
    }

    /// Makes the timelines fit the restored scripts, and moves the cursor back. `left` is the branch that it was on.
    fn return_to(&mut self, change: &Change, left: BranchId, monitor: &Monitor) -> Result<(), Refusal> {
        let Position { branch, cursor, compared, .. } = change.position;
        self.current = self.index_of(branch).ok_or_else(|| Refusal::new("the branch of that change is gone"))?;
        let script = self.branches[self.current].1.clone();
        let nearest = self.cached.iter().find(|(id, _)| *id == branch).map_or(&self.timeline, |(_, it)| it);
        let mut timeline = nearest.with_script(script);
        timeline.set_budget(limits::HISTORY_BYTES);
        self.world = Arc::new(timeline.world_at(cursor.min(timeline.script.end), monitor)?);
        let old = std::mem::replace(&mut self.timeline, timeline);
        self.cache(left, old);
        self.cached.retain(|(id, _)| *id != branch && change.lines.iter().all(|(changed, ..)| changed != id));
        (self.revision, self.drafting) = (self.revision + 1, change.drafting);
        self.compare_with(compared.and_then(|id| self.index_of(id)), monitor)
    }

    /// The history that a whole checkpoint was taken of, and that knew these names.
    pub(crate) fn from_checkpoint(
        checkpoint: &Checkpoint,
        names: &UstrSet,
        monitor: &Monitor,
    ) -> Result<Self, Refusal> {
        let mut history = Self::restore(checkpoint.lines.clone(), checkpoint.position.branch)?;
        (history.last_id, history.bookmarks) = (checkpoint.position.last_id, checkpoint.bookmarks.clone());
        history.declare_names(names.iter().copied());
        history.seek(checkpoint.position.cursor, monitor).map(|()| history)
    }
}
