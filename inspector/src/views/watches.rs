//! Watches with their plots, and breakpoints.

use super::page::{after, cells};
use super::theme::{self, BAD, CHOSEN, GOOD, NOTE, PLAIN, STRONG};
use super::{Page, plot};
use crate::control::mouse::Target;
use crate::model::state::State;
use crate::model::words::{brief, count, number};
use labrys_runner::Watch;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Wrap};

const TALLEST_PLOT: u16 = 7;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let frame = &state.session.frame;
    let (watches, breakpoints) = (&frame.watches, &frame.breakpoints);
    state.watch_cursor.shift(0, watches.len() + breakpoints.len());
    let chosen = state.watch_cursor.row;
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
        let mut line = reading(watch, place == chosen);
        let is_number = watch.value.as_ref().is_ok_and(|value| value.is_number());
        let range = plot::range(watch).filter(|(least, most)| is_number && least < most);
        line.extend(
            range.map(|(least, most)| Span::styled(format!("   from {} to {}", number(least), number(most)), NOTE)),
        );
        let rows =
            cells(line.width().div_ceil(usize::from(area.width.max(1)))) + u16::from(line.width() > area.width.into());
        let [title, body] = Layout::vertical([Length(rows.min(height)), Fill(1)]).areas(area);
        page.draw(Paragraph::new(line).wrap(Wrap { trim: false }), title);
        plot::draw(watch, page, after(body, 2));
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
        plot::draw(watch, page, line);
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
