use labrys_core::{Tick, limits};
use std::ops::Range;

/// Until the user zooms, the meter shows at least this many ticks: the whole cycle of a charge.
const USUAL_TICKS: u32 = 480;

/// The stretch of history that the frame meter shows.
#[derive(Debug, Default)]
pub struct TimeAxis {
    zoom: Option<u32>,
    shown: Scale,
}

impl TimeAxis {
    /// A tick to a column.
    pub fn closest() -> Self {
        Self { zoom: Some(1), ..Self::default() }
    }

    pub fn zoom(&mut self, closer: bool) {
        let now = self.zoom.unwrap_or(self.shown.ticks_per_column);
        self.zoom = Some((if closer { now / 2 } else { now * 2 }).clamp(1, (limits::HISTORY / 64).next_power_of_two()));
    }

    /// Stands still while the cursor is in view, so that a drag has something steady to aim at.
    pub fn fit(&mut self, cursor: Tick, end: Tick, columns: u16) -> Scale {
        let width = u32::from(columns.max(1));
        let ticks_per_column = self.zoom.unwrap_or_else(|| USUAL_TICKS.div_ceil(width).next_power_of_two());
        let (column, margin) = (cursor / ticks_per_column, width / 16);
        // Past the end of history there is room for the spans that are under way.
        let last_page = (end / ticks_per_column + width / 5 + 1).saturating_sub(width);
        let mut first = self.shown.first;
        if ticks_per_column != self.shown.ticks_per_column || !(first..first + width).contains(&column) {
            first = if column < width { 0 } else { (column - width / 2).min(last_page) };
        }
        let least = if cursor == end { last_page } else { (column + margin + 1).saturating_sub(width) };
        first = first.min(column.saturating_sub(margin)).max(least);
        self.shown = Scale { first, ticks_per_column, columns };
        self.shown
    }

    pub fn shown(&self) -> Scale {
        self.shown
    }
}

/// Maps columns to ticks.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scale {
    first: u32,
    pub ticks_per_column: u32,
    pub columns: u16,
}

impl Scale {
    pub fn ticks(self, column: u16) -> Range<Tick> {
        let start = (self.first + u32::from(column)).saturating_mul(self.ticks_per_column);
        start..start.saturating_add(self.ticks_per_column)
    }

    /// The ticks of each column.
    pub fn each(self) -> impl Iterator<Item = Range<Tick>> {
        (0..self.columns).map(move |column| self.ticks(column))
    }
}
