//! Projectiles in flight: how they move, and what they hit.

use super::crowd::{Crowd, Sweep};
use super::damage::{self, Damage};
use super::{TickContext, boss, enemy, lightning};
use crate::base::time::DT;
use crate::config::{ProjectileKind, Targets};
use crate::geometry::{Ball, first_contact};
use crate::level::{Block, BlockKind, Nearby, first_wall};
use crate::world::{Actor, ChargeEnding, Enemy, EventKind, Flight, Player, Projectile, Roster, Weapon};
use crate::{Rect, Ticks, Vec2};
use smallvec::SmallVec;

/// Less than an actor's, so that the arc is slow enough to read.
pub(super) const BOULDER_GRAVITY: f64 = 20.0;
const BOULDER_LIFE: Ticks = Ticks(210);
/// A change of speed in one tick that counts as a bounce.
const BOUNCE: f64 = 3.0;
/// How far below a wave its floor may be.
const FLOOR_DEPTH: f64 = 0.2;

/// Numbers a projectile and puts it in flight.
pub(crate) fn launch(projectile: Projectile, context: &mut TickContext) {
    *context.launched = context.launched.wrapping_add(1);
    let projectile = *context.projectiles.push_mut(Projectile { id: *context.launched, ..projectile });
    announce(&projectile, context);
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
    // The shots of a volley fly close together, so one question to the broad phase serves several.
    let (mut projectiles, mut nearby) = (std::mem::take(context.projectiles), Nearby::default());
    projectiles.retain_mut(|projectile| {
        if projectile.delay.0 > 0 {
            projectile.delay.0 -= 1;
            announce(projectile, context);
            return true;
        }
        (projectile.was_at, projectile.age.0) = (projectile.at, projectile.age.0 + 1);
        let spent = match projectile.flight {
            Flight::Falling { sky, depth } => return !lightning::fall(projectile, sky, depth, bystanders, context),
            Flight::Straight { reach } => {
                let by = projectile.velocity * DT;
                context.terrain.refresh_nearby(&mut nearby, projectile.rect().swept(by).grown(FLOOR_DEPTH));
                let blocks = context.terrain.around(&nearby).map(|(_, block)| block);
                let wall = first_wall(blocks.clone(), projectile.rect(), by);
                projectile.at += by * wall.unwrap_or(1.0);
                wall.is_some() || projectile.flown() >= reach || has_left_floor(projectile, blocks)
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

/// A bolt is heard as its wait ends.
fn announce(projectile: &Projectile, context: &mut TickContext) {
    if projectile.kind == ProjectileKind::Lightning
        && projectile.delay.0 == 0
        && matches!(projectile.flight, Flight::Falling { .. })
    {
        emit(projectile, EventKind::BoltGathered { id: projectile.id }, context);
    }
}

/// Whether it is a wave with no floor under it.
fn has_left_floor<'b>(projectile: &Projectile, mut blocks: impl Iterator<Item = &'b Block>) -> bool {
    let under = projectile.rect().moved(Vec2::NEG_Y * FLOOR_DEPTH);
    projectile.kind == ProjectileKind::Wave && !blocks.any(|block| block.kind.is_floor() && block.area.overlaps(under))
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
            let effect = projectile.effect.map(|effect| boss::shortened(effect, context.config.kind(enemy.kind_id)));
            follow_hit(&Projectile { effect, ..*projectile }, &mut enemy.actor, damage, context);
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
        ProjectileKind::Wave => Weapon::Wave,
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
