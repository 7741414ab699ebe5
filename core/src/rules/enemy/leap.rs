//! Leaps along an arc: at the hero as an attack, or over what bars a chase.

use crate::config::{Kind, LeapConfig};
use crate::level::{BlockKind, Terrain};
use crate::rules::damage::{self, Damage};
use crate::rules::motion::{self, PassThrough};
use crate::rules::{TickContext, shots, within};
use crate::world::{Body, Enemy, EventKind, Leap, Player, Weapon};
use crate::{Rect, TICK_RATE, Ticks, Timer, Vec2, limits};

/// A vault rises this far above a straight line, and more for a step up.
const VAULT_HEIGHT: f64 = 2.0;
/// A vault looks for a landing in at most this many places, a unit apart.
const MOST_LANDINGS: f64 = 40.0;
const LONGEST_VAULT_SECONDS: f64 = 1.5;

pub(super) fn start_attack(enemy: &mut Enemy, config: &LeapConfig, target: &Player, context: &mut TickContext) {
    let (from, timer) = (enemy.actor.body.at, Timer::new(config.duration.ticks()));
    start(enemy, Leap { from, to: target.last_ground, height: config.height.get(), timer, attacks: true }, context);
}

/// Jumps to the nearest floor ahead that has room, if one is within `reach`.
pub(super) fn vault(enemy: &mut Enemy, reach: f64, speed: f64, context: &mut TickContext) {
    let body = &enemy.actor.body;
    let steps = (2..=reach.min(MOST_LANDINGS) as u32).map(f64::from).filter(|&step| step > body.size.x);
    let mut places = steps.map(|step| body.at + Vec2::X * body.facing.sign() * step);
    let Some(to) = places.find_map(|near| landing(body, near, reach, context.terrain)) else { return };
    let (from, seconds) = (body.at, ((to.x - body.at.x).abs() / speed).min(LONGEST_VAULT_SECONDS));
    let (height, timer) = (VAULT_HEIGHT + (to.y - from.y).abs() / 2.0, Timer::new(Ticks::from_seconds(seconds)));
    start(enemy, Leap { from, to, height, timer, attacks: false }, context);
}

/// The floor above or below a point, and nearest to it, on which a body can stand whole and unhurt.
fn landing(body: &Body, near: Vec2, reach: f64, terrain: &Terrain) -> Option<Vec2> {
    let shaft = Rect::around(near, Vec2::new(body.size.x, reach));
    let blocks = || terrain.standing(shaft.grown(body.size.y)).map(|(_, block)| block);
    let holds = |x: f64, y: f64| {
        let solid = blocks().filter(|block| block.kind == BlockKind::Solid && block.area.max.y == y);
        solid.into_iter().any(|block| (block.area.min.x..=block.area.max.x).contains(&x))
    };
    let fits = |feet: &Vec2| {
        let rect = Rect::standing(*feet, body.size);
        let mut harmful = blocks().filter(|block| block.kind.is_wall() || block.kind == BlockKind::Hazard);
        holds(rect.min.x, feet.y) && holds(rect.max.x, feet.y) && !harmful.any(|block| block.area.overlaps(rect))
    };
    let tops = blocks().map(|block| near.with_y(block.area.max.y));
    let in_reach = tops.filter(|top| (shaft.min.y..=shaft.max.y).contains(&top.y));
    in_reach.filter(fits).min_by_key(|top| ((top.y - near.y).abs().to_bits(), top.y.to_bits()))
}

fn start(enemy: &mut Enemy, leap: Leap, context: &mut TickContext) {
    enemy.actor.body.face(leap.to.x - leap.from.x);
    context.emit(&enemy.actor, EventKind::Leapt { ticks: leap.timer.length });
    enemy.leap = Some(Box::new(leap));
}

/// Moves an enemy along its leap, and tells whether it was in one. Walls hold it back, and a freeze drops it.
pub(super) fn fly(enemy: &mut Enemy, kind: &Kind, target: Option<&mut Player>, context: &mut TickContext) -> bool {
    let Some(mut leap) = enemy.leap.take().filter(|_| !enemy.actor.effects.frozen()) else { return false };
    let (landed, body) = (leap.timer.count(), &mut enemy.actor.body);
    let next = leap.at(if landed { 1.0 } else { leap.timer.progress() });
    body.velocity = ((next - body.at) * f64::from(TICK_RATE)).clamp_length_max(limits::SPEED);
    motion::look_ahead(body, context.terrain);
    motion::advance(body, context.terrain, PassThrough { smashes: false, drops: !landed });
    if !landed {
        enemy.leap = Some(leap);
        return true;
    }
    body.velocity = Vec2::ZERO;
    context.emit(&enemy.actor, EventKind::LeapLanded);
    if let (Some(hero), Some((_, attack))) = (target.filter(|_| leap.attacks), enemy.special(kind)) {
        let (actor, radius) = (&enemy.actor, attack.leap.as_ref().map_or(0.0, |leap| leap.radius.get()));
        let near = within(hero.actor.body.at.distance(actor.body.at), radius);
        if near && !hero.dashing() && damage::no_wall_between(actor, &hero.actor, context.terrain) {
            let hit =
                Damage::dealt(Weapon::Leap, kind.base_attack.get(), attack.shot.knockback.get(), actor, &hero.actor);
            damage::hurt(&mut hero.actor, hit, context);
        }
        shots::shoot(actor, kind, &attack.shot, hero, context);
    }
    true
}
