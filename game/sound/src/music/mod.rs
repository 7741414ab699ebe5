//! The themes, for two lyres and a frame drum.

mod arrangement;
mod bosses;
mod notation;
mod scores;

use std::sync::OnceLock;
use std::time::Duration;

use strum::{EnumCount, EnumIter};

pub(crate) use arrangement::Arrangement;
use notation::Score;

/// A piece of music that loops without a seam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Theme {
    Title,
    Labyrinth,
    Underworld,
    Olympus,
    Asterion,
    Cerberus,
    Zeus,
    Ending,
}

impl Theme {
    /// How long the theme plays before it repeats.
    pub fn duration(self) -> Duration {
        Duration::from_secs_f32(self.score().seconds())
    }

    fn score(self) -> &'static Score {
        match self {
            Self::Title => &scores::TITLE,
            Self::Labyrinth => &scores::LABYRINTH,
            Self::Underworld => &scores::UNDERWORLD,
            Self::Olympus => &scores::OLYMPUS,
            Self::Asterion => &bosses::ASTERION,
            Self::Cerberus => &bosses::CERBERUS,
            Self::Zeus => &bosses::ZEUS,
            Self::Ending => &scores::ENDING,
        }
    }

    pub(crate) fn arrangement(self) -> &'static Arrangement {
        static CACHE: [OnceLock<Arrangement>; Theme::COUNT] = [const { OnceLock::new() }; Theme::COUNT];
        CACHE[self as usize].get_or_init(|| Arrangement::of(self.score()))
    }
}
