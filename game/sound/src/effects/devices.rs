//! Plates, lifts, crumbling floors and columns.

use super::world::{boulder_bounce, crumble, gravel};
use crate::synth::{Clip, band, bronze, clay, layer, scatter, thump, tone};

pub fn door_shut() -> Clip {
    layer([
        (0.0, 0.4, band(0.14, &[900.0, 300.0], 1.5).swell(0.8)),
        (0.1, 1.0, boulder_bounce()),
        (0.1, 0.5, bronze(310.0, 0.3)),
    ])
}

/// A catch falls, and a lower note follows. Coming up, the notes rise instead.
pub fn plate_down() -> Clip {
    layer([(0.0, 0.7, bronze(880.0, 0.08)), (0.06, 1.0, clay(440.0, 0.1)), (0.06, 0.5, thump(110.0, 0.14))])
}

pub fn plate_up() -> Clip {
    layer([(0.0, 1.0, clay(440.0, 0.07)), (0.07, 0.6, bronze(880.0, 0.12))])
}

/// A pawl runs over its teeth as the rope takes the weight.
pub fn winch() -> Clip {
    let teeth = [0.0, 0.16, 0.29, 0.4, 0.49, 0.57].map(|start| (start, 1.0 - start, clay(820.0, 0.035)));
    layer(teeth.into_iter().chain([(0.0, 0.5, band(0.7, &[190.0, 310.0], 3.0).flutter(31.0, 0.8).swell(0.4))]))
}

pub fn lift_stop() -> Clip {
    layer([(0.0, 0.8, thump(95.0, 0.18)), (0.0, 0.9, clay(360.0, 0.09)), (0.09, 0.3, clay(820.0, 0.035))])
}

pub fn creak() -> Clip {
    layer([(0.0, 1.0, scatter(0.4, 7, |random| clay(500.0 + 700.0 * random, 0.04))), (0.05, 0.6, gravel(0.45, 14))])
}

/// Stone grinds on stone, and sinks in pitch as it leans.
pub fn groan() -> Clip {
    layer([
        (0.0, 1.0, band(1.1, &[330.0, 260.0, 140.0], 3.0).flutter(22.0, 0.8).swell(0.3)),
        (0.0, 0.2, tone(1.1, &[98.0, 87.0, 62.0]).driven(2.0).swell(0.4)),
        (0.1, 0.35, gravel(0.9, 24)),
    ])
}

pub fn crash() -> Clip {
    layer([(0.0, 0.9, thump(48.0, 0.7)), (0.0, 1.0, crumble()), (0.17, 0.5, boulder_bounce())])
}
