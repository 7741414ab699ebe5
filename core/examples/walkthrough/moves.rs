//! The few things that a person does with the keys. Each starts and ends on the ground.

use labrys_core::Button::{Attack, Dash, Down, Jump, Left, Right, Sprint};
use labrys_core::world::{Actor, Player};
use labrys_core::{Button, Buttons, World};

/// Ticks on the ground that end a move, so that landing a tick late changes nothing.
const SETTLE: u32 = 4;
/// Longer than any fall.
const LONGEST: usize = 300;

/// Buttons, each held for some ticks. The last stay down until the hero stands.
pub struct Move(Vec<(Buttons, u32)>);

impl Move {
    /// Every move. No hold in them is shorter than a tenth of a second.
    pub fn all() -> Vec<Self> {
        let none = Buttons::NONE;
        let mut all = vec![
            vec![(none, 12)],
            vec![(Jump.into(), 22), (none, 6)],
            vec![(none | Down | Jump, 6), (none, 6)],
            vec![(Attack.into(), 6), (none, 12)],
        ];
        for way in [Left, Right].map(Buttons::from) {
            for pace in [way, way | Sprint] {
                all.extend([
                    vec![(pace, 10)],
                    vec![(pace | Jump, 8), (pace, 6)],
                    vec![(pace | Jump, 26), (pace, 6)],
                    vec![(pace | Jump, 26), (none, 6)],
                    vec![(pace, 6), (pace | Jump, 26), (pace, 6)],
                ]);
            }
            all.extend([
                vec![(way, 6), (none, 6)],
                vec![(way | Jump, 26), (way, 8), (none, 6)],
                vec![(Jump.into(), 14), (way | Jump, 14), (none, 6)],
                vec![(way | Attack, 6), (way, 12)],
                vec![(way | Attack, 6), (none, 12)],
                vec![(way | Dash, 6), (way, 14)],
            ]);
        }
        all.into_iter().map(Self).collect()
    }

    /// Whether it presses this button at some point.
    pub fn uses(&self, button: Button) -> bool {
        self.0.iter().any(|(buttons, _)| buttons.has(button))
    }

    /// Plays it, and gives the buttons of each tick, unless the hero dies.
    pub fn play(&self, world: &mut World) -> Option<Vec<Buttons>> {
        let mut planned = self.0.iter().flat_map(|&(buttons, ticks)| (0..ticks).map(move |_| buttons));
        let (mut played, mut standing) = (Vec::new(), SETTLE);
        while let Some(buttons) = planned.next().or(played.last().copied().filter(|_| standing < SETTLE)) {
            world.step(buttons);
            played.push(buttons);
            let Actor { body, died, .. } = &hero(world).actor;
            standing = if body.grounded { standing + 1 } else { 0 };
            if died.is_some() || played.len() > LONGEST {
                return None;
            }
        }
        Some(played)
    }
}

/// The player of a level, whom only an edit could remove.
pub fn hero(world: &World) -> &Player {
    world.player.as_ref().expect("a level has a player")
}
