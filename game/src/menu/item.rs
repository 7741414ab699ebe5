use super::Setting;
use crate::input::{Action, Control};

/// A card or a row of a menu.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Item {
    /// The card of a level of the campaign.
    Level(&'static str),
    Setting(Setting),
    Binding(Action),
    /// A row with this label that asks something of the game.
    MenuAction(&'static str, MenuAction),
    Levels,
    Options,
    Controls,
    Back,
}

/// What a player can ask of the game from a menu.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MenuAction {
    Play(&'static str),
    Resume,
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
