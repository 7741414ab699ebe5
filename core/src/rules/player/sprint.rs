use crate::rules::TickContext;
use crate::world::{EventKind, Player};
use crate::{Button, TICK_RATE};

/// Drain is counted in whole millionths, so that N ticks lose exactly floor(N x drain / 60).
const PARTS: u64 = 1_000_000;
const POINT: u64 = PARTS * TICK_RATE as u64;

/// Drains the gauge, and tells whether it pays for this tick's move.
pub(super) fn spend(player: &mut Player, context: &mut TickContext) -> bool {
    let config = &context.config.player().sprint;
    let Player { actor, held, sprint, .. } = player;
    let sprinting = held.has(Button::Sprint) && sprint.gauge > 0 && actor.alive();
    if sprinting && !sprint.active {
        context.emit(actor, EventKind::SprintStart);
    }
    if sprinting && (config.drain_when_still || (held.direction() != 0.0 && !actor.effects.frozen())) {
        sprint.owed += (config.drain_per_second.get() * PARTS as f64).round() as u64;
        sprint.gauge = sprint.gauge.saturating_sub((sprint.owed / POINT) as u32);
        sprint.owed %= POINT;
        if sprint.gauge == 0 {
            context.emit(actor, EventKind::SprintEmpty);
        }
    }
    let was_active = std::mem::replace(&mut sprint.active, sprinting && sprint.gauge > 0);
    if (was_active || sprinting) && !sprint.active {
        context.emit(actor, EventKind::SprintEnd);
    }
    sprinting
}
