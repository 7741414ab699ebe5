//! An enemy's tick: timers, then the task with the highest priority, then the move and what it touches.

mod attacks;
pub(crate) mod bids;
pub(crate) mod charge;
mod melee;
mod ranged;
mod stance;
mod travel;
mod wander;

use super::crowd::Crowd;
use super::{TickContext, ground, motion, placement, rush};
use crate::world::{ChargeEnding, Enemy, EventKind, Player, Roster, Task};

/// Rushes are followed up once everyone has moved, so that the order of the enemies favours none of them.
pub(super) fn step_all(enemies: &mut Roster<Enemy>, mut player: Option<&mut Player>, context: &mut TickContext) {
    let mut rushes = smallvec::SmallVec::<[_; 16]>::new();
    for (place, enemy) in enemies.places_mut() {
        let obstacle = step(enemy, player.as_deref_mut(), context);
        if enemy.charge.rushing() {
            rushes.push((place, obstacle));
        } else {
            stance::show(enemy, context);
        }
    }
    let mut crowd = Crowd::default();
    for &(place, obstacle) in &rushes {
        rush::of_enemy(place, obstacle, (enemies, &mut crowd), player.as_deref_mut(), context);
        enemies.at_mut(place).into_iter().for_each(|enemy| stance::show(enemy, context));
    }
}

/// Tells what stood in the way of its move.
fn step(enemy: &mut Enemy, player: Option<&mut Player>, context: &mut TickContext) -> Option<ChargeEnding> {
    let kind = context.config.kind(enemy.kind_id);
    let mut target = player.filter(|player| player.actor.alive());
    let (health, mut obstacle) = (enemy.actor.health, None);
    enemy.actor.body.was_at = enemy.actor.body.at;
    if enemy.actor.alive() {
        enemy.stun.count();
        super::charge::count_cooldown(&mut enemy.charge);
        if !enemy.attacks_are_ready() {
            attacks::count(enemy, kind, target.as_deref_mut(), context);
        }
        target = target.filter(|player| player.actor.alive());

        let task = bids::choose(enemy, kind, target.as_deref(), context.terrain);
        if task != enemy.task {
            switch(enemy, task, ChargeEnding::TargetGone, context);
        }
        let move_target = match (task, target) {
            (Some(Task::Charge), Some(player)) => charge::run(enemy, kind, player.actor.body.at, context),
            (Some(Task::Chase), Some(player)) => Some(wander::chase(enemy, kind, &player.actor)),
            (Some(Task::Wander), _) => wander::wander(enemy, kind),
            (Some(attack), Some(player)) => {
                attacks::run(attack, enemy, kind, player, context);
                None
            }
            (None, _) | (_, None) => None,
        };
        obstacle = travel::travel(enemy, kind, move_target, context);
        wander::stop_at_obstacle(enemy, kind, obstacle);
    } else {
        motion::fall_dead(&mut enemy.actor.body, context.terrain);
    }
    ground::after_move(&mut enemy.actor, context);
    if enemy.actor.health != health {
        after_health_change(enemy, context);
    }
    obstacle
}

/// Makes `task` the active one, and stops the one that was. A charge that is stopped ends for this `reason`.
pub(crate) fn switch(enemy: &mut Enemy, task: Option<Task>, reason: ChargeEnding, context: &mut TickContext) {
    if enemy.task == task {
        return;
    }
    match std::mem::replace(&mut enemy.task, task) {
        Some(Task::Charge) => charge::end(enemy, reason, context),
        Some(stopped) => attacks::drop_windup(stopped, enemy, context),
        None => {}
    }
}

/// Follows a change of health with a death or a new boss phase.
pub(crate) fn after_health_change(enemy: &mut Enemy, context: &mut TickContext) {
    if !enemy.actor.alive() {
        return switch(enemy, None, ChargeEnding::ChargerDied, context);
    }
    let kind_id = context.config.id_at_health(enemy.kind_id, enemy.actor.health);
    if kind_id != enemy.kind_id {
        enemy.kind_id = kind_id;
        context.emit(&enemy.actor, EventKind::BossPhase { phase: enemy.boss_phase() });
        apply_config(enemy, context);
    }
}

/// Brings an enemy in line with its config, after that has changed.
pub(crate) fn apply_config(enemy: &mut Enemy, context: &mut TickContext) {
    let kind = context.config.kind(enemy.kind_id);
    if enemy.task.is_some_and(|task| !kind.has(task)) {
        switch(enemy, None, ChargeEnding::Stopped, context);
    }
    placement::resize(&mut enemy.actor, kind.size(), context);
}
