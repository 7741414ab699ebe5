//! A second or so of play and what it must achieve, which no single tick's timing may decide.

use crate::moves::hero;
use labrys_core::{Buttons, Name, Vec2, World};
use std::fmt::{Display, Formatter, Result};

/// How far to either side a stretch may end.
const LEEWAY: f64 = 1.0;

/// Play between two checks.
pub struct Stretch {
    /// The buttons of each tick.
    pub inputs: Vec<Buttons>,
    outcome: Outcome,
}

enum Outcome {
    Complete,
    Onward { at: Vec2, health: u32, cleared: Option<usize>, wounded: Vec<(Name, u32)>, taken: Vec<Name> },
}

impl Stretch {
    /// Plays `inputs` from `start`. It gives the stretch and its end only if any one change of buttons may come a
    /// tick early or late.
    pub fn with_slack(start: &World, inputs: Vec<Buttons>) -> Option<(Self, World)> {
        let end = play(start.clone(), &inputs);
        let outcome = Outcome::between(start, &end);
        let mut before = start.clone();
        for (index, pair) in inputs.windows(2).enumerate() {
            let holds = |moved| outcome.holds(&play(play(before.clone(), &[moved; 2]), &inputs[index + 2..]));
            if pair[0] != pair[1] && !(holds(pair[0]) && holds(pair[1])) {
                return None;
            }
            before.step(pair[0]);
        }
        outcome.holds(&end).then_some((Self { inputs, outcome }, end))
    }
}

fn play(mut world: World, inputs: &[Buttons]) -> World {
    inputs.iter().for_each(|&buttons| world.step(buttons));
    world
}

fn cleared(world: &World) -> usize {
    world.terrain.within(world.level.bounds).filter(|&(id, _)| world.terrain.cleared_at(id).is_some()).count()
}

impl Outcome {
    fn between(start: &World, end: &World) -> Self {
        if end.progress.completed.is_some() {
            return Self::Complete;
        }
        let foes = start.enemies.iter().zip(end.enemies.iter()).map(|(was, now)| (&was.actor, &now.actor));
        let taken = end.pickups.iter().filter(|pickup| pickup.taken.is_some_and(|tick| tick > start.tick));
        Self::Onward {
            at: (hero(end).actor.body.at * 4.0).round() / 4.0,
            health: hero(end).actor.health,
            cleared: Some(cleared(end)).filter(|&now| now > cleared(start)),
            wounded: foes.filter(|(was, now)| now.health < was.health).map(|(_, now)| (now.name, now.health)).collect(),
            taken: taken.map(|pickup| pickup.name).collect(),
        }
    }

    fn holds(&self, world: &World) -> bool {
        let Self::Onward { at, health, cleared: least, wounded, taken } = self else {
            return world.progress.completed.is_some();
        };
        let actor = &hero(world).actor;
        (actor.body.grounded && actor.body.at.y >= at.y && (actor.body.at.x - at.x).abs() < LEEWAY)
            && actor.health >= *health
            && least.is_none_or(|least| cleared(world) >= least)
            && wounded.iter().all(|&(name, most)| world.actor(name).is_some_and(|foe| foe.health <= most))
            && taken.iter().all(|&name| world.pickups.get(name).is_some_and(|pickup| pickup.taken.is_some()))
    }
}

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let Self::Onward { at, health, cleared, wounded, taken } = self else { return write!(out, "level.complete") };
        write!(out, "player.x > {} && player.x < {} && player.y >= {}", at.x - LEEWAY, at.x + LEEWAY, at.y)?;
        write!(out, " && player.grounded && player.health >= {health}")?;
        cleared.iter().try_for_each(|least| write!(out, " && level.cleared >= {least}"))?;
        wounded.iter().try_for_each(|(name, most)| write!(out, " && {name}.health <= {most}"))?;
        taken.iter().try_for_each(|name| write!(out, " && {name}.taken"))
    }
}

/// As lines of a script.
impl Display for Stretch {
    fn fmt(&self, out: &mut Formatter) -> Result {
        for (index, held) in self.inputs.chunk_by(PartialEq::eq).enumerate() {
            // A stretch opens with the buttons that the one before left down.
            if index > 0 {
                writeln!(out, "{}", format!("hold {}", held[0]).trim_end())?;
            }
            writeln!(out, "step {}", held.len())?;
        }
        writeln!(out, "expect {}", self.outcome)
    }
}
