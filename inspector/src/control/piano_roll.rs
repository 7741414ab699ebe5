//! What keys and the mouse do in the piano roll.

use crate::model::piano_roll::BUTTONS;
use crate::model::state::State;
use crate::session::Seek;
use labrys_core::history::InputEdit;
use labrys_core::{Button, Tick};
use std::ops::RangeInclusive;

/// What a key does to the chosen button.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RollAction {
    /// Paints or erases the cursor's tick.
    Toggle,
    /// Moves the chosen press.
    Shift(i32),
    Resize {
        longer: bool,
    },
    Erase,
    Neighbour {
        later: bool,
    },
}

pub fn choose_row(state: &mut State, by: isize) {
    let row = BUTTONS.iter().position(|&button| button == state.roll.button).unwrap_or(0);
    state.roll.button = BUTTONS[row.saturating_add_signed(by).min(BUTTONS.len() - 1)];
}

pub fn perform(state: &mut State, action: RollAction) {
    let (frame, button) = (state.session.frame.clone(), state.roll.button);
    let (script, cursor) = (&frame.script, frame.world.tick);
    state.roll.moving.take_if(|_| state.roll.pinned.is_none_or(|(.., pinned_at)| pinned_at != cursor));
    let chosen =
        state.roll.moving.as_ref().map(|(press, _)| press.clone()).or_else(|| state.roll.chosen(script, cursor));
    match (action, chosen) {
        (RollAction::Toggle, _) => {
            let tick = cursor.max(1);
            let edit = if script.is_down(button, tick) { InputEdit::Release } else { InputEdit::Press };
            apply(state, edit(button, tick..=tick), tick, false);
        }
        (RollAction::Neighbour { later }, _) => match state.roll.neighbour(script, cursor, later) {
            Some(tick) => state.session.seek(Seek::To(tick)),
            None => state.say(format!("No {} press of {button}.", if later { "later" } else { "earlier" })),
        },
        (_, None) => state.say(format!("No press of {button} is near. enter paints one, and ↑ ↓ choose a button.")),
        (RollAction::Shift(by), Some(press)) => {
            let before = state.roll.moving.take().map(|(_, offset)| offset);
            let offset = shift(state, button, &press, before.unwrap_or(0) + by, before.is_some());
            state.roll.moving = Some((press, offset));
        }
        (RollAction::Resize { longer: true }, Some(press)) => {
            apply(state, InputEdit::Press(button, *press.start()..=press.end() + 1), *press.start(), false)
        }
        (RollAction::Resize { longer: false }, Some(press)) => {
            apply(state, InputEdit::Release(button, *press.end()..=*press.end()), *press.start(), false)
        }
        (RollAction::Erase, Some(press)) => apply(state, InputEdit::Release(button, press), cursor, false),
    }
}

/// Moves a press as far as it can go, and gives how far that is.
fn shift(state: &mut State, button: Button, press: &RangeInclusive<Tick>, by: i32, revises: bool) -> i32 {
    let (tick, by) = (*press.start(), by.max(1 - *press.start() as i32));
    apply(state, InputEdit::Shift { button, tick, by }, tick.saturating_add_signed(by), revises);
    by
}

/// Sends an edit, and keeps the press at `tick` chosen.
fn apply(state: &mut State, edit: InputEdit, tick: Tick, revises: bool) {
    state.roll.pinned = Some((state.roll.button, tick, state.session.tick()));
    state.say(format!("{edit}. ^Z undoes it."));
    state.session.edit_input(edit, revises);
}

/// A drag of the mouse along a button's row.
#[derive(Debug)]
pub struct Stroke {
    button: Button,
    from: RangeInclusive<Tick>,
    tool: Tool,
    sent: bool,
}

#[derive(Debug)]
enum Tool {
    Paint,
    Erase,
    Move(RangeInclusive<Tick>),
}

impl Stroke {
    /// `ticks` are those of the column. A stroke that begins on a press moves it.
    pub fn begin(state: &mut State, button: Button, ticks: RangeInclusive<Tick>, erases: bool) -> Self {
        let script = &state.session.frame.script;
        let press = ticks.clone().find(|&tick| script.is_down(button, tick)).and_then(|it| script.press_at(button, it));
        state.roll.button = button;
        state.roll.pinned = press.as_ref().map(|press| (button, *press.start(), state.session.tick()));
        let tool = if erases { Tool::Erase } else { press.map_or(Tool::Paint, Tool::Move) };
        let mut stroke = Self { button, from: ticks.clone(), tool, sent: false };
        stroke.drag(state, ticks);
        stroke
    }

    pub fn drag(&mut self, state: &mut State, to: RangeInclusive<Tick>) {
        let first = *self.from.start().min(to.start()).max(&1);
        let ticks = first..=*self.from.end().max(to.end()).max(&1);
        match &self.tool {
            Tool::Paint => apply(state, InputEdit::Press(self.button, ticks), first, self.sent),
            Tool::Erase => apply(state, InputEdit::Release(self.button, ticks), first, self.sent),
            Tool::Move(_) if to == self.from && !self.sent => return,
            Tool::Move(press) => {
                shift(state, self.button, press, *to.start() as i32 - *self.from.start() as i32, self.sent);
            }
        }
        self.sent = true;
    }
}
