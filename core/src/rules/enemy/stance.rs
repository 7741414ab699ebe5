//! What an enemy looks to be doing, from the most telling state down.

use crate::config::Kind;
use crate::world::{Actor, Attack, Charge, Enemy, Stance};
use crate::{Tick, Ticks};

const FOLLOW_THROUGH: Ticks = Ticks(18);
const PANTING: Ticks = Ticks(70);
/// A charge with no windup gives this much warning, as its cooldown ends.
const POISE: Ticks = Ticks(45);

pub(super) fn show(enemy: &mut Enemy, kind: &Kind, tick: Tick) {
    let (stance, length) = of(enemy, kind, tick);
    enemy.actor.show(stance, length);
}

fn of(enemy: &Enemy, kind: &Kind, tick: Tick) -> (Stance, Option<Ticks>) {
    let (actor, body) = (&enemy.actor, &enemy.actor.body);
    let sudden = || kind.charge.as_ref().is_some_and(|charge| charge.windup_duration.get() == 0.0);
    let moving = body.velocity.x != 0.0;
    match (&enemy.charge, enemy.melee, enemy.ranged) {
        _ if !actor.alive() => (Stance::Dead, None),
        _ if enemy.stun.running() => (Stance::Stunned, Some(enemy.stun.length)),
        (Charge::Windup { timer, .. }, ..) => (Stance::ChargeWindup, Some(timer.length)),
        (Charge::Rush { .. }, ..) => (if body.at == body.was_at { Stance::Rear } else { Stance::Rush }, None),
        (_, Attack::Windup(timer), _) => (Stance::MeleeWindup, Some(timer.length)),
        (Charge::Cooldown(timer), ..) if timer.left <= POISE && !moving && sudden() => (Stance::Poised, Some(POISE)),
        (.., Attack::Windup(timer)) => (Stance::RangedWindup, Some(timer.length)),
        (_, Attack::Cooldown(timer), _) if timer.elapsed() < FOLLOW_THROUGH => {
            (Stance::MeleeStrike, Some(FOLLOW_THROUGH))
        }
        (.., Attack::Cooldown(timer)) if timer.elapsed() < FOLLOW_THROUGH => {
            (Stance::RangedRelease, Some(FOLLOW_THROUGH))
        }
        _ if actor.effects.frozen() => (Stance::Frozen, None),
        _ if actor.flinching(tick) => (Stance::Hurt, Some(Actor::FLINCH)),
        _ if !body.grounded && !kind.flies() => (Stance::Fall, None),
        _ if moving => (Stance::Walk, None),
        (Charge::Cooldown(timer), ..) if timer.elapsed() < PANTING => (Stance::Recover, Some(PANTING)),
        _ => (Stance::Idle, None),
    }
}
