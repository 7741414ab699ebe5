//! Where the view is centred.

use crate::world::{Body, Camera, Player};
use crate::{Vec2, World};

/// The share of its gap that the camera closes in a tick.
const CAMERA_EASE: f64 = 0.07;
/// From the hero's feet to the centre of the view, when they face right.
const CAMERA_LEAD: Vec2 = Vec2::new(1.5, 2.5);
/// How far a jump rises before the camera follows.
const CAMERA_SLACK: f64 = 3.5;

pub(crate) fn centred_on(body: &Body) -> Camera {
    let at = body.at + CAMERA_LEAD * Vec2::new(body.facing.sign(), 1.0);
    Camera { at, was_at: at }
}

pub(super) fn follow(world: &mut World) {
    let camera = &mut world.camera;
    camera.was_at = camera.at;
    let Some(Player { actor, .. }) = &world.player else { return };
    // Leading by the speed makes up for the lag, so that a sprint or a fall shows what lies ahead.
    let lead = Vec2::new(actor.body.velocity.x, (actor.body.velocity.y + 12.0).min(0.0)) * 0.25;
    let mut goal = centred_on(&actor.body).at + lead.clamp_length_max(4.0);
    if !actor.body.grounded {
        goal.y = camera.at.y.clamp(goal.y - CAMERA_SLACK, goal.y);
    }
    camera.at += (goal - camera.at) * CAMERA_EASE;
}
