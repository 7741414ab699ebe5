//! The state machine of every attack but the charge: ready, windup, release, cooldown.

use super::bids::Bid;
use super::{melee::Melee, ranged::Ranged, special::Special};
use crate::config::Kind;
use crate::level::Terrain;
use crate::rules::TickContext;
use crate::world::{Attack, Enemy, EventKind, Player, Stance, Task};
use crate::{Ticks, Timer};

/// What one attack adds to the state machine. Each method gives `None` for a kind that lacks its block.
pub(super) trait AttackRules {
    /// Whether it wants to run against a living target at this distance.
    fn bid(&self, enemy: &Enemy, kind: &Kind, target: &Player, distance: f64, terrain: &Terrain) -> Option<Bid>;

    /// The length of its windup, and the event that starts it.
    fn windup(&self, enemy: &Enemy, kind: &Kind) -> Option<(Ticks, EventKind)>;

    /// Strikes or shoots, and gives the length of the cooldown.
    fn release(&self, enemy: &mut Enemy, kind: &Kind, target: &mut Player, context: &mut TickContext) -> Option<Ticks>;

    /// The stances of its windup and of the moment after its release.
    fn stances(&self, enemy: &Enemy, kind: &Kind) -> [Stance; 2];

    /// Whether it must not start or be released now.
    fn is_held(&self, _enemy: &Enemy, _kind: &Kind, _target: &Player) -> bool {
        false
    }
}

#[inline]
pub(super) fn rules_of(task: Task) -> Option<&'static dyn AttackRules> {
    match task {
        Task::Melee => Some(&Melee),
        Task::Ranged => Some(&Ranged),
        Task::Special => Some(&Special),
        Task::Charge | Task::Chase | Task::Wander => None,
    }
}

/// Counts every attack's timer, whichever task is active, and ends a windup that runs out.
pub(super) fn count(enemy: &mut Enemy, kind: &Kind, mut target: Option<&mut Player>, context: &mut TickContext) {
    for task in Task::BY_PRIORITY {
        let (Some(rules), attack) = (rules_of(task), &mut enemy.attacks[task as usize]) else { continue };
        let (Attack::Windup(timer) | Attack::Cooldown(timer)) = attack else { continue };
        match (timer.count(), *attack, target.as_deref_mut()) {
            (true, Attack::Cooldown(_), _) => {
                *attack = Attack::Ready;
                enemy.turn = enemy.turn.wrapping_add((task == Task::Special).into());
            }
            (true, _, Some(player)) if rules.is_held(enemy, kind, player) => drop_windup(task, enemy, context),
            (true, _, Some(player)) => {
                enemy.attacks[task as usize] = cooling(rules.release(enemy, kind, player, context))
            }
            _ => {}
        }
    }
}

/// A tick of an attack's task: face the target, and wind up if ready.
pub(super) fn run(task: Task, enemy: &mut Enemy, kind: &Kind, player: &mut Player, context: &mut TickContext) {
    let (Some(rules), attack) = (rules_of(task), enemy.attacks[task as usize]) else { return };
    // The warning points one way, so a windup does not turn.
    if !matches!(attack, Attack::Windup(_)) && enemy.leap.is_none() {
        enemy.actor.body.face(player.actor.body.at.x - enemy.actor.body.at.x);
    }
    if attack != Attack::Ready || rules.is_held(enemy, kind, player) {
        return;
    }
    enemy.attacks[task as usize] = match rules.windup(enemy, kind) {
        Some((Ticks(0), _)) | None => cooling(rules.release(enemy, kind, player, context)),
        Some((ticks, warning)) => {
            context.emit(&enemy.actor, warning);
            Attack::Windup(Timer::new(ticks))
        }
    };
}

/// A tick of every attack that wants to run, for a kind that makes them side by side.
pub(super) fn run_all(enemy: &mut Enemy, kind: &Kind, player: &mut Player, context: &mut TickContext) {
    let distance = player.actor.body.at.distance(enemy.actor.body.at);
    for task in Task::attacks() {
        let bid = rules_of(task).and_then(|rules| rules.bid(enemy, kind, player, distance, context.terrain));
        if bid.is_some_and(Bid::wants_to_run) {
            run(task, enemy, kind, player, context);
        }
    }
}

pub(super) fn drop_windup(task: Task, enemy: &mut Enemy, context: &mut TickContext) {
    if let attack @ Attack::Windup(_) = &mut enemy.attacks[task as usize] {
        *attack = Attack::Ready;
        context.emit(&enemy.actor, EventKind::WindupDropped { task });
    }
}

fn cooling(cooldown: Option<Ticks>) -> Attack {
    cooldown.filter(|ticks| ticks.0 > 0).map_or(Attack::Ready, |ticks| Attack::Cooldown(Timer::new(ticks)))
}
