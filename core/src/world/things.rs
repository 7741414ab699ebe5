//! Pickups and projectiles.

use super::{Effect, Named};
use crate::config::{PickupKind, ProjectileKind};
use crate::{Name, Rect, Tick, Ticks, Vec2};
use serde::Serialize;

/// Something that the player takes by touching it.
#[derive(Debug, Clone, Serialize)]
pub struct Pickup {
    /// Its name in expressions and events.
    pub name: Name,
    /// What it gives.
    pub kind: PickupKind,
    /// The centre of its base.
    pub at: Vec2,
    /// The tick in which it was taken.
    pub taken: Option<Tick>,
}

impl Pickup {
    /// The box to touch.
    pub fn rect(&self) -> Rect {
        Rect::standing(self.at, Vec2::new(0.8, 1.0))
    }
}

impl Named for Pickup {
    fn name(&self) -> Name {
        self.name
    }
}

/// Something in flight. It hits the player at most once, and never an enemy.
#[derive(Debug, Clone, Serialize)]
pub struct Projectile {
    /// Its number among all launched.
    pub id: u32,
    /// What it is.
    pub kind: ProjectileKind,
    /// Who shot it.
    pub owner: Option<Name>,
    /// Its centre, but a bolt's lower tip.
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was_at: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// Ticks that it has flown.
    pub age: Ticks,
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

    /// The box that hits.
    pub fn rect(&self) -> Rect {
        match self.kind {
            ProjectileKind::Lightning => Rect::standing(self.at, Vec2::new(0.3, 1.0)),
            ProjectileKind::Arrow => Rect::around(self.at, Vec2::new(0.4, 0.15)),
            ProjectileKind::Gaze | ProjectileKind::Fire => Rect::around(self.at, Vec2::splat(0.5)),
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
