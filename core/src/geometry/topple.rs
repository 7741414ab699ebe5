use super::{Vec2, to_rapier};
use crate::base::time::DT;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RevoluteJointBuilder, RigidBodyBuilder};

const GRAVITY: f64 = 40.0;
/// The turn that a blow gives, in radians a second.
const FIRST_SPIN: f32 = 0.5;
const MOST_TICKS: usize = 600;

/// The direction of a column's shaft in each tick of a fall to the right, ending level.
///
/// rapier plays the whole fall once, as a rigid body hinged at its foot, so a world need only keep a place in this list.
pub(crate) fn topple(size: Vec2) -> Vec<Vec2> {
    let mut physics = PhysicsWorld::new();
    (physics.gravity, physics.integration_parameters.dt) = (to_rapier(Vec2::NEG_Y * GRAVITY), DT as f32);
    let (half, middle) = (to_rapier(size / 2.0), to_rapier(Vec2::Y * size.y / 2.0));
    let body = RigidBodyBuilder::dynamic().translation(middle).can_sleep(false);
    let body = body.angvel(-FIRST_SPIN).linvel(-middle.perp() * FIRST_SPIN);
    let (column, _) = physics.insert(body, ColliderBuilder::cuboid(half.x, half.y));
    let ground = physics.insert_body(RigidBodyBuilder::fixed());
    physics.insert_impulse_joint(ground, column, RevoluteJointBuilder::new().local_anchor2(-middle));
    let step = || {
        physics.step();
        physics.bodies[column].translation().as_dvec2().normalize_or(Vec2::X)
    };
    std::iter::repeat_with(step).take(MOST_TICKS).take_while(|shaft| shaft.y > 0.0).chain([Vec2::X]).collect()
}
