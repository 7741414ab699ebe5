//! One recording being played.

use std::f32::consts::FRAC_PI_4;

use fundsp::math::spline;

use super::ramp::Ramp;
use super::{BLOCK, Block};
use crate::Placement;

/// A sound at the very edge stays faintly in the far ear, which is kinder on headphones.
const WIDTH: f32 = 0.85;
const MOVE_SECONDS: f32 = 0.04;

pub struct Voice {
    samples: &'static [f32],
    looped: bool,
    position: f64,
    speed: f64,
    pan: Ramp,
    gain: Ramp,
    fade: Ramp,
    /// Left and right at the end of the last block, if there was one.
    last_gains: Option<[f32; 2]>,
}

impl Voice {
    /// Plays from start to end. If stopped, it fades over `fade_seconds`.
    pub fn once(samples: &'static [f32], placement: Placement, speed: f64, fade_seconds: f32) -> Self {
        Self {
            samples,
            looped: false,
            position: 0.0,
            speed,
            pan: Ramp::new(placement.pan, MOVE_SECONDS),
            gain: Ramp::new(placement.gain, MOVE_SECONDS),
            fade: Ramp::new(1.0, fade_seconds),
            last_gains: None,
        }
    }

    /// Fades in and repeats.
    pub fn looped(samples: &'static [f32], placement: Placement, fade_seconds: f32) -> Self {
        let mut voice = Self::once(samples, placement, 1.0, fade_seconds);
        (voice.looped, voice.fade.value, voice.last_gains) = (true, 0.0, Some([0.0; 2]));
        voice
    }

    pub fn placement(&self) -> Placement {
        Placement { pan: self.pan.target, gain: self.gain.target }
    }

    /// Moves the voice, and cancels any stop.
    pub fn place(&mut self, placement: Placement) {
        (self.pan.target, self.gain.target, self.fade.target) = (placement.pan, placement.gain, 1.0);
        if self.last_gains.is_none() {
            (self.pan.value, self.gain.value) = (placement.pan, placement.gain);
        }
    }

    pub fn stop(&mut self) {
        self.fade.target = 0.0;
        if self.last_gains.is_none() {
            self.fade.value = 0.0;
        }
    }

    pub fn is_looped(&self) -> bool {
        self.looped
    }

    pub fn is_stopping(&self) -> bool {
        self.fade.target == 0.0
    }

    pub fn is_over(&self) -> bool {
        self.fade.is_off() || self.remaining() <= 0.0
    }

    pub fn frames_played(&self) -> usize {
        self.position as usize
    }

    /// The fraction of the recording that is still to come.
    pub fn remaining(&self) -> f32 {
        if self.looped { 1.0 } else { 1.0 - (self.position / self.samples.len() as f64) as f32 }
    }

    pub fn add_to(&mut self, block: &mut Block, bus_gain: f32) {
        let gain = bus_gain * self.gain.advance() * self.fade.advance().powi(2);
        let (right, left) = ((1.0 + WIDTH * self.pan.advance()) * FRAC_PI_4).sin_cos();
        let target = [gain * left, gain * right];
        let [mut left, mut right] = self.last_gains.replace(target).unwrap_or(target);
        let slopes = [(target[0] - left) / BLOCK as f32, (target[1] - right) / BLOCK as f32];
        for frame in block {
            let sample = self.next_sample();
            (left, right) = (left + slopes[0], right + slopes[1]);
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }

    fn next_sample(&mut self) -> f32 {
        let index = self.position as u32;
        let between = (self.position - f64::from(index)) as f32;
        self.position += self.speed;
        if self.looped && self.position >= self.samples.len() as f64 {
            self.position = 0.0;
        }
        match self.samples.get(index as usize..) {
            Some(&[sample, ..]) if self.speed == 1.0 => sample,
            Some(&[a, b, c, d, ..]) => spline(a, b, c, d, between),
            _ => 0.0,
        }
    }
}
