use crate::base::refusal::refuse;
use crate::level::{BlockId, Level, Placement};
use crate::rules::doors;
use crate::{Refusal, World};
use std::sync::Arc;
use ustr::UstrMap;

impl World {
    /// Swaps in a new version of the level. What the map still has in the same place plays on undisturbed.
    pub(super) fn reload(&mut self, level: &Arc<Level>) -> Result<(), Refusal> {
        // Starting the new level finds every mistake in it.
        World::new(level.clone(), self.config.clone(), self.seed)?;
        let mut world = self.clone();
        let old = std::mem::replace(&mut world.level, level.clone());
        world.terrain = self.terrain.reloaded(&old, level);
        for placement in only_in(&old, level) {
            world.remove(placement.name).ok();
        }
        if let Some(name) = level
            .devices
            .iter()
            .map(|plan| plan.name)
            .find(|&name| world.actor(name).is_some() || world.pickups.get(name).is_some())
        {
            refuse!("the name `{name}` is taken");
        }
        let taken = world.pickups.iter().filter(|pickup| pickup.taken.is_some());
        world.progress.gifts = taken.fold(level.gifts, |gifts, pickup| gifts.with(pickup.kind));
        let blocks = world.terrain.blocks();
        let reached = self.progress.checkpoint.block.map(|id| self.terrain.blocks()[id.0 as usize]);
        world.progress.checkpoint.block =
            blocks.iter().position(|&block| Some(block) == reached).map(|index| BlockId(index as u32));
        world.progress.secrets = world.terrain.secrets_found();
        only_in(level, &old).try_for_each(|placement| world.add_placement(placement))?;
        doors::open_unlocked(&mut world);
        world.player.iter_mut().for_each(|player| player.ride = None);
        world.place_actors(|_| true);
        *self = world;
        Ok(())
    }
}

fn only_in<'l>(level: &'l Level, other: &Level) -> impl Iterator<Item = &'l Placement> {
    let others: UstrMap<_> =
        other.placements.iter().map(|placement| (placement.name, (placement.kind, placement.at))).collect();
    level
        .placements
        .iter()
        .filter(move |placement| others.get(&placement.name) != Some(&(placement.kind, placement.at)))
}
