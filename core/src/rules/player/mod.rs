//! The hero's tick.

mod axe;
mod jump;
mod run;
mod sprint;

use super::{TickContext, damage, ground, motion};
use crate::Buttons;
use crate::world::{Actor, Dash, Enemy, Player, Roster, Stance, Swing};

pub(super) fn step(player: &mut Player, buttons: Buttons, enemies: &mut Roster<Enemy>, context: &mut TickContext) {
    let pressed = buttons.without(player.held);
    player.held = buttons;
    player.actor.body.was_at = player.actor.body.at;
    let sprinting = sprint::spend(player, context);
    if player.actor.alive() {
        run::dash(player, pressed, context);
        run::accelerate(player, sprinting, context.config.player());
        damage::stop_if_frozen(&mut player.actor);
        jump::jump_and_move(player, pressed, context);
        axe::swing(player, pressed, enemies, context);
    } else {
        (player.swing, player.dash) = (None, Dash::Ready);
        motion::fall_dead(&mut player.actor.body, context.terrain);
    }
    ground::after_move(&mut player.actor, context);
    show(player, context);
}

fn show(player: &mut Player, context: &TickContext) {
    let (actor, body) = (&player.actor, &player.actor.body);
    let (stance, length) = match () {
        () if !actor.alive() => (Stance::Dead, None),
        () if player.swing.is_some() => (Stance::Attack, Some(Swing::LENGTH)),
        () if actor.effects.frozen() => (Stance::Frozen, None),
        () if player.dashing() => (Stance::Dash, Some(player.dash.timer().length)),
        () if actor.flinching(context.tick) => (Stance::Hurt, Some(Actor::FLINCH)),
        () if !body.grounded => (if body.velocity.y > 0.0 { Stance::Jump } else { Stance::Fall }, None),
        () if body.velocity.x == 0.0 => (Stance::Idle, None),
        () => (if player.sprint.active { Stance::Sprint } else { Stance::Walk }, None),
    };
    player.actor.show(stance, length);
}
