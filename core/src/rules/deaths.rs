//! What follows a death or a pickup: doors open, attacks stop, and a boss stays beaten.

use super::enemy;
use crate::World;
use crate::level::BlockId;
use crate::world::{ChargeEnding, EventKind, Task};

/// Follows up the events of this tick from the index `from` on.
pub(crate) fn resolve(world: &mut World, from: usize) {
    let mut doors_may_open = false;
    for index in from..world.events.len() {
        let event = &world.events[index];
        doors_may_open |= matches!(event.kind, EventKind::Died | EventKind::PickedUp { .. });
        if !matches!(event.kind, EventKind::Died) {
            continue;
        }
        match world.enemies.get(event.entity) {
            // Nobody should have to beat a boss twice for dying on the way to the exit.
            Some(enemy) if world.kind_of(enemy).boss.is_some() => world.progress.checkpoint.tick = world.tick,
            Some(_) => {}
            None => {
                world.progress.deaths += 1;
                stop_attacks(world);
            }
        }
    }
    if doors_may_open {
        open_doors(world);
    }
}

/// Stops every task that needs the player, in the very tick in which they are lost.
pub(crate) fn stop_attacks(world: &mut World) {
    let (context, entities) = &mut world.split();
    for enemy in entities.enemies.iter_mut().filter(|enemy| enemy.task != Some(Task::Wander)) {
        enemy::switch(enemy, None, ChargeEnding::TargetGone, context);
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
            world.context().clear(door, "level".into(), EventKind::DoorOpened);
        }
    }
}
