//! Arrows, gazes, fire and boulders: launching, flying and hitting.

use super::crowd::{Crowd, Sweep};
use super::damage::{self, Damage};
use super::{TickContext, enemy, lightning};
use crate::base::time::DT;
use crate::config::{Kind, ProjectileKind, RangedConfig, Targets};
use crate::geometry::{Ball, first_contact};
use crate::level::BlockKind;
use crate::world::{
    Actor, ChargeEnding, Effect, EffectSource, Enemy, EventKind, Flight, Player, Projectile, Roster, Weapon,
};
use crate::{Rect, Ticks, Vec2, limits};
use smallvec::SmallVec;

/// A level shot leaves no higher than this, or a tall archer could never hit.
const HIGHEST_SHOT: f64 = 1.2;
/// A straight shot flies this many times its range.
const REACH: f64 = 2.5;
/// Less than an actor's, so that the arc is slow enough to read.
const BOULDER_GRAVITY: f64 = 20.0;
const BOULDER_LIFE: Ticks = Ticks(210);
/// A change of speed in one tick that counts as a bounce.
const BOUNCE: f64 = 3.0;

/// Numbers a projectile and puts it in flight.
pub(super) fn launch(projectile: Projectile, context: &mut TickContext) -> Projectile {
    *context.launched = context.launched.wrapping_add(1);
    *context.projectiles.push_mut(Projectile { id: *context.launched, ..projectile })
}

/// Launches every projectile of one shot.
pub(super) fn shoot(shooter: &Actor, kind: &Kind, config: &RangedConfig, target: &Actor, context: &mut TickContext) {
    let room = limits::PROJECTILES.saturating_sub(context.projectiles.len());
    for index in (0..config.shots.get()).take(room) {
        // 0, 1, -1, 2, -2 and so on, so that the first is always on target.
        let aside = f64::from(index.div_ceil(2)) * if index % 2 == 0 { -1.0 } else { 1.0 } * config.spread.get();
        let mut shot = aim(shooter, config, target, aside);
        (shot.owner, shot.targets, shot.damage) = (Some(shooter.name), kind.targets, kind.base_attack.get());
        if let Some(petrify) = &kind.petrify {
            shot.effect = Some(Effect::new(0.0, petrify.duration.ticks(), EffectSource::Petrify));
        }
        match shot.kind {
            ProjectileKind::Lightning => lightning::launch(shot, context),
            _ => _ = launch(Projectile { knockback: config.knockback.get(), ..shot }, context),
        }
    }
}

fn aim(shooter: &Actor, config: &RangedConfig, target: &Actor, aside: f64) -> Projectile {
    let (behind, centre) = (!shooter.body.faces(&target.body), target.body.rect().centre());
    let (body, speed) = (&shooter.body, config.projectile_speed.get());
    let ahead = Vec2::X * body.facing.sign();
    // A target that has got behind the shooter is out of the way of all but a bolt, which has its own warning.
    let target = if behind { centre.with_x(2.0 * body.at.x - centre.x) } else { centre };
    match config.projectile {
        ProjectileKind::Lightning => {
            lightning::bolt(centre + ahead * aside, config.sky_offset.get(), speed, Ticks(config.freeze_ticks.get()))
        }
        ProjectileKind::Boulder => {
            let from = body.at + Vec2::Y * (body.size.y - Projectile::BOULDER_RADIUS).max(body.size.y / 2.0);
            let offset = target + ahead * aside - from;
            let seconds = (offset.x.abs() / speed).clamp(0.6, 2.0);
            let velocity = offset / seconds + Vec2::Y * BOULDER_GRAVITY * seconds / 2.0;
            let velocity = velocity.clamp_length_max(2.0 * (speed + BOULDER_GRAVITY));
            Projectile::new(config.projectile, from, velocity, Flight::Tumbling { angle: 0.0, spin: -3.0 * ahead.x })
        }
        ProjectileKind::Arrow | ProjectileKind::Gaze | ProjectileKind::Fire => {
            let height = if config.aimed { 0.7 * body.size.y } else { (0.6 * body.size.y).min(HIGHEST_SHOT) };
            let from = body.at + Vec2::Y * height;
            let line = if config.aimed { target - from } else { ahead * (target.x - from.x).abs().max(1.0) };
            let direction = (line + line.normalize_or(ahead).perp() * aside * ahead.x).normalize_or(ahead);
            let flight = Flight::Straight { reach: REACH * config.range.get().max(1.0) };
            Projectile::new(config.projectile, from, direction * speed, flight)
        }
    }
}

/// Whom a projectile may hit.
pub(super) struct Bystanders<'w> {
    hero: Option<&'w mut Player>,
    enemies: &'w mut Roster<Enemy>,
    crowd: Crowd,
}

/// This runs before enemies act, so an enemy's projectile first moves in the tick after its launch.
pub(super) fn step(hero: Option<&mut Player>, enemies: &mut Roster<Enemy>, context: &mut TickContext) {
    if context.projectiles.is_empty() {
        return;
    }
    let bystanders = &mut Bystanders { hero, enemies, crowd: Crowd::default() };
    let mut projectiles = std::mem::take(context.projectiles);
    projectiles.retain_mut(|projectile| {
        (projectile.was_at, projectile.age.0) = (projectile.at, projectile.age.0 + 1);
        let spent = match projectile.flight {
            Flight::Falling { sky, depth } => return !lightning::fall(projectile, sky, depth, bystanders, context),
            Flight::Straight { reach } => {
                let by = projectile.velocity * DT;
                let wall = context.terrain.first_wall(projectile.rect(), by);
                projectile.at += by * wall.unwrap_or(1.0);
                wall.is_some() || projectile.flown() >= reach
            }
            Flight::Tumbling { angle, spin } => {
                tumble(projectile, angle, spin, context);
                projectile.age >= BOULDER_LIFE
            }
        };
        !strike(projectile, spent, bystanders, context)
    });
    *context.projectiles = projectiles;
}

fn tumble(boulder: &mut Projectile, angle: f64, spin: f64, context: &mut TickContext) {
    let ball = Ball { centre: boulder.at, radius: Projectile::BOULDER_RADIUS, velocity: boulder.velocity, spin };
    let path = Rect::around(ball.centre, Vec2::splat(2.0 * ball.radius)).swept(ball.velocity * DT).grown(0.05);
    let (mut walls, mut smashes) = (SmallVec::<[Rect; 4]>::new(), false);
    for (_, block) in context.terrain.standing(ball.reach(DT)) {
        let below = block.area.max.y <= ball.centre.y - ball.radius / 2.0;
        if block.kind.is_brittle() && block.area.overlaps(path) {
            smashes = true;
        } else if block.kind.is_wall() || (block.kind.is_floor() && below) {
            walls.push(block.area);
        }
    }
    if smashes {
        damage::smash(path, <&str>::from(boulder.kind).into(), BlockKind::is_brittle, context);
    }
    let rolled = ball.roll(DT, BOULDER_GRAVITY, &walls);
    (boulder.at, boulder.velocity) = (rolled.centre, rolled.velocity);
    boulder.flight = Flight::Tumbling { angle: angle + rolled.spin * DT, spin: rolled.spin };
    if rolled.velocity.distance_squared(ball.velocity) > BOUNCE * BOUNCE {
        emit(boulder, EventKind::BoulderBounced { id: boulder.id }, context);
    }
}

/// Hits the first actor that this tick's move met. Tells whether the projectile is gone, by that or being `spent`.
pub(super) fn strike(
    projectile: &Projectile,
    spent: bool,
    Bystanders { hero, enemies, crowd }: &mut Bystanders,
    context: &mut TickContext,
) -> bool {
    let (start, by) = (Projectile { at: projectile.was_at, ..*projectile }.rect(), projectile.at - projectile.was_at);
    let (is_bolt, is_other) =
        (projectile.kind == ProjectileKind::Lightning, |it: &Actor| Some(it.name) != projectile.owner);
    let open = |hero: &&mut Player| hero.actor.alive() && is_other(&hero.actor) && (is_bolt || !hero.dashing());
    let on_hero = hero.as_deref_mut().filter(open).and_then(|hero| {
        let (hero_start, hero_by) = hero.actor.body.path();
        Some((first_contact(start, by - hero_by, hero_start)?, hero))
    });
    let on_enemy = (projectile.targets == Targets::Everyone)
        .then(|| crowd.first_hit(Sweep { start, by, herd: None }, enemies, |enemy| is_other(&enemy.actor)))
        .flatten()
        .filter(|(share, _)| on_hero.as_ref().is_none_or(|(later, _)| share <= later));

    let (hit, caught) = match (on_enemy.and_then(|(_, place)| enemies.at_mut(place)), on_hero) {
        (Some(enemy), _) => {
            let damage = damage::hurt_enemy(enemy, blow(projectile), context);
            follow_hit(projectile, &mut enemy.actor, damage, context);
            if enemy.actor.effects.frozen_by_shot() {
                enemy::switch(enemy, None, ChargeEnding::Frozen, context);
            }
            (true, false)
        }
        (None, Some((_, hero))) => {
            let caught = lightning::catch(projectile, hero, context);
            if !caught {
                let damage = damage::hurt(&mut hero.actor, blow(projectile), context);
                follow_hit(projectile, &mut hero.actor, damage, context);
            }
            (!caught, caught)
        }
        (None, None) => (false, false),
    };
    if hit || caught || spent {
        emit(projectile, EventKind::ProjectileExpired { id: projectile.id, projectile: projectile.kind }, context);
    }
    if hit && is_bolt {
        emit(projectile, EventKind::Zap, context);
    }
    hit || caught || spent
}

fn blow(projectile: &Projectile) -> Damage {
    let weapon = match projectile.kind {
        ProjectileKind::Arrow => Weapon::Arrow,
        ProjectileKind::Lightning => Weapon::Lightning,
        ProjectileKind::Boulder => Weapon::Boulder,
        ProjectileKind::Gaze => Weapon::Gaze,
        ProjectileKind::Fire => Weapon::Fire,
    };
    let knockback = projectile.knockback.copysign(projectile.velocity.x);
    Damage { by: projectile.owner, knockback, ..Damage::plain(weapon, projectile.damage) }
}

fn follow_hit(projectile: &Projectile, target: &mut Actor, damage: u32, context: &mut TickContext) {
    emit(projectile, EventKind::ProjectileHit { id: projectile.id, target: target.name, damage }, context);
    if let Some(effect) = projectile.effect {
        damage::apply_effect(target, effect, context);
    }
}

pub(super) fn emit(projectile: &Projectile, kind: EventKind, context: &mut TickContext) {
    context.emit_at(<&str>::from(projectile.kind), projectile.at, kind);
}
