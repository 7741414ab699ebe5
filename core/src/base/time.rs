use serde::{Deserialize, Serialize};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;

/// The seconds that one tick stands for.
pub(crate) const DT: f64 = 1.0 / TICK_RATE as f64;

/// A moment of history. Tick 0 is the world before any step.
pub type Tick = u32;

/// A length of time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// The nearest whole number of ticks, and at least one if `seconds` is positive.
    pub fn from_seconds(seconds: f64) -> Self {
        Self(((seconds * f64::from(TICK_RATE)).round() as u32).max(u32::from(seconds > 0.0)))
    }

    /// This length in seconds.
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICK_RATE)
    }
}

impl std::fmt::Display for Ticks {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

/// A countdown. One of N ticks started in tick T runs out in tick T+N. The default has run out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Timer {
    /// Ticks until it runs out.
    pub left: Ticks,
    /// The length that it started with.
    pub length: Ticks,
}

impl Timer {
    pub(crate) fn new(length: Ticks) -> Self {
        Self { left: length, length }
    }

    /// Counts one tick, and tells whether the timer has run out.
    pub(crate) fn count(&mut self) -> bool {
        self.left.0 = self.left.0.saturating_sub(1);
        !self.running()
    }

    /// Whether any time is left.
    pub fn running(self) -> bool {
        self.left.0 > 0
    }

    /// Ticks since it started.
    pub fn elapsed(self) -> Ticks {
        Ticks(self.length.0 - self.left.0)
    }

    /// How far it has run, from 0 to 1.
    pub fn progress(self) -> f64 {
        if self.running() { f64::from(self.elapsed().0) / f64::from(self.length.0) } else { 1.0 }
    }
}

/// What a clock that plays a world is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Running,
    Paused,
    /// The thread is held, and has come back this far.
    Rewinding(Ticks),
}
