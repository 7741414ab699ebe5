//! A kind's own attacks, which it makes in turn.

use super::attacks::RangedConfig;
use super::numbers::{Amount, Period};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Named attacks, made in turn.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct SpecialConfig {
    /// Names from `attacks`. The list repeats, and starts over with each boss phase.
    pub order: Vec<String>,
    /// The attacks, by name.
    pub attacks: BTreeMap<String, SpecialAttack>,
}

impl SpecialConfig {
    /// The attack whose turn this is, with its name.
    pub fn at_turn(&self, turn: u32) -> Option<(&str, &SpecialAttack)> {
        let name = self.order.get((turn as usize).checked_rem(self.order.len())?)?;
        Some((name.as_str(), self.attacks.get(name)?))
    }

    /// What is wrong with `order`, if anything is.
    pub(super) fn mistake(&self) -> Option<String> {
        let known = self.attacks.keys().map(String::as_str);
        match self.order.iter().find(|name| !self.attacks.contains_key(*name)) {
            Some(name) => Some(crate::Refusal::unknown("attack", name, known).cause),
            None => self.order.is_empty().then(|| "it must name at least one attack".into()),
        }
    }
}

/// A shot, with what may come before it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct SpecialAttack {
    /// The shot, with the attack's range, windup and cooldown.
    #[serde(flatten)]
    pub shot: RangedConfig,
    /// Makes it leap at where the target last stood, and shoot as it lands.
    pub leap: Option<LeapConfig>,
    /// Whether it brings the dead of a boss's herd back at their posts.
    #[serde(default)]
    pub revives: bool,
}

/// A leap at where the target last stood.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct LeapConfig {
    /// Seconds in the air.
    pub duration: Period,
    /// How far it rises above a straight line to the mark.
    pub height: Amount,
    /// The landing hits a target within this distance.
    pub radius: Amount,
}
