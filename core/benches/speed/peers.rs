//! Rigid-body engines moving the tower's boxes, with no game logic.
//!
//! The boxes pass through each other, as actors do. Only the engine's own step is timed, not turning them around.

use crate::seconds;
use crate::tower::{self, ACTOR, SPEED};
use labrys_core::{Rect, Vec2};

const DT: f32 = 1.0 / 60.0;
const GRAVITY: f32 = -62.0;
/// Ticks before timing starts, in which the engines find their first contacts.
const WARM_UP: u32 = 10;

/// Seconds for one step, on average. `step` also tells how long it took.
fn time_steps(ticks: u32, mut step: impl FnMut() -> f64) -> f64 {
    (0..WARM_UP + ticks).map(|tick| step() * f64::from(tick >= WARM_UP)).sum::<f64>() / f64::from(ticks)
}

fn boxes(actors: usize) -> impl Iterator<Item = (Rect, bool)> {
    tower::blocks(actors)
        .map(|block| (block, false))
        .chain(tower::feet(actors).map(|feet| (Rect::standing(feet, ACTOR), true)))
}

/// The speed to walk at next: the same as before, unless a pillar has stopped the box.
fn walk(heading: &mut f32, vx: f32) -> f32 {
    if vx.abs() < 0.1 {
        *heading = -*heading;
    }
    *heading * SPEED as f32
}

fn half(rect: Rect) -> (f32, f32) {
    (rect.size() / Vec2::splat(2.0)).as_vec2().into()
}

pub fn rapier(actors: usize, ticks: u32) -> f64 {
    use rapier2d::prelude::*;
    let mut world = PhysicsWorld::new();
    (world.gravity, world.integration_parameters.dt) = (Vector::Y * GRAVITY, DT);
    let mut walkers = Vec::new();
    for (rect, walks) in boxes(actors) {
        let collider = ColliderBuilder::cuboid(half(rect).0, half(rect).1).friction(0.0);
        if walks {
            let body = RigidBodyBuilder::dynamic().translation(rect.centre().as_vec2()).lock_rotations();
            let groups = InteractionGroups::new(Group::GROUP_2, Group::GROUP_1, InteractionTestMode::And);
            walkers.push((world.insert(body, collider.collision_groups(groups)).0, 1.0));
        } else {
            world.colliders.insert(collider.translation(rect.centre().as_vec2()));
        }
    }
    time_steps(ticks, || {
        for (handle, heading) in &mut walkers {
            let body = &mut world.bodies[*handle];
            body.set_linvel(Vector::new(walk(heading, body.linvel().x), body.linvel().y), true);
        }
        seconds(|| world.step())
    })
}

#[cfg(not(feature = "box2d"))]
pub fn box2d(_: usize, _: u32) -> f64 {
    f64::NAN
}

#[cfg(feature = "box2d")]
pub fn box2d(actors: usize, ticks: u32) -> f64 {
    use boxdd::{
        BodyBuilder, BodyType, Filter, Foundation, MotionLocks, Position, ShapeDef, SurfaceMaterial, WorldBuilder,
    };
    const SUB_STEPS: i32 = 4;
    let foundation = Foundation::initialize_default().unwrap();
    let settings = WorldBuilder::from(foundation.world_def()).gravity([0.0, GRAVITY]).build().unwrap();
    let mut world = foundation.create_world(settings).unwrap();
    let mut walkers = Vec::new();
    for (rect, walks) in boxes(actors) {
        let (centre, kind) = (rect.centre().as_vec2(), if walks { BodyType::Dynamic } else { BodyType::Static });
        let body = BodyBuilder::from(foundation.body_def()).body_type(kind).position(Position::new(centre.x, centre.y));
        let id = world.create_body(body.motion_locks(MotionLocks::new(false, false, true)).build().unwrap()).unwrap();
        let filter =
            Filter { category_bits: if walks { 2 } else { 1 }, mask_bits: if walks { 1 } else { 2 }, group_index: 0 };
        let slippery = SurfaceMaterial::default().with_friction(0.0).unwrap();
        let shape = ShapeDef::builder().density(1.0).material(slippery).filter(filter).build().unwrap();
        world
            .body(id)
            .unwrap()
            .create_polygon(&shape, &boxdd::shapes::box_polygon(half(rect).0, half(rect).1).unwrap())
            .unwrap();
        walkers.extend(walks.then_some((id, 1.0)));
    }
    time_steps(ticks, || {
        for (id, heading) in &mut walkers {
            let mut body = world.body(*id).unwrap();
            let velocity = body.linear_velocity().unwrap();
            body.set_linear_velocity([walk(heading, velocity.x), velocity.y]).unwrap();
        }
        seconds(|| drop(world.step(DT, SUB_STEPS).unwrap()))
    })
}
