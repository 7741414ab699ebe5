//! A value that moves to its target at a fixed rate, because a jump in gain is heard as a click.

use super::BLOCK;
use crate::synth::RATE;

pub struct Ramp {
    pub value: f32,
    pub target: f32,
    step: f32,
}

impl Ramp {
    /// Rests at `value`, and takes `seconds` to move by one.
    pub fn new(value: f32, seconds: f32) -> Self {
        Self { value, target: value, step: BLOCK as f32 / (seconds * RATE) }
    }

    /// Moves on by one block.
    pub fn advance(&mut self) -> f32 {
        self.value = self.target.clamp(self.value - self.step, self.value + self.step);
        self.value
    }

    pub fn is_off(&self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }
}
