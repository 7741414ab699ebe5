//! Crumbling floors: they shake once stood on, fall, and come back.

use crate::Timer;
use crate::level::{BlockId, Crumble};
use crate::rules::TickContext;
use crate::world::EventKind;

const LEVEL: &str = "level";

pub(in crate::rules) fn shake(id: BlockId, context: &mut TickContext) {
    if context.terrain.crumbles.iter().all(|crumble| crumble.id != id) {
        // This tick's count is still to come.
        let timer = Timer::new(crate::Ticks(context.level.crumbling.delay.ticks().0 + 1));
        context.terrain.crumbles.push(Crumble { id, timer });
        context.emit_at_block(LEVEL, id, EventKind::FloorShook);
    }
}

pub(super) fn count(context: &mut TickContext) {
    let mut crumbles = std::mem::take(&mut context.terrain.crumbles);
    crumbles.retain_mut(|Crumble { id, timer }| {
        if !timer.count() {
            return true;
        }
        if context.terrain.cleared_at(*id).is_some() {
            context.terrain.restore(*id);
            context.emit_at_block(LEVEL, *id, EventKind::FloorReturned);
        } else {
            context.clear(*id, LEVEL.into(), EventKind::FloorCrumbled);
            *timer = Timer::new(context.level.crumbling.gone.ticks());
        }
        timer.running()
    });
    context.terrain.crumbles = crumbles;
}
