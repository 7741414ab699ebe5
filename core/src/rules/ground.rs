//! What follows any actor's move: its effects wear off, and the ground that it crossed acts on it.

use super::harm::{self, Blow};
use super::{Stage, motion};
use crate::geometry::first_contact;
use crate::level::{Block, BlockKind};
use crate::world::{Actor, Body, Effect, EffectSource, Happening, Weapon};
use crate::{Ticks, Timer};

const HAZARD_DAMAGE: u32 = 10;
const HAZARD_PERIOD: Ticks = Ticks(30);
/// The multiplier, and how long it outlasts the ground.
const SLOW: (f64, Ticks) = (0.5, Ticks(10));
const HASTE: (f64, Ticks) = (1.5, Ticks(90));

/// Effects are counted after the move and before any is applied, so one of N ticks governs N moves.
pub(super) fn follow_move(actor: &mut Actor, stage: &mut Stage) {
    let was_frozen = actor.effects.frozen();
    actor.effects.count();
    if !actor.alive() {
        return;
    }
    if was_frozen && !actor.effects.frozen() {
        stage.emit(actor, Happening::Thawed);
    }

    let (mut hazard, mut slow, mut haste) = (false, false, false);
    for (_, block) in stage.terrain.around(&actor.body.nearby) {
        match block.kind {
            BlockKind::Hazard => hazard |= crossed(&actor.body, block),
            BlockKind::Slow => slow |= crossed(&actor.body, block),
            BlockKind::Haste => haste |= crossed(&actor.body, block),
            _ => {}
        }
    }
    if slow {
        keep_affected(actor, SLOW, EffectSource::Slow, stage);
    }
    if haste {
        keep_affected(actor, HASTE, EffectSource::Haste, stage);
    }
    if !hazard {
        actor.burning = Timer::default();
    } else if actor.burning.count() {
        actor.burning = Timer::new(HAZARD_PERIOD);
        harm::hurt(actor, Blow::plain(Weapon::Hazard, HAZARD_DAMAGE), stage);
    }
    if motion::fell_out(&actor.body, stage.terrain) {
        harm::hurt(actor, Blow::plain(Weapon::Fall, actor.health), stage);
    }
}

/// Whether a body touched a block anywhere along this tick's move.
pub(super) fn crossed(body: &Body, block: &Block) -> bool {
    let (start, by) = body.path();
    first_contact(start, by, block.area).is_some()
}

fn keep_affected(actor: &mut Actor, (multiplier, duration): (f64, Ticks), source: EffectSource, stage: &mut Stage) {
    let effect = Effect::new(multiplier, duration, source);
    if !actor.effects.renew(effect) {
        harm::apply_effect(actor, effect, stage);
    }
}
