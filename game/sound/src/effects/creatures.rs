//! Breath, hooves and voices.

use crate::synth::{Clip, air, band, clay, layer, scatter, thump, tone, vocal};

use super::world::gravel;

pub const STRIDE_SECONDS: f32 = 0.34;

/// Two blasts through flapping nostrils, over a growl.
pub fn snort() -> Clip {
    let blast = |seconds| {
        layer([
            (0.0, 1.0, air(seconds, &[1300.0, 900.0, 520.0], 0.12)),
            (0.0, 0.4, air(seconds, &[3200.0, 2100.0], 0.1)),
        ])
        .flutter(41.0, 0.75)
    };
    let growl = vocal(0.45, &[72.0, 84.0, 55.0], &[300.0, 380.0, 240.0]).swell(0.25);
    layer([(0.0, 0.8, blast(0.14)), (0.17, 1.0, blast(0.38)), (0.15, 0.55, growl)])
}

fn hoof(hertz: f32) -> Clip {
    layer([(0.0, 0.8, clay(hertz, 0.07)), (0.0, 0.55, thump(hertz / 6.0, 0.13)), (0.005, 0.12, gravel(0.07, 4))])
}

/// Three beats and a gap, the last beat the heaviest. The first waits for a held sound to fade in.
pub fn hooves() -> Clip {
    layer([(0.03, 0.7, hoof(640.0)), (0.105, 0.8, hoof(540.0)), (0.19, 1.0, hoof(450.0))])
}

pub fn stamp() -> Clip {
    layer([
        (0.0, 0.6, hoof(470.0)),
        (0.04, 0.7, hoof(380.0)),
        (0.04, 1.0, thump(58.0, 0.4)),
        (0.07, 0.15, gravel(0.3, 11)),
    ])
}

pub fn thud() -> Clip {
    let winded = vocal(0.25, &[105.0, 62.0], &[420.0, 280.0]).swell(0.15);
    layer([
        (0.0, 1.2, thump(52.0, 0.55)),
        (0.0, 0.8, clay(190.0, 0.2)),
        (0.07, 0.25, winded),
        (0.1, 0.1, gravel(0.4, 9)),
    ])
}

pub fn pant() -> Clip {
    layer([(0.0, 1.0), (0.4, 0.8), (0.82, 0.55)].into_iter().flat_map(|(start, gain)| {
        [
            (start, gain, air(0.22, &[850.0, 560.0], 0.2)),
            (start, gain * 0.35, vocal(0.2, &[88.0, 68.0], &[480.0, 380.0]).swell(0.25)),
            (start + 0.23, gain * 0.3, air(0.14, &[1200.0, 1700.0], 0.6)),
        ]
    }))
}

pub fn boulder_throw() -> Clip {
    let heave = vocal(0.3, &[80.0, 112.0, 74.0], &[330.0, 560.0, 400.0]).swell(0.4);
    layer([(0.0, 0.8, heave), (0.12, 1.0, air(0.55, &[160.0, 480.0, 190.0], 0.35).flutter(11.0, 0.5))])
}

/// A hiss and a rattle over two tones that rise, a semitone apart.
pub fn gaze() -> Clip {
    layer([
        (0.0, 0.45, air(0.9, &[3800.0, 5600.0], 0.55).flutter(23.0, 0.6)),
        (0.0, 0.4, tone(0.95, &[620.0, 880.0, 930.0]).swell(0.7)),
        (0.0, 0.4, tone(0.95, &[657.0, 932.0, 985.0]).swell(0.7)),
        (0.0, 0.3, tone(0.95, &[155.0, 220.0, 232.0]).swell(0.7)),
    ])
}

/// Crackling that gathers, sinks and sets solid.
pub fn petrify() -> Clip {
    layer([
        (0.0, 0.6, scatter(0.45, 34, |random| clay(700.0 + 1800.0 * random, 0.03)).reversed()),
        (0.0, 0.5, band(0.5, &[1700.0, 260.0], 3.0).ragged(60.0).swell(0.7)),
        (0.47, 0.9, clay(260.0, 0.25)),
        (0.47, 0.7, thump(70.0, 0.3)),
    ])
}

/// A rattle in the throat that rises towards the attack.
pub fn growl() -> Clip {
    layer([
        (0.0, 1.0, vocal(0.65, &[58.0, 70.0, 104.0], &[260.0, 380.0, 620.0]).flutter(31.0, 0.7)),
        (0.0, 0.25, air(0.65, &[600.0, 1500.0], 0.7)),
    ])
    .swell(0.6)
}

/// A blow on the floor, and stones that rattle away.
pub fn tremor() -> Clip {
    layer([(0.0, 1.1, thump(46.0, 0.6)), (0.0, 0.6, clay(210.0, 0.18)), (0.05, 0.45, gravel(0.9, 30))])
}

pub fn boss_roar() -> Clip {
    let vowel = [300.0, 640.0, 720.0, 600.0, 280.0];
    layer([
        (0.0, 1.0, vocal(1.7, &[70.0, 128.0, 122.0, 104.0, 56.0], &vowel).flutter(29.0, 0.55)),
        (0.0, 0.7, vocal(1.7, &[47.0, 66.0, 62.0, 54.0, 38.0], &[180.0, 300.0, 170.0])),
        (0.0, 0.3, band(1.7, &[700.0, 1900.0, 1500.0, 500.0], 1.0).ragged(33.0)),
    ])
    .driven(1.3)
    .swell(0.25)
}
