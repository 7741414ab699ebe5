//! The charge: ready, windup, rush, cooldown.

use super::travel::MoveTarget;
use crate::config::{ChargeConfig, Kind};
use crate::geometry::first_contact;
use crate::level::BlockKind;
use crate::rules::damage::{self, Damage};
use crate::rules::{TickContext, placement};
use crate::world::{Actor, Charge, ChargeEnding, Enemy, EventKind, Player, Weapon};
use crate::{Ticks, Timer, Vec2};

pub(super) fn count_cooldown(enemy: &mut Enemy) {
    if let Charge::Cooldown(timer) = &mut enemy.charge
        && timer.count()
    {
        enemy.charge = Charge::Ready;
    }
}

/// A tick of the charge task. It gives a course only during the rush.
pub(super) fn run(enemy: &mut Enemy, kind: &Kind, target_at: Vec2, context: &mut TickContext) -> Option<MoveTarget> {
    let config = kind.charge.as_ref()?;
    match &mut enemy.charge {
        Charge::Ready => start(enemy, kind, config, target_at, context),
        &mut Charge::Windup { ref mut timer, target, goal, rush } => {
            if timer.count() {
                start_rush(enemy, kind, target, goal, rush, context);
            }
        }
        Charge::Rush { timer, .. } => {
            if timer.count() {
                end(enemy, ChargeEnding::TimedOut, context);
            }
        }
        Charge::Cooldown(_) => {}
    }
    let Charge::Rush { goal, .. } = enemy.charge else { return None };
    Some(MoveTarget { to: goal, speed: kind.speed.get() * config.speed_multiplier.get() })
}

/// Starts a charge that is ready, at a copy of `target`.
pub(crate) fn start(enemy: &mut Enemy, kind: &Kind, config: &ChargeConfig, target: Vec2, context: &mut TickContext) {
    let body = &mut enemy.actor.body;
    let offset = (target - body.at) * if kind.flies() { Vec2::ONE } else { Vec2::X };
    body.face(offset.x);
    let goal = target + offset.normalize_or(Vec2::X * body.facing.sign()) * config.overshoot.get();
    halt(&mut enemy.actor, kind);
    enemy.actor.body.push = 0.0;

    let windup = config.windup_duration.ticks();
    // Two different times can round to the same tick, and a charge with no rush would be no charge.
    let rush = Ticks(config.duration.ticks().0.saturating_sub(windup.0).max(1));
    context.emit(&enemy.actor, EventKind::ChargeStart);
    if windup.0 == 0 {
        start_rush(enemy, kind, target, goal, rush, context);
    } else {
        enemy.charge = Charge::Windup { timer: Timer::new(windup), target, goal, rush };
        context.emit(&enemy.actor, EventKind::ChargeWindupStart { ticks: windup });
    }
}

fn start_rush(enemy: &mut Enemy, kind: &Kind, target: Vec2, goal: Vec2, ticks: Ticks, context: &mut TickContext) {
    enemy.charge = Charge::Rush { timer: Timer::new(ticks), target, goal, landed: false };
    context.emit(&enemy.actor, EventKind::ChargeRushStart { ticks });
    if !kind.touch_attack {
        context
            .emit(&enemy.actor, EventKind::Warning { message: "it has no touch attack, so this rush deals nothing" });
    }
}

/// What this tick's move did, if it was part of a rush. A hit comes before the wall behind it.
pub(super) fn resolve_rush(
    enemy: &mut Enemy,
    kind: &Kind,
    obstacle: Option<ChargeEnding>,
    target: Option<&mut Player>,
    context: &mut TickContext,
) {
    let (Charge::Rush { landed, .. }, Some(config)) = (&mut enemy.charge, &kind.charge) else { return };
    let (start, by) = enemy.actor.body.path();
    if context.terrain.around(&enemy.actor.body.nearby).any(|(_, block)| block.kind.is_brittle()) {
        damage::smash(start.swept(by), enemy.actor.name, BlockKind::is_brittle, context);
    }

    if let Some(player) = target.filter(|player| kind.touch_attack && !*landed && !player.dashing()) {
        let (player_start, player_by) = player.actor.body.path();
        if let Some(share) = first_contact(start, by - player_by, player_start) {
            *landed = true;
            let hit = Damage::dealt(
                Weapon::Rush,
                kind.base_attack.get(),
                config.knockback.get(),
                &enemy.actor,
                &player.actor,
            );
            let damage =
                damage::hurt(&mut player.actor, Damage { multiplier: config.damage_multiplier.get(), ..hit }, context);
            context.emit(&enemy.actor, EventKind::TouchAttackHit { target: player.actor.name, damage });
            if config.end_on_hit {
                // A rush fast enough to come out on the far side stops where it met the target.
                if (enemy.actor.body.at.x - player.actor.body.at.x) * by.x > 0.0 && by.x.abs() > start.size().x / 2.0 {
                    enemy.actor.body.at = enemy.actor.body.was_at + by * share;
                    placement::place(&mut enemy.actor, context);
                }
                return end(enemy, ChargeEnding::Landed, context);
            }
        }
    }

    if let Some(obstacle) = obstacle {
        context.emit(&enemy.actor, EventKind::MovementBlocked);
        end(enemy, obstacle, context);
        enemy.stun = Timer::new(config.stun_on_block.ticks());
        if enemy.stun.running() {
            context.emit(&enemy.actor, EventKind::Stunned { ticks: enemy.stun.length });
        }
    }
}

/// The one way out of a charge, so every ending gives exactly one `chargeEnd` and starts the cooldown.
pub(crate) fn end(enemy: &mut Enemy, reason: ChargeEnding, context: &mut TickContext) {
    if !enemy.charge.under_way() {
        return;
    }
    let kind = context.config.kind(enemy.kind_id);
    let cooldown = kind.charge.as_ref().map_or(Ticks(0), |config| config.cooldown.ticks());
    enemy.charge = if cooldown.0 == 0 { Charge::Ready } else { Charge::Cooldown(Timer::new(cooldown)) };
    enemy.last_charge = Some((context.tick, reason));
    halt(&mut enemy.actor, kind);
    context.emit(&enemy.actor, EventKind::ChargeEnd { reason, cooldown });
}

fn halt(actor: &mut Actor, kind: &Kind) {
    actor.body.velocity = Vec2::new(0.0, if kind.flies() { 0.0 } else { actor.body.velocity.y });
}
