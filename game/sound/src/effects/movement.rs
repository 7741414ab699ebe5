//! The hero's steps, jump and dash.

use crate::synth::{Clip, air, band, layer, thump};

use super::world::gravel;

fn scuff(seconds: f32, hertz: f32) -> Clip {
    band(seconds, &[hertz, hertz * 0.6], 0.7).struck()
}

/// Heel, then toe.
pub fn footstep() -> Clip {
    layer([(0.0, 0.7, thump(115.0, 0.07)), (0.0, 0.6, scuff(0.05, 1100.0)), (0.03, 0.35, scuff(0.07, 2200.0))])
}

pub fn quick_step() -> Clip {
    layer([(0.0, 0.5, thump(160.0, 0.05)), (0.0, 1.0, scuff(0.06, 2600.0))])
}

pub fn jump() -> Clip {
    layer([
        (0.0, 0.6, thump(150.0, 0.06)),
        (0.0, 0.5, scuff(0.05, 1900.0)),
        (0.01, 0.5, air(0.17, &[480.0, 1700.0], 0.3)),
    ])
}

pub fn land() -> Clip {
    layer([(0.0, 1.0, thump(88.0, 0.15)), (0.012, 0.7, scuff(0.11, 1300.0)), (0.02, 0.12, gravel(0.1, 5))])
}

pub fn dash() -> Clip {
    layer([
        (0.0, 0.6, thump(120.0, 0.08)),
        (0.0, 0.8, air(0.3, &[900.0, 2900.0, 1700.0, 900.0], 0.15)),
        (0.0, 0.5, air(0.22, &[420.0, 220.0], 0.15)),
    ])
}
