//! The hero's tick.

mod axe;
mod horns;
mod jump;
mod run;
mod sprint;

use super::{TickContext, damage, ground, motion, rush};
use crate::Buttons;
use crate::config::Gifts;
use crate::world::{Actor, Aim, Charge, Dash, Enemy, Player, Roster, Stance, Swing};

pub(super) fn step(
    player: &mut Player,
    buttons: Buttons,
    gifts: Gifts,
    enemies: &mut Roster<Enemy>,
    context: &mut TickContext,
) {
    let pressed = buttons.without(player.held);
    player.held = buttons;
    player.actor.body.was_at = player.actor.body.at;
    let sprinting = sprint::spend(player, context);
    if player.actor.alive() {
        horns::step(player, pressed, gifts, context);
        let pressed = if player.committed() { Buttons::NONE } else { pressed };
        run::dash(player, pressed, context);
        if player.committed() {
            player.actor.body.velocity.x = if player.charge.rushing() { horns::speed(player, context) } else { 0.0 };
        } else {
            run::accelerate(player, sprinting, context.config.player());
        }
        damage::stop_if_frozen(&mut player.actor);
        let walled = jump::jump_and_move(player, pressed, enemies, context);
        rush::of_hero(player, walled, enemies, context);
        axe::swing(player, pressed, enemies, context);
    } else {
        (player.swing, player.dash) = (None, Dash::Ready);
        motion::fall_dead(&mut player.actor.body, context.terrain);
    }
    axe::raise(player, gifts, context);
    ground::after_move(&mut player.actor, context);
    show(player, context);
}

fn show(player: &mut Player, context: &TickContext) {
    let (actor, body) = (&player.actor, &player.actor.body);
    let (stance, length) = match () {
        () if !actor.alive() => (Stance::Dead, None),
        () if let Some(swing) = &player.swing => match swing.aim {
            Aim::Ahead => (Stance::Attack, Some(Swing::LENGTH)),
            Aim::Up => (Stance::AttackUp, Some(Swing::LENGTH)),
            Aim::Down => (Stance::AttackDown, Some(Swing::LENGTH)),
        },
        () if actor.effects.frozen() => (Stance::Frozen, None),
        () if player.stun.running() => (Stance::Stunned, Some(player.stun.length)),
        () if let Charge::Windup { timer, .. } = player.charge => (Stance::ChargeWindup, Some(timer.length)),
        () if player.charge.rushing() => (Stance::Rush, None),
        () if player.raised => (Stance::Raise, None),
        () if player.dashing() => (Stance::Dash, Some(player.dash.timer().length)),
        () if actor.flinching(context.tick) => (Stance::Hurt, Some(Actor::FLINCH)),
        () if !body.grounded => (if body.velocity.y > 0.0 { Stance::Jump } else { Stance::Fall }, None),
        () if body.velocity.x == 0.0 => (Stance::Idle, None),
        () => (if player.sprint.active { Stance::Sprint } else { Stance::Walk }, None),
    };
    player.actor.show(stance, length);
}
