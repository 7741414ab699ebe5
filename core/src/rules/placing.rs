//! Putting an actor somewhere by other means than moving: a spawn, an edit, a change of size.

use super::Stage;
use crate::geometry::EPSILON;
use crate::level::{Block, Terrain};
use crate::world::{Actor, Body, Happening};
use crate::{Rect, Vec2, limits};

/// Settles an actor that was put somewhere, and moves it out of any wall.
pub(crate) fn place(actor: &mut Actor, stage: &mut Stage) {
    if settle(&mut actor.body, stage.terrain) {
        stage.emit(actor, Happening::PushedOut);
    }
}

pub(super) fn resize(actor: &mut Actor, size: Vec2, stage: &mut Stage) {
    if actor.body.size != size {
        actor.body.size = size;
        place(actor, stage);
    }
}

/// Tells whether the body had to leave a wall.
pub(super) fn settle(body: &mut Body, terrain: &Terrain) -> bool {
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
    let under = |block: &Block| block.area.overlaps_in_x(rect) && (block.area.max.y - rect.min.y).abs() <= EPSILON;
    let stands = terrain.standing(rect).any(|(_, block)| block.kind.is_floor() && under(block));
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
