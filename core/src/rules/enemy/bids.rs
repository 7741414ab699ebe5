//! Which task runs. `why` shows the very values that decide it.

use super::attacks::rules_of;
use crate::config::{Amount, Config, Kind};
use crate::level::Terrain;
use crate::rules::within;
use crate::world::{Charge, Enemy, Player, Task};
use crate::{Ticks, Vec2};
use serde::Serialize;

/// Why a task wants to run, or does not.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub(crate) enum Bid {
    Dead,
    Stunned {
        ticks_left: Ticks,
    },
    Frozen,
    Asleep,
    /// The hero is beyond the level's active radius.
    Paused,
    Roaring {
        ticks_left: Ticks,
    },
    /// Another attack is under way.
    Busy,
    UnderWay {
        ticks_left: Ticks,
    },
    NoTarget,
    CoolingDown {
        ticks_left: Ticks,
    },
    TooFar {
        distance: f64,
        range: f64,
    },
    Hidden {
        distance: f64,
    },
    Charging {
        ticks_left: Ticks,
    },
    InRange {
        distance: f64,
        range: f64,
    },
    HoldingFire {
        ticks_left: Ticks,
    },
    Always,
}

impl Bid {
    pub fn wants_to_run(self) -> bool {
        matches!(
            self,
            Self::Charging { .. }
                | Self::UnderWay { .. }
                | Self::InRange { .. }
                | Self::HoldingFire { .. }
                | Self::Always
        )
    }

    pub(super) fn by_range(distance: f64, range: f64) -> Self {
        if within(distance, range) { Self::InRange { distance, range } } else { Self::TooFar { distance, range } }
    }
}

pub(super) fn choose(enemy: &Enemy, kind: &Kind, target: Option<&Player>, terrain: &Terrain) -> Option<Task> {
    if inability(enemy).is_some() {
        return None;
    }
    let target = with_distance(target, enemy);
    let wants = |task| kind.has(task) && bid(task, enemy, kind, target, terrain).is_some_and(Bid::wants_to_run);
    Task::BY_PRIORITY.into_iter().find(|&task| wants(task))
}

/// Whether time stands still for it, because the hero is beyond the level's active radius.
#[inline]
pub(crate) fn is_paused(enemy: &Enemy, config: &Config, hero: Vec2, radius: Amount) -> bool {
    let (body, kind) = (&enemy.actor.body, config.kind(enemy.kind_id));
    body.at.distance_squared(hero) > radius.get() * radius.get()
        && kind.boss.is_none()
        && !enemy.charge.under_way()
        && (body.grounded || kind.flies() || !enemy.actor.alive())
}

/// What keeps it from every task, if anything does.
#[inline]
fn inability(enemy: &Enemy) -> Option<Bid> {
    match () {
        () if !enemy.actor.alive() => Some(Bid::Dead),
        () if enemy.asleep => Some(Bid::Asleep),
        () if enemy.roar.running() => Some(Bid::Roaring { ticks_left: enemy.roar.left }),
        () if enemy.stun.running() => Some(Bid::Stunned { ticks_left: enemy.stun.left }),
        () => enemy.actor.effects.frozen_by_shot().then_some(Bid::Frozen),
    }
}

fn with_distance<'w>(target: Option<&'w Player>, enemy: &Enemy) -> Option<(&'w Player, f64)> {
    target.map(|target| (target, target.actor.body.at.distance(enemy.actor.body.at)))
}

/// The bid of each task that the kind has, from the highest priority down. `target` is a living player.
pub(crate) fn bids<'w>(
    enemy: &'w Enemy,
    kind: &'w Kind,
    target: Option<&'w Player>,
    terrain: &'w Terrain,
) -> impl Iterator<Item = (Task, Bid)> + 'w {
    let (target, tasks) = (with_distance(target, enemy), Task::BY_PRIORITY.into_iter().filter(|&task| kind.has(task)));
    tasks.filter_map(move |task| Some((task, inability(enemy).or_else(|| bid(task, enemy, kind, target, terrain))?)))
}

// Inlined so that `choose` builds none of the values that only `why` reads.
#[inline(always)]
fn bid(task: Task, enemy: &Enemy, kind: &Kind, target: Option<(&Player, f64)>, terrain: &Terrain) -> Option<Bid> {
    Some(match (task, target) {
        (Task::Wander, _) => Bid::Always,
        (_, None) => Bid::NoTarget,
        (Task::Charge, Some((_, distance))) => match enemy.charge {
            Charge::Ready if enemy.leap.is_some() => Bid::Busy,
            Charge::Ready => Bid::by_range(distance, kind.charge.as_ref()?.aggro_radius.get()),
            Charge::Cooldown(timer) => Bid::CoolingDown { ticks_left: timer.left },
            Charge::Windup { timer, .. } | Charge::Rush { timer, .. } => Bid::Charging { ticks_left: timer.left },
        },
        (Task::Chase, Some((target, distance))) => {
            let chase = kind.chase.as_ref()?;
            let noticed = enemy.task.is_some_and(|task| task != Task::Wander);
            let range = if noticed { chase.give_up.get().max(chase.sight.get()) } else { chase.sight.get() };
            let body = &enemy.actor.body;
            let seen = || terrain.clear_line(&body.nearby, body.rect().centre(), target.actor.body.rect().centre());
            match Bid::by_range(distance, range) {
                Bid::InRange { .. } if !noticed && !seen() => Bid::Hidden { distance },
                bid => bid,
            }
        }
        (attack, Some((target, distance))) => rules_of(attack)?.bid(enemy, kind, target, distance, terrain)?,
    })
}
