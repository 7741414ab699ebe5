//! Everything that can be asked of a console. docs/commands.md describes each command by its text.

use crate::config::Difficulty;
use crate::edit::Edit;
use crate::history::InputEdit;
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
    Input(InputEdit),
    /// An input edit that takes the place of the last one, so that a whole drag is one step of `undo`.
    Revise(InputEdit),
    Trim,
    Undo,
    Redo,
    Mark(String),
    Unmark(String),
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
    Export(PathBuf, Vec<Expression>),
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
    Bookmark(String),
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
    /// With another branch, in the whole world or in one part of it.
    Diff(Option<String>, Option<Expression>),
    Count(Expression),
    /// A total, or one for each value of an event's field.
    Sum(Expression, Option<String>),
    Totals,
    Sweep {
        path: String,
        values: Vec<Value>,
        edits: Vec<Edit>,
        result: Expression,
    },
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

commands_from!(Start => Start, Edit => Edit, InputEdit => Input, Move => Move, WatchlistChange => Watchlist, Question => Ask, BranchCommand => Branch, Search => Search);
