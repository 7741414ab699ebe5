//! Watches with their plots, and breakpoints.

use super::Page;
use super::page::{after, cells};
use super::theme::{self, BAD, CHOSEN, GOOD, NOTE, PLAIN, STRONG};
use crate::control::mouse::Target;
use crate::model::state::State;
use crate::model::words::{brief, count, number};
use labrys_core::runner::Watch;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Sparkline};

const TALLEST_PLOT: u16 = 7;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let frame = &state.session.frame;
    let (watches, breakpoints) = (&frame.watches, &frame.breakpoints);
    state.pin_cursor.shift(0, watches.len() + breakpoints.len());
    let chosen = state.pin_cursor.row;
    let breaks_height = cells(1 + breakpoints.len().max(2)).min(area.height / 2);
    let [plots, breaks] = Layout::vertical([Fill(1), Length(breaks_height)]).areas(area);

    let plots = page.panel("watches", &format!("the last {} ticks", Watch::PLOT_TICKS), plots);
    if watches.is_empty() {
        page.explain("None yet. v pins a value and plots it, such as player.sprint.gauge.", plots);
    }
    let height = (plots.height / cells(watches.len()).max(1)).clamp(2, TALLEST_PLOT + 1);
    let fitting = usize::from(plots.height / height);
    let first = (chosen + 1).min(watches.len()).saturating_sub(fitting);
    for (slot, (place, watch)) in watches.iter().enumerate().skip(first).take(fitting).enumerate() {
        let area = Rect { y: plots.y + cells(slot) * height, height, ..plots };
        let [title, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let mut line = reading(watch, place == chosen);
        let is_number = watch.value.as_ref().is_ok_and(|value| value.is_number());
        let range = range(watch).filter(|_| is_number);
        line.extend(
            range.map(|(least, most)| Span::styled(format!("   from {} to {}", number(least), number(most)), NOTE)),
        );
        page.draw(line, title);
        plot(watch, page, after(body, 2));
        page.mark(area, Target::Row(place as isize - chosen as isize));
    }

    let breaks = page.panel("breakpoints", "", breaks);
    if breakpoints.is_empty() {
        page.explain("None yet. b pauses the game whenever something turns true, such as touchAttackHit.", breaks);
    }
    let first = (chosen + 1).saturating_sub(watches.len() + usize::from(breaks.height));
    let mut rows = Vec::new();
    for ((place, breakpoint), area) in (watches.len()..).zip(breakpoints).skip(first).zip(breaks.rows()) {
        page.mark(area, Target::Row(place as isize - chosen as isize));
        rows.push(Row::new([
            theme::pointer(place == chosen),
            if breakpoint.enabled { Span::styled("on", GOOD) } else { Span::styled("off", NOTE) },
            Span::styled(count(breakpoint.hits, "hit"), NOTE),
            theme::text(&breakpoint.text, if place == chosen { CHOSEN } else { PLAIN }),
        ]));
    }
    page.table(rows, &[Length(1), Length(3), Length(9), Fill(1)], breaks);
}

/// The watches at a row each.
pub fn draw_watches(state: &State, page: &mut Page, area: Rect) {
    let area = page.panel("watches", "", area);
    for (watch, row) in state.session.frame.watches.iter().zip(area.rows()) {
        let [words, line] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(row);
        page.draw(reading(watch, false), words);
        plot(watch, page, line);
    }
}

fn reading(watch: &Watch, chosen: bool) -> Line<'static> {
    let value = match &watch.value {
        Ok(value) => Span::styled(brief(value), STRONG),
        Err(cause) => theme::text(cause, BAD),
    };
    let text = theme::text(&watch.text, if chosen { CHOSEN } else { PLAIN });
    Line::from(vec![theme::pointer(chosen), " ".into(), text, Span::styled(" = ", NOTE), value])
}

fn range(watch: &Watch) -> Option<(f64, f64)> {
    let values = watch.plot.iter().flatten().copied();
    Some((values.clone().reduce(f64::min)?, values.reduce(f64::max)?))
}

/// The cursor is at the right edge. A column shows the greatest of its ticks, so that a blip is never lost.
fn plot(watch: &Watch, page: &mut Page, area: Rect) {
    let Some((least, most)) = range(watch) else { return };
    let (columns, ticks, steps) = (usize::from(area.width), Watch::PLOT_TICKS as usize, u64::from(area.height) * 8);
    let missing = ticks.saturating_sub(watch.plot.len());
    let bar = |column: usize| {
        let from = column * ticks / columns;
        let to = ((column + 1) * ticks / columns).max(from + 1);
        let values = watch.plot.get(from.saturating_sub(missing)..to.saturating_sub(missing))?;
        let value = values.iter().flatten().copied().reduce(f64::max)?;
        let share = if most > least { (value - least) / (most - least) } else { 0.0 };
        Some(1 + (share * steps.saturating_sub(1) as f64).round() as u64)
    };
    page.draw(Sparkline::default().data((0..columns).map(bar)).max(steps).style(PLAIN.cyan()), area);
}
