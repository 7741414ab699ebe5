use super::Effect;
use crate::config::{ProjectileKind, Targets};
use crate::{Name, Rect, Ticks, Vec2};
use serde::Serialize;

/// Something in flight. It hits one actor at most, and never its owner.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Projectile {
    /// Its number among all launched.
    pub id: u32,
    /// What it is.
    pub kind: ProjectileKind,
    /// Who shot it.
    pub owner: Option<Name>,
    /// Whom it can hit.
    pub targets: Targets,
    /// Its centre, but a falling bolt's lower tip.
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was_at: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// Ticks that it has flown.
    pub age: Ticks,
    /// Ticks for which it is still to wait, harmless, before it moves.
    pub delay: Ticks,
    /// How it moves, and when it expires.
    pub flight: Flight,
    /// What a hit deals.
    pub damage: u32,
    /// The speed that a hit gives.
    pub knockback: f64,
    /// The freeze that a hit applies.
    pub effect: Option<Effect>,
}

impl Projectile {
    /// The radius of a boulder.
    pub const BOULDER_RADIUS: f64 = 0.55;
    /// The width and the height of a wave.
    pub const WAVE_SIDE: f64 = 0.8;

    /// A harmless projectile, for the caller to fill in.
    pub(crate) fn new(kind: ProjectileKind, at: Vec2, velocity: Vec2, flight: Flight) -> Self {
        let age = Ticks(0);
        Self {
            id: 0,
            kind,
            owner: None,
            targets: Targets::Player,
            at,
            was_at: at,
            velocity,
            age,
            delay: Ticks(0),
            flight,
            damage: 0,
            knockback: 0.0,
            effect: None,
        }
    }

    /// How far it has flown, from its age and not added up, so that a whole number of ticks ends on that tick.
    pub(crate) fn flown(&self) -> f64 {
        self.velocity.length() * f64::from(self.age.0) / f64::from(crate::TICK_RATE)
    }

    /// The box that hits.
    pub fn rect(&self) -> Rect {
        match self.kind {
            ProjectileKind::Lightning if matches!(self.flight, Flight::Falling { .. }) => {
                Rect::standing(self.at, Vec2::new(0.3, 1.0))
            }
            ProjectileKind::Lightning => Rect::around(self.at, Vec2::splat(0.8)),
            ProjectileKind::Arrow => Rect::around(self.at, Vec2::new(0.4, 0.15)),
            ProjectileKind::Gaze | ProjectileKind::Fire => Rect::around(self.at, Vec2::splat(0.5)),
            ProjectileKind::Wave => Rect::around(self.at, Vec2::splat(Self::WAVE_SIDE)),
            ProjectileKind::Boulder => Rect::around(self.at, Vec2::splat(1.6 * Self::BOULDER_RADIUS)),
        }
    }
}

/// How a projectile moves.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Flight {
    /// In a line, until a wall stops it.
    Straight {
        /// How far it flies in all.
        reach: f64,
    },
    /// Straight down, through any terrain.
    Falling {
        /// The y at which it appeared.
        sky: f64,
        /// How far it falls in all.
        depth: f64,
    },
    /// As a rigid body.
    Tumbling {
        /// How far it has turned, in radians anticlockwise.
        angle: f64,
        /// In radians a second.
        spin: f64,
    },
}
