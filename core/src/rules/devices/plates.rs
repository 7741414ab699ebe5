//! Plates, which any living actor holds down.

use crate::level::{DeviceState, Mechanism, Plate};
use crate::world::{Actor, EventKind};
use crate::{Timer, World};

pub(super) fn step(index: usize, was: Plate, world: &mut World) {
    let plan = &world.level.devices[index];
    let Mechanism::Plate(config) = plan.mechanism else { return };
    if config.latch && was != Plate::Up {
        return;
    }
    let presses = |actor: &&Actor| actor.body.grounded && actor.body.rect().overlaps(plan.area) && actor.alive();
    let hold = config.hold.ticks();
    let (now, event) = match (world.actors().find(presses), was) {
        (Some(actor), Plate::Down(_)) => (Plate::Down(actor.name), None),
        (Some(actor), _) => (Plate::Down(actor.name), Some(EventKind::PlatePressed { by: actor.name })),
        (None, Plate::Up) => return,
        (None, Plate::Down(_)) if hold.0 > 0 => {
            (Plate::Holding(Timer::new(hold)), Some(EventKind::PlateLeft { ticks: hold }))
        }
        (None, Plate::Holding(mut timer)) if timer.left.0 > 1 => {
            timer.count();
            (Plate::Holding(timer), None)
        }
        (None, _) => (Plate::Up, Some(EventKind::PlateReleased)),
    };
    let device = &mut world.terrain.devices[index];
    device.state = DeviceState::Plate(now);
    if let Some(event) = event {
        device.since = world.tick;
        let (name, id) = (device.name, device.id);
        world.context().emit_at_block(name, id, event);
    }
}
