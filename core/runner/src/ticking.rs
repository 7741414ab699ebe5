//! The clock. Pause, speed, hit-stop and the thread's preview change when ticks run, never what a tick does.

use crate::guests::PausedBy;
use crate::protocol::tick_length;
use crate::service::Service;
use crate::{Clock, Notice};
use labrys_core::console::{Command, Failure};
use labrys_core::edit::Edit;
use labrys_core::world::{Event, EventKind, Weapon};
use labrys_core::{Refusal, Ticks};
use std::sync::Arc;
use std::time::{Duration, Instant};

const LIGHT_HIT_STOP: u32 = 3;
const HEAVY_HIT_STOP: u32 = 6;
/// Fast-forward runs its ticks in batches this far apart, and no batch takes longer before requests are read.
const BATCH: Duration = Duration::from_millis(8);
/// A clock further behind than this gives up on catching up.
const MOST_LAG: Duration = Duration::from_millis(250);
/// Ticks that the thread rewinds in the time of one.
const THREAD_PACE: u32 = 2;
/// A press shorter than this does not cost a use.
const SHORTEST_THREAD: Ticks = Ticks(10);

impl Service {
    pub(crate) fn play(&mut self) {
        if self.clock == Clock::Paused {
            self.controls.forget_presses();
            (self.clock, self.next_tick) = (Clock::Running, Instant::now());
        }
    }

    pub(crate) fn pause(&mut self, client: usize) {
        self.release_thread();
        (self.clock, self.paused_by) = (Clock::Paused, Some(PausedBy::Client(client)));
    }

    pub(crate) fn next_wake(&self) -> Option<Instant> {
        (self.clock != Clock::Paused).then(|| self.next_tick.max(self.ticked + BATCH))
    }

    /// Tells whether any ran.
    pub(crate) fn run_due_ticks(&mut self) -> bool {
        let now = Instant::now();
        if self.next_wake().is_none_or(|wake| wake > now) {
            return false;
        }
        if now.duration_since(self.next_tick) > MOST_LAG {
            self.next_tick = now;
        }
        while self.clock != Clock::Paused && self.next_tick <= now {
            self.ticked = self.next_tick;
            let outcome = if let Clock::Rewinding(back) = self.clock { self.rewind(back) } else { self.tick() };
            match outcome {
                Ok(hit_stop) => self.next_tick += tick_length(self.speed) * (1 + hit_stop),
                Err(refusal) => {
                    (self.clock, self.preview, self.notice) = (Clock::Paused, None, Some(Notice::problem(refusal)))
                }
            }
            if now.elapsed() > BATCH {
                break;
            }
        }
        true
    }

    pub(crate) fn apply_controls(&mut self) -> Result<(), Refusal> {
        let history = self.console.history();
        let buttons = self.controls.take(history.cursor() < history.input_end());
        buttons.map_or(Ok(()), |buttons| self.console.play(Command::Hold(buttons)).map_err(Failure::into_cause))
    }

    /// Runs a tick, and returns its hit-stop.
    fn tick(&mut self) -> Result<u32, Refusal> {
        self.apply_controls()?;
        if let Some(index) = self.console.tick()? {
            let (tick, text) = (self.console.world().tick, &self.console.watchlist().breakpoints[index].1.text);
            self.notice = Some(Notice::info(format!("breakpoint {} at tick {tick}: {text}", index + 1)));
            (self.clock, self.paused_by) = (Clock::Paused, Some(PausedBy::Breakpoint));
        }
        self.plots.sample(&self.console);
        let world = self.console.world();
        let near = world.events.iter().filter(|event| event.at.distance(world.centre()) <= HIT_STOP_RANGE);
        Ok(near.map(hit_stop).max().unwrap_or(0))
    }

    pub(crate) fn take_thread(&mut self) {
        if self.clock == Clock::Running {
            match self.console.world().thread_source(Ticks(1)) {
                Ok(_) => self.clock = Clock::Rewinding(Ticks(0)),
                Err(refusal) => self.notice = Some(Notice::info(refusal)),
            }
        }
    }

    fn rewind(&mut self, back: Ticks) -> Result<u32, Refusal> {
        let world = self.console.world().clone();
        let back = Ticks(back.0 + THREAD_PACE).min(world.config.player().thread.seconds.ticks());
        let source = world.thread_source(back)?;
        let preview = Arc::make_mut(self.preview.get_or_insert_with(|| world.clone()));
        self.console.history_mut().peek(preview, source)?;
        // The clock and the uses left do not rewind. The preview only goes back, so it is never played on from here.
        (preview.progress.clock, preview.progress.threads) = (world.progress.clock, world.progress.threads);
        self.clock = Clock::Rewinding(back);
        Ok(0)
    }

    pub(crate) fn release_thread(&mut self) {
        let Clock::Rewinding(back) = self.clock else { return };
        (self.clock, self.preview) = (Clock::Running, None);
        self.controls.forget_presses();
        let long_enough = back >= SHORTEST_THREAD.min(self.console.world().config.player().thread.seconds.ticks());
        if long_enough && let Err(refusal) = self.console.play(Edit::Thread(back)) {
            self.notice = Some(Notice::problem(refusal));
        }
    }
}

/// Monsters hit each other out of sight too, and that should not stop the clock.
const HIT_STOP_RANGE: f64 = 12.0;

/// The ticks for which a blow stops the clock.
fn hit_stop(event: &Event) -> u32 {
    match event.kind {
        EventKind::Damaged { weapon: Weapon::Hazard | Weapon::Fall, .. } => 0,
        EventKind::Damaged { health: 0, .. }
        | EventKind::Damaged { weapon: Weapon::Rush | Weapon::Lightning | Weapon::Boulder | Weapon::Column, .. }
        | EventKind::HeadOn { .. } => HEAVY_HIT_STOP,
        EventKind::Damaged { .. } => LIGHT_HIT_STOP,
        _ => 0,
    }
}
