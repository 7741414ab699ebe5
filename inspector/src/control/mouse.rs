//! The mouse, over the places that the last repaint marked.

use super::piano_roll::Stroke;
use super::{Action, perform};
use crate::model::state::{State, View};
use crate::session::Seek;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use labrys_core::{Button, Name};
use ratatui::layout::{Position, Rect};

/// What a click means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Target {
    Key(Action),
    Actor(Name),
    /// A row of the list in view, this far from the chosen one.
    Row(isize),
    /// The bar that stands for all of history.
    History,
    Meter,
    /// A row of the piano roll.
    Button(Button),
}

#[derive(Debug, Default)]
pub struct Mouse {
    /// Later ones lie on top.
    pub places: Vec<(Rect, Target)>,
    /// Where a drag began. It goes on scrubbing when it strays outside.
    dragging: Option<(Rect, Target)>,
    stroke: Option<(Rect, Stroke)>,
}

impl Mouse {
    pub fn handle(&mut self, state: &mut State, event: MouseEvent) {
        let under =
            self.places.iter().rfind(|(area, _)| area.contains(Position::new(event.column, event.row))).copied();
        let wheel = |up: bool| match under {
            Some((_, Target::Meter | Target::Button(_))) if state.view != View::Map => Action::Zoom { closer: up },
            _ if state.view == View::Map && state.help.is_none() => Action::Zoom { closer: up },
            _ => Action::Move(if up { -1 } else { 1 }),
        };
        match event.kind {
            _ if state.prompt.is_some() => {}
            MouseEventKind::Down(pressed) if let Some((area, Target::Button(button))) = under => {
                let ticks = ticks_at(state, area, event.column);
                (self.dragging, state.roll.moving) = (None, None);
                self.stroke = Some((area, Stroke::begin(state, button, ticks, pressed == MouseButton::Right)));
            }
            MouseEventKind::Drag(_) if let Some((area, stroke)) = &mut self.stroke => {
                stroke.drag(state, ticks_at(state, *area, event.column))
            }
            MouseEventKind::Down(MouseButton::Right) => self.stroke = None,
            MouseEventKind::Down(MouseButton::Left) => {
                self.stroke = None;
                self.dragging = under.filter(|(_, target)| matches!(target, Target::History | Target::Meter));
                under.into_iter().for_each(|place| click(state, place, event.column));
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                self.dragging.into_iter().for_each(|place| click(state, place, event.column))
            }
            MouseEventKind::ScrollUp => perform(state, wheel(true)),
            MouseEventKind::ScrollDown => perform(state, wheel(false)),
            _ => {}
        }
    }
}

fn ticks_at(state: &State, area: Rect, x: u16) -> std::ops::RangeInclusive<u32> {
    let ticks = state.time_axis.shown().ticks(x.saturating_sub(area.x).min(area.width.saturating_sub(1)));
    ticks.start..=ticks.end - 1
}

fn click(state: &mut State, (area, target): (Rect, Target), x: u16) {
    let last = area.width.saturating_sub(1);
    let column = x.saturating_sub(area.x).min(last);
    let end = state.session.frame.script.end;
    match target {
        Target::Key(action) => perform(state, action),
        Target::Actor(name) => state.session.select(Some(name)),
        Target::Button(_) => {}
        Target::Row(0) => perform(state, Action::Open),
        Target::Row(by) => perform(state, Action::Move(by)),
        Target::History => {
            let tick = f64::from(end) * f64::from(column) / f64::from(last.max(1));
            state.session.seek(Seek::To(tick.round() as u32));
        }
        Target::Meter => state.session.seek(Seek::To(state.time_axis.shown().ticks(column).start.min(end))),
    }
}
