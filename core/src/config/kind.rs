use super::attacks::{ChargeConfig, MeleeConfig, PetrifyConfig, ProjectileKind, RangedConfig};
use super::numbers::{Amount, Health, Multiplier, Points, Seconds, Share, Side, amount, yes};
use super::targets::{DamageTaken, Targets};
use crate::world::Task;
use crate::{Name, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A kind of enemy: a body and any mix of blocks. No rule looks at its name.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Kind {
    /// Health at spawn.
    pub health: Health,
    /// The damage of each attack, before any multiplier.
    pub base_attack: Points,
    /// Walking or flying speed, in units a second.
    #[serde(default = "amount::<2>")]
    pub speed: Amount,
    /// Width of the box that collides and is hit.
    #[serde(default = "side::<1>")]
    pub width: Side,
    /// Height of that box.
    #[serde(default = "side::<2>")]
    pub height: Side,
    /// The folder in assets/figures that draws it.
    #[serde(default = "plain_figure")]
    #[schemars(with = "String")]
    pub figure: Name,
    /// Whether a rush hurts.
    #[serde(default = "yes")]
    pub touch_attack: bool,
    /// Whom its rush and its shots can hit.
    #[serde(default)]
    pub targets: Targets,
    /// The share of the axe's damage that it turns aside, unless it is stunned or frozen.
    #[serde(default = "no_guard")]
    pub guard: Share,
    /// Makes it fly, and sets how fast it loses speed: this many times its speed each second.
    pub flight_damping: Option<Amount>,
    /// Winds up, then rushes at where the target was. Priority 16.
    pub charge: Option<ChargeConfig>,
    /// Strikes a target in range. Priority 15.
    pub melee: Option<MeleeConfig>,
    /// Shoots at a target in range. Priority 12.
    pub ranged: Option<RangedConfig>,
    /// Follows a target that it has seen. Priority 10.
    pub chase: Option<ChaseConfig>,
    /// Strolls about its post. Priority 1.
    pub wander: Option<WanderConfig>,
    /// Keeps it near its post, and makes it wander there.
    pub pacing: Option<PacingConfig>,
    /// Makes its shots turn the target to stone.
    pub petrify: Option<PetrifyConfig>,
    /// Multiplies the damage that it takes from rushes, bolts, other shots and columns.
    #[serde(default)]
    pub damage_taken: DamageTaken,
    /// Gives it a health bar and phases.
    pub boss: Option<BossConfig>,
}

impl Kind {
    /// Width and height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width.get(), self.height.get())
    }

    /// Whether it flies.
    pub fn flies(&self) -> bool {
        self.flight_damping.is_some()
    }

    /// Whether it has the block of a task.
    pub fn has(&self, task: Task) -> bool {
        match task {
            Task::Charge => self.charge.is_some(),
            Task::Melee => self.melee.is_some(),
            Task::Ranged => self.ranged.is_some(),
            Task::Chase => self.chase.is_some(),
            Task::Wander => self.wander.is_some(),
        }
    }

    /// Whether its shots freeze.
    pub fn freezes(&self) -> bool {
        self.petrify.is_some() || self.ranged.as_ref().is_some_and(|it| it.projectile == ProjectileKind::Lightning)
    }

    /// Fills in the defaults that depend on other keys.
    pub(super) fn complete(&mut self) {
        if let Some(pacing) = &self.pacing {
            self.wander.get_or_insert(WanderConfig { radius: pacing.radius, ..WanderConfig::default() });
        }
        if let Some(ranged) = &mut self.ranged {
            ranged.windup = Some(ranged.windup());
        }
    }
}

/// Follows a target that it has seen.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ChaseConfig {
    /// It notices a target within this distance, unless a wall is between them.
    pub sight: Amount,
    /// A noticed target has got away beyond this distance, or beyond `sight` if that is more.
    pub give_up: Amount,
}

impl Default for ChaseConfig {
    fn default() -> Self {
        Self { sight: Amount(10.0), give_up: Amount(15.0) }
    }
}

/// Strolls about its post.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct WanderConfig {
    /// How far it strolls from its post.
    pub radius: Amount,
    /// Seconds that it stands at each turn.
    pub pause: Seconds,
    /// Multiplies its speed while it strolls.
    pub speed_multiplier: Multiplier,
}

impl Default for WanderConfig {
    fn default() -> Self {
        Self { radius: Amount(4.0), pause: Seconds(0.5), speed_multiplier: Multiplier(0.5) }
    }
}

/// Keeps an enemy near its post.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct PacingConfig {
    /// How far wandering and chasing may take it from its post.
    pub radius: Amount,
}

/// A health bar and phases.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct BossConfig {
    /// The name on the health bar.
    pub title: String,
    /// The phases after the first, in the order in which they begin.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
}

/// One later phase of a boss.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct BossPhase {
    /// It begins when health falls below this share.
    pub below: Share,
    /// Keys of the kind, merged over the phase before.
    pub set: serde_json::Map<String, serde_json::Value>,
}

fn side<const UNITS: u8>() -> Side {
    Side(UNITS.into())
}

fn no_guard() -> Share {
    Share(0.0)
}

fn plain_figure() -> Name {
    "skeleton".into()
}
