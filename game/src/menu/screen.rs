use super::{Item, Setting, Wish};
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
        let proving_ground = Item::Wish("Proving ground", Wish::Play(PROVING_GROUND));
        let save = Item::Wish("Save the run", Wish::SaveRun);
        let title = Item::Wish("Title screen", Wish::Title);
        let recover = context.crashed.then_some(Item::Wish("Recover the last run", Wish::Recover));
        let resume = Item::Wish("Resume", Wish::Resume);
        let restart = Item::Wish("Restart", Wish::Restart);
        match self {
            Self::Title => {
                let play = match context.progress.frontier() {
                    Some(level) if level != CAMPAIGN[0] => Item::Wish("Continue", Wish::Play(level)),
                    _ => Item::Wish("Begin", Wish::Play(CAMPAIGN[0])),
                };
                let quit = Item::Wish("Quit", Wish::Quit);
                recover.into_iter().chain([play, Item::Levels, proving_ground, Item::Options, quit]).collect()
            }
            Self::Levels => CAMPAIGN.map(Item::Level).into_iter().chain([proving_ground, Item::Back]).collect(),
            Self::Pause => [resume, restart, save, Item::Options].into_iter().chain(recover).chain([title]).collect(),
            Self::Restart => vec![restart, resume],
            Self::Options => Setting::iter().map(Item::Setting).chain([Item::Controls, Item::Back]).collect(),
            Self::Controls => {
                let reset = Item::Wish("Reset all", Wish::ResetControls);
                Action::iter().map(Item::Binding).chain([reset, Item::Back]).collect()
            }
            Self::Results(outcome) => {
                let onward = outcome.place.map(|place| match CAMPAIGN.get(place + 1) {
                    Some(next) => Item::Wish("Next level", Wish::Play(next)),
                    None => Item::Wish("Go home", Wish::Ending),
                });
                onward.into_iter().chain([Item::Wish("Try again", Wish::Restart), save, title]).collect()
            }
            Self::Ending => vec![title],
        }
    }
}
