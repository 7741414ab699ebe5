use crate::level::BlockKind;
use crate::rules::harm::{self, Blow};
use crate::rules::{Stage, enemy};
use crate::world::{Actor, Enemy, Happening, Player, Roster, Swing, Weapon};
use crate::{Button, Buttons, Ticks, Timer};

const BUFFER: Ticks = Ticks(8);

pub(super) fn swing(player: &mut Player, pressed: Buttons, enemies: &mut Roster<Enemy>, stage: &mut Stage) {
    player.swing.take_if(|swing| swing.timer.count());
    player.attack_buffer.count();
    if pressed.has(Button::Attack) {
        player.attack_buffer = Timer::new(BUFFER);
    }
    if player.attack_buffer.running() && player.swing.is_none() && !player.dodging() {
        player.attack_buffer = Timer::default();
        player.swing = Some(Swing { timer: Timer::new(Swing::LENGTH), struck: Default::default() });
        stage.emit(&player.actor, Happening::AxeSwung);
    }

    let (Some(blade), Some(swing)) = (player.blade(stage.config.player()), &mut player.swing) else { return };
    let hero = &player.actor;
    let blade = blade.swept(hero.body.was_at - hero.body.at);
    harm::smash(blade, hero.name, |kind| kind == BlockKind::Urn, stage);
    for enemy in enemies.iter_mut().filter(|enemy| enemy.actor.alive() && enemy.actor.body.rect().overlaps(blade)) {
        if harm::unwalled(hero, &enemy.actor, stage.terrain) && swing.struck.insert(enemy.actor.name) {
            strike(hero, enemy, stage);
        }
    }
}

fn strike(hero: &Actor, enemy: &mut Enemy, stage: &mut Stage) {
    let (config, kind) = (stage.config.player(), stage.config.form(enemy.form));
    let steady = enemy.charge.under_way() || kind.boss.is_some();
    let knockback = if steady { 0.0 } else { config.axe.knockback.get() };
    let mut blow = Blow::dealt(Weapon::Axe, config.base_attack.get(), knockback, hero, &enemy.actor);
    if kind.guard.get() > 0.0 && !enemy.stun.running() {
        // Rounding keeps 1 - 0.8 at 0.2, where binary would fall just short.
        blow.multiplier = ((1.0 - kind.guard.get()) * 1e9).round() / 1e9;
        stage.emit(&enemy.actor, Happening::Guarded);
    }
    harm::hurt(&mut enemy.actor, blow, stage);
    enemy::answer_health(enemy, stage);
}
