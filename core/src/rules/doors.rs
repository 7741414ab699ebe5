//! Doors open when what they wait for is done. One that waits for a plate or a lift also closes again.

use super::placement;
use crate::World;
use crate::level::BlockId;
use crate::world::{Actor, EventKind};

/// Whether the door in this place among the level's doors waits for nothing.
fn is_unlocked(world: &World, place: usize) -> bool {
    let door = &world.level.doors[place];
    let mut done = door.opened_by.iter().map(|&name| world.is_done(name));
    if door.any { done.any(|done| done) } else { done.all(|done| done) }
}

/// The doors that wait for nothing, in order.
pub(super) fn unlocked(world: &World) -> Vec<BlockId> {
    let doors = world.terrain.doors().iter().enumerate();
    doors.filter(|&(place, _)| is_unlocked(world, place)).map(|(_, &(door, _))| door).collect()
}

pub(crate) fn open_unlocked(world: &mut World) {
    unlocked(world).into_iter().for_each(|door| open(door, world));
}

fn open(door: BlockId, world: &mut World) {
    if world.terrain.cleared_at(door).is_none() {
        world.context().clear(door, "level".into(), EventKind::DoorOpened);
    }
}

/// Opens and closes the doors that wait for devices. A door never closes on the living.
pub(super) fn follow_devices(world: &mut World) {
    for index in 0..world.terrain.driven_doors().len() {
        let place = world.terrain.driven_doors()[index];
        let (door, area) = (world.terrain.doors()[place].0, world.level.doors[place].area);
        let inside = |actor: &Actor| actor.body.rect().overlaps(area);
        if is_unlocked(world, place) {
            open(door, world);
        } else if world.terrain.cleared_at(door).is_some() && !world.actors().any(|it| it.alive() && inside(it)) {
            let (context, entities) = &mut world.split();
            context.terrain.restore(door);
            context.emit_at_block("level", door, EventKind::DoorClosed);
            for dead in entities.actors_mut().filter(|actor| inside(actor)) {
                placement::push_out_of_walls(&mut dead.body, context.terrain);
            }
        }
    }
}
