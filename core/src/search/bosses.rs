//! Guesses how long the rest of a boss fight takes, from what the boss falls to.

use super::field::TICKS_A_TILE;
use crate::config::{Kind, ProjectileKind};
use crate::level::{Column, DeviceState};
use crate::world::{Charge, Enemy, Flight, Phase, Task};
use crate::{Vec2, World};

/// What a boss's whole health is worth. Each wound must be worth more than setting up the next.
const FIGHT: f64 = 12_000.0;
/// Within this distance, being nearer is no better.
const ENGAGED: f64 = 9.0;
/// What each step towards a wound is worth, such as a caught bolt or a rush aimed at a column.
const STEP: f64 = 160.0;
/// How far behind a column the hero waits.
const BEHIND: f64 = 2.5;

/// Whether running from it wears it down.
pub(super) fn is_chained(kind: &Kind) -> bool {
    kind.boss.as_ref().is_some_and(|boss| boss.chain.is_some())
}

/// The ticks that are left of a fight, for a hero with his feet at `at`.
pub(super) fn fight(boss: &Enemy, world: &World, at: Vec2) -> f64 {
    let kind = world.kind_of(boss);
    let health = FIGHT * f64::from(boss.actor.health) / f64::from(kind.health.get());
    match () {
        () if !boss.actor.alive() => 0.0,
        () if is_chained(kind) => health / 10.0,
        () if boss.asleep => health + 8.0 * STEP,
        () => health + baiting(boss, world, at).unwrap_or_else(|| arming(boss, world, at)),
    }
}

/// The ticks until its rush brings a column down on it, if it has one to rush at.
fn baiting(boss: &Enemy, world: &World, at: Vec2) -> Option<f64> {
    let (kind, from) = (world.kind_of(boss), boss.actor.body.at);
    kind.charge.as_ref().filter(|_| kind.damage_taken.column.get() > 0.0)?;
    let near = world.terrain.devices().iter().filter(|device| (device.block.area.min.y - at.y).abs() < 4.0);
    let falls =
        |state: &DeviceState| matches!(state, DeviceState::Column(Column::Rocking { .. } | Column::Falling { .. }));
    if near.clone().any(|device| falls(&device.state)) {
        return Some(0.0);
    }
    let standing = near.filter(|device| device.state == DeviceState::Column(Column::Standing));
    let mut columns = standing.map(|device| device.block.area.centre().x);
    let to_spot =
        |x: f64| (BEHIND - (at.x - x) * (x - from.x).signum()).max(0.0) + ((at.x - x).abs() - ENGAGED).max(0.0);
    let walk = columns.clone().map(to_spot).min_by(f64::total_cmp)? * TICKS_A_TILE;
    Some(match boss.charge {
        Charge::Windup { goal, .. } | Charge::Rush { goal, .. }
            if columns.any(|x| (x - from.x) * (goal.x - x) > 0.0) =>
        {
            if boss.charge.rushing() {
                0.5 * STEP
            } else {
                STEP + f64::from(boss.charge.timer().left.0)
            }
        }
        Charge::Windup { .. } | Charge::Rush { .. } => 6.0 * STEP + walk,
        Charge::Ready | Charge::Cooldown(_) => 2.5 * STEP + walk + f64::from(boss.charge.timer().left.0),
    })
}

/// The ticks until the hero is near what he can hurt, and has a bolt for it if the boss casts any.
fn arming(boss: &Enemy, world: &World, at: Vec2) -> f64 {
    let kind = world.kind_of(boss);
    let herd = kind.boss.as_ref().and_then(|it| it.herd.as_ref()).filter(|_| kind.damage_taken.lightning.get() == 0.0);
    let members = world.enemies.iter().filter(|it| it.actor.alive() && herd.is_some_and(|herd| herd.includes(it.kind)));
    let nearest = members.map(|member| member.actor.body.at.distance(at)).min_by(f64::total_cmp);
    let walk = (nearest.unwrap_or(boss.actor.body.at.distance(at)) - ENGAGED).max(0.0) * TICKS_A_TILE;
    let casts = kind.ranged.as_ref().is_some_and(|ranged| ranged.projectile == ProjectileKind::Lightning);
    let falling = world
        .projectiles
        .iter()
        .any(|it| it.kind == ProjectileKind::Lightning && matches!(it.flight, Flight::Falling { .. }));
    walk + match boss.phase(Task::Ranged) {
        _ if !casts || !world.progress.gifts.storm_axe => 0.0,
        _ if world.player.as_ref().is_some_and(|hero| hero.holds_bolt) => 0.0,
        _ if falling => STEP,
        (Phase::Cooldown, timer) => 2.0 * STEP + f64::from(timer.left.0),
        _ => 2.0 * STEP,
    }
}
