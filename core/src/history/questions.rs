//! Questions that are answered by playing history again.

use super::History;
use crate::edit::Edit;
use crate::query::{Change, Expression, Scope, changes, changes_in};
use crate::{Monitor, Refusal, Tick, World};
use rayon::prelude::*;
use serde_json::Value;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

/// The first stretch that `rfind` looks through. Each further one is twice as long.
const FIRST_LOOK_BACK: Tick = 512;
/// Bytes of keyframes for a line that is played once and thrown away.
const SCRATCH_BYTES: usize = 16 << 20;

/// Where two branches first play out differently.
#[derive(Debug, Clone, serde::Serialize)]
pub struct Difference {
    /// The tick.
    pub tick: Tick,
    /// The fields that differ in it.
    pub changes: Vec<Change>,
}

pub(crate) fn stop_if(found: bool) -> ControlFlow<()> {
    if found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

impl History {
    /// Shows each of these ticks to `visit`, until it breaks. Returns the world at which it did.
    pub(crate) fn scan(
        &mut self,
        ticks: RangeInclusive<Tick>,
        monitor: &Monitor,
        mut visit: impl FnMut(Scope) -> Result<ControlFlow<()>, Refusal>,
    ) -> Result<Option<World>, Refusal> {
        let (first, last) = ticks.into_inner();
        let timeline = &mut self.timeline;
        let mut world =
            if first == self.world.tick { World::clone(&self.world) } else { timeline.world_at(first, monitor)? };
        loop {
            if visit(Scope { world: &world, names: &self.names })?.is_break() {
                return Ok(Some(world));
            }
            if world.tick >= last {
                return Ok(None);
            }
            monitor.report(world.tick - first, last - first)?;
            timeline.advance(&mut world);
        }
    }

    /// Moves to the next tick at which `condition` turns true.
    pub(crate) fn find(&mut self, condition: &Expression, monitor: &Monitor) -> Result<Option<Tick>, Refusal> {
        let mut was_true = true;
        let found = self.scan(self.cursor()..=self.script().end, monitor, |scope| {
            Ok(stop_if(condition.turns_true(scope, &mut was_true)?))
        })?;
        Ok(found.map(|world| {
            self.world = Arc::new(world);
            self.note_played();
            self.cursor()
        }))
    }

    /// Moves to the last tick before the cursor at which `condition` turned true. True at tick 0 counts.
    pub(crate) fn rfind(&mut self, condition: &Expression, monitor: &Monitor) -> Result<Option<Tick>, Refusal> {
        let (mut last, mut length) = (self.cursor().checked_sub(1), FIRST_LOOK_BACK);
        while let Some(end) = last {
            let start = end.saturating_sub(length);
            let (mut was_true, mut found) = (start > 0, None);
            self.scan(start..=end, monitor, |scope| {
                if condition.turns_true(scope, &mut was_true)? {
                    found = Some(scope.world.tick);
                }
                Ok(ControlFlow::Continue(()))
            })?;
            if let Some(tick) = found {
                return self.seek(tick, monitor).map(|()| found);
            }
            (last, length) = ((start > 0).then_some(start), length * 2);
        }
        Ok(None)
    }

    /// Where this branch first plays out differently from another, which by default is the one that it left.
    pub(crate) fn diff(
        &mut self,
        other: Option<&str>,
        only: Option<&Expression>,
        monitor: &Monitor,
    ) -> Result<Option<Difference>, Refusal> {
        let parent = self.branch().parent.and_then(|id| self.index_of(id));
        let Some(other) = other.map(|name| self.find_branch(name)).transpose()?.or(parent) else { return Ok(None) };
        let compared = self.compared.clone();
        self.compare_with(Some(other), monitor)?;
        // It turns on the ghost only if it succeeds.
        let ghost = std::mem::replace(&mut self.compared, compared);
        // A copy, so that playing past its end does not lengthen the branch.
        let (mut timeline, end) = (self.other_timeline(other).clone(), self.script().end);
        let first = self.script().first_difference(&timeline.script).unwrap_or(end).min(end);
        let mut was = timeline.world_at(first, monitor)?;
        let mut found = Vec::new();
        let differing = self.scan(first..=end, monitor, |now| {
            if was.tick < now.world.tick {
                timeline.advance(&mut was);
            }
            found = match only {
                Some(part) => changes_in(part, Scope { world: &was, ..now }, now)?,
                None => changes(&was, now.world),
            };
            Ok(stop_if(!found.is_empty()))
        })?;
        self.compared = ghost;
        Ok(differing.map(|world| Difference { tick: world.tick, changes: found }))
    }

    /// For each edit: makes it at the cursor, plays to the end, and evaluates `result`. History stays as it is.
    pub(crate) fn sweep(&self, edits: &[Edit], result: &Expression, monitor: &Monitor) -> Result<Vec<Value>, Refusal> {
        edits.iter().try_for_each(|edit| World::clone(&self.world).apply(edit))?;
        let play = |edit: &Edit| {
            let (mut timeline, mut world) = (self.timeline.clone(), World::clone(&self.world));
            timeline.set_budget(SCRATCH_BYTES);
            let first_event = world.events.len();
            timeline.apply(&mut world, edit)?;
            timeline.record(&world, edit.clone(), first_event);
            timeline.seek(&mut world, self.script().end, monitor)?;
            result.value(Scope { world: &world, names: &self.names })
        };
        edits.par_iter().with_max_len(1).map(play).collect()
    }
}
