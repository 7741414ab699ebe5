//! The rows that show the time that there was to avoid a hit.

use super::rows::Row;
use super::strips::{BLANK, Strip, write};
use crate::model::search::ticks_and_ms;
use crate::model::time_axis::Scale;
use crate::views::theme::{BAD, GOOD, NOTE, WARNING};
use labrys_core::Tick;
use labrys_core::search::{Escape, FAIR_WINDOW, REACTION};
use ratatui::style::Style;
use std::ops::Range;

pub fn rows(Escape { hit, warned, latest, window, .. }: Escape, scale: Scale) -> [Row; 3] {
    let row = |label: &'static str, ticks: Range<Tick>, style, words: String| {
        Row::new(label.into(), bar(ticks, style, &words, scale))
    };
    let (last, fair) = (latest.unwrap_or(warned), window.is_some_and(|ticks| ticks >= FAIR_WINDOW.0.into()));
    let window = window.map_or("no escape".into(), |ticks| format!("{}, until {last}", ticks_and_ms(ticks)));
    let warning = format!("{}, from {warned} to the hit at {hit}", ticks_and_ms((hit - warned).into()));
    [
        row(" warning", warned..hit, WARNING, warning),
        row(" window", warned.min(last)..warned.max(last), if fair { GOOD } else { BAD }, window),
        row(
            " reaction",
            warned..warned + REACTION.0,
            NOTE,
            format!("{}, for a person", ticks_and_ms(REACTION.0.into())),
        ),
    ]
}

/// A bar, with its words after it, or before it if there is more room there.
fn bar(ticks: Range<Tick>, style: Style, words: &str, scale: Scale) -> Strip {
    let cell =
        |column: Range<Tick>| if column.start < ticks.end && ticks.start < column.end { ('█', style) } else { BLANK };
    let mut strip: Strip = scale.each().map(cell).collect();
    let before = scale.each().take_while(|column| column.end <= ticks.start).count();
    let after = scale.each().take_while(|column| column.start < ticks.end).count() + 1;
    let start = match before.checked_sub(words.len() + 1) {
        _ if after + words.len() <= strip.len() => after,
        Some(start) => start,
        None => strip.len().saturating_sub(words.len()),
    };
    write(&mut strip[start..], words, style);
    strip
}
