//! What a death or a pickup means for everyone else.

use super::enemy;
use crate::World;
use crate::level::BlockId;
use crate::world::{ChargeEnding, Happening, Task};

/// Follows up the events of this tick from the index `from` on.
pub(crate) fn settle(world: &mut World, from: usize) {
    let mut doors_may_open = false;
    for index in from..world.events.len() {
        let event = &world.events[index];
        doors_may_open |= matches!(event.what, Happening::Died | Happening::PickedUp { .. });
        if !matches!(event.what, Happening::Died) {
            continue;
        }
        match world.enemies.get(event.entity) {
            // Nobody should have to beat a boss twice for a slip on the way to the exit.
            Some(enemy) if world.kind_of(enemy).boss.is_some() => world.progress.checkpoint.tick = world.tick,
            Some(_) => {}
            None => {
                world.progress.deaths += 1;
                lose_target(world);
            }
        }
    }
    if doors_may_open {
        open_doors(world);
    }
}

/// Stops every task that needs the player, in the very tick in which they are lost.
pub(crate) fn lose_target(world: &mut World) {
    let (stage, cast) = &mut world.split();
    for enemy in cast.enemies.iter_mut().filter(|enemy| enemy.task != Some(Task::Wander)) {
        enemy::switch(enemy, None, ChargeEnding::TargetGone, stage);
    }
}

/// The doors that wait for nothing, in order.
pub(super) fn unlocked_doors(world: &World) -> Vec<BlockId> {
    let waits_for = |&name: &_| {
        world.enemies.get(name).is_some_and(|enemy| enemy.actor.alive())
            || world.pickups.get(name).is_some_and(|pickup| pickup.taken.is_none())
    };
    world.terrain.doors().iter().filter(|(_, keys)| !keys.iter().any(waits_for)).map(|&(door, _)| door).collect()
}

pub(crate) fn open_doors(world: &mut World) {
    for door in unlocked_doors(world) {
        if world.terrain.cleared_at(door).is_none() {
            world.split().0.clear(door, "level".into(), Happening::DoorOpened);
        }
    }
}
