//! Rows of the meter as one glyph for each column.

use crate::model::lanes::{Mark, Span};
use crate::model::time_axis::Scale;
use crate::views::theme::{self, GOOD, KEY, NOTE, PLAIN, WARNING};
use labrys_core::history::{Bookmarks, Entry, Script};
use labrys_core::{Button, Buttons, Tick};
use ratatui::style::Style;
use std::ops::{Range, RangeInclusive};

pub type Strip = Vec<(char, Style)>;

pub const BLANK: (char, Style) = (' ', PLAIN);
/// Far out, a column's input is sampled at this many of its ticks.
const MOST_SAMPLES: usize = 64;

pub fn is_blank(strip: &Strip) -> bool {
    strip.iter().all(|&cell| cell == BLANK)
}

pub fn write(cells: &mut [(char, Style)], text: &str, style: Style) {
    cells.iter_mut().zip(text.chars()).for_each(|(cell, letter)| *cell = (letter, style));
}

/// Round ticks, and the cursor with its own.
pub fn ruler(scale: Scale, cursor: Tick) -> Strip {
    let least = scale.ticks_per_column.saturating_mul(10);
    let mut steps =
        [10, 20, 30].into_iter().chain((0..8).flat_map(|power| [60, 120, 300].map(|step| step * 10_u64.pow(power))));
    let step = steps.find(|&step| step >= least.into()).unwrap_or(u64::MAX);
    let mut strip = vec![BLANK; scale.columns.into()];
    let at = scale.each().position(|ticks| ticks.contains(&cursor)).unwrap_or(0);
    let own = if at + 10 < strip.len() { format!("▼{cursor}") } else { format!("{cursor}▼") };
    let own_width = own.chars().count();
    let from = if own.starts_with('▼') { at } else { (at + 1).saturating_sub(own_width) };
    for (column, ticks) in scale.each().enumerate() {
        let round = u64::from(ticks.start).next_multiple_of(step);
        let label = format!("╷{round}");
        let end = column + label.chars().count();
        if round < ticks.end.into() && end <= strip.len() && (end < from || column > from + own_width) {
            write(&mut strip[column..], &label, NOTE);
        }
    }
    write(&mut strip[from..], &own, KEY);
    strip
}

/// The weightiest event of each column, on a line that lasts as long as history.
pub fn marks(marks: &[(Tick, Mark)], scale: Scale, end: Tick) -> Strip {
    let place = |tick| marks.partition_point(|&(at, _)| at < tick);
    let cell =
        |ticks: Range<Tick>| match marks[place(ticks.start)..place(ticks.end)].iter().map(|&(_, mark)| mark).max() {
            Some(mark) => theme::mark(mark),
            None if ticks.start <= end => ('─', NOTE),
            None => BLANK,
        };
    scale.each().map(cell).collect()
}

/// Spans in their textures, each labelled with its phase and length as far as they fit.
pub fn spans(spans: &[Span], scale: Scale, end: Tick) -> Strip {
    let end_of = |span: &Span| if span.end == Tick::MAX { end + 1 } else { span.end };
    let spans_in = |ticks: Range<Tick>| {
        let begun = &spans[..spans.partition_point(|span| span.start < ticks.end)];
        // Of two that share a column the shorter shows, or it might not show at all.
        let touching = begun.iter().rev().take(2).filter(|span| end_of(span) > ticks.start);
        touching.min_by_key(|span| end_of(span) - span.start)
    };
    let columns: Vec<Option<&Span>> = scale.each().map(spans_in).collect();
    let draw = |run: &[Option<&Span>]| {
        let Some(span) = run[0] else { return vec![BLANK; run.len()] };
        let (texture, style) = theme::phase(span.phase);
        let at_least = if span.end == Tick::MAX || span.renewable { "+" } else { "" };
        let length = format!("{}{at_least}", end_of(span).saturating_sub(span.start));
        let mut cells = vec![(texture, style); run.len()];
        let label = [format!("{} {length}", <&str>::from(span.phase)), length]
            .into_iter()
            .find(|label| label.len() < run.len());
        write(&mut cells[1..], &label.unwrap_or_default(), style.reversed());
        cells
    };
    columns.chunk_by(PartialEq::eq).flat_map(draw).collect()
}

/// A mark for each edit or check, followed by its words until the next.
pub fn edits(script: &Script, scale: Scale) -> Strip {
    labels(scale, |ticks| {
        script.entries(ticks.start..=ticks.end - 1).next_back().map(|(_, entry)| match entry {
            Entry::Edit(edit) => (format!("◆{edit}"), WARNING),
            Entry::Expect(expression) => (format!("✓{expression}"), GOOD),
        })
    })
}

pub fn bookmarks(bookmarks: &Bookmarks, scale: Scale) -> Strip {
    labels(scale, |ticks| bookmarks.iter().find(|(_, tick)| ticks.contains(tick)).map(|it| (format!("▲{}", it.0), KEY)))
}

fn labels(scale: Scale, label: impl Fn(Range<Tick>) -> Option<(String, Style)>) -> Strip {
    let mut strip = vec![BLANK; scale.columns.into()];
    for (column, ticks) in scale.each().enumerate() {
        let Some((words, style)) = label(ticks) else { continue };
        // Each must take exactly one column.
        let narrow =
            |(place, letter): (usize, char)| if place == 0 || (' '..='~').contains(&letter) { letter } else { '?' };
        strip[column.saturating_sub(1)..].iter_mut().filter(|cell| cell.0.is_ascii()).for_each(|cell| *cell = BLANK);
        write(
            &mut strip[column..],
            &words.chars().take(scale.columns.into()).enumerate().map(narrow).collect::<String>(),
            style,
        );
    }
    strip
}

pub fn steering(script: &Script, scale: Scale) -> Strip {
    input(script, scale, &[(Button::Left, '<'), (Button::Right, '>'), (Button::Down, 'v'), (Button::Up, '^')])
}

pub fn buttons(script: &Script, scale: Scale) -> Strip {
    input(script, scale, &[(Button::Attack, 'A'), (Button::Dash, 'D'), (Button::Jump, 'J'), (Button::Sprint, 's')])
}

/// The glyph of the first of these buttons that is down in each column.
fn input(script: &Script, scale: Scale, glyphs: &[(Button, char)]) -> Strip {
    let cell = |ticks: Range<Tick>| {
        let down = down_in(script, ticks.start..ticks.end.min(script.end + 1));
        glyphs.iter().find(|&&(button, _)| down.has(button)).map_or(BLANK, |&(_, glyph)| (glyph, PLAIN.cyan()))
    };
    scale.each().map(cell).collect()
}

fn down_in(script: &Script, ticks: Range<Tick>) -> Buttons {
    let step = ticks.len().div_ceil(MOST_SAMPLES).max(1);
    (ticks.start.max(1)..ticks.end)
        .step_by(step)
        .fold(Buttons::NONE, |down, tick| down | script.buttons_after(tick - 1))
}

/// One button's row of the piano roll. Input past the end of history is faint.
pub fn presses(script: &Script, button: Button, chosen: Option<RangeInclusive<Tick>>, scale: Scale) -> Strip {
    let cell = |ticks: Range<Tick>| match &chosen {
        _ if !down_in(script, ticks.clone()).has(button) => {
            if (ticks.start / scale.ticks_per_column).is_multiple_of(10) { ('·', NOTE) } else { BLANK }
        }
        Some(press) if ticks.start <= *press.end() && *press.start() < ticks.end => ('█', WARNING),
        _ => ('▄', if ticks.start > script.end { NOTE } else { PLAIN.cyan() }),
    };
    scale.each().map(cell).collect()
}
