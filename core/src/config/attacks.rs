//! The blocks of a kind that attack.

use super::numbers::{Amount, Boost, Coordinate, Period, Positive, Seconds, Shots, TickSpan, amount, yes};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

pub(crate) const SKY_OFFSET: Amount = Amount(8.0);
pub(crate) const PROJECTILE_SPEED: Positive = Positive(12.0);
pub(crate) const FREEZE_TICKS: TickSpan = TickSpan(120);

/// Winds up, then rushes at where the target was.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChargeConfig {
    /// Multiplies speed during the rush.
    pub speed_multiplier: Boost,
    /// Seconds of windup and rush together.
    pub duration: Period,
    /// Seconds of standing still before the rush. It must be less than `duration`.
    #[serde(default = "no_time")]
    pub windup_duration: Seconds,
    /// Seconds from the end of one charge to the next.
    pub cooldown: Seconds,
    /// Multiplies `baseAttack` for the rush's one hit.
    pub damage_multiplier: Boost,
    /// A target within this distance starts a charge.
    pub aggro_radius: Amount,
    /// The speed that the hit gives its target.
    #[serde(default = "amount::<0>")]
    pub knockback: Amount,
    /// Whether the hit ends the rush.
    #[serde(default = "yes")]
    pub end_on_hit: bool,
    /// Units that the rush runs past the copied point.
    #[serde(default = "amount::<0>")]
    pub overshoot: Amount,
    /// Seconds in which it runs no task after a blocked rush.
    #[serde(default = "no_time")]
    pub stun_on_block: Seconds,
}

/// Strikes a target in range.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct MeleeConfig {
    /// The distance within which it strikes.
    pub range: Amount,
    /// Seconds from a strike to the next windup.
    pub cooldown: Seconds,
    /// The speed that a hit gives its target.
    #[serde(default = "amount::<0>")]
    pub knockback: Amount,
    /// Seconds of warning before the strike.
    #[serde(default = "usual_windup")]
    pub windup: Seconds,
}

/// Shoots at a target in range.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RangedConfig {
    /// The distance within which it shoots.
    pub range: Amount,
    /// Seconds from a shot to the next windup.
    pub cooldown: Period,
    /// The speed that a hit gives its target. Lightning ignores it.
    #[serde(default = "amount::<0>")]
    pub knockback: Amount,
    /// Seconds of warning before the shot: 0.5 if missing, but 0 for lightning.
    pub(super) windup: Option<Seconds>,
    /// In units a second.
    #[serde(default = "projectile_speed")]
    pub projectile_speed: Positive,
    /// Whether the shot flies straight at the target instead of level.
    #[serde(default)]
    pub aimed: bool,
    /// What it shoots.
    #[serde(default)]
    pub projectile: ProjectileKind,
    /// How far above the target's centre a bolt appears.
    #[serde(default = "sky_offset")]
    pub sky_offset: Amount,
    /// Ticks for which a bolt freezes.
    #[serde(default = "freeze_ticks")]
    pub freeze_ticks: TickSpan,
    /// Projectiles in one shot.
    #[serde(default = "one_shot")]
    pub shots: Shots,
    /// Units between those projectiles where they reach the target.
    #[serde(default = "amount::<3>")]
    pub spread: Amount,
    /// Seconds between those projectiles.
    #[serde(default = "no_time")]
    pub interval: Seconds,
    /// Units beyond the target at which the first is aimed. Less than 0 is short of it.
    #[serde(default = "no_lead")]
    pub lead: Coordinate,
    /// Whether each is aimed beyond the one before, and not to either side in turn.
    #[serde(default)]
    pub sweeps: bool,
    /// Whether it falls from `skyOffset` above the target, as lightning always does.
    #[serde(default)]
    pub falls: bool,
}

impl RangedConfig {
    /// The warning before a shot. Lightning needs none, because its fall is its warning.
    pub fn windup(&self) -> Seconds {
        self.windup.unwrap_or(if self.projectile == ProjectileKind::Lightning { no_time() } else { usual_windup() })
    }
}

/// What a ranged attack shoots.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum ProjectileKind {
    #[default]
    Arrow,
    Lightning,
    Boulder,
    Gaze,
    Fire,
    Wave,
}

/// Makes a kind's shots turn the target to stone.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct PetrifyConfig {
    /// Seconds for which a hit freezes.
    pub duration: Period,
}

fn no_time() -> Seconds {
    Seconds(0.0)
}

fn no_lead() -> Coordinate {
    Coordinate(0.0)
}

fn usual_windup() -> Seconds {
    Seconds(0.5)
}

fn projectile_speed() -> Positive {
    PROJECTILE_SPEED
}

fn sky_offset() -> Amount {
    SKY_OFFSET
}

fn freeze_ticks() -> TickSpan {
    FREEZE_TICKS
}

fn one_shot() -> Shots {
    Shots(1)
}
