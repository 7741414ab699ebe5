use super::{Rect, Vec2};

/// The share of its speed into a wall that a ball gets back.
const BOUNCE: f64 = 0.45;
const FRICTION: f64 = 0.8;
/// Slower than this into a wall, a ball does not bounce, so that it can come to roll.
const SETTLING_SPEED: f64 = 1.0;

/// A solid disc that bounces and rolls among boxes. It keeps no contacts between ticks, so it rewinds exactly.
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
        Rect::around(self.centre, Vec2::ZERO).grown(self.radius + 0.1 + self.velocity.length() * seconds)
    }

    /// Moves the ball in steps of at most half its radius, so that it skips no wall.
    pub fn roll(mut self, seconds: f64, gravity: f64, walls: &[Rect]) -> Self {
        self.velocity.y -= gravity * seconds;
        let steps = (2.0 * self.velocity.length() * seconds / self.radius).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.centre += self.velocity * (seconds / steps);
            walls.iter().for_each(|&wall| self.collide(wall));
        }
        self
    }

    fn collide(&mut self, wall: Rect) {
        let offset = self.centre - self.centre.clamp(wall.min, wall.max);
        if offset.length_squared() >= self.radius * self.radius {
            return;
        }
        let normal = offset.normalize_or(Vec2::Y);
        self.centre += normal * (self.radius - offset.length());
        let approach = (-self.velocity.dot(normal)).max(0.0);
        let push = approach * if approach > SETTLING_SPEED { 1.0 + BOUNCE } else { 1.0 };
        // A disc stops slipping once friction has taken a third of the slip from its speed.
        let slip = self.velocity.dot(normal.perp()) - self.spin * self.radius;
        let grip = (slip / 3.0).clamp(-FRICTION * push, FRICTION * push);
        self.velocity += normal * push - normal.perp() * grip;
        self.spin += 2.0 * grip / self.radius;
    }
}
