//! An enemy's tick: timers, then the task with the highest priority, then the move and what it touches.

mod attacks;
pub(crate) mod bids;
pub(crate) mod charge;
mod leap;
mod melee;
mod ranged;
mod special;
mod stance;
mod travel;
mod wander;

use super::crowd::Crowd;
use super::{TickContext, boss, ground, motion, placement, rush};
use crate::world::{Attack, ChargeEnding, Enemy, EventKind, Player, Roster, Task};

/// Rushes are followed up once everyone has moved, so that the order of the enemies favours none of them.
pub(super) fn step_all(enemies: &mut Roster<Enemy>, mut player: Option<&mut Player>, context: &mut TickContext) {
    let mut rushes = smallvec::SmallVec::<[_; 16]>::new();
    let active = context.level.active_radius.zip(player.as_ref().map(|player| player.actor.body.at));
    for (place, enemy) in enemies.places_mut() {
        if active.is_some_and(|(radius, hero)| bids::is_paused(enemy, context.config, hero, radius)) {
            enemy.actor.body.was_at = enemy.actor.body.at;
            continue;
        }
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
        if let Some(config) = &kind.boss {
            boss::watch(enemy, config, target.as_deref(), context);
        }
        super::charge::count_cooldown(&mut enemy.charge);
        if !enemy.attacks_are_ready() {
            attacks::count(enemy, kind, target.as_deref_mut(), context);
        }
        target = target.filter(|player| player.actor.alive());

        let task = bids::choose(enemy, kind, target.as_deref(), context.terrain);
        if task != enemy.task {
            switch(enemy, task, ChargeEnding::TargetGone, context);
        }
        let move_target = match (task, target.as_deref_mut()) {
            (Some(Task::Charge), Some(player)) => charge::run(enemy, kind, player.actor.body.at, context),
            (Some(Task::Chase), Some(player)) => wander::chase(enemy, kind, &player.actor),
            (Some(Task::Wander), _) => wander::wander(enemy, kind),
            (Some(_), Some(player)) if kind.attacks_at_once => {
                attacks::run_all(enemy, kind, player, context);
                wander::chase(enemy, kind, &player.actor)
            }
            (Some(attack), Some(player)) => {
                attacks::run(attack, enemy, kind, player, context);
                None
            }
            (None, _) | (_, None) => None,
        };
        if enemy.leap.is_none() || !leap::fly(enemy, kind, target, context) {
            obstacle = travel::travel(enemy, kind, move_target, context);
            wander::stop_at_obstacle(enemy, kind, obstacle);
        }
        if obstacle.is_some()
            && enemy.actor.body.grounded
            && !matches!(task, Some(Task::Charge | Task::Wander))
            && let Some((reach, course)) = kind.chase.as_ref().and_then(|chase| chase.vault).zip(move_target)
        {
            leap::vault(enemy, reach.get(), course.speed, context);
        }
        if let Some(config) = &kind.boss {
            boss::strain(enemy, config, context);
        }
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
        // Attacks that run side by side stop only for a charge, or when no attack can go on.
        Some(_) if context.config.kind(enemy.kind_id).attacks_at_once => {
            if matches!(task, None | Some(Task::Charge | Task::Wander)) {
                Task::attacks().for_each(|attack| attacks::drop_windup(attack, enemy, context));
            }
        }
        Some(stopped) => attacks::drop_windup(stopped, enemy, context),
        None => {}
    }
}

/// Follows a change of health with a death or a new boss phase.
pub(crate) fn after_health_change(enemy: &mut Enemy, context: &mut TickContext) {
    if !enemy.actor.alive() {
        enemy.leap = None;
        return switch(enemy, None, ChargeEnding::ChargerDied, context);
    }
    let kind_id = context.config.id_at_health(enemy.kind_id, enemy.actor.health);
    if kind_id != enemy.kind_id {
        enemy.kind_id = kind_id;
        context.emit(&enemy.actor, EventKind::BossPhase { phase: enemy.boss_phase() });
        apply_config(enemy, context);
        start_specials_over(enemy, context);
        if let Some(config) = &context.config.kind(kind_id).boss {
            boss::roar(enemy, config, context);
        }
    }
}

/// Makes the first named attack the next, once any cooldown has run out.
fn start_specials_over(enemy: &mut Enemy, context: &mut TickContext) {
    attacks::drop_windup(Task::Special, enemy, context);
    enemy.leap.iter_mut().for_each(|leap| leap.attacks = false);
    // The end of a cooldown moves on by one turn.
    enemy.turn = if enemy.attacks[Task::Special as usize] == Attack::Ready { 0 } else { u32::MAX };
}

/// Brings an enemy in line with its config, after that has changed.
pub(crate) fn apply_config(enemy: &mut Enemy, context: &mut TickContext) {
    let kind = context.config.kind(enemy.kind_id);
    if enemy.task.is_some_and(|task| !kind.has(task)) {
        switch(enemy, None, ChargeEnding::Stopped, context);
    }
    if kind.boss.is_none() {
        (enemy.asleep, enemy.roar) = Default::default();
    }
    // A windup that ran beside the task may have lost its block, or its right to do so.
    for attack in Task::attacks() {
        if !kind.has(attack) || (enemy.task != Some(attack) && !kind.attacks_at_once) {
            attacks::drop_windup(attack, enemy, context);
        }
    }
    placement::resize(&mut enemy.actor, kind.size(), context);
}
