//! Boxes, and the only place that knows rapier.
//!
//! Positions are `f64`, so that a step is as exact at x = 100,000 as at 0. rapier works in `f32`, so it is given
//! padded boxes or coordinates near the origin.

mod contact;
mod index;
mod rect;
mod topple;
mod tumble;

pub(crate) use contact::first_contact;
pub(crate) use index::Index;
pub use rect::Rect;
pub(crate) use topple::topple;
pub(crate) use tumble::Ball;

/// A point or a velocity. A unit is a tile, and y points up.
pub type Vec2 = glam::DVec2;

/// Boxes that overlap by less than this only touch.
pub(crate) const EPSILON: f64 = 1e-6;

fn to_rapier(vector: Vec2) -> rapier2d::math::Vector {
    vector.as_vec2()
}

fn to_aabb(rect: Rect) -> rapier2d::parry::bounding_volume::Aabb {
    rapier2d::parry::bounding_volume::Aabb::new(to_rapier(rect.min), to_rapier(rect.max))
}
