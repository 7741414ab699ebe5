//! What follows a death or a pickup: doors open, attacks stop, and a boss stays beaten.

use super::charge::Charger;
use super::{boss, doors, enemy};
use crate::World;
use crate::world::{ChargeEnding, EventKind, Task};

/// Follows up the events of this tick from the index `from` on.
pub(crate) fn resolve(world: &mut World, from: usize) {
    let (mut doors_may_open, mut index) = (false, from);
    // One death can lead to another, so the list grows meanwhile.
    while let Some(&event) = world.events.get(index) {
        index += 1;
        boss::follow(world, event);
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
        doors::open_unlocked(world);
    }
}

/// Stops every task that needs the player, in the very tick in which they are lost.
pub(crate) fn stop_attacks(world: &mut World) {
    let (context, entities) = &mut world.split();
    if let Some(player) = entities.player {
        Charger::hero(player, context).end(ChargeEnding::ChargerDied, context);
    }
    for enemy in entities.enemies.iter_mut().filter(|enemy| enemy.task != Some(Task::Wander)) {
        enemy::switch(enemy, None, ChargeEnding::TargetGone, context);
    }
}
