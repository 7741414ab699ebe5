//! Raw sounds. A `contour` is a list of frequencies in hertz through which a sound glides evenly.

use std::f32::consts::TAU;

use fundsp::math::{rnd1, spline_noise, xerp};
use fundsp::prelude32::{bandpass, white};

use super::{Clip, RATE, frames, layer};

fn along(contour: &[f32], progress: f32) -> f32 {
    let last = contour.len() - 1;
    let position = progress * last as f32;
    let index = (position as usize).min(last);
    xerp(contour[index], contour[(index + 1).min(last)], position.fract())
}

/// A filter with steep enough skirts that low noise carries no hiss. It takes a sample and the centre frequency.
fn formant(sharpness: f32) -> impl FnMut(f32, f32) -> f32 {
    let mut stages = [bandpass(), bandpass()];
    move |sample, hertz| stages.iter_mut().fold(sample, |x, stage| stage.tick(&[x, hertz, sharpness].into())[0])
}

/// Noise around a moving frequency. A `sharpness` of 0.5 is a wash, and 8 is nearly a whistle.
pub fn band(seconds: f32, contour: &[f32], sharpness: f32) -> Clip {
    let (mut noise, mut filter) = (white(), formant(sharpness));
    noise.set_hash(u64::from((seconds * contour[0]).to_bits()));
    Clip::from_fn(seconds, |progress| filter(noise.get_mono(), along(contour, progress))).levelled()
}

/// Moving air that peaks at `crest`: a breath, or something swung.
pub fn air(seconds: f32, contour: &[f32], crest: f32) -> Clip {
    band(seconds, contour, 1.5).swell(crest)
}

pub fn tone(seconds: f32, contour: &[f32]) -> Clip {
    let mut phase = 0.0_f32;
    Clip::from_fn(seconds, |progress| {
        phase = (phase + along(contour, progress) / RATE).fract();
        (TAU * phase).sin()
    })
}

/// A voice: an unsteady, breathy buzz at `pitch` through a mouth whose lowest resonance follows `vowel`.
pub fn vocal(seconds: f32, pitch: &[f32], vowel: &[f32]) -> Clip {
    let mut mouth = [(1.0, 1.0), (1.9, 0.9), (4.3, 0.7)].map(|(ratio, gain)| (ratio, gain, formant(2.5)));
    let (mut phase, mut breath) = (0.0_f32, white());
    Clip::from_fn(seconds, |progress| {
        let waver = 1.0 + 0.05 * spline_noise(1, progress * seconds * 45.0);
        phase = (phase + along(pitch, progress) * waver / RATE).fract();
        let buzz = phase - 0.5 + 0.3 * phase * breath.get_mono();
        let vowel = along(vowel, progress);
        mouth.iter_mut().map(|(ratio, gain, filter)| *gain * filter(buzz, vowel * *ratio)).sum()
    })
    .levelled()
}

/// A body ringing in `(hertz, gain, seconds to fall 60 dB)` modes.
pub fn resonance(modes: impl IntoIterator<Item = (f32, f32, f32)>) -> Clip {
    let mut sum = Vec::new();
    for (hertz, gain, seconds) in modes.into_iter().filter(|mode| mode.0 < 9000.0) {
        let length = frames(seconds);
        sum.resize(sum.len().max(length), 0.0);
        // A shrinking, turning vector costs four products a sample, where a sine and an exponential cost far more.
        let shrink = 0.001_f32.powf(1.0 / length as f32);
        let (sin, cos) = (TAU * hertz / RATE).sin_cos();
        let (sin, cos, mut x, mut y) = (sin * shrink, cos * shrink, gain, 0.0);
        for sample in &mut sum[..length] {
            *sample += y;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
    }
    Clip(sum)
}

/// Debris: `count` grains that thin out and fade over `seconds`. Each is made from a random number from 0 to 1.
pub fn scatter(seconds: f32, count: u64, grain: impl Fn(f32) -> Clip) -> Clip {
    layer((0..count).map(|index| {
        let random = |stream: u64| rnd1(count * 1000 + index * 3 + stream) as f32;
        let progress = (index as f32 + random(0)) / count as f32;
        (seconds * progress.powf(1.6), (1.0 - 0.85 * progress) * (0.4 + 0.6 * random(1)), grain(random(2)))
    }))
}
