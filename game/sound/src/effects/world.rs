//! Lightning, fire and stone.

use crate::synth::{Clip, air, band, bronze, clay, layer, scatter, thump, tone};

/// Held, each swell of the hum begins as the last is half over, and the two add up to a steady level.
pub const HUM_SECONDS: f32 = 2.0;

pub fn gravel(seconds: f32, count: u64) -> Clip {
    scatter(seconds, count, |random| band(0.025, &[1200.0 + 2400.0 * random], 1.5).struck())
}

fn sparks(seconds: f32, count: u64) -> Clip {
    scatter(seconds, count, |random| band(0.008, &[2500.0 + 4000.0 * random], 1.0).struck())
}

/// Thunder that gathers, with enough in the middle of the range to warn through small speakers.
pub fn rumble() -> Clip {
    layer([
        (0.0, 1.0, band(1.3, &[70.0, 110.0, 65.0], 0.8).ragged(13.0).swell(0.2)),
        (0.0, 1.0, band(1.1, &[260.0, 430.0, 190.0], 0.7).ragged(21.0).swell(0.1)),
        (0.05, 0.14, sparks(0.6, 19).reversed()),
    ])
}

/// The air tears, the arc buzzes, and thunder rolls off.
pub fn zap() -> Clip {
    layer([
        (0.0, 2.0, band(0.55, &[5200.0, 2400.0, 1100.0], 0.4).ragged(170.0).struck()),
        (0.0, 0.6, tone(0.2, &[3000.0, 620.0, 210.0, 110.0]).driven(3.0).flutter(95.0, 0.8).struck()),
        (0.015, 0.45, thump(62.0, 0.4)),
        (0.03, 0.65, band(1.5, &[520.0, 170.0, 90.0, 65.0], 0.6).ragged(17.0).struck()),
        (0.05, 0.9, sparks(0.4, 16)),
    ])
    .driven(1.2)
}

/// Every frequency is a whole number of hertz, so overlapping repeats stay in phase.
pub fn hum() -> Clip {
    let partials =
        [(110.0, 0.6), (220.0, 0.5), (223.0, 0.2), (330.0, 0.3), (550.0, 0.14), (1760.0, 0.04), (1767.0, 0.04)];
    let drone = partials.map(|(hertz, gain)| (0.0, gain, tone(HUM_SECONDS, &[hertz])));
    let sizzle = band(HUM_SECONDS, &[4600.0], 1.5).flutter(110.0, 1.0).ragged(19.0);
    layer(drone.into_iter().chain([(0.0, 0.3, sizzle), (0.5, 1.8, sparks(1.2, 14))])).swell(0.5)
}

/// The shell cracks and tinkles away as the hum runs down.
pub fn thaw() -> Clip {
    layer([
        (0.0, 0.7, clay(2300.0, 0.06)),
        (0.01, 0.5, scatter(0.33, 10, |random| bronze(2200.0 + 2300.0 * random, 0.22))),
        (0.0, 0.18, tone(0.3, &[220.0, 90.0]).struck()),
        (0.0, 0.15, air(0.35, &[5000.0, 2200.0], 0.15)),
    ])
}

pub fn crumble() -> Clip {
    layer([
        (0.0, 0.55, thump(60.0, 0.4)),
        (0.0, 0.8, band(1.2, &[420.0, 130.0], 0.6).ragged(27.0).struck()),
        (0.0, 1.1, scatter(0.9, 22, |random| clay(190.0 + 620.0 * random, 0.09))),
        (0.08, 0.55, gravel(1.1, 40)),
    ])
}

pub fn boulder_bounce() -> Clip {
    layer([(0.0, 1.0, thump(72.0, 0.28)), (0.0, 0.9, clay(270.0, 0.12)), (0.02, 0.25, gravel(0.22, 8))])
}

pub fn fire() -> Clip {
    layer([
        (0.0, 1.0, band(0.9, &[170.0, 520.0, 340.0, 210.0], 0.7).ragged(24.0).swell(0.18)),
        (0.0, 0.25, air(0.7, &[1100.0, 2500.0, 1500.0], 0.2)),
        (0.08, 1.6, sparks(0.8, 18)),
    ])
}

pub fn burn() -> Clip {
    layer([
        (0.0, 0.7, band(0.42, &[5200.0, 3600.0], 1.0).ragged(140.0).swell(0.08)),
        (0.0, 0.7, air(0.16, &[300.0, 620.0], 0.2)),
        (0.0, 0.9, sparks(0.35, 12)),
    ])
}

/// A bolt is drawn, then a slab grinds along and settles.
pub fn door() -> Clip {
    layer([
        (0.0, 0.6, bronze(420.0, 0.18)),
        (0.0, 0.5, clay(700.0, 0.05)),
        (0.08, 0.7, band(0.85, &[150.0, 230.0, 200.0], 1.5).flutter(27.0, 0.6).swell(0.4)),
        (0.08, 0.3, band(0.85, &[700.0, 1050.0], 1.5).ragged(70.0).swell(0.5)),
        (0.82, 0.9, boulder_bounce()),
    ])
}
