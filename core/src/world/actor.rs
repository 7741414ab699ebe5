use super::{Animation, Effects, Stance};
use crate::level::Nearby;
use crate::{Name, Rect, Tick, Ticks, Timer, Vec2};
use serde::Serialize;

/// What the player and enemies have in common.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Actor {
    /// Its name in expressions and events.
    pub name: Name,
    /// Its box and how that moves.
    pub body: Body,
    /// 0 when dead.
    pub health: u32,
    /// The tick in which it appeared, unless its health has been set. A config edit then acts as the file would.
    pub spawned: Option<Tick>,
    /// The tick in which it died.
    pub died: Option<Tick>,
    /// Its speed effects.
    pub effects: Effects,
    /// What it looks to be doing.
    pub animation: Animation,
    /// The last hit that it took.
    pub last_hit: Option<Hit>,
    /// While it is in a hazard, the time until that hurts again.
    pub burning: Timer,
}

impl Actor {
    /// How long a wound shows in its stance.
    pub(crate) const FLINCH: Ticks = Ticks(14);

    pub(crate) fn new(name: Name, at: Vec2, size: Vec2, health: u32, facing: Facing, tick: Tick) -> Self {
        let body = Body {
            at,
            was_at: at,
            size,
            velocity: Vec2::ZERO,
            push: 0.0,
            grounded: false,
            facing,
            nearby: Nearby::default(),
        };
        let (effects, animation, burning) = Default::default();
        Self { name, body, health, spawned: Some(tick), died: None, effects, animation, last_hit: None, burning }
    }

    /// Whether it has any health.
    pub fn alive(&self) -> bool {
        self.died.is_none()
    }

    pub(crate) fn flinching(&self, now: Tick) -> bool {
        self.last_hit.is_some_and(|hit| hit.damage > 0 && now - hit.tick < Self::FLINCH.0)
    }

    /// Spends this tick in a stance.
    pub(crate) fn show(&mut self, stance: Stance, length: Option<Ticks>) {
        self.animation.show(stance, length);
        if self.body.grounded {
            self.animation.stride += (self.body.at.x - self.body.was_at.x).abs();
        }
    }
}

/// A box that moves.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Body {
    /// The centre of its feet.
    pub at: Vec2,
    /// Where it was a tick ago. Contact is tested along the way from there, and drawing is smoothed along it.
    pub was_at: Vec2,
    /// Width and height.
    pub size: Vec2,
    /// Its own movement and its fall, in units a second.
    pub velocity: Vec2,
    /// Sideways speed from knockback, which fades.
    pub push: f64,
    /// Whether it stands on something.
    pub grounded: bool,
    /// The way that it looks.
    pub facing: Facing,
    #[serde(skip)]
    pub(crate) nearby: Nearby,
}

impl Body {
    /// The box that collides and is hit.
    pub fn rect(&self) -> Rect {
        Rect::standing(self.at, self.size)
    }

    /// Its whole sideways speed, knockback included.
    pub fn vx(&self) -> f64 {
        self.velocity.x + self.push
    }

    /// The box a tick ago, and its move since.
    pub(crate) fn path(&self) -> (Rect, Vec2) {
        (Rect::standing(self.was_at, self.size), self.at - self.was_at)
    }

    /// Whether any part of another body is on the side that this one faces.
    pub(crate) fn faces(&self, other: &Self) -> bool {
        (other.at.x - self.at.x) * self.facing.sign() >= -other.size.x / 2.0
    }

    /// Whether its feet are on the top of a box.
    pub(crate) fn stands_on(&self, floor: Rect) -> bool {
        (floor.max.y - self.at.y).abs() <= crate::geometry::EPSILON && floor.overlaps_in_x(self.rect())
    }

    /// Turns to a direction, unless that is 0.
    pub(crate) fn face(&mut self, direction: f64) {
        if direction != 0.0 {
            self.facing = if direction < 0.0 { Facing::Left } else { Facing::Right };
        }
    }
}

/// The way that an actor looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// -1 for left and 1 for right.
    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// A hit, with the numbers that made its damage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Hit {
    /// When it landed.
    pub tick: Tick,
    /// Who dealt it.
    pub by: Option<Name>,
    /// What dealt it.
    pub weapon: Weapon,
    /// The damage before the multiplier.
    pub base: u32,
    /// A rush's multiplier, or what a guard let through.
    pub multiplier: f64,
    /// The `damageTaken` of an enemy's kind.
    #[serde(skip_serializing_if = "is_one")]
    pub taken: f64,
    /// Their product, rounded down.
    pub damage: u32,
}

fn is_one(number: &f64) -> bool {
    *number == 1.0
}

/// What can hurt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Weapon {
    Axe,
    Rush,
    Melee,
    Arrow,
    Lightning,
    Boulder,
    Gaze,
    Fire,
    Hazard,
    Fall,
    Column,
    Wave,
    /// The landing of a leap.
    Leap,
    /// The death of one of a boss's herd.
    Herd,
}
