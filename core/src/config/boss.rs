//! The block that makes a kind a boss.

use super::numbers::{Amount, Period, Points, Positive, Seconds, Share, amount, seconds};
use crate::Name;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A health bar and phases.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BossConfig {
    /// The name on the health bar.
    pub title: String,
    /// The phases after the first, in the order in which they begin.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
    /// It sleeps until the hero is within this distance, or it is hurt.
    pub wakes_within: Option<Amount>,
    /// Seconds in which it runs no task, as it wakes and as a phase begins.
    #[serde(default = "seconds::<0>")]
    pub roar: Seconds,
    /// Cracked masonry within this distance breaks as it wakes, as a phase begins and as it dies.
    #[serde(default = "amount::<0>")]
    pub quake: Amount,
    /// It loses health as it is drawn from its post, and has none left at this distance.
    pub chain: Option<Positive>,
    /// The most seconds for which a shot freezes it.
    pub thaws_after: Option<Period>,
    /// The enemies whose deaths hurt it.
    pub herd: Option<HerdConfig>,
}

/// One later phase of a boss.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct BossPhase {
    /// It begins when health falls below this share.
    pub below: Share,
    /// Keys of the kind, merged over the phase before.
    pub set: serde_json::Map<String, serde_json::Value>,
}

/// The enemies whose deaths hurt a boss. They die with it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct HerdConfig {
    /// Their kind.
    #[schemars(with = "String")]
    pub kind: Name,
    /// What each death costs the boss.
    pub damage: Points,
}

impl HerdConfig {
    /// Whether enemies of this kind belong to it.
    pub fn includes(&self, kind: Name) -> bool {
        crate::text::same_word(&self.kind, &kind)
    }
}
