//! Time travel. History is input and edits, plus keyframes to replay them from.
//!
//! # How it works
//!
//! A [`Script`] is the only thing that is stored: a start, the buttons of each tick, and the edits. A `Timeline` is a
//! script plus what playing it has shown: a keyframe every 256 ticks, and the [`Log`] of events. A seek copies the last
//! keyframe before its tick and replays from there. A branch is another script, which shares what it has not changed.
//!
//! Four ticks describe the current branch:
//!
//! - The **cursor** is the tick of [`History::world`].
//! - `played` is the furthest that the cursor has been on it. A change before that always forks.
//! - [`History::input_end`] is where its own input ends. A change before that forks too, unless the cursor has not
//!   left the branch's own fork. It is the script's end, or `played` once `hold` has taken over from recorded input.
//! - [`History::logged`] is how far the log and the keyframes go. A change moves it back to the cursor.
//!
//! [`History::revision`] rises whenever the log may have changed other than by growing, so readers know to start over.
//!
//! # Limits
//!
//! Past the memory limit, every second keyframe is dropped and seeks replay further, and the log forgets its oldest
//! events. Only the current branch and the eight used last have a timeline. Another one replays from the first tick at
//! which it differs from the current branch. Replay is exact only because [`World::step`] reads nothing but the world
//! and the buttons.

mod bookmarks;
mod branches;
mod input;
mod keyframes;
mod log;
mod prefetch;
mod questions;
mod revert;
mod script;
mod timeline;
mod totals;

pub use bookmarks::Bookmarks;
pub(crate) use branches::{Branch, BranchId, Position};
pub use branches::{BranchInfo, Ghost};
pub use input::InputEdit;
pub use log::Log;
pub use prefetch::Prefetcher;
pub use questions::Difference;
pub(crate) use questions::stop_if;
pub(crate) use revert::{Change, Checkpoint};
pub(crate) use script::changes;
pub use script::{Entry, Script};
pub(crate) use timeline::{Timeline, check_tick};
pub use totals::{DamageTotal, RushTotal, Totals};

use crate::edit::Edit;
use crate::query::{Expression, Scope};
use crate::{Button, Buttons, Monitor, Name, Refusal, Tick, Ticks, World, limits};
use std::sync::Arc;
use ustr::UstrSet;

/// Branching lines of play from one start, and a cursor on one of them.
#[derive(Debug, Clone)]
pub struct History {
    /// In order of id. The current branch's script is out of date here, since its timeline has it.
    branches: Vec<(Branch, Script)>,
    last_id: BranchId,
    current: usize,
    timeline: Timeline,
    world: Arc<World>,
    /// The timelines of the other branches that were used last, newest first.
    cached: Vec<(BranchId, Timeline)>,
    /// Another branch that follows the cursor, and its world when that was last asked for.
    compared: Option<(BranchId, Arc<World>)>,
    /// Every actor and pickup that exists at any tick of any branch.
    names: UstrSet,
    bookmarks: Bookmarks,
    /// Whether an input edit began the current branch, and the cursor has not moved since.
    drafting: bool,
    revision: u64,
}

impl History {
    pub(crate) fn new(script: Script) -> Result<Self, Refusal> {
        Self::restore(vec![(Branch { name: "main".into(), ..Branch::default() }, script)], 0)
    }

    /// A history of these branches, which are in order of id, with the cursor at tick 0 of one of them.
    pub(crate) fn restore(branches: Vec<(Branch, Script)>, id: BranchId) -> Result<Self, Refusal> {
        let current = branches.iter().position(|(branch, _)| branch.id == id);
        let current = current.ok_or_else(|| Refusal::new("the current branch is missing"))?;
        let (timeline, world) = Timeline::new(branches[current].1.clone(), limits::HISTORY_BYTES)?;
        Ok(Self {
            last_id: branches.last().map_or(0, |(branch, _)| branch.id),
            names: timeline.script.level.names().chain([crate::PLAYER.into()]).collect(),
            branches,
            current,
            timeline,
            world: Arc::new(world),
            cached: Vec::new(),
            compared: None,
            bookmarks: Bookmarks::default(),
            drafting: false,
            revision: 0,
        })
    }

    /// The world at the cursor.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The input, edits and end of the current branch.
    pub fn script(&self) -> &Script {
        &self.timeline.script
    }

    /// The events of the current branch, as far as it has been played.
    pub fn log(&self) -> &Log {
        &self.timeline.log
    }

    /// The tick of the cursor.
    pub fn cursor(&self) -> Tick {
        self.world.tick
    }

    /// Rises with each change to the current branch that is not just growth.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The last tick whose events are in the log.
    pub fn logged(&self) -> Tick {
        self.timeline.reached
    }

    /// What an expression sees at the cursor.
    pub fn scope(&self) -> Scope<'_> {
        Scope { world: &self.world, names: &self.names }
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn knows(&self, name: Name) -> bool {
        self.names.contains(&name)
    }

    /// Makes names known before the edits that bring them in.
    pub(crate) fn declare_names(&mut self, names: impl IntoIterator<Item = Name>) {
        self.names.extend(names);
    }

    /// The tick up to which the current line has its input. From there on, a change needs no branch.
    pub fn input_end(&self) -> Tick {
        if self.branch().taken_over { self.branch().played } else { self.script().end }
    }

    fn note_played(&mut self) {
        let branch = &mut self.branches[self.current].0;
        branch.played = branch.played.max(self.world.tick);
        self.drafting = false;
    }

    /// Moves the cursor on by one tick.
    pub(crate) fn step(&mut self) -> Result<(), Refusal> {
        check_tick(self.cursor() + 1)?;
        self.timeline.advance(Arc::make_mut(&mut self.world));
        self.note_played();
        Ok(())
    }

    pub(crate) fn seek(&mut self, tick: Tick, monitor: &Monitor) -> Result<(), Refusal> {
        let outcome = self.timeline.seek(Arc::make_mut(&mut self.world), tick, monitor);
        self.note_played();
        outcome
    }

    /// Moves a copy of the world along the current branch, and leaves the cursor alone.
    pub fn peek(&mut self, world: &mut World, tick: Tick) -> Result<(), Refusal> {
        self.timeline.seek(world, tick, &Monitor::default())
    }

    /// The latest world not after `tick` that costs no replay.
    pub fn keyframe_before(&mut self, tick: Tick) -> World {
        self.timeline.keyframe_before(tick)
    }

    /// The world a tick before the cursor.
    pub fn world_before(&mut self, monitor: &Monitor) -> Option<World> {
        let (tick, mut world) = (self.cursor().checked_sub(1)?, World::clone(&self.world));
        self.timeline.seek(&mut world, tick, monitor).ok().map(|()| world)
    }

    /// Makes an edit at the cursor. Behind the end of history, that starts a branch.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let (fork, first_event) = (self.needs_fork()?, self.world.events.len());
        self.timeline.apply(Arc::make_mut(&mut self.world), &edit)?;
        self.prepare_change(fork, || edit.to_string());
        self.record(edit, first_event);
        Ok(())
    }

    /// Makes an edit from a recording, which is kept even if it does not fit.
    pub(crate) fn replay(&mut self, edit: Edit) {
        let first_event = self.world.events.len();
        self.timeline.apply_or_skip(Arc::make_mut(&mut self.world), &edit);
        self.record(edit, first_event);
    }

    fn record(&mut self, edit: Edit, first_event: usize) {
        self.declare_names(edit.new_names());
        self.revision += 1;
        self.timeline.record(&self.world, edit, first_event);
    }

    /// Holds these buttons from the cursor on, in place of any recorded input.
    pub(crate) fn hold(&mut self, buttons: Buttons) -> Result<(), Refusal> {
        let (cursor, script) = (self.cursor(), self.script());
        let taking_over = cursor < self.input_end();
        if script.held.stays(cursor, buttons) && (!taking_over || script.tapped.stays(cursor, Buttons::NONE)) {
            return Ok(());
        }
        self.prepare_change(self.needs_fork()?, || format!("hold {buttons}"));
        self.timeline.script.held.set_from(cursor, buttons);
        if taking_over {
            self.timeline.script.tapped.set_from(cursor, Buttons::NONE);
            self.branches[self.current].0.taken_over = true;
        }
        Ok(())
    }

    /// Holds one more button for a while, on top of any recorded input.
    pub(crate) fn tap(&mut self, button: Button, length: Ticks) -> Result<(), Refusal> {
        self.prepare_change(self.needs_fork()?, || format!("tap {button} {length}"));
        self.timeline.script.tapped.paint(self.world.tick..self.world.tick + length.0, |buttons| buttons | button);
        Ok(())
    }

    /// Keeps an expression as a check of the cursor's tick, on this branch and those that leave it from now on.
    pub(crate) fn keep_expect(&mut self, expression: &Expression) {
        self.timeline.script.add(self.world.tick, Entry::Expect(expression.text().into()));
    }

    /// Takes the checks of the cursor's tick off this branch, and returns them.
    pub(crate) fn drop_expects(&mut self) -> Vec<Arc<str>> {
        let mut dropped = Vec::new();
        self.timeline.script.rewrite(self.world.tick..=self.world.tick, |entry| {
            let Entry::Expect(condition) = entry else { return None };
            dropped.push(condition.clone());
            Some(None)
        });
        dropped
    }

    /// Notes that the config files now hold the tuning up to the cursor. The line plays as it did.
    pub(crate) fn mark_tuning_written(&mut self) {
        self.timeline.script.rewrite(0..=self.world.tick, |entry| match entry {
            Entry::Edit(Edit::Configure(patch)) => Some(Some(Entry::Edit(Edit::Reconfig(patch.clone())))),
            _ => None,
        });
    }
}
