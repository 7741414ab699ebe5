//! What could come next at the prompt.

use super::COMMANDS;
use crate::base::name::is_name_letter;
use crate::config::Difficulty;
use crate::level::built_in_levels;
use crate::query::{Node, event_keys};
use crate::world::EventKind;
use crate::{Button, World};
use strum::VariantNames;

const MOST_OPTIONS: usize = 200;

/// Ways to finish the last word of a line.
#[derive(Debug, Clone, PartialEq)]
pub struct Completion {
    /// The byte offset at which that word starts.
    pub start: usize,
    /// Whole words to put in its place.
    pub options: Vec<String>,
}

/// Completes commands, buttons, kinds, levels, names, events and paths.
pub fn complete(line: &str, world: &World) -> Completion {
    let start = line.trim_end_matches(|letter| is_name_letter(letter) || ".-".contains(letter)).len();
    let mut before = line[..start].split_whitespace();
    let (command, arguments) = (before.next().map(str::to_lowercase), before.count());
    let (typed, names) = (&line[start..], || world.names().map(|name| name.as_str()));
    let options = match (command.as_deref(), arguments) {
        (None, _) => starting(typed, COMMANDS.iter().map(|usage| usage.name)),
        (Some("hold"), _) | (Some("tap" | "press" | "release" | "shift"), 0) => {
            starting(typed, Button::VARIANTS.iter().copied())
        }
        (Some("spawn"), 0) => starting(typed, world.spawnable()),
        (Some("level"), 0) => starting(typed, built_in_levels()),
        (Some("difficulty"), 0) => starting(typed, Difficulty::VARIANTS.iter().copied()),
        (Some("why" | "remove" | "charge" | "endcharge" | "effect"), 0) => starting(typed, names()),
        (Some("set"), 0)
        | (Some("count" | "sum"), _)
        | (Some("export" | "diff"), 1..)
        | (
            Some("sweep" | "print" | "expect" | "until" | "find" | "rfind" | "break" | "watch" | "solve" | "shrink"),
            _,
        ) => {
            let path = typed.rsplit('-').next().unwrap_or(typed);
            return Completion { start: line.len() - path.len(), options: paths(path, world) };
        }
        _ => Vec::new(),
    };
    Completion { start, options }
}

fn paths(typed: &str, world: &World) -> Vec<String> {
    let root = Node::World(world);
    let Some((parent, last)) = typed.rsplit_once('.') else {
        let names = world.names().map(|name| name.as_str()).filter(|&name| name != crate::PLAYER);
        return starting(typed, root.field_names().into_iter().chain(names).chain(EventKind::VARIANTS.iter().copied()));
    };
    let of_event = || event_keys(parent).filter(|_| EventKind::VARIANTS.contains(&parent)).collect();
    let keys = parent.split('.').try_fold(root, Node::get).map_or_else(of_event, Node::field_names);
    starting(last, keys.into_iter()).into_iter().map(|key| format!("{parent}.{key}")).collect()
}

fn starting<'w>(typed: &str, words: impl Iterator<Item = &'w str>) -> Vec<String> {
    let starts = |word: &&str| word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
    words.filter(starts).take(MOST_OPTIONS).map(String::from).collect()
}
