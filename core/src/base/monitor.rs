use super::refusal::{Refusal, RefusalKind};
use super::time::Tick;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Shows another thread how far long work has come, and lets it cancel the work.
#[derive(Debug, Default)]
pub struct Monitor {
    done: AtomicU32,
    total: AtomicU32,
    cancelled: AtomicBool,
    abandoned: AtomicBool,
}

impl Monitor {
    /// How far the work in hand has come, from 0 to 1, or `None` when there is none.
    pub fn progress(&self) -> Option<f64> {
        let total = self.total.load(Relaxed);
        (total > 0).then(|| (f64::from(self.done.load(Relaxed)) / f64::from(total)).min(1.0))
    }

    /// Stops the work in hand at its next tick.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Cancels all work for good, because the program is ending.
    pub fn abandon(&self) {
        self.abandoned.store(true, Relaxed);
    }

    /// Forgets finished work, and any request to cancel it.
    pub fn reset(&self) {
        self.total.store(0, Relaxed);
        self.cancelled.store(false, Relaxed);
    }

    /// Like [`Self::show`], for each tick of a loop. Short loops leave the progress of the work around them alone.
    pub(crate) fn report(&self, done: Tick, total: Tick) -> Result<(), Refusal> {
        // Parallel sweeps share this memory, and a write in every tick would make them queue for it.
        self.show(done, if done % 32 == 1 && total > 60 { total } else { 0 })
    }

    /// Shows how far the work has come, unless `total` is 0, and refuses to go on if it has been cancelled.
    pub(crate) fn show(&self, done: u32, total: u32) -> Result<(), Refusal> {
        if total > 0 {
            self.done.store(done, Relaxed);
            self.total.store(total, Relaxed);
        }
        let stopped = self.cancelled.load(Relaxed) || self.abandoned.load(Relaxed);
        if stopped { Err(Refusal::of(RefusalKind::Cancelled, "cancelled")) } else { Ok(()) }
    }
}
