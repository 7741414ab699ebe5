//! Putting an actor somewhere by other means than moving: a spawn, an edit, a change of size.

use super::TickContext;
use crate::geometry::EPSILON;
use crate::level::{Block, BlockKind, Terrain};
use crate::world::{Actor, Body, EventKind, Player};
use crate::{Rect, Vec2, limits};

/// Moves an actor that was put somewhere out of any wall, and notes whether it stands.
pub(crate) fn place(actor: &mut Actor, context: &mut TickContext) {
    if push_out_of_walls(&mut actor.body, context.terrain) {
        context.emit(actor, EventKind::PushedOut);
    }
}

pub(super) fn resize(actor: &mut Actor, size: Vec2, context: &mut TickContext) {
    if actor.body.size != size {
        actor.body.size = size;
        place(actor, context);
    }
}

/// Where to respawn for a checkpoint that the hero is crossing: the middle of its bottom edge, or the nearest
/// floor on that line, or else where the hero last stood. It must hold the hero up for good, and not hurt.
pub(super) fn safe_ground(checkpoint: Rect, hero: &Player, terrain: &Terrain) -> Option<Vec2> {
    let (body, middle) = (&hero.actor.body, checkpoint.feet());
    let lasting = |block: &Block| matches!(block.kind, BlockKind::Solid | BlockKind::Platform);
    let is_safe = |feet: &Vec2| {
        let rect = Rect::standing(*feet, body.size);
        let mut near = terrain.standing(rect).map(|(_, block)| block);
        let harmful = |block: &Block| block.kind.is_wall() || block.kind == BlockKind::Hazard;
        near.any(|block| lasting(block) && holds_up(block, rect))
            && !terrain.standing(rect).any(|(_, block)| harmful(block) && block.area.overlaps(rect))
    };
    let column = Rect { min: middle.with_y(middle.y.min(hero.last_ground.y)), max: middle.with_y(body.at.y) };
    let mut floors: Vec<_> = terrain.standing(column).map(|(_, block)| middle.with_y(block.area.max.y)).collect();
    floors.retain(|floor| floor.y <= body.at.y + EPSILON);
    floors.sort_by(|one, other| other.y.total_cmp(&one.y));
    [middle].into_iter().chain(floors).chain([hero.last_ground]).find(is_safe)
}

fn holds_up(block: &Block, rect: Rect) -> bool {
    block.area.overlaps_in_x(rect) && (block.area.max.y - rect.min.y).abs() <= EPSILON
}

/// Tells whether the body had to leave a wall.
pub(super) fn push_out_of_walls(body: &mut Body, terrain: &Terrain) -> bool {
    let (rect, bounds) = (body.rect(), terrain.bounds());
    let mut room = bounds.grown(EPSILON);
    room.max.y = limits::COORDINATE;
    let ways = [Vec2::Y, Vec2::NEG_X, Vec2::X, Vec2::NEG_Y].map(|direction| way_out(rect, direction, terrain));
    let shortest = (ways.into_iter().filter(|&way| room.contains(rect.moved(way))))
        .min_by(|one, other| one.length().total_cmp(&other.length()))
        .or_else(|| {
            // In a corner of the level no straight way leads out, so it comes in from the side and then goes up.
            let inward = Vec2::X * ((bounds.min.x - rect.min.x).max(0.0) + (bounds.max.x - rect.max.x).min(0.0));
            let way = inward + way_out(rect.moved(inward), Vec2::Y, terrain);
            (ways[0] != Vec2::ZERO && room.contains(rect.moved(way))).then_some(way)
        })
        .unwrap_or_default();
    body.at += shortest;
    body.was_at = body.at;
    body.nearby = Default::default();
    let rect = body.rect();
    let stands = terrain.standing(rect).any(|(_, block)| block.kind.is_floor() && holds_up(block, rect));
    body.grounded = stands && body.velocity.y <= 0.0;
    shortest != Vec2::ZERO
}

/// The move in one direction after which a box is in no wall.
fn way_out(rect: Rect, direction: Vec2, terrain: &Terrain) -> Vec2 {
    let mut distance = 0.0;
    loop {
        let moved = rect.moved(direction * distance);
        let walls = terrain.standing(moved).filter(|(_, block)| block.kind.is_wall() && block.area.overlaps(moved));
        let depth = |wall: Rect| (wall.max - rect.min).dot(direction).max((wall.min - rect.max).dot(direction));
        match walls.map(|(_, wall)| depth(wall.area)).max_by(f64::total_cmp) {
            Some(further) => distance = further,
            None => return direction * distance,
        }
    }
}
