//! Forking, listing, naming, switching, comparing and deleting branches.

use super::{History, Line, Log, Script};
use crate::base::name::check_name_length;
use crate::base::refusal::refuse;
use crate::{Monitor, Refusal, Tick, World, limits};
use std::sync::Arc;

const CAUSE_CHARS: usize = 120;

#[derive(Debug, Clone)]
pub(super) struct Branch {
    pub name: String,
    /// The index of the branch that it left.
    pub parent: Option<usize>,
    /// `None` for the first branch.
    pub forked_at: Option<Tick>,
    /// Whether new input has taken over from what was recorded.
    pub driven: bool,
    cause: String,
    pub line: Line,
}

impl Branch {
    pub fn main(line: Line) -> Self {
        Self { name: "main".into(), parent: None, forked_at: None, driven: false, cause: String::new(), line }
    }
}

/// One branch, as a list shows it.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BranchInfo {
    /// Its name.
    pub name: String,
    /// The branch that it left.
    pub parent: Option<String>,
    /// The tick at which it left.
    pub forked_at: Tick,
    /// Its last tick.
    pub end: Tick,
    /// Whether the cursor is on it.
    pub current: bool,
    /// The edit or input that began it.
    pub cause: String,
}

impl History {
    /// Every branch, in the order in which they began.
    pub fn branches(&self) -> impl Iterator<Item = BranchInfo> {
        self.branches.iter().enumerate().map(|(index, branch)| BranchInfo {
            name: branch.name.clone(),
            parent: branch.parent.map(|parent| self.branches[parent].name.clone()),
            forked_at: branch.forked_at.unwrap_or(0),
            end: branch.line.script.end,
            current: index == self.current,
            cause: branch.cause.clone(),
        })
    }

    pub(super) fn at_fork(&self) -> bool {
        self.branches[self.current].forked_at == Some(self.cursor())
    }

    /// Whether a change at the cursor starts a branch.
    pub(super) fn needs_fork(&self, joins: bool) -> Result<bool, Refusal> {
        let fork = self.cursor() < self.settled() && !joins;
        if fork && self.branches.len() >= limits::BRANCHES {
            refuse!("history is at its limit of {} branches; `drop` one first", limits::BRANCHES);
        }
        Ok(fork)
    }

    /// Gets ready for a change at the cursor, on a new branch if `fork`.
    pub(super) fn prepare_change(&mut self, fork: bool, cause: impl FnOnce() -> String) {
        if self.cursor() < self.line().script.end {
            self.revision += u64::from(fork || self.cursor() < self.line().reached);
            self.rewrites += u64::from(self.cursor() < self.settled());
        }
        if fork {
            let mut names = (self.branches.len()..).map(|number| format!("b{number}"));
            let name = names.find(|name| self.branches.iter().all(|branch| branch.name != *name)).unwrap_or_default();
            let cause = cause().trim_end().chars().take(CAUSE_CHARS).collect();
            let (parent, forked_at, line) = (Some(self.current), Some(self.cursor()), self.line().clone());
            self.branches.push(Branch { name, parent, forked_at, driven: false, cause, line });
            self.enter(self.branches.len() - 1);
        }
    }

    fn enter(&mut self, index: usize) {
        self.current = index;
        self.compared.take_if(|(compared, _)| *compared == index);
        let share = limits::HISTORY_BYTES / self.branches.len().next_power_of_two();
        for (other, branch) in self.branches.iter_mut().enumerate() {
            branch.line.set_budget(if other == index { limits::HISTORY_BYTES } else { share });
        }
    }

    pub(super) fn find_branch(&self, name: &str) -> Result<usize, Refusal> {
        let names = self.branches.iter().map(|branch| &branch.name);
        names.clone().position(|other| other == name).ok_or_else(|| Refusal::unknown("branch", name, names))
    }

    /// Moves the cursor to the same tick of another branch, or to its end if that is earlier.
    pub(crate) fn switch(&mut self, name: &str, monitor: &Monitor) -> Result<(), Refusal> {
        let index = self.find_branch(name)?;
        self.world = self.world_of(index, monitor)?;
        self.enter(index);
        self.revision += 1;
        self.rewrites += 1;
        Ok(())
    }

    fn world_of(&mut self, index: usize, monitor: &Monitor) -> Result<Arc<World>, Refusal> {
        let line = &mut self.branches[index].line;
        line.world_at(self.world.tick.min(line.script.end), monitor).map(Arc::new)
    }

    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<(), Refusal> {
        let index = self.find_branch(old)?;
        if self.find_branch(new).is_ok_and(|other| other != index) {
            refuse!("there is already a branch named `{new}`");
        }
        check_name_length(new)?;
        self.branches[index].name = new.to_owned();
        Ok(())
    }

    /// Deletes a branch. Those that left it count as having left its parent.
    pub(crate) fn delete(&mut self, name: &str) -> Result<(), Refusal> {
        let index = self.find_branch(name)?;
        if index == self.current {
            refuse!("the cursor is on `{name}`; switch to another branch first");
        }
        let deleted = self.branches.remove(index);
        self.earliest_lost_fork = self.earliest_lost_fork.into_iter().chain(deleted.forked_at).min();
        let shift = |other: usize| other - usize::from(other > index);
        for branch in &mut self.branches {
            branch.parent = if branch.parent == Some(index) { deleted.parent } else { branch.parent }.map(shift);
        }
        self.current = shift(self.current);
        self.compared =
            self.compared.take().filter(|(other, _)| *other != index).map(|(other, world)| (shift(other), world));
        Ok(())
    }

    /// Has another branch follow the cursor, or none.
    pub(crate) fn compare(&mut self, name: Option<&str>, monitor: &Monitor) -> Result<(), Refusal> {
        let index = name.map(|name| self.find_branch(name)).transpose()?;
        self.compare_with(index, monitor)
    }

    pub(super) fn compare_with(&mut self, index: Option<usize>, monitor: &Monitor) -> Result<(), Refusal> {
        if index == Some(self.current) {
            refuse!("a branch cannot be compared with itself");
        }
        self.compared = index.map(|index| self.world_of(index, monitor).map(|world| (index, world))).transpose()?;
        Ok(())
    }

    /// The compared branch, brought up to the cursor: its name, world, log and script.
    pub(crate) fn ghost(&mut self, monitor: &Monitor) -> Option<(&str, &Arc<World>, &Log, &Script)> {
        let (index, world) = self.compared.as_mut()?;
        let Branch { name, line, .. } = &mut self.branches[*index];
        let tick = self.world.tick.min(line.script.end);
        if world.tick != tick {
            line.seek(Arc::make_mut(world), tick, monitor).ok()?;
        }
        Some((name, world, &line.log, &line.script))
    }
}
