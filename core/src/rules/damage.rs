//! Damage, knockback, freezing and death: the same for the player and for enemies.

use super::{TickContext, enemy};
use crate::level::{BlockKind, Terrain};
use crate::world::{Actor, Effect, Enemy, EventKind, Hit, Weapon};
use crate::{Name, Rect, Ticks, limits};

/// An attack that has connected.
pub(super) struct Damage {
    pub by: Option<Name>,
    pub weapon: Weapon,
    pub base: u32,
    pub multiplier: f64,
    /// The target's `damageTaken`.
    pub taken: f64,
    /// Sideways speed for the target: negative is to the left.
    pub knockback: f64,
}

impl Damage {
    pub fn plain(weapon: Weapon, base: u32) -> Self {
        Self { by: None, weapon, base, multiplier: 1.0, taken: 1.0, knockback: 0.0 }
    }

    /// A blow that knocks `target` away from where `attacker` began this tick, which it may since have passed.
    pub fn dealt(weapon: Weapon, base: u32, knockback: f64, attacker: &Actor, target: &Actor) -> Self {
        let offset = target.body.at.x - attacker.body.was_at.x;
        let away = if offset == 0.0 { attacker.body.facing.sign() } else { offset };
        Self { by: Some(attacker.name), knockback: knockback.copysign(away), ..Self::plain(weapon, base) }
    }
}

/// Whether no wall stands between an attacker's centre and the nearest point of its target.
pub(super) fn no_wall_between(attacker: &Actor, target: &Actor, terrain: &Terrain) -> bool {
    let (from, target) = (attacker.body.rect().centre(), target.body.rect());
    terrain.clear_line(&attacker.body.nearby, from, from.clamp(target.min, target.max))
}

/// Deals a blow to a living actor, and returns its damage.
pub(super) fn hurt(actor: &mut Actor, hit: Damage, context: &mut TickContext) -> u32 {
    let Damage { by, weapon, base, multiplier, taken, knockback } = hit;
    let damage = scale(base, multiplier);
    let damage = if taken == 1.0 { damage } else { scale(damage, taken) };
    actor.last_hit = Some(Hit { tick: context.tick, by, weapon, base, multiplier, taken, damage });
    if knockback != 0.0 && !actor.effects.frozen() {
        actor.body.push = knockback;
    }
    if damage > 0 {
        let health = actor.health.saturating_sub(damage);
        context.emit(actor, EventKind::Damaged { damage, health, weapon, attacker: by });
        set_health(actor, health, context);
    }
    damage
}

/// Deals a blow to a living enemy, by what its kind takes from that weapon, and returns its damage.
pub(super) fn hurt_enemy(enemy: &mut Enemy, hit: Damage, context: &mut TickContext) -> u32 {
    let kind = context.config.kind(enemy.kind_id);
    let (taken, steady) = (kind.damage_taken.of(hit.weapon), enemy.charge.under_way() || kind.boss.is_some());
    let hit = if hit.weapon == Weapon::Rush && enemy.is_statue() && kind.boss.is_none() && taken > 0.0 {
        context.emit(&enemy.actor, EventKind::Shattered);
        Damage { by: hit.by, ..Damage::plain(Weapon::Rush, enemy.actor.health) }
    } else {
        Damage { taken, knockback: if steady { 0.0 } else { hit.knockback }, ..hit }
    };
    let damage = hurt(&mut enemy.actor, hit, context);
    enemy::after_health_change(enemy, context);
    damage
}

/// Rounds down as decimal arithmetic would: in binary, 100 x 1.15 is just under 115.
fn scale(base: u32, multiplier: f64) -> u32 {
    let product = f64::from(base) * multiplier;
    // The product is at most two roundings away from the decimal one.
    (product.next_up().next_up().floor() as u32).min(limits::POINTS)
}

pub(crate) fn set_health(actor: &mut Actor, health: u32, context: &mut TickContext) {
    (actor.health, actor.spawned) = (health, None);
    if health > 0 {
        actor.died = None;
    } else if actor.alive() {
        actor.died = Some(context.tick);
        actor.body.velocity.x = 0.0;
        context.emit(actor, EventKind::Died);
    }
}

pub(crate) fn apply_effect(actor: &mut Actor, effect: Effect, context: &mut TickContext) {
    actor.effects.add(effect);
    stop_if_frozen(actor);
    let Effect { multiplier, timer, source } = effect;
    let ticks = timer.map_or(Ticks(0), |timer| timer.length);
    context.emit(actor, EventKind::ApplySpeedEffect { ticks, multiplier, source });
}

pub(super) fn stop_if_frozen(actor: &mut Actor) {
    if actor.effects.frozen() {
        (actor.body.velocity.x, actor.body.push) = (0.0, 0.0);
    }
}

/// Smashes the blocks in `area` that `breaks` chooses.
pub(super) fn smash(area: Rect, by: Name, breaks: impl Fn(BlockKind) -> bool, context: &mut TickContext) {
    let hit = context.terrain.standing(area).filter(|(_, block)| breaks(block.kind) && block.area.overlaps(area));
    for (id, block) in hit.map(|(id, block)| (id, *block)).collect::<Vec<_>>() {
        let size = block.area.size();
        context.clear(id, by, EventKind::Smashed { block: block.kind, width: size.x, height: size.y });
    }
}
