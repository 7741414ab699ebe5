//! The things that get plucked and struck.

use std::f32::consts::PI;

use fundsp::math::midi_hz;

use super::{Clip, band, layer, resonance, tone};

/// A gut string at a MIDI pitch, plucked near one end, over a small hollow body.
pub fn lyre(pitch: u8) -> Clip {
    const PLUCK_POINT: f32 = 0.17;
    let fundamental = midi_hz(f32::from(pitch));
    let sustain = 4.2 * (220.0 / fundamental).powf(0.4);
    let partials = (1..=24_u8).map(f32::from).map(|number| {
        let stiffness = 1.0 + 0.000_04 * number * number;
        let hertz = fundamental * number * stiffness;
        let gain = (PI * number * PLUCK_POINT).sin() / number.powf(1.25) * body_response(hertz);
        (hertz, gain, sustain / (1.0 + 0.3 * (number - 1.0) + (hertz / 2300.0).powi(2)))
    });
    // A string also swings sideways, slightly out of tune with itself, and the beating keeps the note alive.
    let sideways = [1.0, 2.0].map(|number| (fundamental * number * 1.002, 0.13 / number, sustain / number));
    let body = [(196.0, 0.07, 0.12), (410.0, 0.06, 0.08)];
    let finger = band(0.02, &[2800.0, 1600.0], 0.8).struck();
    layer([(0.0, 1.0, resonance(partials.chain(sideways).chain(body))), (0.0, 0.12, finger)])
}

fn body_response(hertz: f32) -> f32 {
    let hump = |centre: f32, octaves: f32| (-((hertz / centre).log2() / octaves).powi(2)).exp();
    0.7 + 0.6 * hump(380.0, 0.7) + 0.4 * hump(1100.0, 0.4) + 0.5 * hump(2500.0, 0.5)
}

/// A way to hit the frame drum.
#[derive(Clone, Copy)]
pub enum Stroke {
    /// The open, deep stroke.
    Doum,
    /// A fingertip on the rim.
    Tek,
    /// A flat hand that stops the skin.
    Slap,
}

impl Stroke {
    pub fn clip(self) -> Clip {
        match self {
            Self::Doum => layer([
                (0.0, 1.0, tone(0.55, &[98.0, 76.0, 74.0, 73.0, 73.0, 73.0, 73.0]).struck()),
                (0.0, 0.8, membrane(0.55, 0.78)),
                (0.0, 0.3, band(0.05, &[900.0, 400.0], 0.7).struck()),
            ]),
            Self::Tek => {
                layer([(0.0, 0.13, membrane(0.2, 1.2)), (0.0, 0.7, band(0.06, &[3200.0, 2200.0], 0.7).struck())])
            }
            Self::Slap => {
                layer([(0.0, 0.4, membrane(0.16, 1.0)), (0.0, 1.4, band(0.11, &[1500.0, 900.0], 0.5).struck())])
            }
        }
    }
}

/// The overtones of a round membrane, each `tilt` times as strong as the one below.
fn membrane(seconds: f32, tilt: f32) -> Clip {
    let ratios = [1.59_f32, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.83, 5.98, 7.3];
    resonance(ratios.iter().zip(0..).map(|(ratio, n)| (74.0 * ratio, 0.4 * tilt.powi(n), seconds / ratio.powf(0.3))))
}

/// Something heavy meeting the ground.
pub fn thump(hertz: f32, seconds: f32) -> Clip {
    layer([
        (0.0, 1.0, tone(seconds, &[hertz * 2.2, hertz * 1.1, hertz, hertz * 0.85, hertz * 0.8]).struck()),
        (0.0, 0.7, band(seconds * 0.6, &[hertz * 6.0, hertz * 2.5], 0.7).struck()),
    ])
    .driven(1.5)
}

/// A knock on pottery, stone or wood: a few dry, unrelated modes.
pub fn clay(hertz: f32, seconds: f32) -> Clip {
    let modes = [(1.0, 0.6), (1.58, 0.45), (2.37, 0.3), (3.41, 0.18)];
    layer([
        (0.0, 1.0, resonance(modes.map(|(ratio, gain)| (hertz * ratio, gain, seconds / f32::sqrt(ratio))))),
        (0.0, 0.6, band(0.015, &[(hertz * 2.0).min(6000.0)], 0.7).struck()),
    ])
}

/// Struck metal, whose paired modes beat against each other.
pub fn bronze(hertz: f32, seconds: f32) -> Clip {
    let modes = [(1.0, 0.5), (1.007, 0.25), (2.0, 0.2), (2.76, 0.3), (2.78, 0.15), (4.07, 0.14), (5.4, 0.1)];
    resonance(modes.map(|(ratio, gain)| (hertz * ratio, gain, seconds / f32::sqrt(ratio))))
}
