//! Ariadne's thread: the world becomes an earlier one, while history goes on forward.

use crate::PLAYER;
use crate::base::refusal::refuse;
use crate::world::{EventKind, Progress, TimeJump};
use crate::{Refusal, Tick, Ticks, World};
use std::sync::Arc;

impl World {
    /// The tick whose world lies `back` ticks behind this one, as the player lived it: time that an earlier use
    /// of the thread undid does not count, and nor does time spent dead.
    pub fn thread_source(&self, back: Ticks) -> Result<Tick, Refusal> {
        let most = self.config.player().thread.seconds.ticks();
        if self.threads_left() == 0 {
            refuse!("the thread is used up");
        }
        let now = self.player.as_ref().and_then(|player| player.actor.died).unwrap_or(self.tick);
        if self.progress.completed.is_some() || now == 0 {
            refuse!("there is nothing for the thread to undo");
        }
        if back.0 == 0 || back > most {
            refuse!("{back} is refused: the thread rewinds 1 to {most} ticks");
        }
        let (mut tick, mut left) = (now, back.0);
        for jump in self.progress.time_jumps.iter().rev() {
            if let Some(lived) = tick.checked_sub(jump.tick).filter(|&lived| lived < left) {
                (tick, left) = (jump.source, left - lived);
            }
        }
        Ok(tick.saturating_sub(left))
    }

    /// Becomes `past`, except for the tick, the config, the clock and the uses left.
    pub(crate) fn pull_thread(&mut self, past: &World, back: Ticks) -> Result<(), Refusal> {
        if !Arc::ptr_eq(&self.level, &past.level) {
            refuse!("the thread cannot reach back past a reload of the level");
        }
        if past.player.as_ref().is_some_and(|player| !player.actor.alive()) {
            refuse!("there is nothing for the thread to undo");
        }
        let Progress { clock, threads, mut time_jumps, edited, .. } = self.progress.clone();
        time_jumps.push(TimeJump { tick: self.tick, source: past.tick });
        let mut world = World {
            tick: self.tick,
            launched: self.launched,
            events: self.events.clone(),
            progress: Progress { clock, threads: threads + 1, time_jumps, edited, ..past.progress.clone() },
            ..past.clone()
        };
        world.reconfigure(self.config.clone())?;
        let at = world.centre();
        world.context().emit_at(PLAYER, at, EventKind::ThreadPulled { ticks: back, source: past.tick });
        *self = world;
        Ok(())
    }
}
