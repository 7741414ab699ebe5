//! The axe: swings ahead, up and down, the bounce, and the storm axe held up.

use crate::config::Gifts;
use crate::level::BlockKind;
use crate::rules::damage::{self, Damage};
use crate::rules::{TickContext, lightning};
use crate::world::{Actor, Aim, Enemy, EventKind, Player, Roster, Swing, Weapon};
use crate::{Button, Buttons, Ticks, Timer};

const BUFFER: Ticks = Ticks(8);

pub(super) fn swing(player: &mut Player, pressed: Buttons, enemies: &mut Roster<Enemy>, context: &mut TickContext) {
    player.swing.take_if(|swing| swing.timer.count());
    player.attack_buffer.count();
    if pressed.has(Button::Attack) {
        player.attack_buffer = Timer::new(BUFFER);
    }
    if player.attack_buffer.running() && player.swing.is_none() && !player.dashing() && !player.committed() {
        start(player, context);
    }

    let (Some(blade), Some(swing)) = (player.blade(context.config.player()), &mut player.swing) else { return };
    let (hero, first) = (&player.actor, swing.struck.is_empty());
    let blade = blade.swept(hero.body.was_at - hero.body.at);
    damage::smash(blade, hero.name, |kind| kind == BlockKind::Urn, context);
    for enemy in enemies.iter_mut().filter(|enemy| enemy.actor.alive() && enemy.actor.body.rect().overlaps(blade)) {
        if damage::no_wall_between(hero, &enemy.actor, context.terrain) && swing.struck.insert(enemy.actor.name) {
            strike(hero, swing.aim, enemy, context);
        }
    }
    if swing.aim == Aim::Down && first && !swing.struck.is_empty() && !hero.effects.frozen() {
        let body = &mut player.actor.body;
        (body.velocity.y, body.grounded) = (context.config.player().axe.bounce.get(), false);
        (player.rising, player.coyote) = Default::default();
        context.emit(&player.actor, EventKind::Bounced);
    }
}

fn start(player: &mut Player, context: &mut TickContext) {
    let aim = match () {
        () if player.held.has(Button::Up) => Aim::Up,
        () if player.held.has(Button::Down) && !player.actor.body.grounded => Aim::Down,
        () => Aim::Ahead,
    };
    player.attack_buffer = Timer::default();
    player.swing = Some(Swing { timer: Timer::new(Swing::LENGTH), aim, struck: Default::default() });
    context.emit(&player.actor, EventKind::AxeSwung);
    if player.holds_bolt {
        lightning::throw(player, aim, context);
    }
}

fn strike(hero: &Actor, aim: Aim, enemy: &mut Enemy, context: &mut TickContext) {
    let (config, guard) = (context.config.player(), context.config.kind(enemy.kind_id).guard.get());
    // Only a level blow pushes, so that whatever the hero bounces on stays under him.
    let knockback = if aim == Aim::Ahead { config.axe.knockback.get() } else { 0.0 };
    let mut hit = Damage::dealt(Weapon::Axe, config.base_attack.get(), knockback, hero, &enemy.actor);
    if guard > 0.0 && !enemy.stun.running() && !enemy.is_statue() {
        // Rounding keeps 1 - 0.8 at 0.2, where binary would fall just short.
        hit.multiplier = ((1.0 - guard) * 1e9).round() / 1e9;
        context.emit(&enemy.actor, EventKind::Guarded);
    }
    damage::hurt_enemy(enemy, hit, context);
}

/// The storm axe is raised all through an upward swing, and after it for as long as up and attack stay held.
pub(super) fn raise(player: &mut Player, gifts: Gifts, context: &mut TickContext) {
    let held_up = player.raised && player.held.has(Button::Up) && player.held.has(Button::Attack);
    let able = player.actor.alive() && !player.actor.effects.frozen() && !player.dashing() && !player.committed();
    let raised = gifts.storm_axe && able && player.swing.as_ref().map_or(held_up, |swing| swing.aim == Aim::Up);
    if std::mem::replace(&mut player.raised, raised) != raised {
        context.emit(&player.actor, if raised { EventKind::AxeRaised } else { EventKind::AxeLowered });
    }
}
