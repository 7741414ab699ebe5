use super::{Actor, Facing, Named};
use crate::config::{Config, Form};
use crate::{Name, Tick, Ticks, Timer, Vec2};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;
use serde::Serialize;

/// An enemy. [`World::kind_of`](super::World::kind_of) gives its config.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Enemy {
    /// Body, health and effects.
    pub actor: Actor,
    /// The name of its kind.
    pub kind: Name,
    /// Where it spawned. It wanders about here, and returns here when the player respawns.
    pub post: Vec2,
    /// The task that ran in this tick.
    pub task: Option<Task>,
    /// Its charge. Always ready for a kind with none.
    pub charge: Charge,
    /// When and why its last charge ended.
    pub last_charge: Option<(Tick, ChargeEnding)>,
    /// Its melee attack.
    pub melee: Attack,
    /// Its ranged attack.
    pub ranged: Attack,
    /// Its wandering.
    pub stroll: Stroll,
    /// While it runs, no task does.
    pub stun: Timer,
    #[serde(skip)]
    pub(crate) form: Form,
    /// Its own, so that adding an enemy does not change what the others choose.
    pub(crate) random: SplitMix64,
}

impl Enemy {
    pub(crate) fn new(name: Name, form: Form, at: Vec2, config: &Config, seed: u64, tick: Tick) -> Self {
        let kind = config.form(form);
        Self {
            actor: Actor::new(name, at, kind.size(), kind.health.get(), Facing::Left, tick),
            kind: config.name_of(form),
            post: at,
            task: None,
            charge: Charge::Ready,
            last_charge: None,
            melee: Attack::Ready,
            ranged: Attack::Ready,
            stroll: Stroll::Pausing(Timer::default()),
            stun: Timer::default(),
            form,
            random: SplitMix64::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), seed)),
        }
    }

    /// Its boss phase, from 1.
    pub fn phase(&self) -> u32 {
        self.form.phase + 1
    }
}

impl Named for Enemy {
    fn name(&self) -> Name {
        self.actor.name
    }
}

/// What an enemy can spend a tick on, from the highest priority down.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::VariantNames,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Task {
    Charge,
    Melee,
    Ranged,
    Chase,
    Wander,
}

impl Task {
    /// Its priority when it wants to run.
    pub fn priority(self) -> i32 {
        match self {
            Self::Charge => 16,
            Self::Melee => 15,
            Self::Ranged => 12,
            Self::Chase => 10,
            Self::Wander => 1,
        }
    }
}

/// The phases of a charge.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Charge {
    Ready,
    /// Standing still and harmless.
    Windup {
        /// Time until the rush.
        timer: Timer,
        /// The copied point.
        target: Vec2,
        /// Where the rush will stop: the copied point plus any overshoot.
        goal: Vec2,
        /// How long the rush will last.
        rush: Ticks,
    },
    /// Running at the goal, or standing on it, and dangerous.
    Rush {
        /// Time until it ends by itself.
        timer: Timer,
        /// The copied point.
        target: Vec2,
        /// Where it stops.
        goal: Vec2,
        /// Whether its one hit is spent.
        landed: bool,
    },
    Cooldown(Timer),
}

impl Charge {
    /// The timer of this phase.
    pub fn timer(self) -> Timer {
        match self {
            Self::Ready => Timer::default(),
            Self::Windup { timer, .. } | Self::Rush { timer, .. } | Self::Cooldown(timer) => timer,
        }
    }

    /// The copied point, during a windup or a rush.
    pub fn target(self) -> Option<Vec2> {
        match self {
            Self::Windup { target, .. } | Self::Rush { target, .. } => Some(target),
            Self::Ready | Self::Cooldown(_) => None,
        }
    }

    /// Whether it is in a windup or a rush.
    pub fn under_way(self) -> bool {
        self.target().is_some()
    }
}

/// Why a charge ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ChargeEnding {
    Landed,
    TimedOut,
    Wall,
    Ledge,
    Hazard,
    ChargerDied,
    TargetGone,
    /// By an edit, or by the loss of its config block.
    Stopped,
}

/// The phases of a melee or ranged attack.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Attack {
    Ready,
    Windup(Timer),
    Cooldown(Timer),
}

impl Attack {
    /// The timer of this phase.
    pub fn timer(self) -> Timer {
        match self {
            Self::Ready => Timer::default(),
            Self::Windup(timer) | Self::Cooldown(timer) => timer,
        }
    }
}

/// The phases of wandering.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Stroll {
    Pausing(Timer),
    /// Heading for this x.
    Walking(f64),
}
