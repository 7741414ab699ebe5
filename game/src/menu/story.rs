//! The words of the story, and the order of its friezes.

use super::MenuAction;
use labrys_core::level::{Act, CAMPAIGN};
use labrys_picture::{Card, Frieze};

/// What each level's shard of the vase tells.
pub const SHARDS: [&str; CAMPAIGN.len()] = [
    "Before there was a maze, there were two children in Knossos.",
    "One was Ariadne. The other had horns, and she called him Star.",
    "Minos could not bear the sight, and walled the boy in.",
    "Each night she followed a thread, and told him of the sky.",
    "One night it broke. Alone in the dark, he forgot his name.",
    "She went down to the Fates, for a thread that would hold.",
    "They had only one to give her. It was her own life.",
    "Whenever you pull it, the time that you gain is hers.",
    "Zeus saw a mortal turn back time, and he was afraid.",
    "He took her, to keep the thread where he could watch it.",
    "She never wished her brother dead. She wished him out.",
    "So she asked one thing of Zeus. Look up: there is the Bull.",
];

/// Roles, and who or what filled them.
pub const CREDITS: [(&str, &str); 5] = [
    ("Game, art and music", "The Labrys contributors"),
    ("Style", "After the vase painters of ancient Athens"),
    ("Story", "The myths of Crete, freely retold"),
    ("Body text", "Noto Sans, by Google"),
    ("Made with", "Rust, ggez, Rapier, resvg and FunDSP"),
];

/// A frieze's heading and its lines.
pub fn words(frieze: Frieze) -> (&'static str, [&'static str; 3]) {
    match frieze {
        Frieze::Prologue => (
            "The thread",
            [
                "Every ninth year, Athens sent its children to the Labyrinth. None came home.",
                "Theseus took the place of one, and sailed for Crete with his axe.",
                "At the gate, Ariadne tied a thread to his wrist. “Pull, and I will bring you back.”",
            ],
        ),
        Frieze::Labyrinth => (
            "I · The Labyrinth",
            [
                "Asterion waits at the heart of the maze, and no axe is heavy enough for him.",
                "But a bull that has begun to run cannot turn,",
                "and he does not care what stands in his way.",
            ],
        ),
        Frieze::Underworld => (
            "II · The Underworld",
            [
                "Asterion fell, and the floor of the world fell with him.",
                "Theseus pulled the thread. It led down into the dark, and Ariadne did not answer.",
                "The dead give nothing back. He went to ask them anyway.",
            ],
        ),
        Frieze::Olympus => (
            "III · Olympus",
            [
                "She was not among the dead. Past the hound's gate, the thread ran straight up.",
                "Zeus had taken her, and hung her crown among his stars.",
                "Theseus looked at the mountain, and began to climb.",
            ],
        ),
        Frieze::Homecoming => (
            "The way home",
            [
                "The last bolt fell on the one who threw it, and the sky was quiet.",
                "Zeus kept the crown. Ariadne wound in her thread, and it led them both to the sea.",
                "Long after, a potter heard the tale, and reached for the black glaze.",
            ],
        ),
    }
}

/// The act whose scenery and colours a frieze has.
pub fn act(frieze: Frieze) -> Act {
    match frieze {
        Frieze::Prologue | Frieze::Labyrinth | Frieze::Homecoming => Act::Labyrinth,
        Frieze::Underworld => Act::Underworld,
        Frieze::Olympus => Act::Olympus,
    }
}

/// What follows a frieze.
pub fn after(frieze: Frieze) -> MenuAction {
    match frieze {
        Frieze::Prologue => MenuAction::Story(Frieze::Labyrinth),
        Frieze::Homecoming => MenuAction::Ending,
        _ => MenuAction::Play(CAMPAIGN[act(frieze) as usize * Card::PER_ACT]),
    }
}

/// What follows a frieze and any that come straight after it.
pub fn skip(frieze: Frieze) -> MenuAction {
    match after(frieze) {
        MenuAction::Story(next) => skip(next),
        action => action,
    }
}

/// Plays a level, after the frieze of its act if it is the first there.
pub fn enter(level: &'static str) -> MenuAction {
    let opening = [Frieze::Prologue, Frieze::Underworld, Frieze::Olympus];
    let play = MenuAction::Play(level);
    opening.into_iter().find(|&frieze| skip(frieze) == play).map_or(play, MenuAction::Story)
}
