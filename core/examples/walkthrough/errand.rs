//! What has to be done next, and a guess at how long it will take.

use crate::moves::hero;
use crate::reach::{self, Pace, Reach, Spot};
use labrys_core::level::{BlockId, BlockKind};
use labrys_core::world::Enemy;
use labrys_core::{Name, Rect, Refusal, Vec2, World};
use std::collections::BTreeMap;

const TICKS_A_TILE: f64 = 10.0;
/// More than the axe needs, so that wearing down a guard still counts as progress.
const TICKS_A_POINT: f64 = 6.0;
/// The health that a tick of stun is worth.
const POINTS_A_STUNNED_TICK: f64 = 0.4;

/// One step of the way through a level.
#[derive(Debug, Clone, Copy)]
pub enum Errand {
    /// Reach the exit.
    Leave(BlockId),
    /// Find a secret, or have cracked masonry smashed.
    Clear(BlockId),
    Take(Name),
    Kill(Name),
}

impl Errand {
    pub fn done(self, world: &World) -> bool {
        match self {
            Self::Leave(_) => world.progress.completed.is_some(),
            Self::Clear(block) => world.terrain.cleared_at(block).is_some(),
            Self::Take(name) => world.pickups.get(name).is_none_or(|pickup| pickup.taken.is_some()),
            Self::Kill(_) => self.foe(world).is_none_or(|foe| !foe.actor.alive()),
        }
    }

    pub fn foe(self, world: &World) -> Option<&Enemy> {
        if let Self::Kill(name) = self { world.enemies.get(name) } else { None }
    }

    /// Where the hero has to be for it.
    pub fn place(self, world: &World) -> Rect {
        match self {
            Self::Leave(id) | Self::Clear(id) => {
                let block = world.terrain.blocks()[id.0 as usize];
                block.area.grown(if block.kind.is_wall() { 0.5 } else { 0.0 })
            }
            Self::Take(name) => world.pickups.get(name).map(|pickup| pickup.rect()).unwrap_or_default(),
            Self::Kill(_) => {
                let body = self.foe(world).map(|foe| foe.actor.body.rect()).unwrap_or_default();
                Rect { min: (body.min - Vec2::X * 0.5).round(), max: (body.max + Vec2::X * 0.5).round() }
            }
        }
    }

    /// The ticks that it takes once the hero is in place.
    fn work(self, world: &World) -> f64 {
        match (self, self.foe(world)) {
            (_, Some(foe)) => {
                let opening = f64::from(foe.stun.left.0) * POINTS_A_STUNNED_TICK;
                (f64::from(foe.actor.health) - opening.min(f64::from(foe.actor.health) / 2.0)) * TICKS_A_POINT
            }
            (Self::Clear(id), _) if world.terrain.blocks()[id.0 as usize].kind.is_brittle() => {
                let chargers = world.enemies.iter().filter(|enemy| world.kind_of(enemy).charge.is_some());
                let wall = self.place(world).feet();
                let distances = chargers.map(|enemy| enemy.actor.body.at.distance(wall));
                distances.min_by(f64::total_cmp).unwrap_or_default() * TICKS_A_TILE
            }
            _ => 0.0,
        }
    }
}

/// An errand, with a map of the way to it.
pub struct Guide {
    pub errand: Errand,
    /// The pace that the way there needs.
    pub pace: Pace,
    reach: Reach,
    /// The ticks from every spot, for each place that the errand has been in.
    maps: Vec<(Rect, BTreeMap<Spot, u32>)>,
}

impl Guide {
    /// Picks `aim` if the way is open, or else the nearest thing that opens more of the level.
    pub fn toward(aim: Errand, world: &World, pace: Pace) -> Result<Self, Refusal> {
        let shut = |block| world.terrain.cleared_at(block).is_none();
        let reach = Reach::new(world, pace, shut)?;
        let ticks = |errand: Errand, pace| ticks_from(&reach.ticks_to(errand.place(world), pace), world);
        let opener =
            |&name: &Name| if world.enemies.get(name).is_some() { Errand::Kill(name) } else { Errand::Take(name) };
        let openers = world.terrain.doors().iter().flat_map(|(_, names)| names).map(opener);
        let nearest =
            openers.filter(|errand| !errand.done(world)).filter_map(|one| Some((one, ticks(one, Pace::Walk)?)));
        let (errand, pace) = if ticks(aim, Pace::Walk).is_some() {
            (aim, Pace::Walk)
        } else if let Some((errand, _)) = nearest.min_by(|one, other| one.1.total_cmp(&other.1)) {
            (errand, Pace::Walk)
        } else if ticks(aim, pace).is_some() {
            (aim, pace)
        } else {
            let walls = blocks(world, BlockKind::Cracked).map(Errand::Clear);
            let walls = walls.filter(|&wall| !wall.done(world) && ticks(wall, Pace::Walk).is_some());
            let beyond = Reach::new(world, pace, |_| false)?.ticks_to(aim.place(world), pace);
            let onward = |wall: &Errand| {
                let near = beyond
                    .iter()
                    .filter(|&(&spot, _)| wall.place(world).contains(Rect::around(reach::feet(spot), Vec2::ZERO)));
                near.map(|(_, &ticks)| ticks).min().unwrap_or(u32::MAX)
            };
            let farthest = reach.spots.last();
            let stuck = || Refusal::new(format!("no way leads on; the rightmost floor in reach is at {farthest:?}"));
            (walls.min_by_key(onward).ok_or_else(stuck)?, Pace::Walk)
        };
        Ok(Self { errand, pace, reach, maps: Vec::new() })
    }

    /// Roughly the ticks that are left, or `None` if the hero is off the map.
    pub fn guess(&mut self, world: &World) -> Option<f64> {
        if self.errand.done(world) {
            return Some(0.0);
        }
        let place = self.errand.place(world);
        let index = self.maps.iter().position(|(known, _)| *known == place).unwrap_or_else(|| {
            self.maps.push((place, self.reach.ticks_to(place, self.pace)));
            self.maps.len() - 1
        });
        Some(ticks_from(&self.maps[index].1, world)? + self.errand.work(world))
    }
}

/// The blocks of one kind.
pub fn blocks(world: &World, kind: BlockKind) -> impl Iterator<Item = BlockId> {
    world.terrain.within(world.level.bounds).filter(move |(_, block)| block.kind == kind).map(|(id, _)| id)
}

/// Reads a map where the hero stands, which may be between spots or on a stack of urns.
fn ticks_from(map: &BTreeMap<Spot, u32>, world: &World) -> Option<f64> {
    const TALLEST_STACK: i32 = 4;
    let at = hero(world).actor.body.at;
    let (column, height) = ((at.x - 0.5).floor() as i32, at.y.ceil() as i32);
    (height - TALLEST_STACK..=height).rev().find_map(|height| {
        let by = |spot| Some(f64::from(*map.get(&spot)?) + (reach::feet(spot).x - at.x).abs() * TICKS_A_TILE);
        [(column, height), (column + 1, height)].into_iter().filter_map(by).min_by(f64::total_cmp)
    })
}
