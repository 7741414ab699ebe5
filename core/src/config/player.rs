use super::gifts::{HornsConfig, StormAxeConfig};
use super::numbers::{Amount, Boost, Health, Period, Points, Positive, Seconds, Share, Side, Uses, amount, seconds};
use crate::{Name, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The hero.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayerConfig {
    /// Health at the start and after a respawn.
    pub health: Health,
    /// The damage of the axe.
    pub base_attack: Points,
    /// Walking speed, in units a second.
    pub speed: Amount,
    /// Width of the box that collides and is hit.
    pub width: Side,
    /// Height of that box.
    pub height: Side,
    /// The folder in assets/figures that draws the hero.
    #[schemars(with = "String")]
    pub figure: Name,
    /// Health that one healing pickup restores.
    pub healing: Points,
    /// Seconds after a thaw in which casters hold their fire. At 0 they can keep the hero frozen.
    #[serde(default = "seconds::<1>")]
    pub freeze_grace: Seconds,
    /// The limited sprint.
    pub sprint: SprintConfig,
    /// The jump.
    pub jump: JumpConfig,
    /// The dodge.
    pub dash: DashConfig,
    /// The swing of the axe.
    pub axe: AxeConfig,
    /// His own charge, once he has the horns.
    #[serde(default)]
    pub horns: HornsConfig,
    /// The bolt that he throws, once he has the storm axe.
    #[serde(default)]
    pub storm_axe: StormAxeConfig,
    /// Ariadne's thread.
    pub thread: ThreadConfig,
}

impl PlayerConfig {
    /// Width and height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width.get(), self.height.get())
    }

    /// What changes the hero's top speed, if anything does, and its multiplier.
    pub(crate) fn boost(&self, sprinting: bool, dashing: bool) -> Option<(&'static str, f64)> {
        let (sprint, dash) = (self.sprint.speed_multiplier.get(), self.dash.pace.get());
        sprinting.then_some(("sprint", sprint)).or(dashing.then_some(("dash", dash)))
    }
}

/// The limited sprint.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SprintConfig {
    /// The full gauge.
    pub max: Points,
    /// Multiplies speed while the key is held with gauge left.
    pub speed_multiplier: Boost,
    /// Gauge lost for each second held.
    pub drain_per_second: Amount,
    /// Whether the gauge also drains with no direction held.
    pub drain_when_still: bool,
}

/// The jump.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct JumpConfig {
    /// Upward speed, in units a second.
    pub speed: Positive,
    /// Seconds for which holding the key keeps that speed.
    pub hold: Seconds,
}

/// The dodge.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct DashConfig {
    /// Its speed, as a share of walking speed.
    pub pace: Share,
    /// Seconds that it lasts.
    pub duration: Period,
    /// Seconds from its end to the next.
    pub cooldown: Period,
}

/// The swing of the axe.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct AxeConfig {
    /// How far the blade reaches beyond the hero's box.
    pub reach: Amount,
    /// The speed that a hit gives its target.
    pub knockback: Amount,
    /// The upward speed that a downward strike on an enemy gives the hero.
    #[serde(default = "amount::<20>")]
    pub bounce: Amount,
}

/// Ariadne's thread.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct ThreadConfig {
    /// Uses in one level.
    pub uses: Uses,
    /// The most that one use rewinds.
    pub seconds: Period,
}
