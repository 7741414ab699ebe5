//! How an enemy gets to where its task wants it: on foot or on the wing.

use crate::base::time::DT;
use crate::config::Kind;
use crate::geometry::EPSILON;
use crate::level::{Block, BlockKind, Terrain};
use crate::rules::motion::{self, GRAVITY, Passage};
use crate::rules::{Stage, harm};
use crate::world::{Body, Charge, ChargeEnding, Enemy};
use crate::{Rect, TICK_RATE, Vec2};

const TICKS_TO_FULL_FLIGHT: f64 = 20.0;
/// A flyer slows as it arrives: its speed is at most the distance left times this.
const FLARE: f64 = 3.0;

/// Where a task wants to go, and how fast before effects.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub to: Vec2,
    pub speed: f64,
}

/// Moves an enemy for one tick, and tells what stood in the way of its course.
pub(super) fn travel(enemy: &mut Enemy, kind: &Kind, course: Option<Course>, stage: &Stage) -> Option<ChargeEnding> {
    let rushing = matches!(enemy.charge, Charge::Rush { .. });
    let flying = kind.flight_damping.filter(|_| !enemy.actor.effects.frozen() && !enemy.stun.running());
    let speed = course.map_or(0.0, |course| motion::affected(course.speed, &enemy.actor));
    harm::hold_if_frozen(&mut enemy.actor);

    let body = &mut enemy.actor.body;
    let offset = course.map_or(Vec2::ZERO, |course| course.to - body.at);
    let offset = Vec2::select(offset.abs().cmpgt(Vec2::splat(EPSILON)), offset, Vec2::ZERO);
    body.face(offset.x);
    // No step goes past the goal, so nobody jitters on it.
    let arrive = offset * f64::from(TICK_RATE);
    match (flying, course) {
        (None, _) => {
            body.velocity.x = arrive.x.clamp(-speed, speed) + 0.0;
            motion::pull_down(body, GRAVITY);
        }
        (Some(_), Some(_)) if rushing => body.velocity = arrive.clamp_length_max(speed),
        (Some(_), Some(_)) => {
            let change = speed.max(body.velocity.length()) / TICKS_TO_FULL_FLIGHT;
            body.velocity = body.velocity.move_towards((offset * FLARE).clamp_length_max(speed), change);
        }
        (Some(damping), None) => body.velocity /= 1.0 + damping.get() * DT,
    }

    motion::look_ahead(body, stage.terrain);
    let shied = shy(body, stage.terrain, flying.is_none());
    let stopped = motion::advance(body, stage.terrain, Passage { smashes: rushing, drops: flying.is_some() });
    if shied.is_some() {
        body.velocity.x = 0.0;
    }
    let walled =
        (stopped.x && offset.x != 0.0) || (stopped.y && rushing && flying.is_some() && offset.y.abs() > speed * DT);
    if walled { Some(ChargeEnding::Wall) } else { shied }
}

/// Shortens a body's own step so that it ends at a ledge or the edge of a hazard. Knockback is not held back.
fn shy(body: &mut Body, terrain: &Terrain, on_foot: bool) -> Option<ChargeEnding> {
    let wanted = body.velocity.x * DT;
    if wanted == 0.0 {
        return None;
    }
    let (rect, blocks) = (body.rect(), terrain.around(&body.nearby).map(|(_, block)| block));
    let safe = motion::clip_sideways(rect, wanted, blocks.clone().filter(|block| block.kind == BlockKind::Hazard));
    let firm = if on_foot && body.grounded { firm_step(rect, safe, blocks.clone()) } else { safe };
    if firm == wanted {
        return None;
    }
    body.velocity.x = firm / DT;
    // A floor often ends just where a wall begins.
    let walled = motion::clip_sideways(rect, wanted, blocks.filter(|block| block.kind.is_wall()));
    Some(match () {
        () if walled.abs() <= firm.abs() + EPSILON && walled != wanted => ChargeEnding::Wall,
        () if firm == safe => ChargeEnding::Hazard,
        () => ChargeEnding::Ledge,
    })
}

/// How much of a step keeps the front of a box on the floor that it stands on, and on any that adjoin it.
fn firm_step<'t>(rect: Rect, step: f64, blocks: impl Iterator<Item = &'t Block> + Clone) -> f64 {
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
