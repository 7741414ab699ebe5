//! Keys while a line is being typed.

use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::State;
use crate::model::transcript::Row;
use crossterm::event::{Event, KeyCode, KeyEvent};
use labrys_core::console::{Command, Move};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

/// Characters taken from one paste.
const MOST_PASTED: usize = 4_096;

pub fn press(state: &mut State, key: KeyEvent) {
    let Some(mut prompt) = state.prompt.take() else { return };
    let world = state.session.frame.world.clone();
    match (key.code, &prompt.purpose) {
        (KeyCode::Char('y' | 'Y'), Purpose::Replace(line)) => {
            return Command::parse(line).into_iter().flatten().for_each(|command| state.session.ask(command, line));
        }
        (_, Purpose::Replace(..)) => return state.say("Nothing was saved."),
        (KeyCode::Esc, Purpose::Filter) => return state.set_filter(""),
        (KeyCode::Esc, _) | (KeyCode::Enter, Purpose::Filter) => return,
        (KeyCode::Enter, Purpose::Command) => return submit(state, prompt.text().trim().into()),
        (KeyCode::Enter, Purpose::Value(path)) => return submit(state, format!("set {path} {}", prompt.text())),
        (KeyCode::Tab, Purpose::Value(path)) if path.starts_with("config.") => {
            // Running timers keep their length, so a new value shows its whole effect only in a replay.
            state.session.command(Move::Goto(0));
            submit(state, format!("set {path} {}", prompt.text()));
            let ticks = [state.session.frame.script.end, world.tick];
            return ticks.into_iter().for_each(|tick| state.session.command(Move::Goto(tick)));
        }
        (KeyCode::Tab, Purpose::Command) => prompt.complete(1, &world),
        (KeyCode::BackTab, Purpose::Command) => prompt.complete(-1, &world),
        (KeyCode::Up, Purpose::Command) => prompt.recall(-1, &state.typed),
        (KeyCode::Down, Purpose::Command) => prompt.recall(1, &state.typed),
        _ => prompt.edit(to_input_request(&Event::Key(key)), &world),
    }
    state.prompt = Some(prompt);
    follow_filter(state);
}

/// Pasted text is only ever typed into a line. It never presses keys, and never runs.
pub fn paste(state: &mut State, text: &str) {
    let letters = text.trim().chars().take(MOST_PASTED).map(|letter| if letter.is_control() { ' ' } else { letter });
    if let Some(prompt) = &mut state.prompt {
        prompt.edit(letters.map(InputRequest::InsertChar), &state.session.frame.world);
        follow_filter(state);
    }
}

fn follow_filter(state: &mut State) {
    let typed = state.prompt.as_ref().filter(|prompt| prompt.purpose == Purpose::Filter);
    if let Some(text) = typed.map(|prompt| prompt.text().to_owned()) {
        state.set_filter(&text);
    }
}

fn submit(state: &mut State, line: String) {
    match Command::parse(&line) {
        Ok(None) => return,
        Ok(Some(Command::Save(file) | Command::Export(file, _))) if state.has_file(&file) => {
            state.prompt = Some(Prompt::new(Purpose::Replace(line.clone()), "", "", &state.session.frame.world));
        }
        Ok(Some(command)) => state.session.ask(command, &line),
        Err(refusal) => {
            state.transcript.push(Row::Command(line.clone()));
            state.complain(refusal);
        }
    }
    state.typed.retain(|earlier| *earlier != line);
    state.typed.push(line);
}
