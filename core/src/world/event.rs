use super::{ChargeEnding, EffectSource, Phase, Task, Weapon};
use crate::base::text::json_number;
use crate::config::PickupKind;
use crate::config::ProjectileKind;
use crate::level::BlockKind;
use crate::{Name, Tick, Ticks, Vec2};
use serde::Serialize;
use serde_json::Value;

/// Something that happened in a tick.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// Who it happened to or who did it: an actor, a device, a projectile's kind, or `level`.
    pub entity: Name,
    /// What.
    #[serde(flatten)]
    pub kind: EventKind,
    /// Where: an actor's feet, a projectile's position or a block's centre.
    #[serde(skip)]
    pub at: Vec2,
}

impl Event {
    /// Its name, such as `chargeStart`.
    pub fn name(&self) -> &'static str {
        self.kind.into()
    }

    /// The phase that it starts in one of its entity's attacks, and the length of that phase.
    pub fn phase_started(&self) -> Option<(Task, Phase, Ticks)> {
        use EventKind::*;
        // There is no catch-all, so that a new attack cannot be missing from the meter.
        Some(match self.kind {
            ChargeWindupStart { ticks } => (Task::Charge, Phase::Windup, ticks),
            ChargeRushStart { ticks } => (Task::Charge, Phase::Rush, ticks),
            ChargeEnd { cooldown, .. } => (Task::Charge, Phase::Cooldown, cooldown),
            MeleeWindupStart { ticks } => (Task::Melee, Phase::Windup, ticks),
            MeleeAttackHit { cooldown, .. } | MeleeAttackMissed { cooldown } => {
                (Task::Melee, Phase::Cooldown, cooldown)
            }
            RangedWindupStart { ticks, .. } => (Task::Ranged, Phase::Windup, ticks),
            RangedAttackFired { cooldown, .. } => (Task::Ranged, Phase::Cooldown, cooldown),
            SpecialWindupStart { ticks, .. } => (Task::Special, Phase::Windup, ticks),
            SpecialReleased { cooldown, .. } => (Task::Special, Phase::Cooldown, cooldown),
            Leapt { .. } | LeapLanded | BossWoke | Revived => return None,
            WindupDropped { task } => (task, Phase::Ready, Ticks(0)),
            ChargeStart | TouchAttackHit { .. } | MovementBlocked | Stunned { .. } | Warning { .. } => return None,
            BoltGathered { .. } | BoulderBounced { .. } | ProjectileHit { .. } | ProjectileExpired { .. } => {
                return None;
            }
            Zap | ApplySpeedEffect { .. } | Thawed | Damaged { .. } | Guarded | Died | BossPhase { .. } => return None,
            Jumped | Landed { .. } | Dashed { .. } | AxeSwung | SprintStart | SprintEnd | SprintEmpty => return None,
            PickedUp { .. } | Smashed { .. } | DoorOpened | CheckpointReached | SecretFound => return None,
            HeadOn { .. } | Shattered | Bounced | AxeRaised | AxeLowered | BoltCaught | BoltThrown => return None,
            LiftStarted | LiftStopped | PlatePressed { .. } | PlateLeft { .. } | PlateReleased => return None,
            ColumnRocked { .. } | ColumnToppled { .. } | ColumnLanded { .. } | DoorClosed => return None,
            FloorShook | FloorCrumbled | FloorReturned => return None,
            LevelComplete | Respawned | ThreadPulled { .. } | Removed | PushedOut | EditSkipped { .. } => return None,
        })
    }

    /// The object that `events` prints.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::json!(self);
        for value in json.as_object_mut().into_iter().flat_map(|object| object.values_mut()) {
            if let Some(number) = value.as_f64() {
                *value = json_number(number);
            }
        }
        json
    }
}

/// The kinds of event. A `ticks` or `cooldown` is the length of what begins.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(tag = "event", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum EventKind {
    ChargeStart,
    ChargeWindupStart {
        ticks: Ticks,
    },
    ChargeRushStart {
        ticks: Ticks,
    },
    TouchAttackHit {
        target: Name,
        damage: u32,
    },
    MovementBlocked,
    ChargeEnd {
        reason: ChargeEnding,
        cooldown: Ticks,
    },
    Stunned {
        ticks: Ticks,
    },
    /// Its rush met another.
    HeadOn {
        other: Name,
    },
    /// A rush killed it while it was frozen.
    Shattered,
    MeleeWindupStart {
        ticks: Ticks,
    },
    MeleeAttackHit {
        target: Name,
        damage: u32,
        cooldown: Ticks,
    },
    MeleeAttackMissed {
        cooldown: Ticks,
    },
    RangedWindupStart {
        ticks: Ticks,
        projectile: ProjectileKind,
    },
    RangedAttackFired {
        projectile: ProjectileKind,
        cooldown: Ticks,
    },
    SpecialWindupStart {
        attack: Name,
        ticks: Ticks,
    },
    SpecialReleased {
        attack: Name,
        projectile: ProjectileKind,
        cooldown: Ticks,
    },
    Leapt {
        ticks: Ticks,
    },
    LeapLanded,
    WindupDropped {
        task: Task,
    },
    /// A bolt appeared in the sky.
    BoltGathered {
        id: u32,
    },
    BoulderBounced {
        id: u32,
    },
    ProjectileHit {
        id: u32,
        target: Name,
        damage: u32,
    },
    ProjectileExpired {
        id: u32,
        projectile: ProjectileKind,
    },
    Zap,
    /// 0 ticks is permanent.
    ApplySpeedEffect {
        ticks: Ticks,
        multiplier: f64,
        source: EffectSource,
    },
    Thawed,
    Damaged {
        damage: u32,
        health: u32,
        weapon: Weapon,
        attacker: Option<Name>,
    },
    /// A guard turned some of a blow aside.
    Guarded,
    Died,
    BossWoke,
    /// A boss brought it back to life.
    Revived,
    BossPhase {
        phase: u32,
    },
    Jumped,
    Landed {
        speed: f64,
    },
    Dashed {
        ticks: Ticks,
    },
    AxeSwung,
    /// A downward strike threw the hero up.
    Bounced,
    AxeRaised,
    AxeLowered,
    BoltCaught,
    BoltThrown,
    SprintStart,
    SprintEnd,
    SprintEmpty,
    PickedUp {
        pickup: PickupKind,
        name: Name,
    },
    Smashed {
        block: BlockKind,
        width: f64,
        height: f64,
    },
    DoorOpened,
    DoorClosed,
    LiftStarted,
    LiftStopped,
    PlatePressed {
        by: Name,
    },
    /// Nobody is on it any more, and it stays down for this long.
    PlateLeft {
        ticks: Ticks,
    },
    PlateReleased,
    FloorShook,
    FloorCrumbled,
    FloorReturned,
    ColumnRocked {
        by: Name,
        ticks: Ticks,
    },
    ColumnToppled {
        ticks: Ticks,
    },
    ColumnLanded {
        bridge: bool,
    },
    CheckpointReached,
    SecretFound,
    LevelComplete,
    /// The player and the enemies start over, so every timer is gone.
    Respawned,
    /// The world is now that of an earlier tick.
    ThreadPulled {
        ticks: Ticks,
        source: Tick,
    },
    /// An edit took the actor out of the world.
    Removed,
    /// An edit left the actor inside a wall, and it was moved out.
    PushedOut,
    /// A replayed edit no longer fits.
    EditSkipped {
        edit: Name,
        cause: Name,
    },
    Warning {
        message: &'static str,
    },
}
