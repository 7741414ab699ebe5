//! What keys, clicks and the runner's answers do to the state.

mod answers;
pub mod keys;
mod lists;
pub mod mouse;
mod piano_roll;
mod searches;
mod suggestions;
mod typing;

pub use answers::receive;
pub use typing::paste;

use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::{State, View};
use crate::session::Seek;
use crossterm::event::{Event, KeyCode, KeyEvent};
use labrys_core::console::{BranchCommand, Command, Verb};
use labrys_core::{Button, Buttons, Ticks};
use labrys_runner::Request;
use piano_roll::RollAction;

/// What a key does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    PlayPause,
    Step(i64),
    Start,
    End,
    Event {
        later: bool,
    },
    Speed(f64),
    Hold(Button),
    Release,
    /// Taps each of these buttons for so many ticks.
    Tap(&'static [(Button, u32)]),
    Show(View),
    Move(isize),
    NextActor(isize),
    /// Acts on the chosen row.
    Open,
    Delete,
    Filter,
    Zoom {
        closer: bool,
    },
    NextOrder,
    Reverse,
    Overlay,
    Compare,
    JumpToDifference,
    StopComparing,
    Roll(RollAction),
    Undo,
    Redo,
    Trim,
    NextBookmark,
    FindEscape,
    /// Opens the prompt with this command, and with arguments that suit what is on screen.
    Ask(Verb),
    Type,
    Escape,
    Help,
    Quit,
    Interrupt,
}

pub fn press(state: &mut State, key: KeyEvent) {
    let name = keys::name(key);
    if state.prompt.is_some() && name != keys::INTERRUPT {
        return typing::press(state, key);
    }
    if let Some(action) = keys::action(&name, state.view) {
        perform(state, action);
    }
}

/// Whether it is a key that builds on the script and the cursor, while the runner is still changing those.
pub fn must_wait(state: &State, event: &Event) -> bool {
    let Event::Key(key) = event else { return false };
    let builds = matches!(keys::action(&keys::name(*key), state.view), Some(Action::Roll(_) | Action::NextBookmark));
    builds && state.prompt.is_none() && state.session.waiting()
}

/// Whether it is a key that stops work, and so cannot wait behind any.
pub fn is_urgent(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.code == KeyCode::Esc || keys::name(*key) == keys::INTERRUPT)
}

fn perform(state: &mut State, action: Action) {
    state.roll.moving.take_if(|_| !matches!(action, Action::Roll(RollAction::Shift(_))));
    match (state.help.take(), action) {
        (Some(top), Action::Move(by)) => return state.help = Some(top.saturating_add_signed(by)),
        (Some(_), Action::Help | Action::Escape | Action::Quit | Action::Open) => return,
        _ => state.message = None,
    }
    let (frame, session) = (state.session.frame.clone(), &mut state.session);
    match action {
        Action::PlayPause => {
            session.set_running(!session.running());
            state.events.follow();
        }
        Action::Step(ticks) => session.seek(Seek::By(ticks)),
        Action::Start => session.seek(Seek::To(0)),
        Action::End => session.seek(Seek::To(frame.script.end)),
        Action::Event { later } => {
            while state.events.catch_up(&frame) {}
            match state.events.neighbour(&frame, later) {
                Some(tick) => session.seek(Seek::To(tick)),
                None => state.say(if later { "No later event is listed." } else { "No earlier event is listed." }),
            }
        }
        Action::Speed(factor) => session.scale_speed(factor),
        Action::Hold(button) => session.hold(toggled(session.held(), button)),
        Action::Release => session.hold(Buttons::NONE),
        Action::Tap(taps) => {
            taps.iter().for_each(|&(button, ticks)| session.command(Command::Tap(button, Ticks(ticks))))
        }
        Action::Show(view) => show(state, view),
        Action::Move(by) => lists::shift(state, by),
        Action::NextActor(by) => lists::next_actor(state, by),
        Action::Open => lists::open(state),
        Action::Delete => lists::delete(state),
        Action::Filter => state.prompt = Some(Prompt::new(Purpose::Filter, "", state.filter().text(), &frame.world)),
        Action::Zoom { closer } if state.view == View::Map => {
            state.map_zoom = (state.map_zoom + if closer { 1 } else { -1 }).clamp(-6, 3);
        }
        Action::Zoom { closer } => state.time_axis.zoom(closer),
        Action::NextOrder => state.roster.next_order(),
        Action::Reverse => state.roster.reversed = !state.roster.reversed,
        Action::Overlay => {
            session.request(Request::Overlay(!frame.overlay));
            state.say(format!("The window's overlay is {}.", if frame.overlay { "off" } else { "on" }));
        }
        Action::Compare => lists::compare(state),
        Action::JumpToDifference => match state.difference().flatten().map(|difference| difference.tick) {
            Some(tick) => state.session.seek(Seek::To(tick)),
            None => state.say("No difference is known; c looks for one."),
        },
        Action::StopComparing => session.command(BranchCommand::Compare(None)),
        Action::Roll(action) => piano_roll::perform(state, action),
        Action::Undo => session.ask(Command::Undo, "undo"),
        Action::Redo => session.ask(Command::Redo, "redo"),
        Action::Trim => session.ask(Command::Trim, "trim"),
        Action::NextBookmark => {
            let within = frame.bookmarks.iter().filter(|&(_, tick)| tick <= frame.script.end);
            match within.min_by_key(|&(_, tick)| (tick <= frame.world.tick, tick)) {
                Some((name, tick)) => {
                    session.seek(Seek::To(tick));
                    state.say(format!("At the bookmark {name}."));
                }
                None => state.say("This line has no bookmark. M sets one."),
            }
        }
        Action::FindEscape => searches::escape(state),
        Action::Ask(verb) => suggestions::ask(state, Some(verb)),
        Action::Type => suggestions::ask(state, None),
        Action::Escape => escape(state),
        Action::Help => state.help = Some(0),
        Action::Quit => {
            session.request(Request::Before(false));
            state.quit = true;
        }
        Action::Interrupt => {
            if state.attached_from.is_none() {
                session.link.send(Request::Quit);
            } else if session.waiting() {
                session.cancel();
            }
            session.closed = true;
        }
    }
    let plays = matches!(action, Action::Hold(_) | Action::Release | Action::Tap(_));
    if plays && !state.session.running() {
        state.say("It is paused: space runs with these buttons, and → steps.");
    }
}

fn show(state: &mut State, view: View) {
    if (state.view == View::State) != (view == View::State) {
        state.session.request(Request::Before(view == View::State));
    }
    if (state.view == View::Input) != (view == View::Input) {
        std::mem::swap(&mut state.time_axis, &mut state.other_axis);
    }
    if view == View::Totals {
        state.totals.refresh(&mut state.session);
    }
    state.view = view;
}

/// A terminal reports no releases, so a held button is a switch. One direction lets go of the other.
fn toggled(held: Buttons, button: Button) -> Buttons {
    match button {
        _ if held.has(button) => held.without(button),
        Button::Left | Button::Right => held.without(Button::Left).without(Button::Right) | button,
        _ => held | button,
    }
}

fn escape(state: &mut State) {
    if state.session.waiting() {
        state.session.cancel();
    } else if keys::action("/", state.view).is_some() && !state.filter().is_empty() {
        state.set_filter("");
    } else {
        state.events.follow();
        state.search = None;
        state.session.select(None);
    }
}
