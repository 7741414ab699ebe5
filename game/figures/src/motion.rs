//! What an actor is doing, which is all that its pose depends on.

use labrys_core::world::Stance;
use serde::Deserialize;

/// An attack that a rig may give to a few of its bones, whatever the rest are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Melee,
    Ranged,
    Special,
}

/// A stance and the progress through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    pub stance: Stance,
    /// Ticks spent in the stance.
    pub age: f32,
    /// Ticks that the stance will last, if that is known. Windups and strikes stretch to fit.
    pub length: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub current: Phase,
    /// The stance before, at the age when it ended. The pose blends out of it.
    pub previous: Option<Phase>,
    /// The height of the actor's box in world units.
    pub height: f32,
    /// World units walked so far. It drives the gaits, so that planted feet stay put.
    pub stride: f32,
    /// World units a second, y up. It keeps the legs running or jumping under an attack.
    pub velocity: [f32; 2],
    /// Drives wings, tails and breath. Add a different number for each actor, so that a crowd is out of step.
    pub tick: u64,
    /// The time of each [`Gesture`] that is under way: 0 to 1 in its windup, and 1 to 2 in its follow-through.
    pub gestures: [Option<f32>; 3],
}

impl Motion {
    /// A still actor with no previous stance.
    pub fn new(current: Phase, height: f32) -> Self {
        Self { current, previous: None, height, stride: 0.0, velocity: [0.0; 2], tick: 0, gestures: [None; 3] }
    }
}
