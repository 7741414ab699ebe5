//! The charge as an enemy's task.

use super::travel::MoveTarget;
use crate::Vec2;
use crate::config::{ChargeConfig, Kind};
use crate::rules::TickContext;
use crate::rules::charge::{Charger, count};
use crate::world::{Charge, ChargeEnding, Enemy, EventKind};

/// A tick of the charge task. It gives a course only during the rush.
pub(super) fn run(enemy: &mut Enemy, kind: &Kind, target_at: Vec2, context: &mut TickContext) -> Option<MoveTarget> {
    let config = kind.charge.as_ref()?;
    if matches!(enemy.charge, Charge::Ready) {
        start(enemy, kind, config, target_at, context);
    } else if count(&mut enemy.charge) {
        Charger::enemy(enemy, context).time_out(context);
        warn_if_harmless(enemy, kind, context);
    }
    let Charge::Rush { goal, .. } = enemy.charge else { return None };
    Some(MoveTarget { to: goal, speed: kind.speed.get() * config.speed_multiplier.get() })
}

/// Starts a charge that is ready, at a copy of `target`.
pub(crate) fn start(enemy: &mut Enemy, kind: &Kind, config: &ChargeConfig, target: Vec2, context: &mut TickContext) {
    Charger::enemy(enemy, context).start(config, target, context);
    warn_if_harmless(enemy, kind, context);
}

fn warn_if_harmless(enemy: &Enemy, kind: &Kind, context: &mut TickContext) {
    if enemy.charge.rushing() && !kind.touch_attack {
        let message = "it has no touch attack, so this rush deals nothing";
        context.emit(&enemy.actor, EventKind::Warning { message });
    }
}

pub(crate) fn end(enemy: &mut Enemy, reason: ChargeEnding, context: &mut TickContext) {
    Charger::enemy(enemy, context).end(reason, context);
}
