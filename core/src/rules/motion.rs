//! Moves boxes through terrain: rapier's broad phase finds the blocks, and each axis is clipped against them.

use crate::base::time::DT;
use crate::geometry::EPSILON;
use crate::level::{Block, BlockKind, Terrain};
use crate::world::{Actor, Body};
use crate::{Rect, Vec2, limits};

/// In units a second, each second.
pub(crate) const GRAVITY: f64 = 62.0;
const FASTEST_FALL: f64 = 22.0;
/// The share of knockback that is left after a tick.
const PUSH_KEPT: f64 = 0.92;
const WEAKEST_PUSH: f64 = 0.05;

/// What a move may pass through.
#[derive(Clone, Copy, Default)]
pub(super) struct PassThrough {
    /// Cracked masonry and urns, sideways. Such a move is a rush, which a column stops.
    pub smashes: bool,
    /// Every floor that is no wall, downward.
    pub drops: bool,
}

/// The axes on which a move was cut short.
#[derive(Clone, Copy)]
pub(super) struct Stopped {
    pub x: bool,
    pub y: bool,
}

/// A speed after an actor's effects.
pub(crate) fn with_effects(speed: f64, actor: &Actor) -> f64 {
    (speed * actor.effects.product()).min(limits::SPEED)
}

pub(super) fn apply_gravity(body: &mut Body, gravity: f64) {
    body.velocity.y = (body.velocity.y - gravity * DT).max(body.velocity.y.min(-FASTEST_FALL));
}

/// Makes sure that `body.nearby` knows every block which this tick's move can touch.
pub(super) fn look_ahead(body: &mut Body, terrain: &Terrain) {
    let step = Vec2::new(body.velocity.x.abs() + body.push.abs(), body.velocity.y.abs()) * DT;
    let rect = body.rect();
    terrain.refresh_nearby(&mut body.nearby, Rect { min: rect.min - step, max: rect.max + step }.grown(0.5));
}

/// Moves a body by its velocity and knockback for one tick. [`look_ahead`] comes first.
pub(super) fn advance(body: &mut Body, terrain: &Terrain, pass: PassThrough) -> Stopped {
    let stopped = advance_over(body, terrain, &[], pass);
    if body.grounded {
        let rect = body.rect();
        terrain.find_open_floor(&mut body.nearby, rect);
    }
    stopped
}

/// The same, with some floors that are not in the terrain.
#[inline]
pub(super) fn advance_over(body: &mut Body, terrain: &Terrain, floors: &[Block], pass: PassThrough) -> Stopped {
    let blocks = terrain.around(&body.nearby).map(|(_, block)| block).chain(floors);
    let by = Vec2::new(body.vx(), body.velocity.y) * DT;
    let (at, stopped) = slide(body, by, blocks, pass);
    (body.at, body.grounded) = (at, stopped.y && by.y < 0.0);
    if stopped.y {
        body.velocity.y = 0.0;
    }
    if stopped.x {
        body.velocity.x = 0.0;
    }
    body.push = if stopped.x { 0.0 } else { faded(body.push) };
    stopped
}

fn faded(push: f64) -> f64 {
    if push.abs() < WEAKEST_PUSH { 0.0 } else { push * PUSH_KEPT }
}

/// Makes the move that [`advance`] would, if no block is near its way, and tells whether it did.
pub(super) fn advance_in_open_air(body: &mut Body, terrain: &Terrain) -> bool {
    let reach = body.rect().grown((body.velocity.abs().max_element() + body.push.abs()) * DT + 0.01);
    let open = !terrain.around(&body.nearby).any(|(_, block)| block.area.overlaps(reach));
    if open {
        body.at += Vec2::new(body.vx(), body.velocity.y) * DT;
        (body.at.y, body.grounded, body.push) = (body.at.y.min(limits::COORDINATE), false, faded(body.push));
    }
    open
}

/// Makes the move that [`advance`] would, if it is known to stay on open floor, and tells whether it was.
///
/// Most enemies spend most ticks so, and then no block need be looked at.
#[inline]
pub(super) fn advance_on_open_floor(body: &mut Body) -> bool {
    let reach = (body.velocity.x.abs() + body.push.abs()) * DT;
    let open = body.velocity.y < -1.0 && body.nearby.is_open(body.rect().moved(Vec2::NEG_X * reach), 2.0 * reach);
    if open {
        body.at.x += body.vx() * DT;
        (body.velocity.y, body.grounded, body.push) = (0.0, true, faded(body.push));
    }
    open
}

/// Where a move takes a body's feet: sideways first, and then up or down.
#[inline]
pub(super) fn slide<'t>(
    body: &Body,
    by: Vec2,
    blocks: impl Iterator<Item = &'t Block> + Clone,
    pass: PassThrough,
) -> (Vec2, Stopped) {
    let stops = |block: &&Block| match block.kind {
        BlockKind::Column => pass.smashes,
        kind => kind.is_wall() && !(pass.smashes && kind.is_brittle()),
    };
    let step = clip_sideways(body.rect(), by.x, blocks.clone().filter(stops));
    let x = body.at.x + step;

    let (rect, wanted) = (Rect::standing(body.at.with_x(x), body.size), body.at.y + by.y);
    let (mut y, falling) = (wanted, wanted < body.at.y);
    for block in blocks.filter(|block| block.area.overlaps_in_x(rect)) {
        let holds = block.kind.is_wall() || (block.kind.is_floor() && !pass.drops);
        if falling && holds && block.area.max.y <= rect.min.y + EPSILON {
            y = y.max(block.area.max.y);
        } else if !falling && block.kind.is_wall() && block.area.min.y >= rect.max.y - EPSILON {
            y = y.min(block.area.min.y - body.size.y);
        }
    }
    (Vec2::new(x, y.min(limits::COORDINATE)), Stopped { x: step != by.x, y: y != wanted })
}

/// How much of a sideways step a box can take before it meets one of `blocks`.
pub(super) fn clip_sideways<'t>(rect: Rect, step: f64, blocks: impl Iterator<Item = &'t Block>) -> f64 {
    if step == 0.0 {
        return 0.0;
    }
    let gaps = blocks
        .filter(|block| block.area.overlaps_in_y(rect))
        .map(|block| if step > 0.0 { block.area.min.x - rect.max.x } else { rect.min.x - block.area.max.x });
    gaps.filter(|&gap| gap >= -EPSILON).fold(step.abs(), |room, gap| room.min(gap.max(0.0))).copysign(step)
}

/// Lets the dead drop and slide to rest.
pub(super) fn fall_dead(body: &mut Body, terrain: &Terrain) {
    body.velocity.x = 0.0;
    if fell_out(body, terrain) {
        (body.velocity.y, body.push) = (0.0, 0.0);
        return;
    }
    apply_gravity(body, GRAVITY);
    if !advance_on_open_floor(body) {
        look_ahead(body, terrain);
        advance(body, terrain, PassThrough::default());
    }
}

pub(super) fn fell_out(body: &Body, terrain: &Terrain) -> bool {
    body.at.y + body.size.y < terrain.bounds().min.y - 1.0
}
