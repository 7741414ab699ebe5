use super::{Item, MenuAction, Setting, story};
use crate::input::{Action, Device};
use crate::storage::{Progress, Record, Settings};
use labrys_core::config::Difficulty;
use labrys_core::level::{Act, CAMPAIGN, PROVING_GROUND};
use labrys_core::{Name, Ticks};
use labrys_picture::{Frieze, Medal};
use strum::IntoEnumIterator;

/// One screen of the menus.
#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Title,
    Difficulty,
    Story(Frieze),
    Levels,
    /// The levels of the mod.
    ModLevels,
    Vase,
    Pause,
    /// Asks before the restart key ends a run.
    Restart,
    Options,
    Controls,
    Results(Outcome),
    /// The totals of the campaign.
    Ending,
    Credits,
}

/// What the menus show, and do not own.
#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    /// What the player last pressed something on.
    pub device: Device,
    /// Whether an earlier run crashed, and can be opened.
    pub crashed: bool,
    pub mod_levels: &'a [ModLevel],
}

/// A map in the mod's `levels/`.
#[derive(Debug, Clone, Copy)]
pub struct ModLevel {
    pub title: Name,
    pub file: Name,
}

/// How a run through a level went.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// The level's name, if it is a built-in one.
    pub level: Option<&'static str>,
    pub run: Record,
    /// Whether the level has a secret to find.
    pub has_secret: bool,
    pub standing: Standing,
    /// The best run on an earlier version of the level.
    pub earlier: Option<Record>,
    /// The medals that this run earned, or `None` if it is unranked.
    pub medals: Option<Vec<Medal>>,
}

impl Outcome {
    /// The level's place in the campaign, if it has one.
    pub fn place(&self) -> Option<usize> {
        CAMPAIGN.iter().position(|&level| Some(level) == self.level)
    }
}

/// How a run compares with the best before it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    First,
    /// It beat this time.
    Beat(Ticks),
    /// It did not beat this time.
    Behind(Ticks),
    /// It cannot be a record, for this reason.
    Unranked(&'static str),
}

impl Screen {
    /// The act whose scenery is behind it and the screens opened from it, where no level is.
    pub fn act(&self) -> Act {
        match self {
            Self::Story(frieze) => story::act(*frieze),
            Self::Ending => Act::Olympus,
            _ => Act::Labyrinth,
        }
    }

    pub(super) fn items(&self, context: &Context) -> Vec<Item> {
        let proving_ground = Item::MenuAction("Proving ground", MenuAction::Play(PROVING_GROUND));
        let save = Item::MenuAction("Save the run", MenuAction::SaveRun);
        let title = Item::MenuAction("Title screen", MenuAction::Title);
        let recover = context.crashed.then_some(Item::MenuAction("Recover run", MenuAction::Recover));
        let resume = Item::MenuAction("Resume", MenuAction::Resume);
        let restart = Item::MenuAction("Restart", MenuAction::Restart);
        match self {
            Self::Title => {
                let play = match context.progress.first_unfinished() {
                    Some(level) if level != CAMPAIGN[0] => Item::MenuAction("Continue", story::enter(level)),
                    _ => Item::Begin,
                };
                let quit = Item::MenuAction("Quit", MenuAction::Quit);
                recover
                    .into_iter()
                    .chain([play, Item::Levels, Item::Vase, proving_ground, Item::Options, quit])
                    .collect()
            }
            Self::Levels => {
                let modded = (!context.mod_levels.is_empty()).then_some(Item::ModLevels);
                CAMPAIGN.map(Item::Level).into_iter().chain(modded).chain([proving_ground, Item::Back]).collect()
            }
            Self::ModLevels => {
                let play =
                    |level: &ModLevel| Item::MenuAction(level.title.as_str(), MenuAction::Play(level.file.as_str()));
                context.mod_levels.iter().map(play).chain([Item::Back]).collect()
            }
            Self::Difficulty => {
                [("Easy", Difficulty::Easy), ("Normal", Difficulty::Normal), ("Hard", Difficulty::Hard)]
                    .map(|(label, difficulty)| Item::MenuAction(label, MenuAction::Begin(difficulty)))
                    .into()
            }
            Self::Story(frieze) => vec![Item::MenuAction("Go on", story::after(*frieze))],
            Self::Vase => CAMPAIGN.map(Item::Level).into_iter().chain([Item::Back]).collect(),
            Self::Pause => {
                let checkpoint = Item::MenuAction("Last checkpoint", MenuAction::Checkpoint);
                let first = [resume, checkpoint, restart, Item::Levels, save, Item::Options];
                first.into_iter().chain(recover).chain([title]).collect()
            }
            Self::Restart => vec![restart, resume],
            Self::Options => Setting::iter().map(Item::Setting).chain([Item::Controls, Item::Back]).collect(),
            Self::Controls => {
                let reset = Item::MenuAction("Reset all", MenuAction::ResetControls);
                Action::iter().map(Item::Binding).chain([reset, Item::Back]).collect()
            }
            Self::Results(outcome) => {
                let onward = outcome.place().map(|place| match CAMPAIGN.get(place + 1) {
                    Some(next) => Item::MenuAction("Next level", story::enter(next)),
                    None => Item::MenuAction("Go home", MenuAction::Story(Frieze::Homecoming)),
                });
                let vase = (outcome.place().is_some() && outcome.run.secrets > 0).then_some(Item::Vase);
                let again = Item::MenuAction("Try again", MenuAction::Restart);
                onward.into_iter().chain([again, Item::Levels]).chain(vase).chain([save, title]).collect()
            }
            Self::Ending => vec![Item::Credits, Item::Vase, title],
            Self::Credits => vec![Item::Back],
        }
    }
}
