//! What follows any actor's move: its effects wear off, and the ground that it crossed acts on it.

use super::damage::{self, Damage};
use super::{TickContext, devices, motion};
use crate::geometry::first_contact;
use crate::level::{Block, BlockKind};
use crate::world::{Actor, Body, Effect, EffectSource, EventKind, Weapon};
use crate::{Ticks, Timer};

const HAZARD_DAMAGE: u32 = 10;
const HAZARD_PERIOD: Ticks = Ticks(30);
/// The multiplier, and how long it outlasts the ground.
const SLOW: (f64, Ticks) = (0.5, Ticks(10));
const HASTE: (f64, Ticks) = (1.5, Ticks(90));

/// Effects are counted after the move and before any is applied, so one of N ticks governs N moves.
pub(super) fn after_move(actor: &mut Actor, context: &mut TickContext) {
    let was_frozen = actor.effects.frozen();
    actor.effects.count();
    if !actor.alive() {
        return;
    }
    if was_frozen && !actor.effects.frozen() {
        context.emit(actor, EventKind::Thawed);
    }
    let (start, by) = actor.body.path();
    if by.y == 0.0 && actor.body.nearby.is_open(start, by.x) {
        actor.burning = Timer::default();
        return;
    }

    let (mut hazard, mut slow, mut haste) = (false, false, false);
    let mut crumbling = smallvec::SmallVec::<[_; 4]>::new();
    for (id, block) in context.terrain.around(&actor.body.nearby) {
        match block.kind {
            BlockKind::Hazard => hazard |= crossed(&actor.body, block),
            BlockKind::Slow => slow |= crossed(&actor.body, block),
            BlockKind::Haste => haste |= crossed(&actor.body, block),
            BlockKind::Crumbling if actor.body.grounded && actor.body.stands_on(block.area) => crumbling.push(id),
            _ => {}
        }
    }
    crumbling.iter().for_each(|&id| devices::floors::shake(id, context));
    if slow {
        renew_effect(actor, SLOW, EffectSource::Slow, context);
    }
    if haste {
        renew_effect(actor, HASTE, EffectSource::Haste, context);
    }
    if !hazard {
        actor.burning = Timer::default();
    } else if actor.burning.count() {
        actor.burning = Timer::new(HAZARD_PERIOD);
        damage::hurt(actor, Damage::plain(Weapon::Hazard, HAZARD_DAMAGE), context);
    }
    if motion::fell_out(&actor.body, context.terrain) {
        damage::hurt(actor, Damage::plain(Weapon::Fall, actor.health), context);
    }
}

/// Whether a body touched a block anywhere along this tick's move.
pub(super) fn crossed(body: &Body, block: &Block) -> bool {
    let (start, by) = body.path();
    first_contact(start, by, block.area).is_some()
}

fn renew_effect(
    actor: &mut Actor,
    (multiplier, duration): (f64, Ticks),
    source: EffectSource,
    context: &mut TickContext,
) {
    let effect = Effect::new(multiplier, duration, source);
    if !actor.effects.renew(effect) {
        damage::apply_effect(actor, effect, context);
    }
}
