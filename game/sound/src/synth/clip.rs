//! A mono recording and the ways to shape one.

use std::f32::consts::TAU;

use fundsp::math::{db_amp, smooth3, spline_noise};
use fundsp::prelude32::{An, AudioNode, U1, highpass_hz, lowpass_hz};

use super::RATE;

/// No finished clip peaks higher, however loud it is asked to be.
const PEAK: f32 = 0.85;

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

#[derive(Clone, Default)]
pub struct Clip(pub(super) Vec<f32>);

/// Mixes `(start in seconds, gain, clip)` layers.
pub fn layer(layers: impl IntoIterator<Item = (f32, f32, Clip)>) -> Clip {
    let mut mix = Vec::new();
    for (start, gain, clip) in layers {
        let start = frames(start);
        mix.resize(mix.len().max(start + clip.0.len()), 0.0);
        for (sum, sample) in mix[start..].iter_mut().zip(clip.0) {
            *sum += gain * sample;
        }
    }
    Clip(mix)
}

impl Clip {
    /// Samples a function of progress, which runs from 0 to 1.
    pub(super) fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        let length = frames(seconds);
        Self((0..length).map(|frame| sample(frame as f32 / length as f32)).collect())
    }

    /// Multiplies by a function of the time in seconds and of progress.
    fn shaped(mut self, gain: impl Fn(f32, f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        for (frame, sample) in self.0.iter_mut().enumerate() {
            *sample *= gain(frame as f32 / RATE, frame as f32 / length);
        }
        self
    }

    /// Starts at once and dies away, like anything hit.
    pub fn struck(self) -> Self {
        self.shaped(|time, progress| ease(time / 0.001) * (-4.0 * progress).exp() * (1.0 - progress))
    }

    /// Rises until `crest`, a fraction of its length, and falls to nothing.
    pub fn swell(self, crest: f32) -> Self {
        self.shaped(|_, progress| ease(progress / crest) * ease((1.0 - progress) / (1.0 - crest)))
    }

    /// Pulses evenly, by a `depth` from 0 to 1.
    pub fn flutter(self, hertz: f32, depth: f32) -> Self {
        self.shaped(|time, _| 1.0 - depth * 0.5 * (1.0 - (TAU * hertz * time).cos()))
    }

    /// Surges and sinks at random, about `hertz` times a second.
    pub fn ragged(self, hertz: f32) -> Self {
        self.shaped(|time, _| 0.15 + (0.6 + 0.5 * spline_noise(hertz as u64, time * hertz)).powi(2))
    }

    /// Saturates, which adds weight and the overtones that let small speakers hint at a bass.
    pub fn driven(mut self, drive: f32) -> Self {
        self.0.iter_mut().for_each(|sample| *sample = (*sample * drive).tanh());
        self
    }

    /// Cuts a ringing sound short, as a hand on the string does.
    pub fn damped(mut self, seconds: f32) -> Self {
        self.0.truncate(frames(seconds));
        self.shaped(|_, progress| ease(2.0 * (1.0 - progress)))
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    fn filtered(mut self, mut filter: An<impl AudioNode<Inputs = U1, Outputs = U1>>) -> Self {
        self.0.iter_mut().for_each(|sample| *sample = filter.filter_mono(*sample));
        self
    }

    /// Scales to a mean power that suits layering: about that of a sine peaking at 0.7.
    pub(super) fn levelled(self) -> Self {
        let gain = 0.5 / rms(&self.0);
        self.shaped(|_, _| gain)
    }

    /// Removes offset and harsh treble, brings both ends to zero, and sets the loudest tenth of a second to
    /// `decibels`. Deep bass counts for little in that measure, as it does to the ear.
    pub fn finished(self, decibels: f32) -> Vec<f32> {
        let seconds = self.0.len() as f32 / RATE;
        let treble = |sharpness| lowpass_hz(8500.0, sharpness);
        let clip = self
            .filtered(highpass_hz(35.0, 0.7) >> treble(0.52) >> treble(0.71) >> treble(1.93))
            .shaped(|time, _| ease(time / 0.001) * ease((seconds - time) / 0.01));
        let mut heard = clip.clone().filtered(highpass_hz(120.0, 0.6)).0;
        let window = frames(0.1);
        heard.resize(heard.len().max(window), 0.0);
        let loudness = heard.windows(window).step_by(window / 2).map(rms).fold(0.0, f32::max);
        let peak = clip.0.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let gain = (db_amp(decibels) / loudness).min(PEAK / peak);
        clip.shaped(|_, _| gain).0
    }
}

fn ease(progress: f32) -> f32 {
    smooth3(progress.clamp(0.0, 1.0))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}
