//! Melee and ranged attacks. Both are ready, then wind up, then cool down, and neither knows of the charge.

use crate::config::Kind;
use crate::rules::harm::{self, Blow};
use crate::rules::{Stage, projectiles, within};
use crate::world::{Attack, Enemy, Happening, Player, Task, Weapon};
use crate::{Ticks, Timer};

fn attack_of(task: Task, enemy: &mut Enemy) -> &mut Attack {
    if task == Task::Melee { &mut enemy.melee } else { &mut enemy.ranged }
}

/// Casters wait out a freeze and the grace after it, so that they cannot chain one freeze to the next.
pub(super) fn holds_fire(task: Task, kind: &Kind, player: &Player) -> bool {
    task == Task::Ranged && player.freeze_grace.running() && kind.freezes()
}

/// Counts both attacks' timers, whichever task is active, and ends a windup that runs out.
pub(super) fn count(enemy: &mut Enemy, kind: &Kind, mut target: Option<&mut Player>, stage: &mut Stage) {
    for task in [Task::Melee, Task::Ranged] {
        let attack = attack_of(task, enemy);
        let (Attack::Windup(timer) | Attack::Cooldown(timer)) = attack else { continue };
        match (timer.count(), *attack, target.as_deref_mut()) {
            (true, Attack::Cooldown(_), _) => *attack = Attack::Ready,
            (true, _, Some(player)) if holds_fire(task, kind, player) => drop_windup(task, enemy, stage),
            (true, _, Some(player)) => release(task, enemy, kind, player, stage),
            _ => {}
        }
    }
}

/// A tick of the melee or ranged task: face the target, and wind up if ready.
pub(super) fn run(task: Task, enemy: &mut Enemy, kind: &Kind, player: &mut Player, stage: &mut Stage) {
    // The warning points one way, so a windup does not turn.
    if !matches!(attack_of(task, enemy), Attack::Windup(_)) {
        enemy.actor.body.face(player.actor.body.at.x - enemy.actor.body.at.x);
    }
    if *attack_of(task, enemy) != Attack::Ready || holds_fire(task, kind, player) {
        return;
    }
    let (ticks, warning) = match (task, &kind.melee, &kind.ranged) {
        (Task::Melee, Some(melee), _) => {
            let ticks = melee.windup.ticks();
            (ticks, Happening::MeleeWindupStart { ticks })
        }
        (Task::Ranged, _, Some(ranged)) => {
            let ticks = ranged.windup().ticks();
            (ticks, Happening::RangedWindupStart { ticks, projectile: ranged.projectile })
        }
        _ => return,
    };
    if ticks.0 == 0 {
        release(task, enemy, kind, player, stage);
    } else {
        *attack_of(task, enemy) = Attack::Windup(Timer::new(ticks));
        stage.emit(&enemy.actor, warning);
    }
}

pub(super) fn drop_windup(task: Task, enemy: &mut Enemy, stage: &mut Stage) {
    if let attack @ Attack::Windup(_) = attack_of(task, enemy) {
        *attack = Attack::Ready;
        stage.emit(&enemy.actor, Happening::WindupDropped { task });
    }
}

/// Strikes or shoots, and starts the cooldown, hit or miss.
fn release(task: Task, enemy: &mut Enemy, kind: &Kind, player: &mut Player, stage: &mut Stage) {
    let attacker = &enemy.actor;
    let cooldown = match (task, &kind.melee, &kind.ranged) {
        (Task::Melee, Some(melee), _) => {
            let cooldown = melee.cooldown.ticks();
            let reached = within(player.actor.body.at.distance(attacker.body.at), melee.range.get());
            let exposed =
                || attacker.body.faces(&player.actor.body) && harm::unwalled(attacker, &player.actor, stage.terrain);
            if reached && !player.dodging() && exposed() {
                let blow =
                    Blow::dealt(Weapon::Melee, kind.base_attack.get(), melee.knockback.get(), attacker, &player.actor);
                let damage = harm::hurt(&mut player.actor, blow, stage);
                stage.emit(attacker, Happening::MeleeAttackHit { target: player.actor.name, damage, cooldown });
            } else {
                stage.emit(attacker, Happening::MeleeAttackMissed { cooldown });
            }
            cooldown
        }
        (Task::Ranged, _, Some(ranged)) => {
            let cooldown = ranged.cooldown.ticks();
            stage.emit(attacker, Happening::RangedAttackFired { projectile: ranged.projectile, cooldown });
            projectiles::shoot(attacker, kind, ranged, &player.actor, stage);
            cooldown
        }
        _ => Ticks(0),
    };
    *attack_of(task, enemy) = if cooldown.0 == 0 { Attack::Ready } else { Attack::Cooldown(Timer::new(cooldown)) };
}
