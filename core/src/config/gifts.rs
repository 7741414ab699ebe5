//! What the hero can gain.

use super::ChargeConfig;
use super::numbers::{Amount, Boost, Period, Points, Positive, Seconds, TickSpan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The gifts that the hero has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Gifts {
    /// A charge of his own.
    pub horns: bool,
    /// An axe that catches lightning.
    pub storm_axe: bool,
}

impl Gifts {
    /// These gifts, and the one that a pickup gives, if it gives one.
    pub(crate) fn with(self, pickup: super::PickupKind) -> Self {
        Self {
            horns: self.horns || pickup == super::PickupKind::Horns,
            storm_axe: self.storm_axe || pickup == super::PickupKind::StormAxe,
        }
    }
}

/// The hero's own charge.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct HornsConfig {
    /// Gauge paid when it starts.
    pub cost: Points,
    /// Multiplies speed during the rush.
    pub speed_multiplier: Boost,
    /// Seconds of windup and rush together.
    pub duration: Period,
    /// Seconds of standing still before the rush. It must be less than `duration`.
    pub windup_duration: Seconds,
    /// Seconds from the end of one charge to the next.
    pub cooldown: Seconds,
    /// Multiplies `baseAttack` for the rush's one hit.
    pub damage_multiplier: Boost,
    /// The speed that the hit gives its target.
    pub knockback: Amount,
    /// Seconds for which a wall stuns him.
    pub stun_on_block: Seconds,
}

impl Default for HornsConfig {
    fn default() -> Self {
        Self {
            cost: Points(15),
            speed_multiplier: Boost(2.5),
            duration: Period(0.7),
            windup_duration: Seconds(0.2),
            cooldown: Seconds(0.5),
            damage_multiplier: Boost(1.5),
            knockback: Amount(12.0),
            stun_on_block: Seconds(0.8),
        }
    }
}

impl HornsConfig {
    /// The same numbers as an enemy's charge has them.
    pub fn charge(&self) -> ChargeConfig {
        ChargeConfig {
            speed_multiplier: self.speed_multiplier,
            duration: self.duration,
            windup_duration: self.windup_duration,
            cooldown: self.cooldown,
            damage_multiplier: self.damage_multiplier,
            aggro_radius: Amount(0.0),
            knockback: self.knockback,
            end_on_hit: true,
            overshoot: Amount(0.0),
            stun_on_block: self.stun_on_block,
        }
    }
}

/// The bolt that the storm axe lets go.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct StormAxeConfig {
    /// What its hit deals.
    pub damage: Points,
    /// Ticks for which it freezes.
    pub freeze_ticks: TickSpan,
    /// In units a second.
    pub speed: Positive,
    /// How far it flies.
    pub range: Amount,
}

impl Default for StormAxeConfig {
    fn default() -> Self {
        Self { damage: Points(30), freeze_ticks: TickSpan(180), speed: Positive(30.0), range: Amount(16.0) }
    }
}
