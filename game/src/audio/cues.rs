//! Which effect marks which event.

use labrys_core::PLAYER;
use labrys_core::config::{PickupKind, ProjectileKind};
use labrys_core::level::BlockKind;
use labrys_core::world::{ChargeEnding, EffectSource, Event, EventKind, Weapon};
use labrys_sound::Effect;

/// The effect of an event. Those with none are heard through the event that comes with them, or are for debugging.
pub fn effect(event: &Event) -> Option<Effect> {
    use EventKind::*;
    let hero = event.entity == PLAYER;
    Some(match event.kind {
        ChargeStart => Effect::Snort,
        ChargeRushStart { .. } => Effect::Stamp,
        TouchAttackHit { .. } => Effect::HeavyHit,
        MovementBlocked => Effect::Thud,
        ChargeEnd { reason: ChargeEnding::ChargerDied | ChargeEnding::Stopped, .. } => return None,
        ChargeEnd { .. } => Effect::Pant,
        Stunned { .. } => Effect::HeavyHit,
        MeleeWindupStart { .. } => Effect::MeleeWindup,
        MeleeAttackHit { .. } | MeleeAttackMissed { .. } => Effect::MeleeSwing,
        RangedWindupStart { projectile: ProjectileKind::Arrow, .. } => Effect::BowDraw,
        RangedWindupStart { .. } => Effect::MeleeWindup,
        SpecialWindupStart { .. } => Effect::Growl,
        Leapt { .. } => Effect::BoulderThrow,
        LeapLanded => Effect::Stamp,
        Revived => Effect::Respawn,
        RangedAttackFired { projectile, .. } | SpecialReleased { projectile, .. } => match projectile {
            ProjectileKind::Arrow => Effect::BowLoose,
            ProjectileKind::Boulder => Effect::BoulderThrow,
            ProjectileKind::Gaze => Effect::Gaze,
            ProjectileKind::Wave => Effect::Tremor,
            ProjectileKind::Fire => Effect::Fire,
            ProjectileKind::Lightning => return None,
        },
        BoltGathered { .. } => Effect::Rumble,
        BoulderBounced { .. } => Effect::BoulderBounce,
        ProjectileExpired { projectile: ProjectileKind::Arrow, .. } => Effect::ArrowThunk,
        ProjectileExpired { projectile: ProjectileKind::Boulder, .. } => Effect::Crumble,
        Zap => Effect::Zap,
        ApplySpeedEffect { source: EffectSource::Petrify, .. } => Effect::Petrify,
        ApplySpeedEffect { source: EffectSource::Haste, .. } => Effect::Haste,
        ApplySpeedEffect { source: EffectSource::Slow, .. } => Effect::Land,
        Thawed => Effect::Thaw,
        Damaged { weapon: Weapon::Hazard, .. } => Effect::Burn,
        Damaged { .. } if hero => Effect::PlayerHurt,
        Damaged { .. } => Effect::Crack,
        Guarded => Effect::GuardClang,
        Died if hero => Effect::PlayerDeath,
        Died | Smashed { block: BlockKind::Urn, .. } => Effect::Shatter,
        Smashed { .. } => Effect::Crumble,
        BossPhase { .. } | BossWoke => Effect::BossRoar,
        Jumped => Effect::Jump,
        Landed { .. } => Effect::Land,
        Dashed { .. } => Effect::Dash,
        AxeSwung => Effect::AxeSwing,
        SprintEmpty => Effect::GaugeEmpty,
        PickedUp { pickup: PickupKind::SprintRefill, .. } => Effect::SprintRefill,
        PickedUp { pickup: PickupKind::Healing, .. } => Effect::Heal,
        PickedUp { pickup: PickupKind::Key, .. } => Effect::Pickup,
        PickedUp { pickup: PickupKind::Horns | PickupKind::StormAxe, .. } => Effect::Secret,
        HeadOn { .. } => Effect::HornsClash,
        Shattered => Effect::Thaw,
        Bounced => Effect::Bounce,
        BoltCaught => Effect::BoltCatch,
        BoltThrown => Effect::BoltThrow,
        DoorOpened => Effect::Door,
        DoorClosed => Effect::DoorShut,
        PlatePressed { .. } => Effect::PlateDown,
        PlateReleased => Effect::PlateUp,
        LiftStarted => Effect::Winch,
        LiftStopped => Effect::LiftStop,
        FloorShook => Effect::Creak,
        FloorCrumbled => Effect::BoulderBounce,
        ColumnRocked { .. } => Effect::Groan,
        ColumnLanded { .. } => Effect::Crash,
        AxeRaised | AxeLowered | PlateLeft { .. } | FloorReturned | ColumnToppled { .. } => return None,
        CheckpointReached => Effect::Checkpoint,
        SecretFound => Effect::Secret,
        LevelComplete => Effect::LevelComplete,
        Respawned | ThreadPulled { .. } => Effect::Respawn,
        ChargeWindupStart { .. } | WindupDropped { .. } | ProjectileHit { .. } | ProjectileExpired { .. } => {
            return None;
        }
        ApplySpeedEffect { .. }
        | SprintStart
        | SprintEnd
        | Removed
        | PushedOut
        | EditSkipped { .. }
        | Warning { .. } => {
            return None;
        }
    })
}

/// Whether an effect is news that must be heard wherever it happens.
pub fn is_global(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Door | Effect::DoorShut | Effect::BossRoar | Effect::Rumble | Effect::Respawn | Effect::PlayerDeath
    )
}
