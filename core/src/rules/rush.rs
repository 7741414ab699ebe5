//! What a tick of a rush meets: masonry, the first body in its way, another rush, a column or a wall.

use super::charge::Charger;
use super::crowd::{Crowd, Herd, Sweep};
use super::damage::{self, Damage};
use super::{TickContext, devices, placement};
use crate::config::{ChargeConfig, Targets};
use crate::geometry::first_contact;
use crate::level::BlockKind;
use crate::world::{Actor, Body, Charge, ChargeEnding, Enemy, EventKind, Player, Roster, Weapon};
use crate::{Name, Ticks};

/// Two rushes that meet are stunned for at least this long.
const HEAD_ON_STUN: Ticks = Ticks(90);

/// The speed that parts two bodies after they meet, so that each can be seen.
const RECOIL: f64 = 6.0;

/// Whom a rush has met.
enum Victim<'a> {
    Hero(&'a mut Player),
    Enemy(&'a mut Enemy),
}

/// Follows the move of the enemy in this place, once every enemy has moved. A hit comes before the wall behind it.
pub(super) fn of_enemy(
    place: usize,
    obstacle: Option<ChargeEnding>,
    (enemies, crowd): (&mut Roster<Enemy>, &mut Crowd),
    hero: Option<&mut Player>,
    context: &mut TickContext,
) {
    let Some(enemy) = enemies.at(place) else { return };
    let kind = context.config.kind(enemy.kind_id);
    let (Charge::Rush { landed, .. }, Some(config)) = (enemy.charge, &kind.charge) else { return };
    smash(&enemy.actor, context);

    let (body, hurts) = (&enemy.actor.body, kind.touch_attack && !landed);
    let (start, by) = body.path();
    let on_hero = hero.filter(|hero| hurts && hero.actor.alive() && !hero.dashing()).and_then(|hero| {
        let (hero_start, hero_by) = hero.actor.body.path();
        Some((first_contact(start, by - hero_by, hero_start)?, hero))
    });
    let runs_along = |other: &Enemy| other.charge.under_way() && other.actor.body.facing == body.facing;
    let on_enemy = (hurts && kind.targets == Targets::Everyone).then(|| {
        let sweep = Sweep { start, by, herd: Some(Herd::of(enemy)) };
        crowd.first_hit(sweep, enemies, |other| is_ahead(body, other) && !runs_along(other))
    });
    let base = kind.base_attack.get();
    match (on_enemy.flatten(), on_hero) {
        (Some((share, other)), hero) if hero.as_ref().is_none_or(|(later, _)| share <= *later) => {
            if let Some((enemy, other)) = enemies.pair_mut(place, other) {
                meet(&mut Charger::enemy(enemy, context), base, config, share, Victim::Enemy(other), context);
            }
        }
        (_, Some((share, hero))) => {
            if let Some(enemy) = enemies.at_mut(place) {
                meet(&mut Charger::enemy(enemy, context), base, config, share, Victim::Hero(hero), context);
            }
        }
        _ => {}
    }
    if let (Some(obstacle), Some(enemy)) = (obstacle, enemies.at_mut(place)) {
        stop_at(obstacle, &mut Charger::enemy(enemy, context), config, context);
    }
}

/// Follows the hero's move, if it was part of a rush.
pub(super) fn of_hero(hero: &mut Player, walled: bool, enemies: &mut Roster<Enemy>, context: &mut TickContext) {
    if !hero.charge.rushing() {
        return;
    }
    smash(&hero.actor, context);
    let (config, base) = (context.config.player().horns.charge(), context.config.player().base_attack.get());
    let (start, by) = hero.actor.body.path();
    let hit = Crowd::default().first_hit(Sweep { start, by, herd: None }, enemies, |it| is_ahead(&hero.actor.body, it));
    let charger = &mut Charger::hero(hero, context);
    if let Some((share, enemy)) = hit.and_then(|(share, place)| Some((share, enemies.at_mut(place)?))) {
        meet(charger, base, &config, share, Victim::Enemy(enemy), context);
        recoil(&mut charger.actor.body);
    }
    if walled {
        stop_at(ChargeEnding::Wall, charger, &config, context);
    }
}

/// Enemies stand in each other, and a rush should not be spent on one that it is leaving behind.
fn is_ahead(body: &Body, other: &Enemy) -> bool {
    (other.actor.body.was_at.x - body.was_at.x) * body.facing.sign() > 0.0
}

fn smash(actor: &Actor, context: &mut TickContext) {
    let (nearby, (start, by)) = (&actor.body.nearby, actor.body.path());
    let open = by.y == 0.0 && nearby.is_open(start, by.x);
    if !open && context.terrain.around(nearby).any(|(_, block)| block.kind.is_brittle()) {
        damage::smash(start.swept(by), actor.name, BlockKind::is_brittle, context);
    }
}

fn stop_at(obstacle: ChargeEnding, charger: &mut Charger, config: &ChargeConfig, context: &mut TickContext) {
    if charger.charge.rushing() {
        charger.block(obstacle, config.stun_on_block.ticks(), context);
        devices::columns::rock(charger.actor, context);
    }
}

fn meet(
    charger: &mut Charger,
    base: u32,
    config: &ChargeConfig,
    share: f64,
    victim: Victim,
    context: &mut TickContext,
) {
    let (other, their_charge) = match &victim {
        Victim::Hero(hero) => (&hero.actor, hero.charge),
        Victim::Enemy(enemy) => (&enemy.actor, enemy.charge),
    };
    let (name, met_at) = (other.name, other.body.at.x);
    let head_on = their_charge.rushing() && other.body.facing != charger.actor.body.facing;
    if head_on {
        let (mut other, stun) = match victim {
            Victim::Hero(hero) => (Charger::hero(hero, context), Some(context.config.player().horns.stun_on_block)),
            Victim::Enemy(enemy) => {
                let stun = context.config.kind(enemy.kind_id).charge.as_ref().map(|config| config.stun_on_block);
                (Charger::enemy(enemy, context), stun)
            }
        };
        lock_horns(charger, name, config.stun_on_block.ticks(), context);
        lock_horns(&mut other, charger.actor.name, stun.map_or(Ticks(0), |stun| stun.ticks()), context);
    } else {
        let hit = Damage::dealt(Weapon::Rush, base, config.knockback.get(), charger.actor, other);
        let hit = Damage { multiplier: config.damage_multiplier.get(), ..hit };
        let damage = match victim {
            Victim::Hero(hero) => damage::hurt(&mut hero.actor, hit, context),
            Victim::Enemy(enemy) => damage::hurt_enemy(enemy, hit, context),
        };
        context.emit(charger.actor, EventKind::TouchAttackHit { target: name, damage });
        if let Charge::Rush { landed, .. } = charger.charge {
            *landed = true;
        }
    }
    if head_on || config.end_on_hit {
        // A rush fast enough to come out on the far side stops where it met the target.
        let (body, (start, by)) = (&charger.actor.body, charger.actor.body.path());
        if (body.at.x - met_at) * by.x > 0.0 && by.x.abs() > start.size().x / 2.0 {
            charger.actor.body.at = body.was_at + by * share;
            placement::place(charger.actor, context);
        }
        charger.end(ChargeEnding::Landed, context);
    }
}

fn lock_horns(charger: &mut Charger, other: Name, stun: Ticks, context: &mut TickContext) {
    context.emit(charger.actor, EventKind::HeadOn { other });
    // A stunned hero is still played, so he is held no longer than a wall holds him.
    let stun = if charger.actor.name == crate::PLAYER { stun } else { stun.max(HEAD_ON_STUN) };
    charger.block(ChargeEnding::HeadOn, stun, context);
    recoil(&mut charger.actor.body);
}

fn recoil(body: &mut Body) {
    body.push = -body.facing.sign() * RECOIL;
}
