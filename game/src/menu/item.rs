use super::Setting;
use crate::input::{Action, Control};
use labrys_core::config::Difficulty;
use labrys_picture::Frieze;

/// A card or a row of a menu.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Item {
    /// A level of the campaign: its card, or its shard of the vase.
    Level(&'static str),
    Setting(Setting),
    Binding(Action),
    /// A row with this label that asks something of the game.
    MenuAction(&'static str, MenuAction),
    /// Leads to the choice of difficulty.
    Begin,
    Levels,
    ModLevels,
    Vase,
    Credits,
    Options,
    Controls,
    Back,
}

/// What a player can ask of the game from a menu.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MenuAction {
    Play(&'static str),
    /// Starts the campaign.
    Begin(Difficulty),
    Story(Frieze),
    Resume,
    /// Returns the hero to the last checkpoint.
    Checkpoint,
    Restart,
    SaveRun,
    /// Opens the run that crashed.
    Recover,
    Title,
    Ending,
    Quit,
    /// Moves a setting by some steps either way.
    Nudge(Setting, i8),
    Bind(Action, Control),
    ResetControls,
}
