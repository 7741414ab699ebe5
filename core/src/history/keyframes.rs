use crate::{Tick, World};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Ticks between keyframes while memory allows. A seek replays half of this on average.
const SPACING: Tick = 256;
/// Ticks between snapshots, so a step back over them replays fewer than this.
pub(super) const SNAPSHOT_SPACING: Tick = 4;
const MAX_SNAPSHOTS: usize = 16;

/// Copies of the world to replay from. Each is taken before the edits of its tick, so those cannot outdate it.
#[derive(Debug, Clone)]
pub(super) struct Keyframes {
    start: Arc<World>,
    regular: BTreeMap<Tick, Arc<World>>,
    /// Extra copies just behind the cursor, so that stepping back is quick.
    snapshots: BTreeMap<Tick, Arc<World>>,
    spacing: Tick,
    bytes: usize,
    budget: usize,
}

impl Keyframes {
    /// It has room for no more until it is given a budget.
    pub fn new(start: World) -> Self {
        let (regular, snapshots) = Default::default();
        Self { start: Arc::new(start), regular, snapshots, spacing: SPACING, bytes: 0, budget: 0 }
    }

    /// The latest copy that is not after `tick`.
    pub fn before(&self, tick: Tick) -> &World {
        let latest = [&self.regular, &self.snapshots].map(|copies| copies.range(..=tick).next_back());
        latest.into_iter().flatten().max_by_key(|&(tick, _)| tick).map_or(&self.start, |(_, world)| world)
    }

    pub fn offer(&mut self, world: &World) {
        if world.tick.is_multiple_of(self.spacing) && !self.regular.contains_key(&world.tick) {
            self.bytes += world.bytes();
            self.regular.insert(world.tick, Arc::new(world.clone()));
            self.thin();
        }
    }

    /// How many snapshots the size of this world there is room for.
    pub fn room_for_snapshots(&self, world: &World) -> usize {
        MAX_SNAPSHOTS.min(self.budget / 3 / world.bytes())
    }

    /// Keeps a copy if its tick is a multiple of the spacing, and near enough behind `goal`.
    pub fn offer_snapshot(&mut self, world: &World, goal: Tick) {
        if !world.tick.is_multiple_of(SNAPSHOT_SPACING) || self.before(world.tick).tick == world.tick {
            return;
        }
        let room = self.room_for_snapshots(world);
        if ((goal - world.tick) / SNAPSHOT_SPACING) as usize >= room {
            return;
        }
        self.snapshots.insert(world.tick, Arc::new(world.clone()));
        while self.snapshots.len() > room {
            // Snapshots ahead of the goal have been passed, and are of no more use going back.
            let farthest = self.snapshots.keys().copied().max_by_key(|&tick| (tick > goal, tick.abs_diff(goal)));
            self.snapshots.retain(|&tick, _| Some(tick) != farthest);
        }
    }

    pub fn forget_after(&mut self, tick: Tick) {
        self.snapshots.split_off(&(tick + 1));
        self.bytes -= self.regular.split_off(&(tick + 1)).values().map(|world| world.bytes()).sum::<usize>();
    }

    pub fn set_budget(&mut self, budget: usize) {
        if budget > self.budget {
            self.spacing = SPACING;
        }
        self.budget = budget;
        self.snapshots.clear();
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
