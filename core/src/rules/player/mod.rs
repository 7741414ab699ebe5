//! The hero's tick.

mod axe;
mod jump;
mod run;
mod sprint;

use super::{Stage, ground, harm, motion};
use crate::Buttons;
use crate::world::{Actor, Dash, Enemy, Player, Roster, Stance, Swing};

pub(super) fn step(player: &mut Player, buttons: Buttons, enemies: &mut Roster<Enemy>, stage: &mut Stage) {
    let pressed = buttons.without(player.held);
    player.held = buttons;
    player.actor.body.was_at = player.actor.body.at;
    let sprinting = sprint::spend(player, stage);
    if player.actor.alive() {
        run::dash(player, pressed, stage);
        run::accelerate(player, sprinting, stage.config.player());
        harm::hold_if_frozen(&mut player.actor);
        jump::leap_and_move(player, pressed, stage);
        axe::swing(player, pressed, enemies, stage);
    } else {
        (player.swing, player.dash) = (None, Dash::Ready);
        motion::fall_limp(&mut player.actor.body, stage.terrain);
    }
    ground::follow_move(&mut player.actor, stage);
    show(player, stage);
}

fn show(player: &mut Player, stage: &Stage) {
    let (actor, body) = (&player.actor, &player.actor.body);
    let (stance, length) = match () {
        () if !actor.alive() => (Stance::Dead, None),
        () if player.swing.is_some() => (Stance::Attack, Some(Swing::LENGTH)),
        () if actor.effects.frozen() => (Stance::Frozen, None),
        () if player.dodging() => (Stance::Dash, Some(player.dash.timer().length)),
        () if actor.flinching(stage.tick) => (Stance::Hurt, Some(Actor::FLINCH)),
        () if !body.grounded => (if body.velocity.y > 0.0 { Stance::Jump } else { Stance::Fall }, None),
        () if body.velocity.x == 0.0 => (Stance::Idle, None),
        () => (if player.sprint.active { Stance::Sprint } else { Stance::Walk }, None),
    };
    player.actor.show(stance, length);
}
