//! What only a boss does: it wakes, roars, breaks its arena, strains at a chain, and lives by its herd.

use super::damage::{self, Damage};
use super::{TickContext, devices, enemy, placement, within};
use crate::config::{BossConfig, HerdConfig, Kind};
use crate::level::BlockKind;
use crate::world::{ChargeEnding, Effect, Enemy, Event, EventKind, Player, Weapon};
use crate::{Name, Rect, Timer, Vec2, World};

/// Counts its roar, and wakes it if the hero is near or it has been hurt.
pub(super) fn watch(boss: &mut Enemy, config: &BossConfig, hero: Option<&Player>, context: &mut TickContext) {
    boss.roar.count();
    let (Some(hero), true) = (hero, boss.asleep) else { return };
    let offset = hero.actor.body.at - boss.actor.body.at;
    let near = config.wakes_within.is_none_or(|range| within(offset.length(), range.get()));
    if near || boss.actor.last_hit.is_some() {
        boss.asleep = false;
        boss.actor.body.face(offset.x);
        context.emit(&boss.actor, EventKind::BossWoke);
        roar(boss, config, context);
    }
}

pub(super) fn roar(boss: &mut Enemy, config: &BossConfig, context: &mut TickContext) {
    boss.roar = Timer::new(config.roar.ticks());
    if boss.roar.running() {
        enemy::switch(boss, None, ChargeEnding::Roared, context);
    }
}

/// A shot's freeze, cut to what this kind allows.
pub(super) fn shortened(effect: Effect, kind: &Kind) -> Effect {
    let Some(most) = kind.boss.as_ref().and_then(|boss| boss.thaws_after) else { return effect };
    Effect { timer: effect.timer.map(|timer| Timer::new(timer.length.min(most.ticks()))), ..effect }
}

/// Leaves a chained boss no more health than the share of its chain that is slack.
pub(super) fn strain(boss: &mut Enemy, config: &BossConfig, context: &mut TickContext) {
    let Some(length) = config.chain else { return };
    let slack = 1.0 - boss.actor.body.at.distance(boss.home) / length.get();
    let most = (slack * f64::from(context.config.kind(boss.kind_id).health.get())).ceil() as u32;
    if most < boss.actor.health {
        damage::set_health(&mut boss.actor, most, context);
    }
}

/// Follows up an event that reaches beyond the enemy that it happened to.
pub(super) fn follow(world: &mut World, Event { entity, kind: event, .. }: Event) {
    use EventKind::{BossPhase, BossWoke, Died, SpecialReleased};
    let matters = matches!(event, BossWoke | BossPhase { .. } | Died | SpecialReleased { .. });
    let Some(enemy) = matters.then(|| world.enemies.get(entity)).flatten() else { return };
    let (kind, at, kind_name) = (world.kind_of(enemy), enemy.actor.body.at, enemy.kind);
    let (reach, herd) = kind.boss.as_ref().map_or((0.0, None), |boss| (boss.quake.get(), boss.herd.clone()));
    match event {
        BossWoke | BossPhase { .. } => quake(world, entity, at, reach),
        Died if kind.boss.is_some() => {
            quake(world, entity, at, reach);
            world.projectiles.retain(|projectile| projectile.owner != Some(entity));
            herd.iter().for_each(|herd| kill(world, herd));
        }
        Died => hurt_owners(world, entity, kind_name),
        SpecialReleased { .. } if enemy.special(kind).is_some_and(|(_, attack)| attack.revives) => {
            herd.iter().for_each(|herd| revive(world, herd));
        }
        _ => {}
    }
}

/// Breaks the cracked masonry within `reach` of a point, and the columns that stood on it.
fn quake(world: &mut World, by: Name, at: Vec2, reach: f64) {
    let context = &mut world.context();
    let near = context.terrain.standing(Rect::around(at, Vec2::splat(2.0 * reach)));
    let cracked = near.filter(|(_, block)| block.kind == BlockKind::Cracked).map(|(_, block)| block.area);
    for area in cracked.filter(|area| at.clamp(area.min, area.max).distance(at) < reach).collect::<Vec<_>>() {
        damage::smash(area, by, |kind| kind == BlockKind::Cracked, context);
        devices::columns::break_on(area, context);
    }
}

fn hurt_owners(world: &mut World, member: Name, kind: Name) {
    let (context, entities) = &mut world.split();
    for boss in entities.enemies.iter_mut().filter(|enemy| enemy.actor.alive()) {
        let herd = context.config.kind(boss.kind_id).boss.as_ref().and_then(|boss| boss.herd.as_ref());
        if let Some(herd) = herd.filter(|herd| herd.includes(kind) && herd.damage.get() > 0) {
            let hit = Damage { by: Some(member), ..Damage::plain(Weapon::Herd, herd.damage.get()) };
            damage::hurt(&mut boss.actor, hit, context);
            enemy::after_health_change(boss, context);
        }
    }
}

fn kill(world: &mut World, herd: &HerdConfig) {
    let (context, entities) = &mut world.split();
    for member in entities.enemies.iter_mut().filter(|enemy| herd.includes(enemy.kind) && enemy.actor.alive()) {
        damage::set_health(&mut member.actor, 0, context);
        enemy::after_health_change(member, context);
    }
}

fn revive(world: &mut World, herd: &HerdConfig) {
    let seed = world.seed;
    let (context, entities) = &mut world.split();
    for member in entities.enemies.iter_mut().filter(|enemy| herd.includes(enemy.kind) && !enemy.actor.alive()) {
        member.start_over(context.config, seed, context.tick);
        placement::place(&mut member.actor, context);
        context.emit(&member.actor, EventKind::Revived);
    }
}
