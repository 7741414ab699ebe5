//! Sideways movement: walking, sprinting and the dash.

use crate::config::PlayerConfig;
use crate::geometry::EPSILON;
use crate::rules::{TickContext, motion};
use crate::world::{Dash, EventKind, Player, Swing};
use crate::{Button, Buttons, Timer};

const TICKS_TO_FULL_SPEED_ON_GROUND: f64 = 6.0;
const TICKS_TO_FULL_SPEED_IN_AIR: f64 = 8.0;

pub(super) fn dash(player: &mut Player, pressed: Buttons, context: &mut TickContext) {
    let config = &context.config.player().dash;
    let frozen = player.actor.effects.frozen();
    match &mut player.dash {
        Dash::Dodging(timer) => {
            if timer.count() || frozen {
                player.dash = Dash::Cooldown(Timer::new(config.cooldown.ticks()));
            }
        }
        Dash::Cooldown(timer) => {
            if timer.count() {
                player.dash = Dash::Ready;
            }
        }
        Dash::Ready => {}
    }
    if player.dash == Dash::Ready && pressed.has(Button::Dash) && !frozen {
        let ticks = config.duration.ticks();
        (player.dash, player.swing) = (Dash::Dodging(Timer::new(ticks)), None);
        player.actor.body.face(player.held.direction());
        context.emit(&player.actor, EventKind::Dashed { ticks });
    }
}

/// Speed follows from the buttons held now, so the order in which they went down cannot matter.
pub(super) fn accelerate(player: &mut Player, sprinting: bool, config: &PlayerConfig) {
    let dashing = player.dashing();
    // A dash gains speed as a walk does, toward no higher a top, so it is never ahead of one.
    let multiplier = config.boost(sprinting, dashing).map_or(1.0, |(_, multiplier)| multiplier);
    let top = motion::with_effects(config.speed.get() * multiplier, &player.actor);
    let committed = player.swing.as_ref().is_some_and(|swing| swing.timer.elapsed().0 < Swing::LIVE.end);
    let body = &mut player.actor.body;
    if !dashing && !committed {
        body.face(player.held.direction());
    }
    let wanted = top * if dashing { body.facing.sign() } else { player.held.direction() };
    let ticks = if body.grounded { TICKS_TO_FULL_SPEED_ON_GROUND } else { TICKS_TO_FULL_SPEED_IN_AIR };
    let gap = wanted - body.velocity.x;
    let braking = gap * body.velocity.x < 0.0;
    let change = if braking { top.max(body.velocity.x.abs()).max(config.speed.get()).max(1.0) } else { top } / ticks;
    body.velocity.x = if gap.abs() <= change + EPSILON { wanted + 0.0 } else { body.velocity.x + change.copysign(gap) };
}
