//! A watch over time, with the cursor at the right edge.

use super::Page;
use super::page::cells;
use super::theme::{self, PLAIN};
use labrys_runner::Watch;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Sparkline;

pub fn range(watch: &Watch) -> Option<(f64, f64)> {
    let values = watch.plot.iter().flatten().copied();
    Some((values.clone().reduce(f64::min)?, values.reduce(f64::max)?))
}

pub fn draw(watch: &Watch, page: &mut Page, area: Rect) {
    let Some((least, most)) = range(watch) else { return };
    let columns = columns(watch, area.width.into());
    if !watch.words.is_empty() {
        return draw_words(&watch.words, &columns, page, area);
    }
    let steps = u64::from(area.height) * 8;
    let bar = |value: f64| {
        let share = if most > least { (value - least) / (most - least) } else { f64::from(value != 0.0) / 2.0 };
        1 + (share * steps.saturating_sub(1) as f64).round() as u64
    };
    page.draw(
        Sparkline::default().data(columns.into_iter().map(|value| value.map(bar))).max(steps).style(PLAIN.cyan()),
        area,
    );
}

/// Each column has the greatest of its ticks, so that a blip is never lost. The last has only the cursor's tick.
fn columns(watch: &Watch, count: usize) -> Vec<Option<f64>> {
    let Some(((&now, earlier), count)) = watch.plot.split_last().zip(count.checked_sub(1)) else { return Vec::new() };
    let ticks = Watch::PLOT_TICKS as usize - 1;
    let missing = ticks.saturating_sub(earlier.len());
    let greatest = |column: usize| {
        let from = column * ticks / count;
        let to = ((column + 1) * ticks / count).max(from + 1);
        earlier
            .get(from.saturating_sub(missing)..to.saturating_sub(missing))?
            .iter()
            .flatten()
            .copied()
            .reduce(f64::max)
    };
    (0..count).map(greatest).chain([now]).collect()
}

/// Words have no height, so each stretch is named instead.
fn draw_words(words: &[String], columns: &[Option<f64>], page: &mut Page, mut area: Rect) {
    for run in columns.chunk_by(PartialEq::eq) {
        area.width = cells(run.len());
        if let Some(word) = run[0].and_then(|number| words.get(number as usize)) {
            let style = word.parse().map_or(PLAIN.cyan(), |phase| theme::phase(phase).1);
            page.draw(
                Line::from(vec!["├".into(), theme::text(word, PLAIN), Span::raw("─".repeat(run.len()))]).style(style),
                area,
            );
        }
        area.x += area.width;
    }
}
