//! Whom a kind's attacks can hit, and what such hits do to a kind.

use super::numbers::Multiplier;
use crate::world::Weapon;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Whom a rush or a shot can hit.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Targets {
    #[default]
    Player,
    Everyone,
}

/// Multiplies the damage that a kind takes from each weapon.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DamageTaken {
    /// From the axe, besides any guard.
    pub axe: Multiplier,
    /// From a rush, the hero's included. At 0 a rush does not shatter it either.
    pub rush: Multiplier,
    /// From a bolt, the storm axe's included.
    pub lightning: Multiplier,
    /// From an arrow, a boulder, a gaze or fire.
    pub shot: Multiplier,
    /// From a falling column.
    pub column: Multiplier,
}

impl Default for DamageTaken {
    fn default() -> Self {
        Self {
            axe: Multiplier(1.0),
            rush: Multiplier(3.0),
            lightning: Multiplier(1.0),
            shot: Multiplier(1.0),
            column: Multiplier(1.0),
        }
    }
}

impl DamageTaken {
    pub(crate) fn of(&self, weapon: Weapon) -> f64 {
        match weapon {
            Weapon::Rush => self.rush.get(),
            Weapon::Lightning => self.lightning.get(),
            Weapon::Arrow | Weapon::Boulder | Weapon::Gaze | Weapon::Fire | Weapon::Wave => self.shot.get(),
            Weapon::Column => self.column.get(),
            Weapon::Axe => self.axe.get(),
            Weapon::Leap | Weapon::Herd | Weapon::Melee | Weapon::Hazard | Weapon::Fall => 1.0,
        }
    }
}
