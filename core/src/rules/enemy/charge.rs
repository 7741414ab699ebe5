//! The charge: ready, windup, rush, cooldown.

use super::travel::Course;
use crate::config::{ChargeConfig, Kind};
use crate::geometry::first_contact;
use crate::level::BlockKind;
use crate::rules::harm::{self, Blow};
use crate::rules::{Stage, placing};
use crate::world::{Actor, Charge, ChargeEnding, Enemy, Happening, Player, Weapon};
use crate::{Ticks, Timer, Vec2};

pub(super) fn count_cooldown(enemy: &mut Enemy) {
    if let Charge::Cooldown(timer) = &mut enemy.charge
        && timer.count()
    {
        enemy.charge = Charge::Ready;
    }
}

/// A tick of the charge task. It gives a course only during the rush.
pub(super) fn run(enemy: &mut Enemy, kind: &Kind, target_at: Vec2, stage: &mut Stage) -> Option<Course> {
    let config = kind.charge.as_ref()?;
    match &mut enemy.charge {
        Charge::Ready => start(enemy, kind, config, target_at, stage),
        &mut Charge::Windup { ref mut timer, target, goal, rush } => {
            if timer.count() {
                start_rush(enemy, kind, target, goal, rush, stage);
            }
        }
        Charge::Rush { timer, .. } => {
            if timer.count() {
                end(enemy, ChargeEnding::TimedOut, stage);
            }
        }
        Charge::Cooldown(_) => {}
    }
    let Charge::Rush { goal, .. } = enemy.charge else { return None };
    Some(Course { to: goal, speed: kind.speed.get() * config.speed_multiplier.get() })
}

/// Starts a charge that is ready, at a copy of `target`.
pub(crate) fn start(enemy: &mut Enemy, kind: &Kind, config: &ChargeConfig, target: Vec2, stage: &mut Stage) {
    let body = &mut enemy.actor.body;
    let offset = (target - body.at) * if kind.flies() { Vec2::ONE } else { Vec2::X };
    body.face(offset.x);
    let goal = target + offset.normalize_or(Vec2::X * body.facing.sign()) * config.overshoot.get();
    halt(&mut enemy.actor, kind);
    enemy.actor.body.push = 0.0;

    let windup = config.windup_duration.ticks();
    // Two different times can round to the same tick, and a charge with no rush would be no charge.
    let rush = Ticks(config.duration.ticks().0.saturating_sub(windup.0).max(1));
    stage.emit(&enemy.actor, Happening::ChargeStart);
    if windup.0 == 0 {
        start_rush(enemy, kind, target, goal, rush, stage);
    } else {
        enemy.charge = Charge::Windup { timer: Timer::new(windup), target, goal, rush };
        stage.emit(&enemy.actor, Happening::ChargeWindupStart { ticks: windup });
    }
}

fn start_rush(enemy: &mut Enemy, kind: &Kind, target: Vec2, goal: Vec2, ticks: Ticks, stage: &mut Stage) {
    enemy.charge = Charge::Rush { timer: Timer::new(ticks), target, goal, landed: false };
    stage.emit(&enemy.actor, Happening::ChargeRushStart { ticks });
    if !kind.touch_attack {
        stage.emit(&enemy.actor, Happening::Warning { message: "it has no touch attack, so this rush deals nothing" });
    }
}

/// What this tick's move did, if it was part of a rush. A hit comes before the wall behind it.
pub(super) fn follow_rush(
    enemy: &mut Enemy,
    kind: &Kind,
    obstacle: Option<ChargeEnding>,
    target: Option<&mut Player>,
    stage: &mut Stage,
) {
    let (Charge::Rush { landed, .. }, Some(config)) = (&mut enemy.charge, &kind.charge) else { return };
    let (start, by) = enemy.actor.body.path();
    if stage.terrain.around(&enemy.actor.body.nearby).any(|(_, block)| block.kind.is_brittle()) {
        harm::smash(start.swept(by), enemy.actor.name, BlockKind::is_brittle, stage);
    }

    if let Some(player) = target.filter(|player| kind.touch_attack && !*landed && !player.dodging()) {
        let (player_start, player_by) = player.actor.body.path();
        if let Some(share) = first_contact(start, by - player_by, player_start) {
            *landed = true;
            let blow =
                Blow::dealt(Weapon::Rush, kind.base_attack.get(), config.knockback.get(), &enemy.actor, &player.actor);
            let damage =
                harm::hurt(&mut player.actor, Blow { multiplier: config.damage_multiplier.get(), ..blow }, stage);
            stage.emit(&enemy.actor, Happening::TouchAttackHit { target: player.actor.name, damage });
            if config.end_on_hit {
                // A rush fast enough to come out on the far side stops where it met the target.
                if (enemy.actor.body.at.x - player.actor.body.at.x) * by.x > 0.0 && by.x.abs() > start.size().x / 2.0 {
                    enemy.actor.body.at = enemy.actor.body.was_at + by * share;
                    placing::place(&mut enemy.actor, stage);
                }
                return end(enemy, ChargeEnding::Landed, stage);
            }
        }
    }

    if let Some(obstacle) = obstacle {
        stage.emit(&enemy.actor, Happening::MovementBlocked);
        end(enemy, obstacle, stage);
        enemy.stun = Timer::new(config.stun_on_block.ticks());
        if enemy.stun.running() {
            stage.emit(&enemy.actor, Happening::Stunned { ticks: enemy.stun.length });
        }
    }
}

/// The one way out of a charge, so every ending gives exactly one `chargeEnd` and starts the cooldown.
pub(crate) fn end(enemy: &mut Enemy, reason: ChargeEnding, stage: &mut Stage) {
    if !enemy.charge.under_way() {
        return;
    }
    let kind = stage.config.form(enemy.form);
    let cooldown = kind.charge.as_ref().map_or(Ticks(0), |config| config.cooldown.ticks());
    enemy.charge = if cooldown.0 == 0 { Charge::Ready } else { Charge::Cooldown(Timer::new(cooldown)) };
    enemy.last_charge = Some((stage.tick, reason));
    halt(&mut enemy.actor, kind);
    stage.emit(&enemy.actor, Happening::ChargeEnd { reason, cooldown });
}

fn halt(actor: &mut Actor, kind: &Kind) {
    actor.body.velocity = Vec2::new(0.0, if kind.flies() { 0.0 } else { actor.body.velocity.y });
}
