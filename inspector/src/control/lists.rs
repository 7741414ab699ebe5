//! Keys that act on the list in view.

use super::{piano_roll, suggestions};
use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::{State, View};
use crate::session::Seek;
use labrys_core::Name;
use labrys_core::console::{BranchCommand, Question, Verb, WatchlistChange};
use labrys_core::text::json_line;

pub fn shift(state: &mut State, by: isize) {
    let frame = state.session.frame.clone();
    match state.view {
        View::Live | View::Meter | View::Map | View::Actors => {
            let (names, focus) = (enemy_names(state), state.focus());
            let place = names.iter().position(|&name| name == focus).map_or(0, |place| place.saturating_add_signed(by));
            state.session.select(names.get(place).or(names.last()).copied());
        }
        View::Why | View::State => {
            let rows = state.tree_rows(&frame).len();
            state.tree_in_view().cursor.shift(by, rows);
        }
        View::Events => state.events.shift(by, &frame),
        View::Watch => state.watch_cursor.shift(by, frame.watches.len() + frame.breakpoints.len()),
        View::Branch => state.branch_cursor.shift(by, frame.branches.len()),
        View::Input => piano_roll::choose_row(state, by),
        View::Totals => {}
        View::Output => state.transcript.cursor.shift(by, state.transcript.rows.len()),
    }
}

/// In the order that the view lists them.
fn enemy_names(state: &State) -> Vec<Name> {
    let world = &state.session.frame.world;
    let enemies = if state.view == View::Meter { state.roster.passing(world) } else { state.roster.sorted(world) };
    enemies.iter().map(|enemy| enemy.actor.name).collect()
}

pub fn next_actor(state: &mut State, by: isize) {
    let (mut names, focus) = (enemy_names(state), state.focus());
    names.extend(state.session.frame.world.player.as_ref().map(|player| player.actor.name));
    let place = names.iter().position(|&name| name == focus).map_or(0, |place| place as isize + by);
    let next = place.checked_rem_euclid(names.len() as isize).map(|place| names[place as usize]);
    state.session.select(next);
}

pub fn open(state: &mut State) {
    let frame = state.session.frame.clone();
    match state.view {
        View::Why | View::State => open_tree_row(state),
        View::Events => {
            let Some(event) = state.events.chosen(&frame.log) else { return };
            state.events.shift(0, &frame);
            state.session.seek(Seek::To(event.tick));
            if frame.world.actor(event.entity).is_some() {
                state.session.select(Some(event.entity));
            }
            state.say(format!("At {} of {}. 4 asks why.", event.name(), event.entity));
        }
        View::Watch => {
            let Some(index) = state.watch_cursor.row.checked_sub(frame.watches.len()) else { return };
            let Some(breakpoint) = frame.breakpoints.get(index) else { return };
            state.session.command(WatchlistChange::Enable(index + 1, !breakpoint.enabled));
        }
        View::Branch => {
            let Some(branch) = frame.branches.get(state.branch_cursor.row) else { return };
            state.session.ask(BranchCommand::Switch(branch.name.clone()), format!("switch to {}", branch.name));
        }
        _ => {}
    }
}

fn open_tree_row(state: &mut State) {
    let (frame, focus) = (state.session.frame.clone(), state.focus());
    let Some(row) = state.tree_row(&frame) else { return };
    if !row.node.is_leaf() {
        state.tree_in_view().toggle(&row, focus);
    } else if row.settable(&frame.world) {
        // Otherwise another enemy could come nearer, and take over the rows under the editor.
        state.session.select(Some(focus));
        let value = json_line(&row.node.to_json());
        state.prompt = Some(Prompt::new(Purpose::Value(row.path), "", &value, &frame.world));
    } else {
        state.say(format!("{} cannot be set. Positions, speeds, health, the gauge and config can.", row.path));
    }
}

pub fn delete(state: &mut State) {
    let (row, watches) = (state.watch_cursor.row, state.session.frame.watches.len());
    match state.view {
        // Only `undo` brings a branch back, so this waits for Enter.
        View::Branch => suggestions::ask(state, Some(Verb::Drop)),
        _ if row < watches => state.session.command(WatchlistChange::Unwatch(row + 1)),
        _ if state.session.frame.breakpoints.is_empty() => {}
        _ => state.session.command(WatchlistChange::Unbreak(row - watches + 1)),
    }
}

/// Compares with the branch chosen in the list, or else with the one that this branch left.
pub fn compare(state: &mut State) {
    let branches = &state.session.frame.branches;
    let chosen = branches.get(state.branch_cursor.row).filter(|branch| state.view == View::Branch && !branch.current);
    match chosen.map(|branch| branch.name.clone()) {
        None if branches.len() < 2 => {
            state.say("There is one line so far. Go back and change something to begin another.")
        }
        other => state.session.ask(Question::Diff(other, None), "diff"),
    }
}
