use super::{Rect, Vec2, to_rapier};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

const BOUNCE: f32 = 0.9;
const FRICTION: f32 = 0.8;

/// A rigid body that bounces and rolls.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ball {
    pub centre: Vec2,
    pub radius: f64,
    pub velocity: Vec2,
    pub spin: f64,
}

impl Ball {
    /// All that the ball can touch in `seconds`.
    pub fn reach(self, seconds: f64) -> Rect {
        Rect::around(self.centre, Vec2::ZERO).grown(self.radius + 1.0 + self.velocity.length() * seconds)
    }

    /// Moves the ball through rapier's pipeline.
    ///
    /// The physics world lives for this one step. It keeps no contact caches, which a keyframe would have to
    /// restore, so a ball rewinds exactly.
    pub fn roll(self, seconds: f64, gravity: f64, walls: impl Iterator<Item = Rect>) -> Self {
        let reach = self.reach(seconds).grown(1.0);
        let mut physics = PhysicsWorld::new();
        physics.gravity = to_rapier(Vec2::NEG_Y * gravity);
        physics.integration_parameters.dt = seconds as f32;
        for wall in walls {
            let part = Rect { min: wall.min.max(reach.min), max: wall.max.min(reach.max) };
            let half = to_rapier(part.size().max(Vec2::ZERO) / 2.0);
            let collider = ColliderBuilder::cuboid(half.x, half.y).friction(FRICTION);
            physics.colliders.insert(collider.translation(to_rapier(part.centre() - self.centre)));
        }
        let (handle, _) = physics.insert(
            RigidBodyBuilder::dynamic().linvel(to_rapier(self.velocity)).angvel(self.spin as f32).ccd_enabled(true),
            ColliderBuilder::ball(self.radius as f32).restitution(BOUNCE).friction(FRICTION),
        );
        physics.step();
        let body = &physics.bodies[handle];
        Self {
            centre: self.centre + body.translation().as_dvec2(),
            velocity: body.linvel().as_dvec2(),
            spin: f64::from(body.angvel()),
            ..self
        }
    }
}
