//! A menu screen as data. What its items do is up to the caller.

use labrys_core::Ticks;
use labrys_core::level::Act;

/// One screen of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub layout: Layout,
    /// In inscription capitals. On the title screen it is the logo.
    pub heading: String,
    /// A line below the heading, or nothing.
    pub caption: String,
    pub rows: Vec<Row>,
    /// The selected item. Cards, if there are any, are numbered before the rows.
    pub selected: usize,
    /// The first row shown, from [`Picture::scroll`](crate::Picture::scroll). It gives way to keep the selection in view.
    pub scroll: usize,
    /// Along the bottom.
    pub hints: Vec<Hint>,
    /// Chooses the backdrop when there is no scene.
    pub act: Act,
    /// Seconds on any steady clock, which move the figures and the backdrop.
    pub seconds: f32,
    /// Seconds since this screen was first shown, which time a frieze and the medals.
    pub age: f32,
}

impl Menu {
    /// A menu with its first item selected, and no caption or hints.
    pub fn new(layout: Layout, heading: impl Into<String>, rows: Vec<Row>) -> Self {
        let (heading, caption, hints) = (heading.into(), String::new(), Vec::new());
        let act = Act::Labyrinth;
        Self { layout, heading, caption, rows, selected: 0, scroll: 0, hints, act, seconds: 0.0, age: 0.0 }
    }
}

/// What a menu shows besides its rows.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// The logo, with the hero facing the Minotaur.
    Title,
    /// Rows alone.
    List,
    /// A line of [`Card::PER_ACT`] cards for each act.
    Levels(Vec<Card>),
    /// The rows as three panels side by side, each with one of these descriptions.
    Difficulty(Vec<String>),
    /// A painted scene above lines of the story. The first row, whose label is not shown, covers the screen.
    Frieze(Frieze, Vec<String>),
    /// The vase beside a line for each of its twelve shards. Shards are numbered before the rows.
    Vase(Vec<Shard>),
    /// How a run went.
    Results(Vec<Stat>, Vec<Award>),
    /// Totals side by side, above a procession of the creatures.
    Totals(Vec<Stat>),
    /// Credits one below the other, above the same procession.
    Credits(Vec<Stat>),
}

impl Layout {
    /// Whether it has a backdrop of its own, in place of the scene.
    pub(crate) fn has_own_backdrop(&self) -> bool {
        matches!(self, Self::Title | Self::Frieze(..) | Self::Totals(_) | Self::Credits(_))
    }
}

/// A line that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: Value,
    pub enabled: bool,
}

impl Row {
    /// An enabled row.
    pub fn new(label: impl Into<String>, value: Value) -> Self {
        Self { label: label.into(), value, enabled: true }
    }
}

/// What stands to the right of a row's label.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    None,
    Text(String),
    /// One of several, between arrows.
    Choice(String),
    /// From 0 to 1, shown with its percentage.
    Slider(f32),
    /// Key caps.
    Keys(Vec<String>),
}

/// A level to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub best: Option<Ticks>,
    /// Whether that time was set on an earlier version of the level.
    pub earlier: bool,
    /// Its medals, each with whether it has been won.
    pub medals: Vec<(Medal, bool)>,
    /// Whether its secret has been found.
    pub secret: bool,
    pub locked: bool,
}

impl Card {
    pub const PER_ACT: usize = 4;
}

/// The painted scenes of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Frieze {
    Prologue,
    Labyrinth,
    Underworld,
    Olympus,
    Homecoming,
}

/// A piece of the vase.
#[derive(Clone, Debug, PartialEq)]
pub struct Shard {
    pub found: bool,
    /// What it tells, or where it lies.
    pub text: String,
}

/// A way to excel in a level. Its name in camelCase is its key in the progress file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "camelCase")]
pub enum Medal {
    Time,
    NoHit,
    NoAxe,
}

/// A medal in the results.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub medal: Medal,
    pub won: bool,
    pub name: String,
    /// What it asks for.
    pub condition: String,
}

/// A line of the results, the totals or the credits.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    /// Shown in gold between laurels, as for a new best time.
    pub highlighted: bool,
}

/// A key cap and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub key: String,
    pub action: String,
}
