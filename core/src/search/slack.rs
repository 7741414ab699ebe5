//! What a move achieves, which no single tick's timing may decide.

use super::living_hero;
use crate::{Buttons, Name, Vec2, World};
use std::fmt::{Display, Formatter, Result};

/// How far to either side a move may end.
const LEEWAY: f64 = 1.0;
/// How much lower it may end, on a floor that moves.
const SINK: f64 = 0.25;

/// The input with each change of buttons a tick early, and a tick late. Each comes with its first tick that differs.
pub(super) fn shifted(input: &[Buttons]) -> impl Iterator<Item = (usize, Vec<Buttons>)> {
    let changes = (1..input.len()).filter(|&tick| input[tick - 1] != input[tick]);
    changes.flat_map(|tick| {
        [tick - 1, tick].map(|kept| (tick - 1, [&input[..tick - 1], &[input[kept]; 2], &input[tick + 1..]].concat()))
    })
}

/// Where the hero stands after a move, and what he has done in it. It prints as an expression.
pub(super) struct Outcome {
    at: Vec2,
    health: u32,
    wounded: Vec<(Name, u32)>,
    taken: Vec<Name>,
}

impl Outcome {
    /// `None` if the hero is not standing at the end.
    pub fn between(start: &World, end: &World) -> Option<Self> {
        let hero = &living_hero(end).filter(|hero| hero.actor.body.grounded)?.actor;
        let struck = end.enemies.iter().map(|enemy| &enemy.actor).filter(|actor| {
            actor.last_hit.is_some_and(|hit| hit.tick > start.tick && hit.by == Some(hero.name) && hit.damage > 0)
        });
        let taken = end.pickups.iter().filter(|pickup| pickup.taken.is_some_and(|tick| tick > start.tick));
        Some(Self {
            at: (hero.body.at * 4.0).round() / 4.0,
            health: hero.health,
            wounded: struck.map(|actor| (actor.name, actor.health)).collect(),
            taken: taken.map(|pickup| pickup.name).collect(),
        })
    }

    pub fn holds(&self, world: &World) -> bool {
        let Some(hero) = living_hero(world).map(|hero| &hero.actor) else { return false };
        (hero.body.grounded && hero.body.at.y >= self.at.y - SINK && (hero.body.at.x - self.at.x).abs() < LEEWAY)
            && hero.health >= self.health
            && self.wounded.iter().all(|&(name, most)| world.actor(name).is_some_and(|enemy| enemy.health <= most))
            && self.taken.iter().all(|&name| world.pickups.get(name).is_some_and(|pickup| pickup.taken.is_some()))
    }
}

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let Self { at, health, wounded, taken } = self;
        write!(out, "abs(player.x - {}) < {LEEWAY} && player.y >= {} && player.grounded", at.x, at.y - SINK)?;
        write!(out, " && player.health >= {health}")?;
        wounded.iter().try_for_each(|(name, most)| write!(out, " && {name}.health <= {most}"))?;
        taken.iter().try_for_each(|name| write!(out, " && {name}.taken"))
    }
}
