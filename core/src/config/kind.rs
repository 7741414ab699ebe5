use super::attacks::{ChargeConfig, MeleeConfig, PetrifyConfig, ProjectileKind, RangedConfig};
use super::numbers::{Amount, Health, Multiplier, Points, Seconds, Share, Side, amount, yes};
use super::targets::{DamageTaken, Targets};
use super::{boss::BossConfig, special::SpecialConfig};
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
    /// Whether its blow, its shot and its named attacks wind up side by side, while it goes on chasing.
    #[serde(default)]
    pub attacks_at_once: bool,
    /// Named attacks, made in turn. Priority 17.
    pub special: Option<SpecialConfig>,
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
            Task::Special => self.special.is_some(),
            Task::Charge => self.charge.is_some(),
            Task::Melee => self.melee.is_some(),
            Task::Ranged => self.ranged.is_some(),
            Task::Chase => self.chase.is_some(),
            Task::Wander => self.wander.is_some(),
        }
    }

    /// Whether any of its shots freezes.
    pub fn freezes(&self) -> bool {
        let specials = self.special.iter().flat_map(|special| special.attacks.values());
        self.ranged.iter().chain(specials.map(|attack| &attack.shot)).any(|shot| self.freezes_with(shot))
    }

    /// Whether this shot of its freezes.
    pub fn freezes_with(&self, shot: &RangedConfig) -> bool {
        self.petrify.is_some() || shot.projectile == ProjectileKind::Lightning
    }

    /// Fills in the defaults that depend on other keys.
    pub(super) fn complete(&mut self) {
        if let Some(pacing) = &self.pacing {
            self.wander.get_or_insert(WanderConfig { radius: pacing.radius, ..WanderConfig::default() });
        }
        let specials = self.special.iter_mut().flat_map(|special| special.attacks.values_mut());
        for ranged in self.ranged.iter_mut().chain(specials.map(|attack| &mut attack.shot)) {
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
    /// It comes no nearer than this, across.
    pub gap: Amount,
    /// How far above the target's feet a flyer comes in.
    pub above: Amount,
    /// Beyond this distance it moves twice as fast.
    pub catch_up: Option<Amount>,
    /// It jumps a pit, a step or a hazard to a floor within this distance across, and half of it up or down.
    pub vault: Option<Amount>,
}

impl Default for ChaseConfig {
    fn default() -> Self {
        Self {
            sight: Amount(10.0),
            give_up: Amount(15.0),
            gap: Amount(0.0),
            above: Amount(0.6),
            catch_up: None,
            vault: None,
        }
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

fn side<const UNITS: u8>() -> Side {
    Side(UNITS.into())
}

fn no_guard() -> Share {
    Share(0.0)
}

fn plain_figure() -> Name {
    "skeleton".into()
}
