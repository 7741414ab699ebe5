use super::{Item, MenuAction, Setting};
use crate::input::{Action, Device};
use crate::storage::{Progress, Record, Settings};
use labrys_core::Ticks;
use labrys_core::level::{CAMPAIGN, PROVING_GROUND};
use strum::IntoEnumIterator;

/// One screen of the menus.
#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Title,
    Levels,
    Pause,
    /// Asks before the restart key ends a run.
    Restart,
    Options,
    Controls,
    Results(Outcome),
    Ending,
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
}

/// How a run through a level went.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// The level's place in the campaign, if it has one.
    pub place: Option<usize>,
    pub run: Record,
    /// Whether the level has a secret to find.
    pub has_secret: bool,
    pub standing: Standing,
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
    pub(super) fn items(&self, context: &Context) -> Vec<Item> {
        let proving_ground = Item::MenuAction("Proving ground", MenuAction::Play(PROVING_GROUND));
        let save = Item::MenuAction("Save the run", MenuAction::SaveRun);
        let title = Item::MenuAction("Title screen", MenuAction::Title);
        let recover = context.crashed.then_some(Item::MenuAction("Recover the last run", MenuAction::Recover));
        let resume = Item::MenuAction("Resume", MenuAction::Resume);
        let restart = Item::MenuAction("Restart", MenuAction::Restart);
        match self {
            Self::Title => {
                let play = match context.progress.first_unfinished() {
                    Some(level) if level != CAMPAIGN[0] => Item::MenuAction("Continue", MenuAction::Play(level)),
                    _ => Item::MenuAction("Begin", MenuAction::Play(CAMPAIGN[0])),
                };
                let quit = Item::MenuAction("Quit", MenuAction::Quit);
                recover.into_iter().chain([play, Item::Levels, proving_ground, Item::Options, quit]).collect()
            }
            Self::Levels => CAMPAIGN.map(Item::Level).into_iter().chain([proving_ground, Item::Back]).collect(),
            Self::Pause => [resume, restart, save, Item::Options].into_iter().chain(recover).chain([title]).collect(),
            Self::Restart => vec![restart, resume],
            Self::Options => Setting::iter().map(Item::Setting).chain([Item::Controls, Item::Back]).collect(),
            Self::Controls => {
                let reset = Item::MenuAction("Reset all", MenuAction::ResetControls);
                Action::iter().map(Item::Binding).chain([reset, Item::Back]).collect()
            }
            Self::Results(outcome) => {
                let onward = outcome.place.map(|place| match CAMPAIGN.get(place + 1) {
                    Some(next) => Item::MenuAction("Next level", MenuAction::Play(next)),
                    None => Item::MenuAction("Go home", MenuAction::Ending),
                });
                onward.into_iter().chain([Item::MenuAction("Try again", MenuAction::Restart), save, title]).collect()
            }
            Self::Ending => vec![title],
        }
    }
}
