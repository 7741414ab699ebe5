use super::{Actor, Attack, Facing, Named, Phase, Task};
use crate::config::{Config, Kind, KindId, SpecialAttack};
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
    /// Whether it is a boss that has yet to wake.
    pub asleep: bool,
    /// While a boss roars, no task runs.
    pub roar: Timer,
    /// The leap that it is in. Few enemies ever leap, so it is boxed.
    pub leap: Option<Box<Leap>>,
    /// How many of its named attacks it has finished in this phase.
    pub(crate) turn: u32,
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
            asleep: kind.boss.as_ref().is_some_and(|boss| boss.wakes_within.is_some()),
            roar: Timer::default(),
            leap: None,
            turn: 0,
            kind_id,
            random: SplitMix64::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), seed)),
        }
    }

    /// Puts it back at its post, as it first was.
    pub(crate) fn start_over(&mut self, config: &Config, seed: u64, tick: Tick) {
        *self = Self::new(self.actor.name, config.id_at_health(self.kind_id, u32::MAX), self.home, config, seed, tick);
    }

    /// The named attack that it is making, cooling down from, or will make next.
    pub fn special<'k>(&self, kind: &'k Kind) -> Option<(&'k str, &'k SpecialAttack)> {
        kind.special.as_ref()?.at_turn(self.turn)
    }

    /// The leap that it is in, if its landing will hurt.
    pub fn attacking_leap(&self) -> Option<&Leap> {
        self.leap.as_deref().filter(|leap| leap.attacks)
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
        self.threats().next()
    }

    /// Every such attack, since a kind may make several at once. A leap counts as a rush.
    pub fn threats(&self) -> impl Iterator<Item = (Task, Phase, Timer)> {
        let phases = Task::attacks().map(|task| (task, self.phase(task)));
        let live = phases.filter(|(_, (phase, _))| matches!(phase, Phase::Windup | Phase::Rush));
        let leap = self.attacking_leap().map(|leap| (Task::Special, Phase::Rush, leap.timer));
        leap.into_iter().chain(live.map(|(task, (phase, timer))| (task, phase, timer)))
    }
}

/// An arc through the air.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Leap {
    /// Where it began.
    pub from: Vec2,
    /// Where it will end, if no wall is in the way.
    pub to: Vec2,
    /// How far it rises above the line between them.
    pub height: f64,
    /// Time until it lands.
    pub timer: Timer,
    /// Whether its landing hurts.
    pub attacks: bool,
}

impl Leap {
    /// The feet after a share of its time.
    pub(crate) fn at(&self, share: f64) -> Vec2 {
        self.from.lerp(self.to, share) + Vec2::Y * 4.0 * self.height * share * (1.0 - share)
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
    /// A boss began a phase with a roar.
    Roared,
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
