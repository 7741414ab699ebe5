//! Short phrases that tell the player something: rising for gain, falling for loss. Pitches are MIDI numbers
//! around D, the tonic of the title theme.

use fundsp::math::midi_hz;

use crate::synth::{Clip, Stroke, air, bronze, clay, layer, lyre};

use super::combat::shatter;

/// Plucks strings `gap` seconds apart and lets each ring for `ring` seconds.
fn run(pitches: &[u8], gap: f32, ring: f32) -> Clip {
    layer(pitches.iter().zip(0_u8..).map(|(&pitch, index)| (f32::from(index) * gap, 1.0, lyre(pitch).damped(ring))))
}

fn chime(pitch: u8, seconds: f32) -> Clip {
    bronze(midi_hz(f32::from(pitch)), seconds)
}

pub fn gauge_empty() -> Clip {
    let guttering = air(0.42, &[1300.0, 420.0], 0.15).flutter(17.0, 0.8);
    layer([(0.0, 1.0, run(&[57, 56, 51], 0.085, 0.14)), (0.0, 0.4, guttering)])
}

pub fn sprint_refill() -> Clip {
    layer([(0.0, 0.3, air(0.2, &[900.0, 2600.0], 0.7)), (0.04, 1.0, run(&[74, 81], 0.08, 0.4))])
}

pub fn heal() -> Clip {
    layer([(0.0, 1.0, run(&[62, 66, 69, 74, 78], 0.07, 1.0)), (0.3, 0.25, chime(86, 1.1))])
}

pub fn haste() -> Clip {
    layer([
        (0.0, 1.0, run(&[69, 71, 74, 76, 79, 81, 83, 86], 0.032, 0.3)),
        (0.0, 0.5, air(0.5, &[700.0, 4600.0], 0.55)),
    ])
}

pub fn pickup() -> Clip {
    layer([(0.0, 0.7, chime(81, 0.3)), (0.075, 1.0, chime(86, 0.8))])
}

pub fn checkpoint() -> Clip {
    layer([(0.0, 0.6, Stroke::Doum.clip()), (0.0, 0.8, run(&[50, 57, 62, 69], 0.035, 1.5)), (0.2, 0.8, chime(74, 1.8))])
}

/// A run on the whole-tone scale, then a bell.
pub fn secret() -> Clip {
    layer([
        (0.0, 1.0, run(&[70, 74, 72, 76, 80], 0.11, 0.6)),
        (0.6, 0.8, run(&[69, 81], 0.02, 1.2)),
        (0.62, 0.4, chime(88, 1.4)),
    ])
}

/// A shatter, then four falling notes of the Dorian mode.
pub fn player_death() -> Clip {
    layer([
        (0.0, 1.0, shatter()),
        (0.0, 0.7, Stroke::Doum.clip()),
        (0.3, 0.55, run(&[67, 65, 63], 0.22, 0.5)),
        (1.0, 0.45, run(&[50, 57, 62], 0.03, 1.5)),
        (1.0, 0.5, Stroke::Doum.clip()),
    ])
}

/// A shatter played backwards, then a chord.
pub fn respawn() -> Clip {
    layer([(0.0, 0.45, shatter().damped(0.45).reversed()), (0.44, 0.8, run(&[62, 69, 74], 0.03, 0.9))])
}

/// Strings played backwards, over a whirring spindle.
pub fn thread() -> Clip {
    let spindle = air(0.75, &[800.0, 3000.0], 0.75).flutter(26.0, 0.8);
    layer([
        (0.0, 1.0, run(&[86, 81, 76, 74, 69, 62], 0.07, 0.4).reversed()),
        (0.0, 0.3, spindle),
        (0.74, 0.4, chime(86, 0.5)),
    ])
}

pub fn level_complete() -> Clip {
    layer([
        (0.0, 0.8, Stroke::Doum.clip()),
        (0.0, 0.9, run(&[62, 69, 69, 71, 73], 0.15, 0.4)),
        (0.3, 0.5, Stroke::Tek.clip()),
        (0.45, 0.5, run(&[55, 62], 0.02, 0.45)),
        (0.6, 0.5, Stroke::Tek.clip()),
        (0.75, 0.6, Stroke::Slap.clip()),
        (0.9, 1.0, Stroke::Doum.clip()),
        (0.9, 0.7, run(&[50, 57, 62, 66, 69, 74], 0.022, 2.0)),
        (1.02, 0.4, chime(86, 1.9)),
    ])
}

pub fn menu_move() -> Clip {
    layer([(0.0, 1.0, lyre(69).damped(0.12)), (0.0, 0.25, clay(1300.0, 0.03))])
}

pub fn menu_confirm() -> Clip {
    run(&[69, 74], 0.06, 0.45)
}

pub fn menu_back() -> Clip {
    run(&[69, 62], 0.06, 0.22)
}
