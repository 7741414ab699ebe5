//! The hero's own charge, paid from the gauge.

use crate::config::Gifts;
use crate::rules::charge::{self, Charger};
use crate::rules::{TickContext, motion};
use crate::world::{Charge, ChargeEnding, Dash, EventKind, Player};
use crate::{Button, Buttons, Ticks, Timer, Vec2};

/// Counts the charge, and starts one in the tick in which sprint and dash come to be held together.
pub(super) fn step(player: &mut Player, pressed: Buttons, gifts: Gifts, context: &mut TickContext) {
    player.stun.count();
    charge::count_cooldown(&mut player.charge);
    let keys = Buttons::from(Button::Sprint) | Button::Dash;
    let asked = player.held & keys == keys && pressed & keys != Buttons::NONE;
    let frozen = player.actor.effects.frozen();
    if player.charge.under_way() {
        if frozen {
            Charger::hero(player, context).end(ChargeEnding::Frozen, context);
        } else if charge::count(&mut player.charge) {
            Charger::hero(player, context).time_out(context);
        }
    } else if asked && gifts.horns && player.charge == Charge::Ready && !frozen && !player.stun.running() {
        start(player, context);
    }
}

fn start(player: &mut Player, context: &mut TickContext) {
    let config = context.config.player();
    let Some(left) = player.sprint.gauge.checked_sub(config.horns.cost.get()) else { return };
    if std::mem::replace(&mut player.sprint.gauge, left) > 0 && left == 0 {
        context.emit(&player.actor, EventKind::SprintEmpty);
        if std::mem::take(&mut player.sprint.active) {
            context.emit(&player.actor, EventKind::SprintEnd);
        }
    }
    if player.dashing() {
        player.dash = Dash::Cooldown(Timer::new(config.dash.cooldown.ticks()));
    }
    player.swing = None;
    player.actor.body.face(player.held.direction());
    let ticks = config.horns.duration.ticks().0.saturating_sub(config.horns.windup_duration.ticks().0);
    let length = speed(player, context) * Ticks(ticks).seconds();
    let target = player.actor.body.at + Vec2::X * length;
    Charger::hero(player, context).start(&config.horns.charge(), target, context);
}

/// The sideways speed of his rush.
pub(super) fn speed(player: &Player, context: &TickContext) -> f64 {
    let config = context.config.player();
    let top = motion::with_effects(config.speed.get() * config.horns.speed_multiplier.get(), &player.actor);
    top * player.actor.body.facing.sign()
}
