use crate::storage::Settings;
use labrys_picture::Value;
use strum::IntoEnumIterator;

/// A row of the options. It prints as its label.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumIter)]
pub enum Setting {
    Music,
    Effects,
    Fullscreen,
    Shake,
    Flashes,
    Sprint,
    #[strum(to_string = "Game speed")]
    Speed,
    Difficulty,
    Ghost,
}

impl Setting {
    /// Moves it by some steps either way.
    pub fn nudge(self, steps: i8, settings: &mut Settings) {
        match self {
            Self::Music => settings.music_volume = settings.music_volume.nudged(steps),
            Self::Effects => settings.effects_volume = settings.effects_volume.nudged(steps),
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::Shake => settings.shake ^= true,
            Self::Flashes => settings.flashes ^= true,
            Self::Sprint => settings.sprint = cycled(settings.sprint, steps),
            Self::Speed => settings.game_speed = settings.game_speed.nudged(steps),
            Self::Difficulty => settings.difficulty = cycled(settings.difficulty, steps),
            Self::Ghost => settings.ghost ^= true,
        }
    }

    /// Whether it comes round again, so that confirming can step through it.
    pub(super) fn wraps(self) -> bool {
        !matches!(self, Self::Music | Self::Effects | Self::Speed)
    }

    /// The steps that bring a slider nearest to a point from 0 to 1.
    pub(super) fn steps_to(self, share: f32, settings: &Settings) -> i8 {
        match self.value(settings) {
            Value::Slider(now) => ((share - now) * 10.0).round() as i8,
            _ => 0,
        }
    }

    pub(super) fn value(self, settings: &Settings) -> Value {
        let switch = |on| Value::Choice(if on { "On" } else { "Off" }.into());
        match self {
            Self::Music => Value::Slider(settings.music_volume.share()),
            Self::Effects => Value::Slider(settings.effects_volume.share()),
            Self::Fullscreen => switch(settings.fullscreen),
            Self::Shake => switch(settings.shake),
            Self::Flashes => switch(settings.flashes),
            Self::Sprint => Value::Choice(settings.sprint.to_string()),
            Self::Speed => Value::Choice(settings.game_speed.to_string()),
            Self::Difficulty => Value::Choice(format!("{:?}", settings.difficulty)),
            Self::Ghost => switch(settings.ghost),
        }
    }

    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Music => "The lyres and the drum",
            Self::Effects => "Hooves, thunder and all the rest",
            Self::Fullscreen => "Fill the screen",
            Self::Shake => "Heavy blows shake the view",
            Self::Flashes => "Lightning and hits flash",
            Self::Sprint => "Sprint while the key is held, or from one press to the next",
            Self::Speed => "Slows everything, the clock included",
            Self::Difficulty => "Applies from the next start of a level. Each has its own best times",
            Self::Ghost => "Race your best run through each level",
        }
    }
}

fn cycled<T: IntoEnumIterator + PartialEq + Copy>(now: T, steps: i8) -> T {
    let all: Vec<T> = T::iter().collect();
    let place = all.iter().position(|&other| other == now).unwrap_or(0);
    all[(place as isize + isize::from(steps)).rem_euclid(all.len() as isize) as usize]
}
