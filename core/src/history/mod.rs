//! Time travel. History is input and edits, plus keyframes to replay them from.

mod branches;
mod keyframes;
mod line;
mod log;
mod paving;
mod script;
mod search;

pub use branches::BranchInfo;
pub(crate) use line::{Line, check_tick};
pub use log::Log;
pub(crate) use paving::Paver;
pub use script::{Entry, Script};

use crate::config::Config;
use crate::edit::Edit;
use crate::level::Level;
use crate::query::{Expression, Scope};
use crate::{Button, Buttons, Monitor, Name, Refusal, Tick, Ticks, World, limits};
use branches::Branch;
use std::sync::Arc;
use ustr::UstrSet;

/// Branching lines of play from one start, and a cursor on one of them.
#[derive(Debug, Clone)]
pub struct History {
    branches: Vec<Branch>,
    current: usize,
    world: Arc<World>,
    /// Another branch that follows the cursor, and its world when that was last asked for.
    compared: Option<(usize, Arc<World>)>,
    /// Every actor and pickup that exists at any tick of any branch.
    names: UstrSet,
    /// The earliest tick at which a deleted branch began. Those that left it still differ from there on.
    earliest_lost_fork: Option<Tick>,
    /// Rises with each change to the current line that is not just growth.
    revision: u64,
    /// Rises only when such a change lies behind [`History::settled`].
    rewrites: u64,
}

impl History {
    pub(crate) fn new(level: Arc<Level>, config: Arc<Config>, seed: u64) -> Result<Self, Refusal> {
        let (line, world) = Line::new(Script::new(level, config, seed), limits::HISTORY_BYTES)?;
        let (branches, names) = (vec![Branch::main(line)], world.names().collect());
        let (current, compared, earliest_lost_fork, revision, rewrites) = Default::default();
        Ok(Self { branches, current, world: Arc::new(world), compared, names, earliest_lost_fork, revision, rewrites })
    }

    /// The world at the cursor.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The input, edits and end of the current branch.
    pub fn script(&self) -> &Script {
        &self.line().script
    }

    /// The events of the current branch, as far as it has been played.
    pub fn log(&self) -> &Log {
        &self.line().log
    }

    pub(crate) fn cursor(&self) -> Tick {
        self.world.tick
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn rewrites(&self) -> u64 {
        self.rewrites
    }

    pub(crate) fn scope(&self) -> Scope<'_> {
        Scope { world: &self.world, names: &self.names }
    }

    pub(crate) fn knows(&self, name: Name) -> bool {
        self.names.contains(&name)
    }

    /// Makes a name known before the edit that spawns it.
    pub(crate) fn foresee(&mut self, name: Name) {
        self.names.insert(name);
    }

    fn line(&self) -> &Line {
        &self.branches[self.current].line
    }

    fn line_and_world(&mut self) -> (&mut Line, &mut World) {
        (&mut self.branches[self.current].line, Arc::make_mut(&mut self.world))
    }

    /// The tick up to which the current line has its input. From there on, a change needs no branch.
    pub(crate) fn settled(&self) -> Tick {
        let Branch { line, driven, .. } = &self.branches[self.current];
        if *driven { line.reached } else { line.script.end }
    }

    /// Moves the cursor on by one tick.
    pub(crate) fn step(&mut self) -> Result<(), Refusal> {
        check_tick(self.cursor() + 1)?;
        let (line, world) = self.line_and_world();
        line.advance(world);
        Ok(())
    }

    pub(crate) fn seek(&mut self, tick: Tick, monitor: &Monitor) -> Result<(), Refusal> {
        let (line, world) = self.line_and_world();
        line.seek(world, tick, monitor)
    }

    /// Moves a copy of the world along the current branch, and leaves the cursor alone.
    pub(crate) fn peek(&mut self, world: &mut World, tick: Tick) -> Result<(), Refusal> {
        self.branches[self.current].line.seek(world, tick, &Monitor::default())
    }

    /// The latest world not after `tick` that costs no replay.
    pub(crate) fn keyframe_before(&mut self, tick: Tick) -> World {
        self.branches[self.current].line.keyframe_before(tick)
    }

    /// The world a tick before the cursor.
    pub(crate) fn world_before(&mut self, monitor: &Monitor) -> Option<World> {
        let (tick, mut world) = (self.cursor().checked_sub(1)?, World::clone(&self.world));
        self.branches[self.current].line.seek(&mut world, tick, monitor).ok().map(|()| world)
    }

    /// Makes an edit at the cursor. Behind the end of history, that starts a branch.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let joins = self.at_fork();
        let fork = self.needs_fork(joins)?;
        let first_event = self.world.events.len();
        let (line, world) = self.line_and_world();
        line.apply(world, &edit)?;
        self.prepare_change(fork, || edit.to_string());
        self.record(edit, first_event);
        Ok(())
    }

    /// Makes an edit from a recording, which is kept even if it does not fit.
    pub(crate) fn replay(&mut self, edit: Edit) {
        let first_event = self.world.events.len();
        let (line, world) = self.line_and_world();
        line.apply_or_skip(world, &edit);
        self.record(edit, first_event);
    }

    fn record(&mut self, edit: Edit, first_event: usize) {
        match &edit {
            Edit::Spawn { name, .. } => self.foresee(*name),
            Edit::Reload(level) => self.names.extend(level.placements.iter().map(|placement| placement.name)),
            _ => {}
        }
        self.revision += 1;
        self.branches[self.current].line.record(&self.world, edit, first_event);
    }

    /// Holds these buttons from the cursor on, in place of any recorded input.
    pub(crate) fn hold(&mut self, buttons: Buttons) -> Result<(), Refusal> {
        let (cursor, script) = (self.cursor(), self.script());
        let taking_over = cursor < self.settled();
        let tapped = script.tapped.at(cursor) != Buttons::NONE || !script.tapped.changes_after(cursor).is_empty();
        if script.held.at(cursor) == buttons && script.held.changes_after(cursor).is_empty() && !(taking_over && tapped)
        {
            return Ok(());
        }
        let fork = self.needs_fork(self.at_fork() && !self.branches[self.current].driven)?;
        self.prepare_change(fork, || format!("hold {buttons}"));
        let Branch { line, driven, .. } = &mut self.branches[self.current];
        line.forget_after(cursor);
        line.script.held.set_from(cursor, buttons);
        if taking_over {
            line.script.tapped.set_from(cursor, Buttons::NONE);
            *driven = true;
        }
        Ok(())
    }

    /// Holds one more button for a while, on top of any recorded input.
    pub(crate) fn tap(&mut self, button: Button, length: Ticks) -> Result<(), Refusal> {
        let (cursor, fork) = (self.cursor(), self.needs_fork(self.at_fork())?);
        self.prepare_change(fork, || format!("tap {button} {length}"));
        let line = &mut self.branches[self.current].line;
        line.forget_after(cursor);
        line.script.tapped.paint(cursor, length, button);
        Ok(())
    }

    /// Keeps an expression that is true at the cursor, for recordings.
    pub(crate) fn keep_expect(&mut self, expression: &Expression) {
        let cursor = self.cursor();
        self.rewrites += u64::from(cursor < self.settled());
        self.branches[self.current].line.script.add(cursor, Entry::Expect(expression.text().into()));
    }
}
