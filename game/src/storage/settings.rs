use super::Stored;
use crate::input::Bindings;
use labrys_core::config::Difficulty;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The least game speed in the options, in percent.
pub const SLOWEST_GAME: u8 = 50;

/// What the options screen changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub music_volume: Percent<0>,
    pub effects_volume: Percent<0>,
    pub fullscreen: bool,
    pub shake: bool,
    pub flashes: bool,
    pub sprint: SprintMode,
    pub game_speed: Percent<SLOWEST_GAME>,
    pub difficulty: Difficulty,
    /// Whether the best run of a level is shown beside the player.
    pub ghost: bool,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: Percent(70),
            effects_volume: Percent(90),
            fullscreen: false,
            shake: true,
            flashes: true,
            sprint: SprintMode::Hold,
            game_speed: Percent(100),
            difficulty: Difficulty::Normal,
            ghost: true,
            controls: Bindings::default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
}

/// How the sprint key works.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display, strum::EnumIter)]
#[serde(rename_all = "camelCase")]
pub enum SprintMode {
    Hold,
    Toggle,
}

/// A whole number from `LEAST` to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u8>(u8);

impl<const LEAST: u8> Percent<LEAST> {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// This plus some steps of ten, as far as the range allows.
    pub fn nudged(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps.saturating_mul(10)).clamp(LEAST, 100))
    }
}

impl<const LEAST: u8> TryFrom<i64> for Percent<LEAST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u8::try_from(number).ok().filter(|number| (LEAST..=100).contains(number));
        within.map(Self).ok_or_else(|| format!("{number} is not from {LEAST} to 100"))
    }
}

impl<const LEAST: u8> std::fmt::Display for Percent<LEAST> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}%", self.0)
    }
}
