//! Turns a score into timed notes, with accents and small random changes of timing and volume.

use std::sync::OnceLock;

use fundsp::math::rnd1;

use super::notation::{Mark, Score, Section, marks};
use crate::Placement;
use crate::synth::{Stroke, frames, lyre};

const MELODY: Placement = Placement { pan: 0.22, gain: 1.0 };
const SECOND_LYRE: Placement = Placement { pan: -0.45, gain: 0.5 };
const DRUM: Placement = Placement { pan: -0.05, gain: 1.0 };
const STRING_DECIBELS: f32 = -21.0;
/// Strings ring this many seconds past their written length, so that a line is joined up.
const OVERLAP: f32 = 0.06;

pub struct Note {
    /// In frames from the start of the theme.
    pub start: usize,
    /// Frames until it is damped.
    pub ring: usize,
    pub samples: &'static [f32],
    pub placement: Placement,
}

pub struct Arrangement {
    /// In order of their starts.
    pub notes: Vec<Note>,
    pub frames: usize,
}

impl Arrangement {
    pub(super) fn of(score: &Score) -> Self {
        let mut arranger = Arranger { score, notes: Vec::new(), first_step: 0.0, gain: 1.0 };
        for section in score.sections {
            arranger.gain = section.gain;
            arranger.melody(section);
            arranger.second_lyre(section);
            arranger.drum(section);
            arranger.first_step += arranger.steps(section.bars());
        }
        arranger.notes.sort_by_key(|note| note.start);
        Self { notes: arranger.notes, frames: frames(score.seconds()) }
    }
}

struct Arranger<'a> {
    score: &'a Score,
    notes: Vec<Note>,
    /// Where the current section starts, and how loud it is.
    first_step: f32,
    gain: f32,
}

impl Arranger<'_> {
    fn steps(&self, bars: usize) -> f32 {
        (bars * self.score.steps_in_bar) as f32
    }

    fn melody(&mut self, section: &Section) {
        let line = self.score.read(section.melody);
        let ends = line.iter().skip(1).map(|mark| mark.step).chain([self.steps(section.bars())]);
        for (mark, end) in line.iter().zip(ends) {
            let length = end - mark.step;
            // Passing notes are lighter than those that the tune rests on.
            let weight = 0.62 + 0.16 * length.min(2.0);
            self.add(mark.step, length, string(self.score.pitch(mark.degree())), MELODY, weight);
        }
    }

    fn second_lyre(&mut self, section: &Section) {
        let (roots, figure) = (marks(section.roots), self.score.read(section.figure));
        debug_assert_eq!(roots.len(), section.bars(), "roots in `{}`", section.roots);
        for (bar, root) in roots.iter().enumerate() {
            for (index, mark) in figure.iter().enumerate() {
                // A string rings until it is plucked again or the harmony moves.
                let again = figure[index + 1..].iter().find(|later| later.degree() == mark.degree());
                let length = again.map_or(self.steps(1), |later| later.step) - mark.step;
                let samples = string(self.score.pitch(root.degree() + mark.degree() - 7));
                self.add(self.steps(bar) + mark.step, length, samples, SECOND_LYRE, 0.8);
            }
        }
    }

    fn drum(&mut self, section: &Section) {
        for (bar, pattern) in section.drum.split('|').cycle().take(section.bars()).enumerate() {
            for Mark { step, symbol, .. } in self.score.read(pattern) {
                let weight = if symbol.is_uppercase() { 0.9 } else { 0.42 };
                self.add(self.steps(bar) + step, self.steps(1), stroke(symbol), DRUM, weight);
            }
        }
    }

    fn add(&mut self, step: f32, length: f32, samples: &'static [f32], part: Placement, weight: f32) {
        let random = |stream: usize| rnd1((self.notes.len() * 2 + stream) as u64) as f32;
        let accent = if step % self.steps(1) == 0.0 { 1.15 } else { 1.0 };
        let gain = part.gain * self.gain * weight * accent * (0.88 + 0.12 * random(0));
        self.notes.push(Note {
            start: frames((self.first_step + step) * self.score.step_seconds + 0.009 * random(1)),
            ring: frames(length * self.score.step_seconds + OVERLAP),
            samples,
            placement: Placement { gain, ..part },
        });
    }
}

fn string(pitch: u8) -> &'static [f32] {
    static CACHE: [OnceLock<Vec<f32>>; 256] = [const { OnceLock::new() }; 256];
    CACHE[usize::from(pitch)].get_or_init(|| lyre(pitch).finished(STRING_DECIBELS))
}

fn stroke(symbol: char) -> &'static [f32] {
    static CACHE: [OnceLock<Vec<f32>>; 3] = [const { OnceLock::new() }; 3];
    let (stroke, decibels) = match symbol.to_ascii_uppercase() {
        'D' => (Stroke::Doum, -28.0),
        'S' => (Stroke::Slap, -29.0),
        _ => (Stroke::Tek, -33.0),
    };
    CACHE[stroke as usize].get_or_init(|| stroke.clip().finished(decibels))
}
