//! The short things that a person does with the keys. Each ends on the ground, and no hold is under a tenth of a second.

use super::living_hero;
use crate::Button::{Attack, Dash, Down, Jump, Left, Right, Sprint, Up};
use crate::{Buttons, World};
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// Ticks on the ground that end a move, so that landing a tick late changes nothing.
const LANDED: u32 = 4;
/// Longer than any fall.
const LONGEST: usize = 300;
pub(super) const SHORTEST_HOLD: u32 = 6;

/// What a move is for, which decides how soon it is tried.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Travel,
    /// Getting to an exact spot, or off an awkward one.
    Footwork,
    Wait,
    Fight,
}

/// Buttons, each held for some ticks. The last stay down until the hero stands.
#[derive(Debug, Clone)]
pub(super) struct Move {
    pub holds: Vec<(Buttons, u32)>,
    /// If so, the first hold ends early at a ledge or a wall, and the others are played only then.
    watches_for_edge: bool,
    pub purpose: Purpose,
}

pub(super) static MOVES: LazyLock<Vec<Move>> = LazyLock::new(|| {
    use Purpose::{Fight, Footwork, Travel, Wait};
    let none = Buttons::NONE;
    let mut all = vec![
        Move::new(Wait, &[(none, 12)]),
        Move::new(Wait, &[(none, 45)]),
        Move::new(Footwork, &[(none | Jump, 22), (none, 6)]),
        Move::new(Footwork, &[(none | Down | Jump, 6), (none, 6)]),
        Move::new(Fight, &[(none | Attack, 6), (none, 11)]),
        Move::new(Fight, &[(none | Up | Attack, 40), (none, 6)]),
        Move::new(Fight, &[(none | Jump, 10), (none | Jump | Attack, 8), (none, 6)]),
    ];
    for way in [Left, Right].map(Buttons::from) {
        for pace in [way, way | Sprint] {
            all.extend([
                Move { watches_for_edge: true, ..Move::new(Travel, &[(pace, 50), (pace | Jump, 26), (pace, 6)]) },
                Move::new(Travel, &[(pace, 10)]),
                Move::new(Travel, &[(pace | Jump, 26), (pace, 6)]),
                Move::new(Footwork, &[(pace | Jump, 8), (pace, 6)]),
                Move::new(Footwork, &[(pace | Jump, 26), (none, 6)]),
            ]);
        }
        let pogo = [(way | Down | Attack, 8), (way | Jump, 12)];
        all.extend([
            Move::new(Footwork, &[(way, 6), (none, 6)]),
            Move::new(Footwork, &[(way | Jump, 26), (way, 8), (none, 6)]),
            Move::new(Footwork, &[(none | Jump, 14), (way | Jump, 14), (none, 6)]),
            Move::new(Fight, &[(way | Attack, 6), (way, 11)]),
            Move::new(Fight, &[(way | Attack, 6), (none, 11)]),
            Move::new(Fight, &[(way | Dash, 6), (way, 14)]),
            Move::new(Fight, &[(way | Sprint | Dash, 6), (none, 38)]),
            Move::new(Fight, &[(way | Jump, 26), pogo[0], pogo[1], (way | Jump, 14), (way, 6)]),
        ]);
    }
    all
});

impl Move {
    pub fn new(purpose: Purpose, holds: &[(Buttons, u32)]) -> Self {
        Self { holds: holds.to_vec(), watches_for_edge: false, purpose }
    }

    /// Every button that it presses.
    pub fn buttons(&self) -> Buttons {
        self.holds.iter().fold(Buttons::NONE, |all, &(buttons, _)| all | buttons)
    }

    /// The same, with each hold's length multiplied by the next of `scales`.
    pub fn stretched(&self, mut scales: impl FnMut() -> f64) -> Self {
        let scaled =
            |&(buttons, ticks): &(Buttons, u32)| (buttons, ((f64::from(ticks) * scales()) as u32).max(SHORTEST_HOLD));
        Self { holds: self.holds.iter().map(scaled).collect(), ..*self }
    }

    /// Plays it through `step`, which may cut it short, and returns the buttons of each tick.
    ///
    /// Its first tick keeps the buttons that were down, so that each change of buttons lies inside one move.
    pub fn play(
        &self,
        held: Buttons,
        world: &mut World,
        mut step: impl FnMut(&mut World, Buttons) -> ControlFlow<()>,
    ) -> Vec<Buttons> {
        let (mut played, mut standing) = (Vec::with_capacity(64), LANDED);
        let was_alive = living_hero(world).is_some();
        let mut press = |buttons: Buttons| {
            played.push(buttons);
            let from = world.centre().x;
            step(world, buttons)?;
            let grounded = living_hero(world).map(|hero| hero.actor.body.grounded);
            standing = if grounded == Some(false) { 0 } else { standing + 1 };
            if (was_alive && grounded.is_none()) || played.len() >= LONGEST {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue((standing, world.centre().x == from))
        };
        let mut play = || {
            let mut standing = press(held)?.0;
            for (index, &(buttons, ticks)) in self.holds.iter().enumerate() {
                let (watches, mut at_edge) = (self.watches_for_edge && index == 0, false);
                for tick in 0..ticks {
                    let (now, stuck) = press(buttons)?;
                    (standing, at_edge) = (now, watches && (now == 0 || (stuck && tick >= SHORTEST_HOLD)));
                    if at_edge {
                        break;
                    }
                }
                while (index + 1 == self.holds.len() || (watches && !at_edge)) && standing < LANDED {
                    standing = press(buttons)?.0;
                }
                if watches && !at_edge {
                    break;
                }
            }
            ControlFlow::Continue(())
        };
        let _ = play();
        played
    }
}
