use crate::{Tick, World};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Ticks between keyframes while memory allows. A seek replays half of this on average.
const SPACING: Tick = 256;
const MOST_STONES: usize = 24;

/// Copies of the world to replay from. Each is taken before the edits of its tick, so those cannot outdate it.
#[derive(Debug, Clone)]
pub(super) struct Keyframes {
    start: Arc<World>,
    regular: BTreeMap<Tick, Arc<World>>,
    /// Extra copies just behind the last seek backward, so that stepping further back is quick.
    stones: BTreeMap<Tick, Arc<World>>,
    spacing: Tick,
    bytes: usize,
    budget: usize,
}

impl Keyframes {
    /// It has room for no more until it is given a budget.
    pub fn new(start: World) -> Self {
        let (regular, stones) = Default::default();
        Self { start: Arc::new(start), regular, stones, spacing: SPACING, bytes: 0, budget: 0 }
    }

    /// The latest copy that is not after `tick`.
    pub fn before(&self, tick: Tick) -> &World {
        let latest = [&self.regular, &self.stones].map(|copies| copies.range(..=tick).next_back());
        latest.into_iter().flatten().max_by_key(|&(tick, _)| tick).map_or(&self.start, |(_, world)| world)
    }

    pub fn offer(&mut self, world: &World) {
        if world.tick.is_multiple_of(self.spacing) && !self.regular.contains_key(&world.tick) {
            self.bytes += world.bytes();
            self.regular.insert(world.tick, Arc::new(world.clone()));
            self.thin();
        }
    }

    /// Keeps a copy if it is 1, 2, 4, 8... ticks short of `goal`.
    pub fn offer_stone(&mut self, world: &World, goal: Tick) {
        if !(goal - world.tick).is_power_of_two() {
            return;
        }
        self.stones.entry(world.tick).or_insert_with(|| Arc::new(world.clone()));
        while self.stones.len() > MOST_STONES.min(self.budget / 3 / world.bytes()) {
            // Stones ahead of the goal have been passed, and are of no more use going back.
            let farthest = self.stones.keys().copied().max_by_key(|&tick| (tick > goal, tick.abs_diff(goal)));
            self.stones.retain(|&tick, _| Some(tick) != farthest);
        }
    }

    pub fn forget_after(&mut self, tick: Tick) {
        self.stones.split_off(&(tick + 1));
        self.bytes -= self.regular.split_off(&(tick + 1)).values().map(|world| world.bytes()).sum::<usize>();
    }

    pub fn set_budget(&mut self, budget: usize) {
        if budget > self.budget {
            self.spacing = SPACING;
        }
        self.budget = budget;
        self.stones.clear();
        self.thin();
    }

    /// Drops every second keyframe until the rest fit. Every tick stays reachable, by a longer replay.
    fn thin(&mut self) {
        while self.bytes > self.budget / 3 * 2 {
            self.spacing *= 2;
            self.regular.retain(|tick, _| tick.is_multiple_of(self.spacing));
            self.bytes = self.regular.values().map(|world| world.bytes()).sum();
        }
    }
}
