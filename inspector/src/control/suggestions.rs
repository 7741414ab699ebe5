//! Arguments for a command, taken from what is on screen.

use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::{State, View};
use crate::model::words::number;
use labrys_core::World;
use labrys_core::console::{Verb, quote};
use labrys_core::edit::Edit;
use labrys_core::text::json_line;
use labrys_runner::Frame;
use serde_json::Value;
use std::path::PathBuf;

pub fn ask(state: &mut State, verb: Option<Verb>) {
    let frame = state.session.frame.clone();
    let health = || ("player.health".into(), frame.world.player.as_ref().map(|player| player.actor.health).into());
    let leaf = state.tree_row(&frame).filter(|row| row.node.is_leaf()).map(|row| (row.path, row.node.to_json()));
    // A tuned value is there to be set and swept. What the user wants to know about is the play that it leads to.
    let watched = leaf.clone().filter(|_| state.view == View::State);
    let (path, value): (String, Value) = watched.clone().unwrap_or_else(health);
    let equality = format!("{path} == {}", json_line(&value));
    let branch = frame.branches.get(state.branch_cursor.row).map_or("", |branch| &branch.name);
    let (fixed, suggestion) = match (verb, leaf) {
        (Some(Verb::Print | Verb::Watch), _) => (String::new(), path),
        (Some(Verb::Find | Verb::Rfind), _)
            if let Some(last) =
                state.last_find.clone().filter(|_| !matches!(state.view, View::State | View::Events)) =>
        {
            (String::new(), last)
        }
        (Some(Verb::Count), _) => (String::new(), "player.frozen".into()),
        (Some(Verb::Sum), _) => (String::new(), "event(damaged, player).damage by weapon".into()),
        (Some(Verb::Export), _) => {
            (String::new(), format!("{} player.x, player.y, player.health", unused_file(state, "csv")))
        }
        (Some(Verb::Mark), _) => (String::new(), unused_bookmark(&frame)),
        (Some(Verb::Solve), _) if watched.is_none() => (String::new(), "level.complete".into()),
        (Some(Verb::Find | Verb::Rfind | Verb::Until | Verb::Break | Verb::Shrink), _) if watched.is_none() => {
            (String::new(), event_condition(state, &frame))
        }
        (Some(Verb::Find | Verb::Rfind | Verb::Until | Verb::Break | Verb::Expect | Verb::Solve | Verb::Shrink), _) => {
            (String::new(), equality)
        }
        (Some(Verb::Set), Some((path, value))) => (format!("{path} "), json_line(&value)),
        (Some(Verb::Sweep), Some((path, value))) => {
            (format!("{path} "), format!("{} player.health", values_around(&path, &value, &frame.world)))
        }
        (Some(Verb::Rename), _) => (format!("{branch} "), String::new()),
        (Some(Verb::Drop), _) => (branch.into(), String::new()),
        (Some(Verb::Save), _) => (String::new(), unused_file(state, "lab")),
        (Some(Verb::Open), _) => (String::new(), frame.crashed.as_deref().map(quote).unwrap_or_default()),
        (Some(Verb::Thread), _) => (String::new(), "60".into()),
        _ => Default::default(),
    };
    let start = verb.map_or(String::new(), |verb| format!("{verb} {fixed}"));
    state.prompt = Some(Prompt::new(Purpose::Command, &start, &suggestion, &frame.world));
}

/// The chosen event, or else the player's being hurt.
fn event_condition(state: &State, frame: &Frame) -> String {
    match state.events.chosen(&frame.log).filter(|_| state.view == View::Events) {
        Some(event) if frame.world.actor(event.entity).is_some() => {
            format!("event({:?}, {})", event.name(), event.entity)
        }
        Some(event) => format!("event({:?})", event.name()),
        None => r#"event("damaged", player)"#.into(),
    }
}

/// Five values with this one in the middle, less those that the config would refuse.
fn values_around(path: &str, value: &Value, world: &World) -> String {
    let Some(middle) = value.as_f64() else { return "true,false".into() };
    let scaled = |factor: f64| match middle.abs() {
        _ if factor == 1.0 => middle,
        0.0 => 4.0 * (factor - 1.0).abs() + f64::from(factor > 1.0) * 2.0,
        // Health and the like must stay whole.
        4.0.. => (middle * factor).round(),
        _ => (middle * factor * 100.0).round() / 100.0,
    };
    let accepted = |&value: &f64| {
        let Some(keys) = path.strip_prefix("config.") else { return true };
        let edit = Edit::tuning(Some(keys), number(value).parse().unwrap_or_default());
        edit.and_then(|edit| World::clone(world).apply(&edit)).is_ok()
    };
    let mut values: Vec<f64> = [0.5, 0.75, 1.0, 1.25, 1.5].map(scaled).into_iter().filter(accepted).collect();
    values.sort_by(f64::total_cmp);
    values.into_iter().map(number).collect::<Vec<_>>().join(",")
}

fn unused_bookmark(frame: &Frame) -> String {
    let mut names = (1..).map(|number| format!("mark{number}"));
    names.find(|name| frame.bookmarks.iter().all(|(other, _)| other != name)).unwrap_or_default()
}

/// A name that overwrites nothing.
fn unused_file(state: &State, extension: &str) -> String {
    let mut names = (1..).map(|number| PathBuf::from(format!("run-{number}.{extension}")));
    names.find(|name| !state.has_file(name)).map(|name| quote(&name)).unwrap_or_default()
}
