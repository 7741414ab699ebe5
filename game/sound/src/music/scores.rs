//! The themes of the title, the acts and the ending.

use super::notation::{DORIAN, HYPOLYDIAN, LYDIAN, MIXOLYDIAN, PHRYGIAN, Score, Section};

/// A lilting song in six, which opens with the hero's rising fifth.
pub const TITLE: Score = {
    const CALL: Section = Section {
        melody: "1 - 5 5 - - | 6 7 6 5 - 4 | 3 - 4 5 - 3 | 2 - 1 7, - - | \
                 1 - 5 5 - - | 6 7 1' 2' - 7 | 1' 7 6 5 - 4 | 5 - - - - -",
        roots: "1 4 3 7, 1 7, 4 5,",
        figure: "1 - 5 1' - -",
        drum: "D - - - - - | d - - - - t",
        gain: 0.95,
    };
    const ANSWER: Section = Section {
        melody: "1 - 5 5 - 45 | 6 7 6 5 - 4 | 3 - 4 5 - 43 | 2 - 1 7, - - | \
                 3 - 4 5 - 1' | 7 6 5 4 - 6 | 5 4 3 2 - 7, | 1 - - - - -",
        roots: "1 4 3 7, 3 4 5, 1",
        figure: "1 5 1' 5 1' 5",
        drum: "D - t T - t | D - t T t t",
        ..CALL
    };
    const FLIGHT: Section = Section {
        melody: "3' - - 2' - 1' | 2' - 7 5 - - | 1' - - 7 - 6 | 7 - 5 3 - - | \
                 4 5 6 1' - 6 | 5 6 7 2' - 7 | 3' 2' 1' 2' 1' 7 | 5 - - 4 3 2",
        roots: "3 7, 4 3 4 5, 7, 5,",
        figure: "1 5 1' 3' 1' 5",
        drum: "D - t S - t | D t t S - tt",
        gain: 1.05,
    };
    Score { tonic: 62, mode: PHRYGIAN, steps_in_bar: 6, step_seconds: 0.29, sections: &[CALL, ANSWER, FLIGHT, ANSWER] }
};

/// A dance in seven (3 + 2 + 2) whose tune keeps turning back on itself.
pub const LABYRINTH: Score = {
    const WINDING: Section = Section {
        melody: "1 - 2 3 - 2 1 | 2 - 3 4 - 3 2 | 3 4 5 4 3 2 3 | 1 - - 7, - 1 - | \
                 1 - 2 3 - 4 5 | 6 - 5 4 - 3 4 | 2 3 4 3 2 32 7, | 1 - - - - - -",
        roots: "1 7, 3 1 1 4 7, 1",
        figure: "1 - - 5 - 1' -",
        drum: "D - t T - T - | D - t T - T t",
        gain: 0.95,
    };
    const ORNAMENTED: Section = Section {
        melody: "1 - 12 3 43 2 1 | 2 - 23 4 54 3 2 | 3 4 5 7 5 4 3 | 5 - - 4 - 5 - | \
                 1' - 7 5 - 6 7 | 6 - 5 4 54 3 4 | 2 3 4 3 2 32 7, | 1 - - - - 5 7",
        figure: "1 - 5 1' - 5 -",
        drum: "D t t T - T t | D - t S - T tt",
        ..WINDING
    };
    const HALL: Section = Section {
        melody: "1' - - 7 - 1' 2' | 1' - 7 6 - 5 - | 6 - 7 1' - 7 6 | 5 - - 3 - 5 - | \
                 4 - 5 6 - 7 6 | 5 - 4 3 - 4 5 | 4 3 2 4 3 2 7, | 2 - - - - 3 2",
        roots: "4 6, 4 1 2 6, 7, 2",
        figure: "1 5 1' 3' 1' 5 1'",
        drum: "D t t S t D t | D t t S t T tt",
        gain: 1.0,
    };
    const LOST: Section = Section {
        melody: "5 - - - - - - | - - - 6 - 4 - | 5 - - - - - - | - - - 2 - 3 - | \
                 4 - - - - - - | - - - 6 - 4 - | 2 - - - - 3 2 | 1 - - - - - -",
        roots: "1 2 1 7, 4 2 7, 1",
        figure: "1 - 5 1' 5 1' 5",
        drum: "D - - - - t - | d - - t - t -",
        gain: 0.9,
    };
    Score {
        tonic: 64,
        mode: DORIAN,
        steps_in_bar: 7,
        step_seconds: 0.205,
        sections: &[WINDING, ORNAMENTED, HALL, WINDING, LOST, HALL, ORNAMENTED],
    }
};

/// A lament in five, over bare fourths and a heartbeat.
pub const UNDERWORLD: Score = {
    const DESCENT: Section = Section {
        melody: "4 - - 3 2 | 1 - - - - | 5 - - 4 3 | 4 - - - - | 6 - 5 4 - | 3 - 4 2 - | 3 - 2 7, 2 | 1 - - - -",
        roots: "1 1 2 1 3 7, 7, 1",
        figure: "1 - 4 1' -",
        drum: "D-d - - - -",
        gain: 1.0,
    };
    const RIVER: Section = Section {
        melody: "1' - - 2' 1' | 7 - 6 7 - | 5 - 6 7 65 | 4 - - - - | \
                 7 - - 1' 7 | 6 - 5 6 - | 4 - 5 3 43 | 2 - - - -",
        roots: "1 4 2 1 4 3 7, 2",
        figure: "1 4 1' 4 1'",
        drum: "D-d - t - t | D-d - - T -t",
        gain: 1.0,
    };
    const SHADES: Section = Section {
        melody: "4' - - 3' 2' | 1' - - - - | - - 5 1' 2' | 1' - - - - | \
                 6 - 5 4 - | 3 - 4 2 - | 3 - 2 7, 2 | 1 - - - -",
        gain: 0.85,
        ..DESCENT
    };
    Score {
        tonic: 59,
        mode: MIXOLYDIAN,
        steps_in_bar: 5,
        step_seconds: 0.44,
        sections: &[DESCENT, RIVER, SHADES, Section { figure: RIVER.figure, drum: RIVER.drum, ..DESCENT }],
    }
};

/// A bright procession in dactyls, lifted by the mode's raised fourth.
pub const OLYMPUS: Score = {
    const ASCENT: Section = Section {
        melody: "1 - 3 4 5 - 5 1' | 6 - 4 6 2' - - - | 1' - 7 6 5 - 3 5 | 4 - 3 4 2 - - - | \
                 1 - 3 4 5 - 5 1' | 3' - 2' 1' 6 - 7 1' | 2' - 1' 6 4 - 5 6 | 5 - - - - - - -",
        roots: "1 2 1 2 1 6, 2 5,",
        figure: "1 - 5 1' 3' - 1' 5",
        drum: "D - t t T - t t | D - t t T - d -",
        gain: 0.92,
    };
    const SUMMIT: Section = Section {
        melody: "1 - 3 4 5 - 56 71' | 6 - 4 6 2' - - - | 3' - 2' 1' 5 - 1' 3' | 4' - 3' 4' 2' - - - | \
                 3' - 2' 1' 6 - 1' 6 | 5 - 3 5 7 - 6 5 | 6 - 5 4 2 - 3 4 | 1 - - - - - - -",
        roots: "1 2 1 2 6, 3 2 1",
        drum: "D - t t S - t t | D - D t S - t tt",
        ..ASCENT
    };
    const CLOUDS: Section = Section {
        melody: "3' - - - - - 2' 1' | 7 - - - 5 - - - | 1' - - - - - 7 6 | 4 - - - 6 - - - | \
                 3' - - - 5' - 3' - | 2' - - 7 5 - 7 - | 1' - 6 - 4 - 6 - | 7 - - - 6 5 4 2",
        roots: "6, 3 6, 2 1 5, 2 5,",
        figure: "1 5 1' 2' 3' 2' 1' 5",
        drum: "D - - - - - t - | d - - t - - t -",
        gain: 0.88,
    };
    Score {
        tonic: 65,
        mode: HYPOLYDIAN,
        steps_in_bar: 8,
        step_seconds: 0.22,
        sections: &[ASCENT, SUMMIT, CLOUDS, Section { figure: CLOUDS.figure, ..ASCENT }, SUMMIT],
    }
};

/// The title theme, slower and in a major mode.
pub const ENDING: Score = {
    const HOMEWARD: Section = Section {
        melody: "1 - 5 5 - - | 6 1' 6 5 - 4 | 3 - 4 5 - 3 | 2 - 1 2 - - | \
                 1 - 5 5 - - | 6 7 1' 3' - 1' | 1' 7 6 5 - 4 | 5 - - - - -",
        roots: "1 4 1 5, 1 6, 4 5,",
        figure: "1 5 1' 3' - -",
        drum: "d - - - - -",
        gain: 0.95,
    };
    const SAIL: Section = Section {
        melody: "3' - - 2' - 1' | 7 - 5 3 - - | 6 - 1' 4' - 3' | 3' - 1' 5 - - | \
                 4 5 6 2' - 1' | 7 1' 2' 5 - 3 | 4 - 6 1' - 6 | 5 - - 4 3 2",
        roots: "6, 3 4 1 2 3 4 5,",
        figure: "1 5 1' 3' 1' 5",
        drum: "D - - t - t | d - t T - -",
        gain: 1.0,
    };
    const HARBOUR: Section = Section {
        melody: "1 - 5 5 - 45 | 6 1' 6 5 - 4 | 3 - 4 5 - 1' | 1' - 7 6 - - | \
                 4 - 5 6 - 1' | 5 - 3 1 - 3 | 2 - 32 1 - 7, | 1 - - - - -",
        roots: "1 4 1 6, 4 1 5, 1",
        drum: "d - - t - -",
        ..HOMEWARD
    };
    Score { tonic: 62, mode: LYDIAN, steps_in_bar: 6, step_seconds: 0.36, sections: &[HOMEWARD, SAIL, HARBOUR] }
};
