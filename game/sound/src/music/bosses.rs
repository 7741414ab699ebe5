//! The themes of the three bosses.

use super::notation::{CHROMATIC, MIXOLYDIAN, PHRYGIAN, Score, Section};

/// A war dance in nine (2 + 2 + 2 + 3).
pub const ASTERION: Score = {
    const CIRCLING: Section = Section {
        melody: "1 - 1 2 3 - 2 1 2 | 1 - 5 - 4 3 43 2 1 | 7, - 7, 1 2 - 4 2 7, | 3 2 1 7, 1 - - - - | \
                 1 - 1 2 3 - 4 5 6 | 5 - 1' - 7 6 76 5 4 | 6 5 4 3 4 3 2 3 2 | 1 - 1 - 1 - - - -",
        roots: "1 1 7, 1 1 4 2 1",
        figure: "1 - 1' 1 5 - 1 1' 5",
        drum: "D - S t D - S t t | D t S t D D S tt tt",
        gain: 1.0,
    };
    const ONSLAUGHT: Section = Section {
        melody: "1'1' 1'1' 1' - 2' - 1' 7 6 | 77 77 7 - 1' - 7 6 5 | 66 66 6 - 7 - 6 5 4 | 5 - 3 4 5 - - - - | \
                 4 5 6 7 1' - 2' 1' 7 | 2' - 4' - 3' 2' 3'2' 1' 7 | 2' 1' 7 6 7 6 5 4 2 | 3 - 2 - 1 - - - -",
        roots: "4 7, 2 1 4 7, 2 1",
        figure: "1 5 1' 5 1 5 1' 5 1'",
        drum: "D tt S t D D S t S | D tt S t D t SS tt TT",
        gain: 1.05,
    };
    const STANDOFF: Section = Section {
        melody: "1 - 5 - - - - - - | - - - - - - 6 5 4 | 2 - 6 - - - - - - | - - - - - - 7 6 5 | \
                 4 - 1' - - - - - - | 2' - - - 1' - 7 - - | 6 - - - 5 - 4 - - | 5 4 3 2 3 2 1 2 7,",
        roots: "1 1 2 2 4 7, 2 1",
        figure: "1 - 1 - 1 - 1 5 1'",
        drum: "D - D - S - t t t | D - D - S - tt tt TT",
        gain: 1.05,
    };
    Score {
        tonic: 62,
        mode: CHROMATIC,
        steps_in_bar: 9,
        step_seconds: 0.15,
        sections: &[CIRCLING, ONSLAUGHT, STANDOFF, Section { drum: ONSLAUGHT.drum, ..CIRCLING }, ONSLAUGHT],
    }
};

/// A chase at a gallop, in three threes. Its call is played three times over, higher each time, once for each head.
pub const CERBERUS: Score = {
    const HEADS: Section = Section {
        melody: "1 - 1 2 - 1 5 - - | 4 - 4 5 - 4 1' - - | 1' - 1' 2' - 1' 4' - - | 3' 2' 1' 7 6 5 4 3 2 | \
                 1 - 1 2 - 1 5 - - | 4 - 4 5 - 4 7 - - | 6 - 6 7 - 6 2' - 1' | 7 6 5 4 3 2 1 - -",
        roots: "1 4 4 2 1 7, 2 1",
        figure: "1 - 1 1 - 1 4 - 1",
        drum: "D - t D - t S - t | D - t D - t S t t",
        gain: 1.0,
    };
    const PURSUIT: Section = Section {
        melody: "4 5 6 5 6 7 6 7 1' | 2' - 1' 2' - 1' 7 - - | 3 4 5 4 5 6 5 6 7 | 1' - 7 1' - 7 6 - - | \
                 2 3 4 3 4 5 4 5 6 | 7 - 6 7 - 1' 2' - 4' | 3' - 2' 1' - 7 6 - 5 | 4 - - 2 - - 2 3 2",
        roots: "4 2 3 6, 2 7, 3 2",
        figure: "1 - 5 1' - 5 1' - 5",
        drum: "D t t S t t D t S | D t t S t t S S tt",
        gain: 0.98,
    };
    const HOWL: Section = Section {
        melody: "1 4 7 1' - - - - - | 2' - - 1' - - 7 - - | 2 5 1' 2' - - - - - | 3' - - 2' - - 1' - - | \
                 4 7 3' 4' - - - - - | 5' - - 4' - - 2' - - | 1' - - 7 - - 5 - - | 4 - 4 3 - 3 2 - 2",
        drum: "D - d D - d D - d | D - d D - d S tt tt",
        ..HEADS
    };
    Score {
        tonic: 59,
        mode: MIXOLYDIAN,
        steps_in_bar: 9,
        step_seconds: 0.118,
        sections: &[HEADS, PURSUIT, Section { drum: PURSUIT.drum, ..HEADS }, HOWL, PURSUIT, HEADS],
    }
};

/// A heavy march in eight (3 + 3 + 2). It takes the rising fifth of the title theme, and answers with falling runs.
pub const ZEUS: Score = {
    const THRONE: Section = Section {
        melody: "1 - - 5 - - 5 - | 1' - - 7 - - 5 - | 6 - - 4 - - 6 7 | 5 - - - - - 1'7 65 | \
                 1 - - 5 - - 5 - | 3' - - 2' - - 1' - | 7 - - 2' - - 7 5 | 1' - - - 1'7 65 43 2",
        roots: "1 3 4 5, 1 3 7, 1",
        figure: "1 5 1' 1 5 1' 1 5",
        drum: "D - t D - t S - | D - t D - t SS tt",
        gain: 1.02,
    };
    const BOLTS: Section = Section {
        melody: "5'4' 3'2' 1' 5 - - 1' - | 4'3' 2'1' 7 4 - - 7 - | 3'2' 1'7 6 4 - - 6 1' | 2' - - 5 - - 56 71' | \
                 5'4' 3'2' 1' 3' - - 5' - | 4'3' 2'1' 7 2' - - 4' - | 3' 2' 1' 2' 1' 7 1' 6 | 5 - - 5 - - 5 -",
        roots: "1 7, 4 5, 3 7, 4 5,",
        figure: "1 1' 5 1 1' 5 3' 1'",
        drum: "D tt t S t t D S | D tt t S t t TT SS",
        gain: 1.0,
    };
    const THUNDER: Section = Section {
        melody: "1'1' 1'1' 1'1' 3' - - 2' - | 77 77 77 2' - - 1' - | 66 66 66 1' - - 7 6 | 5 - - - - - - - | \
                 33 33 33 5 - - 7 - | 44 44 44 6 - - 1' - | 55 55 55 7 - - 2' - | 3' - - 2' - - 7 5",
        roots: "1 7, 4 5, 3 4 5, 7,",
        figure: "1 - - 5 - - 1' -",
        drum: "dd dd dd D - - S - | dd dd dd D - - S tt",
        gain: 1.0,
    };
    Score {
        tonic: 57,
        mode: PHRYGIAN,
        steps_in_bar: 8,
        step_seconds: 0.17,
        sections: &[THRONE, BOLTS, THUNDER, Section { drum: BOLTS.drum, ..THRONE }, BOLTS],
    }
};
