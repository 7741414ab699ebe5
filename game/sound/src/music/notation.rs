//! How scores are written down.
//!
//! Bars are separated by `|` and steps by spaces. The symbols within one step share it equally.
//! `1` to `7` are degrees of the mode, raised an octave by a following `'` and lowered by `,`; `-` plays nothing new.
//! The drum has `D` (doum), `S` (slap) and `T` (tek), and `d` and `t` for light strokes.

/// Semitones above the tonic.
pub type Mode = [i32; 7];

// Modes have their ancient names, which differ from the church modes called the same.
pub const DORIAN: Mode = [0, 1, 3, 5, 7, 8, 10];
pub const PHRYGIAN: Mode = [0, 2, 3, 5, 7, 9, 10];
pub const LYDIAN: Mode = [0, 2, 4, 5, 7, 9, 11];
pub const HYPOLYDIAN: Mode = [0, 2, 4, 6, 7, 9, 11];
pub const MIXOLYDIAN: Mode = [0, 1, 3, 5, 6, 8, 10];
/// Dorian with its lower tetrachord stretched around a gap of three semitones, as in Greek folk music.
pub const CHROMATIC: Mode = [0, 1, 4, 5, 7, 8, 10];

pub struct Score {
    /// A MIDI pitch.
    pub tonic: i32,
    pub mode: Mode,
    pub steps_in_bar: usize,
    pub step_seconds: f32,
    pub sections: &'static [Section],
}

#[derive(Clone, Copy)]
pub struct Section {
    pub melody: &'static str,
    /// One degree for each bar of the melody.
    pub roots: &'static str,
    /// One bar for the second lyre, which plays it from each root, an octave down.
    pub figure: &'static str,
    /// Bars for the drum, repeated to the section's length.
    pub drum: &'static str,
    pub gain: f32,
}

/// A symbol and where it falls, in steps from the start of its line.
pub struct Mark {
    pub step: f32,
    pub symbol: char,
    octave: i32,
}

impl Mark {
    /// Scale steps above the tonic.
    pub fn degree(&self) -> i32 {
        self.symbol as i32 - '1' as i32 + 7 * self.octave
    }
}

impl Section {
    pub fn bars(&self) -> usize {
        self.melody.split('|').count()
    }
}

impl Score {
    pub fn seconds(&self) -> f32 {
        (self.sections.iter().map(Section::bars).sum::<usize>() * self.steps_in_bar) as f32 * self.step_seconds
    }

    pub fn pitch(&self, degree: i32) -> u8 {
        (self.tonic + 12 * degree.div_euclid(7) + self.mode[degree.rem_euclid(7) as usize]) as u8
    }

    /// Reads whole bars.
    pub fn read(&self, line: &str) -> Vec<Mark> {
        for bar in line.split('|') {
            debug_assert_eq!(bar.split_whitespace().count(), self.steps_in_bar, "steps in the bar `{bar}`");
        }
        marks(line)
    }
}

pub fn marks(line: &str) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for (index, step) in line.split_whitespace().filter(|&word| word != "|").enumerate() {
        let share = 1.0 / step.chars().filter(|symbol| !matches!(symbol, '\'' | ',')).count() as f32;
        let mut position = index as f32;
        for symbol in step.chars() {
            match (symbol, marks.last_mut()) {
                ('\'', Some(mark)) => mark.octave += 1,
                (',', Some(mark)) => mark.octave -= 1,
                _ => {
                    marks.push(Mark { step: position, symbol, octave: 0 });
                    position += share;
                }
            }
        }
    }
    marks.retain(|mark| mark.symbol != '-');
    marks
}
