//! Forking, listing, naming, switching, comparing and deleting branches.

use super::{History, Log, Script, Timeline};
use crate::base::name::check_name_length;
use crate::base::refusal::refuse;
use crate::{Monitor, Refusal, Tick, World, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const CAUSE_CHARS: usize = 120;
/// How many branches besides the current one keep their keyframes and log. The others keep only a script.
const CACHED_BRANCHES: usize = 8;

/// A branch's number. It rises with each fork, and stays when the branch is renamed.
pub(crate) type BranchId = u32;

/// What a history knows of a branch, besides its script.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Branch {
    pub id: BranchId,
    pub name: Arc<str>,
    /// The branch that it left.
    pub parent: Option<BranchId>,
    /// `None` for the first branch.
    pub forked_at: Option<Tick>,
    /// Whether new input has taken over from what was recorded.
    #[serde(rename = "driven")]
    pub taken_over: bool,
    /// The furthest tick that the cursor has been at on it. Nothing before that is ever changed.
    pub played: Tick,
    pub cause: Arc<str>,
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

/// Another branch under the same cursor.
#[derive(Debug, Clone)]
pub struct Ghost {
    /// Its name.
    pub name: String,
    /// Its world at the cursor, or at its end if that is earlier.
    pub world: Arc<World>,
    /// Its events.
    pub log: Log,
    /// The last tick whose events are in that log.
    pub logged: Tick,
    /// Its input, edits and end.
    pub script: Script,
}

/// Where the cursor is. If it is the same later, nothing has been played in between.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Position {
    pub(super) branch: BranchId,
    pub(super) cursor: Tick,
    revision: u64,
    pub(super) last_id: BranchId,
    pub(super) compared: Option<BranchId>,
}

impl History {
    /// Every branch, in the order in which they began.
    pub fn branches(&self) -> impl Iterator<Item = BranchInfo> {
        self.scripts().map(|(branch, script)| BranchInfo {
            name: branch.name.to_string(),
            parent: branch.parent.and_then(|id| self.index_of(id)).map(|index| self.branches[index].0.name.to_string()),
            forked_at: branch.forked_at.unwrap_or(0),
            end: script.end,
            current: branch.id == self.branch().id,
            cause: branch.cause.to_string(),
        })
    }

    /// Every branch with its script.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = (&Branch, &Script)> {
        let all = self.branches.iter().enumerate();
        all.map(|(index, (branch, script))| (branch, if index == self.current { self.script() } else { script }))
    }

    pub(crate) fn branch(&self) -> &Branch {
        &self.branches[self.current].0
    }

    pub(super) fn index_of(&self, id: BranchId) -> Option<usize> {
        self.branches.binary_search_by_key(&id, |(branch, _)| branch.id).ok()
    }

    /// Whether a change at the cursor starts a branch. Changes at a fork join it until the cursor has gone on.
    pub(super) fn needs_fork(&self) -> Result<bool, Refusal> {
        let (branch, cursor) = (self.branch(), self.cursor());
        let fork = cursor < self.input_end() && !(branch.forked_at == Some(cursor) && branch.played == cursor);
        if fork { self.check_room().map(|()| true) } else { Ok(false) }
    }

    pub(crate) fn check_room(&self) -> Result<(), Refusal> {
        if self.branches.len() >= limits::BRANCHES {
            refuse!(Limit: "history is at its limit of {} branches; `drop` one first", limits::BRANCHES);
        }
        Ok(())
    }

    /// Gets ready for a change at the cursor, on a new branch if `fork`.
    pub(super) fn prepare_change(&mut self, fork: bool, cause: impl FnOnce() -> String) {
        self.revision += u64::from(fork || self.cursor() < self.timeline.reached);
        if fork {
            self.fork(self.cursor(), &cause(), self.timeline.clone());
        }
        self.timeline.forget_after(self.cursor());
    }

    /// Puts the cursor on a new branch with this timeline.
    pub(super) fn fork(&mut self, tick: Tick, cause: &str, timeline: Timeline) {
        let branch = Branch { played: self.cursor(), ..self.new_branch(self.branch().id, tick, cause) };
        self.branches.push((branch, timeline.script.clone()));
        self.enter(self.branches.len() - 1, timeline);
    }

    /// The wanted name if no branch has it, or else one such as `b2`.
    pub(super) fn free_name(&self, wanted: Option<&str>) -> Arc<str> {
        let mut names = wanted.map(String::from).into_iter().chain((self.branches.len()..).map(|it| format!("b{it}")));
        names.find(|name| self.branches.iter().all(|(branch, _)| *branch.name != **name)).unwrap_or_default().into()
    }

    pub(super) fn new_branch(&mut self, parent: BranchId, forked_at: Tick, cause: &str) -> Branch {
        self.last_id += 1;
        Branch {
            id: self.last_id,
            name: self.free_name(None),
            parent: Some(parent),
            forked_at: Some(forked_at),
            cause: cause.trim_end().chars().take(CAUSE_CHARS).collect::<String>().into(),
            ..Branch::default()
        }
    }

    /// Adds a whole line as a branch that leaves the current one, and returns its id.
    pub(crate) fn add_branch(&mut self, script: Script, forked_at: Tick, cause: &str) -> BranchId {
        let branch = Branch { played: script.end, ..self.new_branch(self.branch().id, forked_at, cause) };
        self.branches.push((branch, script));
        self.last_id
    }

    /// The furthest ancestor of the current branch that has the same input: the run before it was retuned.
    pub(crate) fn before_tuning(&mut self) -> Option<Timeline> {
        let parent = |&index: &usize| self.index_of(self.branches[index].0.parent?).filter(|&parent| parent < index);
        let input = self.script().input(0..self.script().end);
        let same = |&index: &usize| self.branches[index].1.input(0..self.script().end) == input;
        let index = std::iter::successors(Some(self.current), parent).skip(1).take_while(same).last()?;
        Some(self.other_timeline(index).clone())
    }

    fn enter(&mut self, index: usize, timeline: Timeline) {
        let left = std::mem::replace(&mut self.timeline, timeline);
        self.timeline.set_budget(limits::HISTORY_BYTES);
        self.branches[self.current].1 = left.script.clone();
        self.cache(self.branch().id, left);
        (self.current, self.drafting) = (index, false);
        let id = self.branch().id;
        self.compared.take_if(|(compared, _)| *compared == id);
    }

    /// Takes the timeline of another branch out of the cache, or makes one from what it shares with the current one.
    fn take_timeline(&mut self, index: usize) -> Timeline {
        let (branch, script) = &self.branches[index];
        let place = self.cached.iter().position(|(id, _)| *id == branch.id);
        place.map_or_else(|| self.timeline.with_script(script.clone()), |place| self.cached.remove(place).1)
    }

    pub(super) fn cache(&mut self, id: BranchId, mut timeline: Timeline) -> &mut Timeline {
        timeline.set_budget(limits::HISTORY_BYTES / CACHED_BRANCHES);
        self.cached.truncate(CACHED_BRANCHES - 1);
        self.cached.insert(0, (id, timeline));
        &mut self.cached[0].1
    }

    /// The timeline of a branch that is not the current one.
    pub(super) fn other_timeline(&mut self, index: usize) -> &mut Timeline {
        let id = self.branches[index].0.id;
        if self.cached.first().is_some_and(|(newest, _)| *newest == id) {
            return &mut self.cached[0].1;
        }
        let timeline = self.take_timeline(index);
        self.cache(id, timeline)
    }

    pub(super) fn find_branch(&self, name: &str) -> Result<usize, Refusal> {
        let names = self.branches.iter().map(|(branch, _)| &*branch.name);
        names.clone().position(|other| other == name).ok_or_else(|| Refusal::unknown("branch", name, names))
    }

    /// Moves the cursor to the same tick of another branch, or to its end if that is earlier.
    pub(crate) fn switch(&mut self, name: &str, monitor: &Monitor) -> Result<(), Refusal> {
        let index = self.find_branch(name)?;
        if index != self.current {
            self.world = self.world_of(index, monitor)?;
            let timeline = self.take_timeline(index);
            self.enter(index, timeline);
            self.note_played();
            self.revision += 1;
        }
        Ok(())
    }

    fn world_of(&mut self, index: usize, monitor: &Monitor) -> Result<Arc<World>, Refusal> {
        let cursor = self.cursor();
        let timeline = self.other_timeline(index);
        timeline.world_at(cursor.min(timeline.script.end), monitor).map(Arc::new)
    }

    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<(), Refusal> {
        let index = self.find_branch(old)?;
        if self.find_branch(new).is_ok_and(|other| other != index) {
            refuse!("there is already a branch named `{new}`");
        }
        check_name_length(new)?;
        self.branches[index].0.name = new.into();
        Ok(())
    }

    /// Deletes a branch. Those that left it count as having left its parent.
    pub(crate) fn delete(&mut self, name: &str) -> Result<(), Refusal> {
        let index = self.find_branch(name)?;
        if index == self.current {
            refuse!("the cursor is on `{name}`; switch to another branch first");
        }
        self.remove_branch(index);
        Ok(())
    }

    pub(super) fn remove_branch(&mut self, index: usize) {
        let (deleted, _) = self.branches.remove(index);
        for (branch, _) in self.branches.iter_mut().filter(|(branch, _)| branch.parent == Some(deleted.id)) {
            branch.parent = deleted.parent;
        }
        self.current -= usize::from(self.current > index);
        self.cached.retain(|(id, _)| *id != deleted.id);
        self.compared.take_if(|(id, _)| *id == deleted.id);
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
        let follow = |index: usize| self.world_of(index, monitor).map(|world| (self.branches[index].0.id, world));
        self.compared = index.map(follow).transpose()?;
        Ok(())
    }

    /// The compared branch, brought up to the cursor.
    pub fn ghost(&mut self, monitor: &Monitor) -> Option<Ghost> {
        let (id, mut world) = self.compared.take()?;
        let (index, cursor) = (self.index_of(id)?, self.cursor());
        let name = self.branches[index].0.name.to_string();
        let timeline = self.other_timeline(index);
        let tick = cursor.min(timeline.script.end);
        let arrived = world.tick == tick || timeline.seek(Arc::make_mut(&mut world), tick, monitor).is_ok();
        let (log, logged, script) = (timeline.log.clone(), timeline.reached, timeline.script.clone());
        self.compared = Some((id, world.clone()));
        arrived.then_some(Ghost { name, world, log, logged, script })
    }

    pub(crate) fn position(&self) -> Position {
        let compared = self.compared.as_ref().map(|(id, _)| *id);
        Position {
            branch: self.branch().id,
            cursor: self.cursor(),
            revision: self.revision,
            last_id: self.last_id,
            compared,
        }
    }

    /// Puts the cursor at a tick of a branch. If that has been dropped, it stays on the current one.
    pub(crate) fn go_to(&mut self, id: BranchId, tick: Tick, monitor: &Monitor) -> Result<(), Refusal> {
        let name = self.index_of(id).map(|index| self.branches[index].0.name.clone());
        name.map_or(Ok(()), |name| self.switch(&name, monitor))?;
        self.seek(tick, monitor)
    }

    /// Repeats here what was done to a copy of this history, which was taken at `began`.
    pub(crate) fn merge(&mut self, copy: Self, began: Position, monitor: &Monitor) -> Result<(), Refusal> {
        let mut ended = copy.position();
        if self.position() == began {
            *self = copy;
            return Ok(());
        }
        if ended.branch > began.last_id {
            let Branch { forked_at, cause, parent, .. } = copy.branch();
            self.check_room()?;
            ended.branch = self.add_branch(copy.script().clone(), forked_at.unwrap_or(0), cause);
            self.branches.last_mut().into_iter().for_each(|(branch, _)| branch.parent = *parent);
        }
        if (ended.branch, ended.cursor) != (began.branch, began.cursor) {
            self.go_to(ended.branch, ended.cursor, monitor)?;
        }
        if ended.compared != began.compared {
            self.compare_with(ended.compared.and_then(|id| self.index_of(id)), monitor)?;
        }
        Ok(())
    }
}
