//! What an enemy looks to be doing, taking the states that matter most to the player first.

use super::attacks::rules_of;
use crate::config::Kind;
use crate::rules::TickContext;
use crate::world::{Actor, Attack, Charge, Enemy, Stance, Task};
use crate::{Tick, Ticks};

const FOLLOW_THROUGH: Ticks = Ticks(18);
const RECOVERY: Ticks = Ticks(70);
/// A charge with no windup gives this much warning, as its cooldown ends.
const READY_WARNING: Ticks = Ticks(45);

pub(super) fn show(enemy: &mut Enemy, context: &TickContext) {
    let (stance, length) = of(enemy, context.config.kind(enemy.kind_id), context.tick);
    enemy.actor.show(stance, length);
}

fn of(enemy: &Enemy, kind: &Kind, tick: Tick) -> (Stance, Option<Ticks>) {
    let (actor, body) = (&enemy.actor, &enemy.actor.body);
    let sudden = || kind.charge.as_ref().is_some_and(|charge| charge.windup_duration.get() == 0.0);
    let moving = body.velocity.x != 0.0;
    let stances = |task| Some(rules_of(task)?.stances(enemy, kind));
    let pose = |task| match enemy.attacks[task as usize] {
        Attack::Windup(timer) => Some((stances(task)?[0], Some(timer.length))),
        Attack::Cooldown(timer) if timer.elapsed() < FOLLOW_THROUGH => Some((stances(task)?[1], Some(FOLLOW_THROUGH))),
        _ => None,
    };
    let busy = !enemy.attacks_are_ready();
    let windup = if busy { enemy.threat().map(|(task, ..)| task) } else { None };
    // A rush that comes with no windup matters more than a drawn bow.
    let may_warn = !moving && windup.is_none_or(|task| task == Task::Ranged);
    match enemy.charge {
        _ if !actor.alive() => (Stance::Dead, None),
        _ if actor.effects.frozen_by_shot() => (Stance::Frozen, None),
        _ if enemy.leap.is_some() => (if body.velocity.y > 0.0 { Stance::Jump } else { Stance::Fall }, None),
        _ if enemy.roar.running() && body.grounded => (Stance::Rear, None),
        _ if enemy.stun.running() => (Stance::Stunned, Some(enemy.stun.length)),
        Charge::Windup { timer, .. } => (Stance::ChargeWindup, Some(timer.length)),
        Charge::Rush { .. } => (if body.at == body.was_at { Stance::Rear } else { Stance::Rush }, None),
        Charge::Cooldown(timer) if timer.left <= READY_WARNING && may_warn && sudden() => {
            (Stance::Poised, Some(READY_WARNING))
        }
        _ if kind.attacks_at_once && moving && body.grounded => (Stance::Sprint, None),
        _ if busy
            && let Some(pose) = windup.and_then(pose).or_else(|| Task::BY_PRIORITY.into_iter().find_map(pose)) =>
        {
            pose
        }
        _ if actor.effects.frozen() => (Stance::Frozen, None),
        _ if actor.flinching(tick) => (Stance::Hurt, Some(Actor::FLINCH)),
        _ if !body.grounded && !kind.flies() => (Stance::Fall, None),
        _ if moving => (Stance::Walk, None),
        Charge::Cooldown(timer) if timer.elapsed() < RECOVERY => (Stance::Recover, Some(RECOVERY)),
        _ => (Stance::Idle, None),
    }
}
