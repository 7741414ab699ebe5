use crate::level::BlockKind;
use crate::rules::damage::{self, Damage};
use crate::rules::{TickContext, enemy};
use crate::world::{Actor, Enemy, EventKind, Player, Roster, Swing, Weapon};
use crate::{Button, Buttons, Ticks, Timer};

const BUFFER: Ticks = Ticks(8);

pub(super) fn swing(player: &mut Player, pressed: Buttons, enemies: &mut Roster<Enemy>, context: &mut TickContext) {
    player.swing.take_if(|swing| swing.timer.count());
    player.attack_buffer.count();
    if pressed.has(Button::Attack) {
        player.attack_buffer = Timer::new(BUFFER);
    }
    if player.attack_buffer.running() && player.swing.is_none() && !player.dashing() {
        player.attack_buffer = Timer::default();
        player.swing = Some(Swing { timer: Timer::new(Swing::LENGTH), struck: Default::default() });
        context.emit(&player.actor, EventKind::AxeSwung);
    }

    let (Some(blade), Some(swing)) = (player.blade(context.config.player()), &mut player.swing) else { return };
    let hero = &player.actor;
    let blade = blade.swept(hero.body.was_at - hero.body.at);
    damage::smash(blade, hero.name, |kind| kind == BlockKind::Urn, context);
    for enemy in enemies.iter_mut().filter(|enemy| enemy.actor.alive() && enemy.actor.body.rect().overlaps(blade)) {
        if damage::no_wall_between(hero, &enemy.actor, context.terrain) && swing.struck.insert(enemy.actor.name) {
            strike(hero, enemy, context);
        }
    }
}

fn strike(hero: &Actor, enemy: &mut Enemy, context: &mut TickContext) {
    let (config, kind) = (context.config.player(), context.config.kind(enemy.kind_id));
    let steady = enemy.charge.under_way() || kind.boss.is_some();
    let knockback = if steady { 0.0 } else { config.axe.knockback.get() };
    let mut hit = Damage::dealt(Weapon::Axe, config.base_attack.get(), knockback, hero, &enemy.actor);
    if kind.guard.get() > 0.0 && !enemy.stun.running() {
        // Rounding keeps 1 - 0.8 at 0.2, where binary would fall just short.
        hit.multiplier = ((1.0 - kind.guard.get()) * 1e9).round() / 1e9;
        context.emit(&enemy.actor, EventKind::Guarded);
    }
    damage::hurt(&mut enemy.actor, hit, context);
    enemy::after_health_change(enemy, context);
}
