//! How an enemy gets to where its task wants it: walking or flying.

use crate::base::time::DT;
use crate::config::Kind;
use crate::geometry::EPSILON;
use crate::level::{Block, BlockKind, Terrain};
use crate::rules::motion::{self, GRAVITY, PassThrough};
use crate::rules::{TickContext, damage};
use crate::world::{Body, Charge, ChargeEnding, Enemy};
use crate::{Rect, TICK_RATE, Vec2};

const TICKS_TO_FULL_FLIGHT: f64 = 20.0;
/// A flyer slows as it arrives: its speed is at most the distance left times this.
const ARRIVAL_RATE: f64 = 3.0;

/// Where a task wants to go, and how fast before effects.
#[derive(Clone, Copy)]
pub(super) struct MoveTarget {
    pub to: Vec2,
    pub speed: f64,
}

/// Moves an enemy for one tick, and tells what stood in the way of its course.
pub(super) fn travel(
    enemy: &mut Enemy,
    kind: &Kind,
    move_target: Option<MoveTarget>,
    context: &TickContext,
) -> Option<ChargeEnding> {
    let rushing = matches!(enemy.charge, Charge::Rush { .. });
    let flying = kind.flight_damping.filter(|_| !enemy.actor.effects.frozen() && !enemy.stun.running());
    let speed = move_target.map_or(0.0, |move_target| motion::with_effects(move_target.speed, &enemy.actor));
    damage::stop_if_frozen(&mut enemy.actor);

    let body = &mut enemy.actor.body;
    let offset = move_target.map_or(Vec2::ZERO, |move_target| move_target.to - body.at);
    let offset = Vec2::select(offset.abs().cmpgt(Vec2::splat(EPSILON)), offset, Vec2::ZERO);
    body.face(offset.x);
    // No step goes past the goal, so nobody jitters on it.
    let arrive = offset * f64::from(TICK_RATE);
    match (flying, move_target) {
        (None, _) => {
            body.velocity.x = arrive.x.clamp(-speed, speed) + 0.0;
            motion::apply_gravity(body, GRAVITY);
        }
        (Some(_), Some(_)) if rushing => body.velocity = arrive.clamp_length_max(speed),
        (Some(_), Some(_)) => {
            let change = speed.max(body.velocity.length()) / TICKS_TO_FULL_FLIGHT;
            body.velocity = body.velocity.move_towards((offset * ARRIVAL_RATE).clamp_length_max(speed), change);
        }
        (Some(damping), None) => body.velocity /= 1.0 + damping.get() * DT,
    }

    if flying.is_none() && motion::advance_on_open_floor(body) {
        return None;
    }
    motion::look_ahead(body, context.terrain);
    if flying.is_some() && motion::advance_in_open_air(body, context.terrain) {
        return None;
    }
    let edge = stop_at_edges(body, context.terrain, flying.is_none());
    let stopped = motion::advance(body, context.terrain, PassThrough { smashes: rushing, drops: flying.is_some() });
    if edge.is_some() {
        body.velocity.x = 0.0;
    }
    let walled =
        (stopped.x && offset.x != 0.0) || (stopped.y && rushing && flying.is_some() && offset.y.abs() > speed * DT);
    if walled { Some(ChargeEnding::Wall) } else { edge }
}

/// Shortens a body's own step so that it ends at a ledge or the edge of a hazard. Knockback is not held back.
fn stop_at_edges(body: &mut Body, terrain: &Terrain, on_foot: bool) -> Option<ChargeEnding> {
    let wanted = body.velocity.x * DT;
    if wanted == 0.0 {
        return None;
    }
    let (rect, blocks) = (body.rect(), terrain.around(&body.nearby).map(|(_, block)| block));
    let safe = motion::clip_sideways(rect, wanted, blocks.clone().filter(|block| block.kind == BlockKind::Hazard));
    let supported = if on_foot && body.grounded { step_on_floor(rect, safe, blocks.clone()) } else { safe };
    if supported == wanted {
        return None;
    }
    body.velocity.x = supported / DT;
    // A floor often ends just where a wall begins.
    let walled = motion::clip_sideways(rect, wanted, blocks.filter(|block| block.kind.is_wall()));
    Some(match () {
        () if walled.abs() <= supported.abs() + EPSILON && walled != wanted => ChargeEnding::Wall,
        () if supported == safe => ChargeEnding::Hazard,
        () => ChargeEnding::Ledge,
    })
}

/// How much of a step keeps the front of a box on the floor that it stands on, and on any that adjoin it.
fn step_on_floor<'t>(rect: Rect, step: f64, blocks: impl Iterator<Item = &'t Block> + Clone) -> f64 {
    // Mirroring a step to the left lets one set of comparisons serve both ways.
    let ends = |rect: Rect| if step < 0.0 { (-rect.max.x, -rect.min.x) } else { (rect.min.x, rect.max.x) };
    let floors = blocks.filter(|block| block.kind.is_floor() && (block.area.max.y - rect.min.y).abs() <= EPSILON);
    let front = ends(rect).1;
    let mut reach = front;
    while reach - front < step.abs() {
        let adjoining =
            floors.clone().map(|block| ends(block.area)).find(|&(near, far)| near <= reach + EPSILON && far > reach);
        match adjoining {
            Some((_, far)) => reach = far,
            None => return (reach - front).copysign(step),
        }
    }
    step
}
