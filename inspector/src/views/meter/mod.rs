//! The frame meter: a lane for each actor along a timeline, with the edits and the input below.

mod strips;

use super::Page;
use super::page::{after, cells};
use super::theme::{self, CHOSEN, FAINT, GHOST, KEY, NOTE, PLAIN, STRONG};
use crate::control::mouse::Target;
use crate::model::lanes::{Lane, Mark, Track};
use crate::model::state::{State, View};
use crate::model::timeline::Scale;
use crate::model::words::count;
use labrys_core::Name;
use labrys_core::history::Script;
use labrys_core::runner::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use strips::Strip;
use strum::IntoEnumIterator;

/// A labelled strip.
struct Row {
    label: Line<'static>,
    strip: Strip,
    actor: Option<Name>,
}

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    if area.is_empty() {
        return;
    }
    let frame = state.session.frame.clone();
    let reading = catch_up(state, &frame);
    page.unfinished |= reading;
    let labels = (area.width / 7).clamp(12, 20);
    let scale = state.timeline.fit(frame.world.tick, area.width.saturating_sub(labels));
    let zoom = count(scale.ticks_per_column, "tick");
    let note =
        format!("{zoom} a column{}{}", theme::filtered(&state.roster.filter), if reading { " · reading" } else { "" });
    let area = page.panel("frame meter", &note, area);
    let [body, key] = Layout::vertical([Fill(1), Length(u16::from(state.view == View::Meter))]).areas(area);
    page.draw(legend(), key);

    let mut rows = vec![Row { label: Line::default(), strip: strips::ruler(scale, frame.world.tick), actor: None }];
    let foot = script_rows(&frame, scale);
    let room = usize::from(body.height).saturating_sub(1 + foot.len());
    rows.extend(actor_rows(state, &frame, scale, room));
    rows.extend(foot);
    page.mark(after(body, labels), Target::Meter);
    let cursor = scale.each().position(|ticks| ticks.contains(&frame.world.tick));
    for (place, (mut row, area)) in rows.into_iter().zip(body.rows()).enumerate() {
        let label = Rect { width: (labels - 1).min(area.width), ..area };
        page.draw(row.label, label);
        row.actor.into_iter().for_each(|name| page.mark(label, Target::Actor(name)));
        if let Some(cell) = cursor.filter(|_| place > 0).and_then(|column| row.strip.get_mut(column)) {
            // Letters and digits stay readable under the cursor.
            *cell = if cell.0.is_ascii_graphic() { (cell.0, KEY.reversed()) } else { ('│', KEY) };
        }
        for (&(glyph, style), position) in row.strip.iter().zip(after(area, labels).positions()) {
            page.buffer[position].set_char(glyph).set_style(style);
        }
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

/// The player, then as many enemies as fit, among them the one in focus.
fn actor_rows(state: &mut State, frame: &Frame, scale: Scale, room: usize) -> Vec<Row> {
    let focus = state.focus();
    let enemies = state.roster.passing(&frame.world);
    state.lane_cursor.row = enemies.iter().position(|enemy| enemy.actor.name == focus).unwrap_or(0);
    let (chosen, window) = (state.lane_cursor.row, state.lane_cursor.window(enemies.len(), cells(room.max(1))));
    let lane = |name| lane_rows(state, frame, name, name == focus, scale);
    let mut rows: Vec<Row> = frame.world.player.iter().flat_map(|player| lane(player.actor.name)).collect();
    let mut lanes: Vec<Vec<Row>> = enemies[window.clone()].iter().map(|enemy| lane(enemy.actor.name)).collect();
    let mut above = chosen.saturating_sub(window.start);
    while above > 0 && rows.len() + lanes.iter().take(above + 1).map(Vec::len).sum::<usize>() > room {
        lanes.remove(0);
        above -= 1;
    }
    rows.extend(lanes.into_iter().flatten());
    rows.truncate(room);
    rows
}

fn lane_rows(state: &State, frame: &Frame, name: Name, in_focus: bool, scale: Scale) -> Vec<Row> {
    let empty = Lane::default();
    let own = (state.lanes.get(name).unwrap_or(&empty), frame.script.end);
    let ghost = frame.ghost.as_ref().map(|ghost| (state.ghost_lanes.1.get(name).unwrap_or(&empty), ghost.script.end));
    let style = if state.session.selected() == Some(name) { CHOSEN } else { STRONG };
    let label = Line::from(vec![theme::pointer(in_focus), theme::text(&name, style)]);
    let marks = |(lane, end): (&Lane, _)| strips::marks(&lane.marks, scale, end);
    let mut rows = pair(frame, label, marks(own), ghost.map(marks));
    for track in Track::iter() {
        let spans = |(lane, end): (&Lane, _)| strips::spans(lane.spans(track), scale, end);
        let (own, ghost) = (spans(own), ghost.map(spans));
        if !strips::is_blank(&own) || ghost.as_ref().is_some_and(|ghost| !strips::is_blank(ghost)) {
            rows.extend(pair(frame, Line::styled(format!("  {}", <&str>::from(track)), NOTE), own, ghost));
        }
    }
    rows.into_iter().map(|row| Row { actor: Some(name), ..row }).collect()
}

fn script_rows(frame: &Frame, scale: Scale) -> Vec<Row> {
    type Draw = fn(&Script, Scale) -> Strip;
    let strips: [(&str, Draw); 3] =
        [("edits", strips::edits), ("input", strips::steering), ("buttons", strips::buttons)];
    let rows = |(label, draw): (&str, Draw)| {
        let (own, ghost) = (draw(&frame.script, scale), frame.ghost.as_ref().map(|ghost| draw(&ghost.script, scale)));
        // The ghost lacks the edit that began this branch, which goes without saying.
        let ghost = ghost.filter(|ghost| label != "edits" || !strips::is_blank(ghost));
        let worth_a_row =
            label == "input" || !strips::is_blank(&own) || ghost.as_ref().is_some_and(|ghost| *ghost != own);
        if worth_a_row { pair(frame, Line::styled(format!(" {label}"), PLAIN), own, ghost) } else { Vec::new() }
    };
    strips.into_iter().flat_map(rows).collect()
}

/// A row, and under it the ghost's wherever that is not the same.
fn pair(frame: &Frame, label: Line<'static>, own: Strip, ghost: Option<Strip>) -> Vec<Row> {
    let ghost = ghost.filter(|ghost| *ghost != own).zip(frame.ghost.as_ref()).map(|(strip, ghost)| Row {
        label: theme::text(&format!("  ↳ {}", ghost.name), GHOST).into(),
        strip: strip
            .into_iter()
            .map(|(glyph, style)| (glyph, if style == FAINT { style } else { style.patch(GHOST) }))
            .collect(),
        actor: None,
    });
    [Row { label, strip: own, actor: None }].into_iter().chain(ghost).collect()
}

fn legend() -> Line<'static> {
    let entry = |mark| {
        let (sign, style) = theme::mark(mark);
        [Span::styled(format!(" {sign} "), style), Span::styled(format!("{} ", <&str>::from(mark)), NOTE)]
    };
    Mark::iter().rev().flat_map(entry).chain([Span::styled(" click or drag", FAINT)]).collect()
}
