//! The parts of a level that move. They act after every actor has, so that a rider ends the tick on its lift.

pub(super) mod columns;
pub(super) mod floors;
mod lifts;
mod plates;

use super::doors;
use crate::World;
use crate::level::DeviceState;

pub(super) fn step(world: &mut World) {
    if !world.terrain.crumbles.is_empty() {
        floors::count(&mut world.context());
    }
    for index in 0..world.terrain.devices.len() {
        match world.terrain.devices[index].state {
            DeviceState::Lift(lift) => lifts::step(index, lift, world),
            DeviceState::Plate(plate) => plates::step(index, plate, world),
            DeviceState::Column(_) => columns::step(index, world),
        }
    }
    doors::follow_devices(world);
}
