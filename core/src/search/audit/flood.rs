//! Every tile of floor that the hero can get to, found by trying each move from each.

use super::Line;
use crate::search::moves::{MOVES, Purpose};
use crate::search::{living_hero, step};
use crate::{Button, Buttons, Monitor, Name, Rect, Refusal, World};
use rayon::prelude::*;
use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

/// Beyond this many tiles of floor, the rest of a level is not searched for traps.
const MOST_SPOTS: usize = 20_000;

pub(super) type Tile = (i64, i64);

pub(super) fn tile_of(world: &World) -> Tile {
    (world.centre().x.floor() as i64, world.centre().y.round() as i64)
}

pub(super) struct Spot {
    /// The first line that got there.
    pub line: Line,
    /// Whether moves with no sprint lead from it to the way to the exit, or to a death.
    pub leads_on: bool,
    /// The spots with such a move to it.
    sources: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Flood {
    pub spots: Vec<Spot>,
    /// Only looked up, never walked.
    places: HashMap<Tile, usize>,
    /// The pickups that some move touched.
    pub touched: BTreeSet<Name>,
    /// The corners of the secrets that some move found.
    pub secrets: BTreeSet<[u64; 2]>,
}

impl Flood {
    /// Spreads out from the way to the exit, tile by tile.
    pub fn from(way: &[Line], monitor: &Monitor) -> Result<Self, Refusal> {
        let mut flood = Self::default();
        for line in way.iter().filter(|line| line.world.progress.completed.is_none()) {
            let place = flood.add(line);
            flood.spots[place].leads_on = true;
        }
        let mut done = 0;
        while done < flood.spots.len().min(MOST_SPOTS) {
            monitor.show(0, 0)?;
            let tried: Vec<_> = flood.spots[done..].par_iter().map(|spot| moves_from(&spot.line)).collect();
            for (from, ends) in (done..).zip(tried) {
                done += 1;
                for (line, sprinted, touched) in ends {
                    flood.touched.extend(touched);
                    let found =
                        line.world.terrain.cleared().filter(|block| block.kind == crate::level::BlockKind::Secret);
                    flood.secrets.extend(found.map(|block| block.area.min.to_array().map(f64::to_bits)));
                    if living_hero(&line.world).is_none() || line.world.progress.completed.is_some() {
                        flood.spots[from].leads_on |= !sprinted;
                        continue;
                    }
                    let to = flood.add(&line);
                    flood.spots[to].sources.extend((!sprinted).then_some(from));
                }
            }
        }
        (0..flood.spots.len())
            .filter(|&place| flood.spots[place].leads_on)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|place| flood.mark(place));
        Ok(flood)
    }

    fn add(&mut self, line: &Line) -> usize {
        *self.places.entry(tile_of(&line.world)).or_insert_with(|| {
            self.spots.push(Spot { line: line.clone(), leads_on: false, sources: Vec::new() });
            self.spots.len() - 1
        })
    }

    fn mark(&mut self, place: usize) {
        for place in self.leading_to(place) {
            self.spots[place].leads_on = true;
        }
    }

    /// A spot, and those not yet known to lead on from which it can be walked to.
    pub fn leading_to(&self, place: usize) -> BTreeSet<usize> {
        let (mut found, mut open) = (BTreeSet::from([place]), vec![place]);
        while let Some(place) = open.pop() {
            open.extend(
                self.spots[place].sources.iter().filter(|&&from| !self.spots[from].leads_on && found.insert(from)),
            );
        }
        found
    }

    pub fn leads_on(&self, tile: Tile) -> bool {
        self.places.get(&tile).is_some_and(|&place| self.spots[place].leads_on)
    }
}

/// Where each move leads, whether it sprints, and the pickups that it touches.
fn moves_from(line: &Line) -> Vec<(Line, bool, Vec<Name>)> {
    let held = line.world.player.as_ref().map_or(Buttons::NONE, |hero| hero.held);
    let near: Vec<(Name, Rect)> = line.world.pickups.iter().map(|pickup| (pickup.name, pickup.rect())).collect();
    let play = |one: &crate::search::moves::Move| {
        let (mut world, mut touched) = (World::clone(&line.world), Vec::new());
        let input = one.play(held.without(Button::Sprint), &mut world, |world, buttons| {
            step(world, buttons, None);
            let body = world.player.as_ref().map(|hero| hero.actor.body.rect()).unwrap_or_default();
            touched.extend(near.iter().filter(|(_, area)| area.overlaps(body)).map(|&(name, _)| name));
            ControlFlow::Continue(())
        });
        let script = line.script.with_input(line.world.tick, &input);
        (Line { script, world: world.into() }, one.buttons().has(Button::Sprint), touched)
    };
    MOVES.iter().filter(|one| matches!(one.purpose, Purpose::Travel | Purpose::Footwork)).map(play).collect()
}
