//! Chooses the rows of the meter.

use super::LABELS;
use super::strips::{self, Strip};
use crate::model::lanes::{Lane, Track};
use crate::model::piano_roll::BUTTONS;
use crate::model::state::{State, View};
use crate::model::time_axis::Scale;
use crate::views::page::cells;
use crate::views::theme::{self, CHOSEN, GHOST, NOTE, STRONG};
use labrys_core::history::Script;
use labrys_core::{Button, Name, Tick};
use ratatui::style::Style;
use ratatui::text::Line;
use std::ops::Range;

/// A labelled strip.
pub struct Row {
    pub label: Line<'static>,
    pub strip: Strip,
    pub actor: Option<Name>,
    /// The button that the mouse edits here.
    pub button: Option<Button>,
    /// Whether it is the first to go when room is short.
    spare: bool,
}

impl Row {
    pub fn new(label: Line<'static>, strip: Strip) -> Self {
        Self { label, strip, actor: None, button: None, spare: false }
    }
}

/// The player, as many enemies as fit with the one in focus among them, and the script.
pub fn fitting(state: &mut State, scale: Scale, room: usize) -> Vec<Row> {
    let (frame, focus) = (state.session.frame.clone(), state.focus());
    let enemies = state.roster.passing(&frame.world);
    state.lane_cursor.row = enemies.iter().position(|enemy| enemy.actor.name == focus).unwrap_or(0);
    let window = state.lane_cursor.window(enemies.len(), cells(room.max(1)));
    let mut above = state.lane_cursor.row - window.start;
    let lane = |name| lane(state, name, name == focus, scale);
    let mut head: Vec<Row> = frame.world.player.iter().flat_map(|player| lane(player.actor.name)).collect();
    let mut lanes: Vec<Vec<Row>> = enemies[window].iter().map(|enemy| lane(enemy.actor.name)).collect();
    let devices = frame.world.terrain.devices().iter().flat_map(|device| device_lane(state, device.name, scale));
    let mut foot: Vec<Row> = script(state, scale).into_iter().chain(devices).collect();

    let mut excess = (head.len() + lanes.get(above).map_or(0, Vec::len) + foot.len()).saturating_sub(room);
    for rows in [&mut foot, &mut head] {
        while let Some(place) = rows.iter().rposition(|row| row.spare).filter(|_| excess > 0) {
            rows.remove(place);
            excess -= 1;
        }
    }
    let room = room.saturating_sub(foot.len());
    while above > 0 && head.len() + lanes.iter().take(above + 1).map(Vec::len).sum::<usize>() > room {
        lanes.remove(0);
        above -= 1;
    }
    head.into_iter().chain(lanes.into_iter().flatten()).take(room).chain(foot).collect()
}

fn lane(state: &State, name: Name, in_focus: bool, scale: Scale) -> Vec<Row> {
    let (frame, empty) = (&state.session.frame, Lane::default());
    let own = (state.lanes.get(name).unwrap_or(&empty), frame.logged);
    let ghost = frame.ghost.as_ref().map(|ghost| (state.ghost_lanes.1.get(name).unwrap_or(&empty), ghost.logged));
    let style = if state.session.selected() == Some(name) { CHOSEN } else { STRONG };
    let label = Line::from(vec![theme::pointer(in_focus), theme::name(&name, LABELS - 2, style)]);
    let marks = |(lane, end): (&Lane, _)| strips::marks(&lane.marks, scale, end);
    let mut rows = with_ghost(state, Row::new(label, marks(own)), ghost.map(marks));
    for track in Track::all() {
        let spans = |(lane, end): (&Lane, _)| strips::spans(lane.spans(track), scale, end);
        rows.extend(detail(state, Line::styled(format!("  {}", track.name()), NOTE), spans(own), ghost.map(spans)));
    }
    rows.into_iter().map(|row| Row { actor: Some(name), ..row }).collect()
}

/// One row for a lift, a plate or a column, if it did anything in the time shown.
fn device_lane(state: &State, name: Name, scale: Scale) -> Vec<Row> {
    let (frame, empty) = (&state.session.frame, Lane::default());
    let spans = |lane: Option<&Lane>, end| strips::spans(lane.unwrap_or(&empty).spans(Track::Device), scale, end);
    let ghost = frame.ghost.as_ref().map(|ghost| spans(state.ghost_lanes.1.get(name), ghost.logged));
    let label = Line::from(vec![theme::pointer(false), theme::name(&name, LABELS - 2, NOTE)]);
    detail(state, label, spans(state.lanes.get(name), frame.logged), ghost)
}

fn script(state: &State, scale: Scale) -> Vec<Row> {
    let frame = &state.session.frame;
    let input = |label: &'static str, draw: fn(&Script, Scale) -> Strip| {
        let ghost = frame.ghost.as_ref().map(|ghost| draw(&ghost.script, scale));
        detail(state, label.into(), draw(&frame.script, scale), ghost)
    };
    let edits = detail(state, " edits".into(), strips::edits(&frame.script, scale), None);
    if state.view == View::Input {
        return edits.into_iter().chain(BUTTONS.into_iter().flat_map(|it| piano_row(state, it, scale))).collect();
    }
    [edits, input(" steering", strips::steering), input(" buttons", strips::buttons)].into_iter().flatten().collect()
}

fn piano_row(state: &State, button: Button, scale: Scale) -> Vec<Row> {
    let (frame, in_focus) = (&state.session.frame, state.roll.button == button);
    let chosen = in_focus.then(|| state.roll.chosen(&frame.script, frame.world.tick)).flatten();
    let label = vec![theme::pointer(in_focus), theme::text(&button.to_string(), if in_focus { STRONG } else { NOTE })];
    let plain = |script| strips::presses(script, button, None, scale);
    let ghost = frame.ghost.as_ref().map(|ghost| plain(&ghost.script));
    let mut rows = with_ghost(state, Row::new(label.into(), plain(&frame.script)), ghost);
    (rows[0].strip, rows[0].button) = (strips::presses(&frame.script, button, chosen, scale), Some(button));
    rows[1..].iter_mut().for_each(|ghost| ghost.spare = true);
    rows
}

/// A row that is left out when it has nothing to show, and is spare unless the ghost's differs.
fn detail(state: &State, label: Line<'static>, own: Strip, ghost: Option<Strip>) -> Vec<Row> {
    let mut rows = with_ghost(state, Row::new(label, own), ghost);
    if let [alone] = &mut rows[..] {
        alone.spare = true;
        rows.retain(|row| !strips::is_blank(&row.strip));
    }
    rows
}

/// A row, and under it the ghost's if that differs within the ticks that both lines have.
fn with_ghost(state: &State, own: Row, strip: Option<Strip>) -> Vec<Row> {
    let frame = &state.session.frame;
    let Some((strip, ghost)) = strip.zip(frame.ghost.as_ref()) else { return vec![own] };
    let both = |ticks: &Range<Tick>| ticks.start <= frame.script.end.min(ghost.script.end);
    let shared = state.time_axis.shown().each().take_while(both).count();
    if strip[..shared] == own.strip[..shared] {
        return vec![own];
    }
    let tint = |(glyph, style): (char, Style)| (glyph, GHOST.add_modifier(style.add_modifier));
    let label = theme::text(&format!("  ↳ {}", ghost.name), GHOST);
    vec![own, Row::new(label.into(), strip.into_iter().map(tint).collect())]
}
