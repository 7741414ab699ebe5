use super::keyframes::{Keyframes, SNAPSHOT_SPACING};
use super::{Entry, Log, Script};
use crate::base::refusal::refuse;
use crate::edit::Edit;
use crate::{Monitor, Refusal, Tick, World, limits};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A script, and what playing it has shown so far. The worlds that move along it belong to the caller.
#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    pub script: Script,
    pub log: Log,
    /// The last tick that has been played, and so logged.
    pub reached: Tick,
    keyframes: Keyframes,
    /// The worlds that the thread has brought back. Replaying to each anew would replay every earlier use too.
    thread_sources: BTreeMap<Tick, Arc<World>>,
    log_budget: usize,
}

impl Timeline {
    /// A timeline that has not been played, and its world at tick 0.
    pub fn new(script: Script, budget: usize) -> Result<(Self, World), Refusal> {
        let mut world = World::new(script.level.clone(), script.config.clone(), script.seed)?;
        let keyframes = Keyframes::new(world.clone());
        let mut timeline =
            Self { script, log: Log::default(), reached: 0, keyframes, thread_sources: BTreeMap::new(), log_budget: 0 };
        timeline.set_budget(budget);
        timeline.replay_edits(&mut world);
        timeline.log.extend(&world.events);
        Ok((timeline, world))
    }

    /// A timeline for another script with the same start. It keeps what was played before the two differ.
    pub fn with_script(&self, script: Script) -> Self {
        let (mut timeline, difference) = (self.clone(), self.script.first_difference(&script));
        timeline.script = script;
        timeline.forget_after(difference.unwrap_or(Tick::MAX).saturating_sub(1).min(timeline.script.end));
        if difference == Some(0) {
            timeline.log = Log::default();
            let world = timeline.keyframe_before(0);
            timeline.log.extend(&world.events);
        }
        timeline
    }

    /// Limits the memory of the keyframes and the log.
    pub fn set_budget(&mut self, bytes: usize) {
        self.log_budget = bytes / 4;
        self.log.fit(self.log_budget);
        self.keyframes.set_budget(bytes - self.log_budget);
    }

    /// Plays the next tick, with its recorded input and edits. Past the end, the script grows.
    pub fn advance(&mut self, world: &mut World) {
        self.arrive(world);
        self.finish(world);
    }

    /// The first half of a tick: the step.
    pub fn arrive(&mut self, world: &mut World) {
        world.step(self.script.buttons_after(world.tick));
        self.keyframes.offer(world);
    }

    fn finish(&mut self, world: &mut World) {
        self.replay_edits(world);
        if world.tick > self.reached {
            self.reached = world.tick;
            self.script.end = self.script.end.max(world.tick);
            self.log.extend(&world.events);
            self.log.fit(self.log_budget);
        }
    }

    /// Moves a world of this timeline to `tick`. If that is cancelled, the world is at some tick on the way.
    pub fn seek(&mut self, world: &mut World, tick: Tick, monitor: &Monitor) -> Result<(), Refusal> {
        check_tick(tick)?;
        let backward = tick < world.tick;
        let keyframe = self.keyframes.before(tick);
        if backward || keyframe.tick > world.tick {
            world.clone_from(keyframe);
            self.replay_edits(world);
        }
        let from = world.tick;
        while world.tick < tick {
            monitor.report(world.tick - from, tick - from)?;
            if backward { self.advance_with_snapshots(world, tick) } else { self.advance(world) }
        }
        Ok(())
    }

    /// Plays the next tick, and takes the snapshots that make stepping back quick from `goal`.
    pub fn advance_with_snapshots(&mut self, world: &mut World, goal: Tick) {
        self.arrive(world);
        self.keyframes.offer_snapshot(world, goal);
        self.finish(world);
    }

    /// The ticks to play so that the next steps back from `world` all find a snapshot.
    pub fn missing_snapshots(&self, world: &World) -> Option<Range<Tick>> {
        // Only half are wanted, so that those already taken are not evicted.
        let wanted = (0..=world.tick / SNAPSHOT_SPACING).rev().take(self.keyframes.room_for_snapshots(world) / 2);
        let mut missing =
            wanted.map(|index| index * SNAPSHOT_SPACING).filter(|&tick| self.keyframes.before(tick).tick < tick);
        let nearest = missing.next()?;
        Some(self.keyframes.before(missing.last().unwrap_or(nearest)).tick..nearest)
    }

    /// The latest world not after `tick` that costs no replay.
    pub fn keyframe_before(&mut self, tick: Tick) -> World {
        let mut world = self.keyframes.before(tick).clone();
        self.replay_edits(&mut world);
        world
    }

    pub fn world_at(&mut self, tick: Tick, monitor: &Monitor) -> Result<World, Refusal> {
        let mut world = self.keyframe_before(tick);
        self.seek(&mut world, tick, monitor).map(|()| world)
    }

    /// Makes the recorded edits of the world's tick.
    fn replay_edits(&mut self, world: &mut World) {
        if self.script.has_entries_at(world.tick) {
            self.script.clone().edits(world.tick..=world.tick).for_each(|edit| self.apply_or_skip(world, edit));
        }
    }

    pub fn apply_or_skip(&mut self, world: &mut World, edit: &Edit) {
        if let Err(refusal) = self.apply(world, edit) {
            world.skip(edit, &refusal);
        }
    }

    /// Makes an edit in a world of this timeline, without recording it.
    pub fn apply(&mut self, world: &mut World, edit: &Edit) -> Result<(), Refusal> {
        let &Edit::Thread(back) = edit else { return world.apply(edit) };
        let source = world.thread_source(back)?;
        let past = match self.thread_sources.get(&source) {
            Some(past) => past.clone(),
            None => Arc::new(self.world_at(source, &Monitor::default())?),
        };
        self.thread_sources.insert(source, past.clone());
        world.pull_thread(&past, back)
    }

    /// Records an edit that has been made in `world`, where it added the events from `first_event` on.
    pub fn record(&mut self, world: &World, edit: Edit, first_event: usize) {
        self.forget_after(world.tick);
        self.script.add(world.tick, Entry::Edit(edit));
        self.log.extend(&world.events[first_event..]);
    }

    /// Forgets what was played after `tick`, because the input or the edits have changed there.
    pub fn forget_after(&mut self, tick: Tick) {
        self.thread_sources.split_off(&tick);
        if tick < self.reached {
            self.reached = tick;
            self.keyframes.forget_after(tick);
            self.log.forget_after(tick);
        }
    }
}

pub(crate) fn check_tick(tick: Tick) -> Result<(), Refusal> {
    if tick > limits::HISTORY {
        refuse!(Limit: "tick {tick} is past the limit of {} ticks of history", limits::HISTORY);
    }
    Ok(())
}
