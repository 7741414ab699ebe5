//! The frame meter: a lane for each actor along a timeline, with the edits and the input below.

mod escape;
mod rows;
mod strips;

use super::Page;
use super::page::after;
use super::theme::{self, KEY, NOTE};
use crate::control::mouse::Target;
use crate::model::lanes::Mark;
use crate::model::state::{State, View};
use crate::model::words::count;
use labrys_runner::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use rows::Row;
use strum::IntoEnumIterator;

/// Columns before the strips.
const LABELS: u16 = 14;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    if area.is_empty() {
        return;
    }
    let frame = state.session.frame.clone();
    let reading = catch_up(state, &frame);
    page.unfinished |= reading;
    let scale = state.time_axis.fit(frame.world.tick, frame.script.end, area.width.saturating_sub(LABELS));
    let zoom = count(scale.ticks_per_column, "tick");
    let note =
        format!("{zoom} a column{}{}", theme::filtered(&state.roster.filter), if reading { " · reading" } else { "" });
    let area = if state.view == View::Input {
        page.panel("input", &format!("{note} · {}", roll_note(state)), area)
    } else {
        page.panel("frame meter", &note, area)
    };
    let [body, key] = Layout::vertical([Fill(1), Length(u16::from(state.view == View::Meter))]).areas(area);
    page.draw(legend(), key);

    let mut rows = vec![Row::new(Line::default(), strips::ruler(scale, frame.world.tick))];
    let bookmarks = Some(strips::bookmarks(&frame.bookmarks, scale)).filter(|strip| !strips::is_blank(strip));
    rows.extend(bookmarks.map(|strip| Row::new(" bookmarks".into(), strip)));
    rows.extend(state.search.iter().filter_map(|marks| marks.escape).flat_map(|it| escape::rows(it, scale)));
    rows.extend(rows::fitting(state, scale, usize::from(body.height).saturating_sub(rows.len())));
    page.mark(after(body, LABELS), Target::Meter);
    let cursor = scale.each().position(|ticks| ticks.contains(&frame.world.tick));
    for (place, (mut row, area)) in rows.into_iter().zip(body.rows()).enumerate() {
        let label = Rect { width: (LABELS - 1).min(area.width), ..area };
        page.draw(row.label, label);
        row.actor.into_iter().for_each(|name| page.mark(label, Target::Actor(name)));
        row.button.into_iter().for_each(|button| page.mark(after(area, LABELS), Target::Button(button)));
        if let Some(cell) = cursor.filter(|_| place > 0).and_then(|column| row.strip.get_mut(column)) {
            // Marks, labels and presses stay readable under the cursor.
            let hidden = if row.button.is_some() { " ·" } else { " ─░▒▓█»" };
            *cell = if hidden.contains(cell.0) { ('│', KEY) } else { (cell.0, KEY.reversed()) };
        }
        for (&(glyph, style), position) in row.strip.iter().zip(after(area, LABELS).positions()) {
            page.buffer[position].set_char(glyph).set_style(style);
        }
    }
}

fn roll_note(state: &State) -> String {
    let (frame, button) = (&state.session.frame, state.roll.button);
    match state.roll.chosen(&frame.script, frame.world.tick) {
        Some(press) => format!("{button} {} to {} · drag; right button erases", press.start(), press.end()),
        None => "drag to paint or move; right button erases".into(),
    }
}

fn catch_up(state: &mut State, frame: &Frame) -> bool {
    let mut reading = state.lanes.catch_up(&frame.log, frame.revision);
    if let Some(ghost) = &frame.ghost {
        if state.ghost_lanes.0 != ghost.name {
            state.ghost_lanes = (ghost.name.clone(), Default::default());
        }
        reading |= state.ghost_lanes.1.catch_up(&ghost.log, frame.revision);
    }
    reading
}

fn legend() -> Line<'static> {
    let entry = |mark| {
        let (sign, style) = theme::mark(mark);
        [Span::styled(format!(" {sign} "), style), Span::styled(format!("{} ", <&str>::from(mark)), NOTE)]
    };
    Mark::iter().rev().flat_map(entry).chain([Span::styled(" click or drag", NOTE)]).collect()
}
