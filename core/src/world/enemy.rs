use super::{Actor, Attack, Facing, Named, Phase, Task};
use crate::config::{Config, KindId};
use crate::{Name, Tick, Ticks, Timer, Vec2};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;
use serde::Serialize;
use strum::EnumCount;

/// An enemy. [`World::kind_of`](super::World::kind_of) gives its config.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Enemy {
    /// Body, health and effects.
    pub actor: Actor,
    /// The name of its kind.
    pub kind: Name,
    /// Where it spawned. It wanders about here, and returns here when the player respawns.
    pub home: Vec2,
    /// The task that ran in this tick.
    pub task: Option<Task>,
    /// Its charge. Always ready for a kind with none.
    pub charge: Charge,
    /// When and why its last charge ended.
    pub last_charge: Option<(Tick, ChargeEnding)>,
    /// The state of each attack other than the charge, by its task.
    pub(crate) attacks: [Attack; Task::COUNT],
    /// Its wandering.
    pub wandering: Wandering,
    /// While it runs, no task does.
    pub stun: Timer,
    #[serde(skip)]
    pub(crate) kind_id: KindId,
    /// Its own, so that adding an enemy does not change what the others choose.
    pub(crate) random: SplitMix64,
}

impl Enemy {
    pub(crate) fn new(name: Name, kind_id: KindId, at: Vec2, config: &Config, seed: u64, tick: Tick) -> Self {
        let kind = config.kind(kind_id);
        Self {
            actor: Actor::new(name, at, kind.size(), kind.health.get(), Facing::Left, tick),
            kind: config.name_of(kind_id),
            home: at,
            task: None,
            charge: Charge::Ready,
            last_charge: None,
            attacks: [Attack::Ready; Task::COUNT],
            wandering: Wandering::Pausing(Timer::default()),
            stun: Timer::default(),
            kind_id,
            random: SplitMix64::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), seed)),
        }
    }

    /// Whether others can stand on it and a rush shatters it: it is alive and frozen.
    pub fn is_statue(&self) -> bool {
        self.actor.effects.frozen() && self.actor.alive()
    }

    /// Whether none of its attacks other than the charge is winding up or cooling down.
    #[inline]
    pub(crate) fn attacks_are_ready(&self) -> bool {
        self.attacks.iter().all(|attack| matches!(attack, Attack::Ready))
    }

    /// Its boss phase, from 1.
    pub fn boss_phase(&self) -> u32 {
        self.kind_id.phase + 1
    }

    /// The phase of one of its attacks, and the timer of that phase.
    pub fn phase(&self, attack: Task) -> (Phase, Timer) {
        match (attack, self.charge, self.attacks[attack as usize]) {
            (Task::Charge, Charge::Windup { timer, .. }, _) | (.., Attack::Windup(timer)) => (Phase::Windup, timer),
            (Task::Charge, Charge::Rush { timer, .. }, _) => (Phase::Rush, timer),
            (Task::Charge, Charge::Cooldown(timer), _) | (.., Attack::Cooldown(timer)) => (Phase::Cooldown, timer),
            (.., Attack::Ready) => (Phase::Ready, Timer::default()),
        }
    }

    /// The attack that it is winding up or rushing in, with that phase and its timer.
    pub fn threat(&self) -> Option<(Task, Phase, Timer)> {
        let (task, (phase, timer)) = self.task.map(|task| (task, self.phase(task)))?;
        matches!(phase, Phase::Windup | Phase::Rush).then_some((task, phase, timer))
    }
}

impl Named for Enemy {
    fn name(&self) -> Name {
        self.actor.name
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

    /// Whether it is in a rush.
    pub fn rushing(self) -> bool {
        matches!(self, Self::Rush { .. })
    }

    /// Whether it is in a windup or a rush.
    pub fn under_way(self) -> bool {
        self.target().is_some()
    }
}

/// Why a charge ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum ChargeEnding {
    Landed,
    TimedOut,
    Wall,
    Ledge,
    Hazard,
    ChargerDied,
    TargetGone,
    /// It met another rush.
    HeadOn,
    /// A bolt or a gaze froze the charger.
    Frozen,
    /// By an edit, or by the loss of its config block.
    Stopped,
}

/// The phases of wandering.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Wandering {
    Pausing(Timer),
    /// Heading for this x.
    Walking(f64),
}
