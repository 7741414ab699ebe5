//! Everything that can be asked of a console. docs/commands.md describes each command by its text.

use crate::config::Difficulty;
use crate::edit::Edit;
use crate::query::Expression;
use crate::search::Solve;
use crate::{Button, Buttons, Name, Tick, Ticks, Vec2};
use serde_json::Value;
use std::path::PathBuf;

/// A command. [`Command::parse`] makes one from text.
#[derive(Debug, Clone)]
pub enum Command {
    Start(Start),
    Difficulty(Difficulty),
    Edit(Edit),
    /// A `spawn` that leaves the name to the console.
    Spawn {
        kind: Name,
        at: Vec2,
    },
    Hold(Buttons),
    Tap(Button, Ticks),
    Move(Move),
    Watchlist(WatchlistChange),
    Ask(Question),
    Branch(BranchCommand),
    Search(Search),
    /// Sets the simulated ticks after which a search stops.
    Budget(u64),
    Expect(Expression),
    Unexpect,
    Save(PathBuf),
    Open(PathBuf),
    Reload,
    WriteBack,
}

/// Ways to begin a new history.
#[derive(Debug, Clone)]
pub enum Start {
    Arena(f64),
    Level(String),
    /// The same level, with a new seed if one is given.
    Again(Option<u64>),
}

/// Ways to move the cursor.
#[derive(Debug, Clone)]
pub enum Move {
    Step(Ticks),
    Back(Ticks),
    Goto(Tick),
    Until(Expression),
    Find(Expression),
    Rfind(Expression),
}

/// Changes to the watches and breakpoints, which are numbered from 1.
#[derive(Debug, Clone)]
pub enum WatchlistChange {
    Watch(Expression),
    Unwatch(usize),
    Break(Expression),
    Unbreak(usize),
    Enable(usize, bool),
}

/// Commands that change no line of history.
#[derive(Debug, Clone)]
pub enum Question {
    Print(Expression),
    Events,
    Hash,
    Why(Name),
    Diff(Option<String>),
    Sweep { path: String, values: Vec<Value>, edits: Vec<Edit>, result: Expression },
    Branches,
}

/// Questions about what other input would have done.
#[derive(Debug, Clone)]
pub enum Search {
    Solve(Box<Solve>),
    Escape,
    Shrink(Expression),
    Repair,
    Audit,
}

/// Commands about a branch, by its name.
#[derive(Debug, Clone)]
pub enum BranchCommand {
    Switch(String),
    Rename(String, String),
    Delete(String),
    Compare(Option<String>),
}

macro_rules! commands_from {
    ($($part:ident => $variant:ident),*) => {$(
        impl From<$part> for Command {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

commands_from!(Start => Start, Edit => Edit, Move => Move, WatchlistChange => Watchlist, Question => Ask, BranchCommand => Branch, Search => Search);
