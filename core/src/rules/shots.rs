//! Aiming and launching the projectiles of one shot.

use super::projectiles::{self, BOULDER_GRAVITY};
use super::{TickContext, lightning};
use crate::config::{Kind, ProjectileKind, RangedConfig, Targets};
use crate::level::Terrain;
use crate::world::{Actor, Body, Effect, EffectSource, Flight, Player, Projectile};
use crate::{Rect, Ticks, Vec2, limits};

/// A level shot leaves no higher than this, or a tall archer could never hit.
const HIGHEST_SHOT: f64 = 1.2;
/// A straight shot flies this many times its range.
const REACH: f64 = 2.5;
/// What falls lands on a floor within this far above or below the one that the target last stood on.
const FLOOR_RANGE: f64 = 4.0;

pub(super) fn shoot(shooter: &Actor, kind: &Kind, config: &RangedConfig, target: &Player, context: &mut TickContext) {
    for index in 0..config.shots.get() {
        // 0, 1, -1, 2, -2 and so on, so that the first is on target.
        let in_turn = f64::from(index.div_ceil(2)) * if index % 2 == 0 { -1.0 } else { 1.0 };
        let aside = config.lead.get() + config.spread.get() * if config.sweeps { f64::from(index) } else { in_turn };
        let mut shot = aim(&shooter.body, config, target, aside, context.terrain);
        if lands_in_wall(&shot, context.terrain) {
            continue;
        }
        let is_wave = shot.kind == ProjectileKind::Wave;
        (shot.owner, shot.damage) = (Some(shooter.name), kind.base_attack.get());
        shot.targets = if is_wave { Targets::Player } else { kind.targets };
        shot.delay = Ticks(config.interval.ticks().0.saturating_mul(index));
        shot.knockback = if shot.kind == ProjectileKind::Lightning { 0.0 } else { config.knockback.get() };
        if let Some(petrify) = &kind.petrify {
            shot.effect = Some(Effect::new(0.0, petrify.duration.ticks(), EffectSource::Petrify));
        }
        let backward = is_wave.then(|| Projectile { velocity: -shot.velocity, ..shot });
        let room = limits::PROJECTILES.saturating_sub(context.projectiles.len());
        [shot].into_iter().chain(backward).take(room).for_each(|shot| projectiles::launch(shot, context));
    }
}

fn aim(body: &Body, config: &RangedConfig, hero: &Player, aside: f64, terrain: &Terrain) -> Projectile {
    let (behind, centre) = (!body.faces(&hero.actor.body), hero.actor.body.rect().centre());
    let (ahead, speed) = (Vec2::X * body.facing.sign(), config.projectile_speed.get());
    // A target that has got behind the shooter is out of the way of all but what falls, which has its own warning.
    let target = if behind { centre.with_x(2.0 * body.at.x - centre.x) } else { centre };
    let straight = Flight::Straight { reach: REACH * config.range.get().max(1.0) };
    match config.projectile {
        ProjectileKind::Lightning => {
            lightning::bolt(centre + ahead * aside, config.sky_offset.get(), speed, Ticks(config.freeze_ticks.get()))
        }
        ProjectileKind::Wave => Projectile::new(
            config.projectile,
            body.at + Vec2::Y * (Projectile::WAVE_SIDE / 2.0 + 0.01),
            ahead * speed,
            straight,
        ),
        _ if config.falls => {
            let floor = floor_near(hero.last_ground.with_x(centre.x + ahead.x * aside), terrain);
            let (from, depth) = (floor + Vec2::Y * config.sky_offset.get(), config.sky_offset.get());
            Projectile::new(config.projectile, from, Vec2::NEG_Y * speed, Flight::Falling { sky: from.y, depth })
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
            Projectile::new(config.projectile, from, direction * speed, straight)
        }
    }
}

/// Whether it would fall beyond the end of a room. Lightning goes anywhere.
fn lands_in_wall(shot: &Projectile, terrain: &Terrain) -> bool {
    let Flight::Falling { sky, depth } = shot.flight else { return false };
    let end = Rect::standing(shot.at.with_y(sky - depth), Vec2::splat(0.01));
    shot.kind != ProjectileKind::Lightning
        && terrain.standing(end).any(|(_, block)| block.kind.is_wall() && block.area.overlaps(end))
}

/// The top of the highest floor near a point, straight above or below it. Over a pit it is the lowest such point.
fn floor_near(point: Vec2, terrain: &Terrain) -> Vec2 {
    let shaft = Rect::around(point, Vec2::new(0.01, 2.0 * FLOOR_RANGE));
    let floors = terrain.standing(shaft).filter(|(_, block)| block.kind.is_floor() && block.area.overlaps(shaft));
    let tops = floors.map(|(_, block)| block.area.max.y).filter(|&top| top <= shaft.max.y);
    point.with_y(tops.fold(shaft.min.y, f64::max))
}
