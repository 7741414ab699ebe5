//! Arrows, bolts, boulders and the like: launching, flying and hitting.

use super::Stage;
use super::harm::{self, Blow};
use crate::base::time::DT;
use crate::config::{Kind, ProjectileKind, RangedConfig};
use crate::geometry::{Ball, first_contact};
use crate::level::BlockKind;
use crate::world::{Actor, Effect, EffectSource, Flight, Happening, Player, Projectile, Weapon};
use crate::{Rect, TICK_RATE, Ticks, Vec2, limits};

/// How far a bolt falls beyond its `skyOffset`.
const BOLT_DEPTH: f64 = 2.0;
/// A level shot leaves no higher than this, or a tall archer could never hit.
const HIGHEST_SHOT: f64 = 1.2;
/// A straight shot flies this many times its range.
const REACH: f64 = 2.5;
/// Less than an actor's, so that the arc is slow enough to read.
const BOULDER_GRAVITY: f64 = 20.0;
const BOULDER_LIFE: Ticks = Ticks(210);
/// A change of speed in one tick that counts as a bounce.
const BOUNCE: f64 = 3.0;

/// A harmless projectile at rest, for the caller to fill in.
fn projectile(kind: ProjectileKind, at: Vec2, velocity: Vec2, flight: Flight) -> Projectile {
    let (id, owner, age, damage, knockback, effect) = Default::default();
    Projectile { id, kind, owner, at, was_at: at, velocity, age, flight, damage, knockback, effect }
}

/// A bolt in the sky above a point.
pub(crate) fn bolt(above: Vec2, sky_offset: f64, speed: f64, freeze: Ticks) -> Projectile {
    let at = above + Vec2::Y * sky_offset;
    let flight = Flight::Falling { sky: at.y, depth: sky_offset + BOLT_DEPTH };
    let effect = Some(Effect::new(0.0, freeze, EffectSource::Lightning));
    Projectile { effect, ..projectile(ProjectileKind::Lightning, at, Vec2::NEG_Y * speed, flight) }
}

pub(crate) fn launch(projectile: Projectile, stage: &mut Stage) {
    *stage.launched = stage.launched.wrapping_add(1);
    let projectile = Projectile { id: *stage.launched, ..projectile };
    if projectile.kind == ProjectileKind::Lightning {
        emit(&projectile, Happening::BoltGathered { id: projectile.id }, stage);
    }
    stage.projectiles.push(projectile);
}

/// Launches every projectile of one shot.
pub(super) fn shoot(shooter: &Actor, kind: &Kind, config: &RangedConfig, target: &Actor, stage: &mut Stage) {
    let room = limits::PROJECTILES.saturating_sub(stage.projectiles.len());
    for index in (0..config.shots.get()).take(room) {
        // 0, 1, -1, 2, -2 and so on, so that the first is always on target.
        let aside = f64::from(index.div_ceil(2)) * if index % 2 == 0 { -1.0 } else { 1.0 } * config.spread.get();
        let mut shot = aim(shooter, config, target, aside);
        (shot.owner, shot.damage) = (Some(shooter.name), kind.base_attack.get());
        if shot.kind != ProjectileKind::Lightning {
            shot.knockback = config.knockback.get();
        }
        if let Some(petrify) = &kind.petrify {
            shot.effect = Some(Effect::new(0.0, petrify.duration.ticks(), EffectSource::Petrify));
        }
        launch(shot, stage);
    }
}

fn aim(shooter: &Actor, config: &RangedConfig, target: &Actor, aside: f64) -> Projectile {
    let (behind, target) = (!shooter.body.faces(&target.body), target.body.rect().centre());
    let (body, speed) = (&shooter.body, config.projectile_speed.get());
    let ahead = Vec2::X * body.facing.sign();
    // A target that has got behind the shooter is out of the shot's way. A bolt has a warning of its own.
    let mirrored = target.with_x(body.at.x + (target.x - body.at.x).abs() * ahead.x);
    let target = if config.projectile == ProjectileKind::Lightning || !behind { target } else { mirrored };
    match config.projectile {
        ProjectileKind::Lightning => {
            bolt(target + ahead * aside, config.sky_offset.get(), speed, Ticks(config.freeze_ticks.get()))
        }
        ProjectileKind::Boulder => {
            let from = body.at + Vec2::Y * (body.size.y - Projectile::BOULDER_RADIUS).max(body.size.y / 2.0);
            let offset = target + ahead * aside - from;
            let seconds = (offset.x.abs() / speed).clamp(0.6, 2.0);
            let velocity = offset / seconds + Vec2::Y * BOULDER_GRAVITY * seconds / 2.0;
            let velocity = velocity.clamp_length_max(2.0 * (speed + BOULDER_GRAVITY));
            projectile(config.projectile, from, velocity, Flight::Tumbling { angle: 0.0, spin: -3.0 * ahead.x })
        }
        ProjectileKind::Arrow | ProjectileKind::Gaze | ProjectileKind::Fire => {
            let height = if config.aimed { 0.7 * body.size.y } else { (0.6 * body.size.y).min(HIGHEST_SHOT) };
            let from = body.at + Vec2::Y * height;
            let line = if config.aimed { target - from } else { ahead * (target.x - from.x).abs().max(1.0) };
            let direction = (line + line.normalize_or(ahead).perp() * aside * ahead.x).normalize_or(ahead);
            let flight = Flight::Straight { reach: REACH * config.range.get().max(1.0) };
            projectile(config.projectile, from, direction * speed, flight)
        }
    }
}

/// This runs before enemies act, so a projectile first moves in the tick after its launch.
pub(super) fn step(mut player: Option<&mut Player>, stage: &mut Stage) {
    let mut projectiles = std::mem::take(stage.projectiles);
    projectiles.retain_mut(|projectile| {
        let start = projectile.rect();
        let spent = fly(projectile, stage);
        let exposed = |player: &&mut Player| {
            player.actor.alive() && (projectile.kind == ProjectileKind::Lightning || !player.dodging())
        };
        let struck = player.as_deref_mut().filter(exposed).filter(|player| {
            let (player_start, player_by) = player.actor.body.path();
            first_contact(start, projectile.at - projectile.was_at - player_by, player_start).is_some()
        });
        let hit = struck.map(|player| strike(projectile, &mut player.actor, stage)).is_some();
        if hit || spent {
            emit(projectile, Happening::ProjectileExpired { id: projectile.id, projectile: projectile.kind }, stage);
        }
        if hit && projectile.kind == ProjectileKind::Lightning {
            emit(projectile, Happening::Zap, stage);
        }
        !(hit || spent)
    });
    *stage.projectiles = projectiles;
}

/// Moves a projectile, and tells whether its flight is over.
fn fly(projectile: &mut Projectile, stage: &mut Stage) -> bool {
    projectile.was_at = projectile.at;
    projectile.age.0 += 1;
    // From the age, not added up, so that a fall of a whole number of ticks ends on that tick.
    let flown = projectile.velocity.length() * f64::from(projectile.age.0) / f64::from(TICK_RATE);
    match projectile.flight {
        Flight::Falling { sky, depth } => {
            projectile.at.y = sky - flown.min(depth);
            super::within(depth, flown)
        }
        Flight::Straight { reach } => {
            let by = projectile.velocity * DT;
            let wall = stage.terrain.first_wall(projectile.rect(), by);
            projectile.at += by * wall.unwrap_or(1.0);
            wall.is_some() || flown >= reach
        }
        Flight::Tumbling { angle, spin } => {
            tumble(projectile, angle, spin, stage);
            projectile.age >= BOULDER_LIFE
        }
    }
}

fn tumble(boulder: &mut Projectile, angle: f64, spin: f64, stage: &mut Stage) {
    let ball = Ball { centre: boulder.at, radius: Projectile::BOULDER_RADIUS, velocity: boulder.velocity, spin };
    let path = Rect::around(ball.centre, Vec2::splat(2.0 * ball.radius)).swept(ball.velocity * DT);
    harm::smash(path.grown(0.05), <&str>::from(boulder.kind).into(), BlockKind::is_brittle, stage);
    let stops =
        |kind: BlockKind, top: f64| kind.is_wall() || (kind.is_floor() && top <= ball.centre.y - ball.radius / 2.0);
    let walls = stage.terrain.standing(ball.reach(DT)).filter(|(_, block)| stops(block.kind, block.area.max.y));
    let rolled = ball.roll(DT, BOULDER_GRAVITY, walls.map(|(_, block)| block.area));
    (boulder.at, boulder.velocity) = (rolled.centre, rolled.velocity);
    boulder.flight = Flight::Tumbling { angle: angle + rolled.spin * DT, spin: rolled.spin };
    if rolled.velocity.distance(ball.velocity) > BOUNCE {
        emit(boulder, Happening::BoulderBounced { id: boulder.id }, stage);
    }
}

fn strike(projectile: &Projectile, target: &mut Actor, stage: &mut Stage) {
    let weapon = match projectile.kind {
        ProjectileKind::Arrow => Weapon::Arrow,
        ProjectileKind::Lightning => Weapon::Lightning,
        ProjectileKind::Boulder => Weapon::Boulder,
        ProjectileKind::Gaze => Weapon::Gaze,
        ProjectileKind::Fire => Weapon::Fire,
    };
    let knockback = projectile.knockback.copysign(projectile.velocity.x);
    let damage =
        harm::hurt(target, Blow { by: projectile.owner, knockback, ..Blow::plain(weapon, projectile.damage) }, stage);
    emit(projectile, Happening::ProjectileHit { id: projectile.id, target: target.name, damage }, stage);
    if let Some(effect) = projectile.effect {
        harm::apply_effect(target, effect, stage);
    }
}

fn emit(projectile: &Projectile, what: Happening, stage: &mut Stage) {
    stage.emit_at(<&str>::from(projectile.kind), projectile.at, what);
}
