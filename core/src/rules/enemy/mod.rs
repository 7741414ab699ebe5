//! An enemy's tick: timers, then the task with the highest priority, then the move and what it touches.

mod attacks;
pub(crate) mod bids;
pub(crate) mod charge;
mod roam;
mod stance;
mod travel;

use super::{Stage, ground, motion, placing};
use crate::world::{ChargeEnding, Enemy, Happening, Player, Task};

pub(super) fn step(enemy: &mut Enemy, player: Option<&mut Player>, stage: &mut Stage) {
    let kind = stage.config.form(enemy.form);
    let mut target = player.filter(|player| player.actor.alive());
    let health = enemy.actor.health;
    enemy.actor.body.was_at = enemy.actor.body.at;
    if enemy.actor.alive() {
        enemy.stun.count();
        charge::count_cooldown(enemy);
        attacks::count(enemy, kind, target.as_deref_mut(), stage);
        target = target.filter(|player| player.actor.alive());

        let task = bids::choose(enemy, kind, target.as_deref(), stage.terrain);
        switch(enemy, task, ChargeEnding::TargetGone, stage);
        let course = match (task, target.as_deref_mut()) {
            (Some(Task::Charge), Some(player)) => charge::run(enemy, kind, player.actor.body.at, stage),
            (Some(task @ (Task::Melee | Task::Ranged)), Some(player)) => {
                attacks::run(task, enemy, kind, player, stage);
                None
            }
            (Some(Task::Chase), Some(player)) => Some(roam::chase(enemy, kind, &player.actor)),
            (Some(Task::Wander), _) => roam::wander(enemy, kind),
            _ => None,
        };
        let obstacle = travel::travel(enemy, kind, course, stage);
        charge::follow_rush(enemy, kind, obstacle, target, stage);
        roam::follow_stroll(enemy, kind, obstacle);
    } else {
        motion::fall_limp(&mut enemy.actor.body, stage.terrain);
    }
    ground::follow_move(&mut enemy.actor, stage);
    if enemy.actor.health != health {
        answer_health(enemy, stage);
    }
    stance::show(enemy, kind, stage.tick);
}

/// Gives the turn to `task`, and stops the one that had it. A charge that is stopped ends for this `reason`.
pub(crate) fn switch(enemy: &mut Enemy, task: Option<Task>, reason: ChargeEnding, stage: &mut Stage) {
    if enemy.task == task {
        return;
    }
    match std::mem::replace(&mut enemy.task, task) {
        Some(Task::Charge) => charge::end(enemy, reason, stage),
        Some(stopped @ (Task::Melee | Task::Ranged)) => attacks::drop_windup(stopped, enemy, stage),
        Some(Task::Chase | Task::Wander) | None => {}
    }
}

/// Follows a change of health with a death or a new boss phase.
pub(crate) fn answer_health(enemy: &mut Enemy, stage: &mut Stage) {
    if !enemy.actor.alive() {
        return switch(enemy, None, ChargeEnding::ChargerDied, stage);
    }
    let form = stage.config.form_at(enemy.form, enemy.actor.health);
    if form != enemy.form {
        enemy.form = form;
        stage.emit(&enemy.actor, Happening::BossPhase { phase: enemy.phase() });
        refit(enemy, stage);
    }
}

/// Brings an enemy in line with its config, after that has changed.
pub(crate) fn refit(enemy: &mut Enemy, stage: &mut Stage) {
    let kind = stage.config.form(enemy.form);
    if enemy.task.is_some_and(|task| !bids::has(kind, task)) {
        switch(enemy, None, ChargeEnding::Stopped, stage);
    }
    placing::resize(&mut enemy.actor, kind.size(), stage);
}
