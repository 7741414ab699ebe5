//! Which button and which press the piano roll is on.

use labrys_core::history::Script;
use labrys_core::{Button, Tick};
use std::ops::RangeInclusive;

/// The rows, from the top.
pub const BUTTONS: [Button; 8] = {
    use Button::*;
    [Left, Right, Jump, Attack, Dash, Sprint, Up, Down]
};
/// How far from the cursor a press is looked for.
const REACH: Tick = 3_600;

#[derive(Debug)]
pub struct PianoRoll {
    pub button: Button,
    /// A press that was chosen by hand or has been moved: its button, a tick in it, and the cursor at that time.
    pub pinned: Option<(Button, Tick, Tick)>,
    /// The first press of a run of moves, and how far they have taken it. They are one step of `undo`.
    pub moving: Option<(RangeInclusive<Tick>, i32)>,
}

impl Default for PianoRoll {
    fn default() -> Self {
        Self { button: Button::Jump, pinned: None, moving: None }
    }
}

impl PianoRoll {
    /// The press that keys act on: the pinned one, or else the nearest to the cursor.
    pub fn chosen(&self, script: &Script, cursor: Tick) -> Option<RangeInclusive<Tick>> {
        let pinned = self.pinned.filter(|&(button, _, at)| (button, at) == (self.button, cursor));
        let outwards = (0..REACH).flat_map(|distance| [cursor.saturating_sub(distance), cursor + distance]);
        let mut ticks = pinned.map(|(_, tick, _)| tick).into_iter().chain(outwards);
        script.press_at(self.button, ticks.find(|&tick| script.is_down(self.button, tick))?)
    }

    /// The first tick of the next or previous press.
    pub fn neighbour(&self, script: &Script, cursor: Tick, later: bool) -> Option<Tick> {
        let begins = |&tick: &Tick| script.is_down(self.button, tick) && !script.is_down(self.button, tick - 1);
        if later { (cursor + 1..=script.end).find(begins) } else { (1..cursor).rfind(begins) }
    }
}
