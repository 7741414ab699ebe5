//! What the last search left on the meter and the map.

use labrys_core::Vec2;
use labrys_core::search::{Escape, Trace};

/// The marks of one search. They go when another history begins.
#[derive(Debug, Default)]
pub struct SearchMarks {
    pub escape: Option<Escape>,
    pub trace: Trace,
    /// Where the simulated players of an audit died.
    pub deaths: Vec<Vec2>,
    pub findings: Vec<Vec2>,
}

/// A number of ticks, and the same time in milliseconds.
pub fn ticks_and_ms(ticks: i64) -> String {
    format!("{ticks} ticks, {:.0} ms", ticks as f64 * 1e3 / f64::from(labrys_core::TICK_RATE))
}
