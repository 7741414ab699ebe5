//! Chasing and wandering.

use super::travel::MoveTarget;
use crate::config::Kind;
use crate::world::{Actor, ChargeEnding, Enemy, Task, Wandering};
use crate::{Timer, Vec2};
use rand_xoshiro::rand_core::Rng;

const CLOSE_ENOUGH: f64 = 0.1;

pub(super) fn chase(enemy: &Enemy, kind: &Kind, target: &Actor) -> Option<MoveTarget> {
    let (config, at, mut to) = (kind.chase.as_ref()?, enemy.actor.body.at, target.body.at);
    let far = config.catch_up.is_some_and(|distance| at.distance(to) > distance.get());
    let (across, gap) = (to.x - at.x, config.gap.get());
    to.x = if across.abs() <= gap && gap > 0.0 { at.x } else { to.x - gap.copysign(across) };
    let speed = kind.speed.get() * if far { 2.0 } else { 1.0 };
    Some(MoveTarget { to: within_pacing(to + Vec2::Y * config.above.get(), enemy, kind), speed })
}

pub(super) fn wander(enemy: &mut Enemy, kind: &Kind) -> Option<MoveTarget> {
    let config = kind.wander.as_ref()?;
    if let Wandering::Pausing(timer) = &mut enemy.wandering
        && timer.count()
    {
        // Turning about makes every stroll a long one, and leads away from whatever ended the last.
        let share = 0.5 + 0.5 * f64::from(enemy.random.next_u32()) / f64::from(u32::MAX);
        enemy.wandering =
            Wandering::Walking(enemy.home.x - enemy.actor.body.facing.sign() * share * config.radius.get());
    }
    let Wandering::Walking(x) = enemy.wandering else { return None };
    let to = within_pacing(Vec2::new(x, enemy.home.y), enemy, kind);
    if (to.x - enemy.actor.body.at.x).abs() < CLOSE_ENOUGH {
        pause(enemy, kind);
        // Whichever way it came, the next stroll is to the other side of its home.
        enemy.actor.body.face(x - enemy.home.x);
        return None;
    }
    Some(MoveTarget { to, speed: kind.speed.get() * config.speed_multiplier.get() })
}

/// Ends a stroll that has met an obstacle.
pub(super) fn stop_at_obstacle(enemy: &mut Enemy, kind: &Kind, obstacle: Option<ChargeEnding>) {
    if obstacle.is_some() && enemy.task == Some(Task::Wander) {
        pause(enemy, kind);
    }
}

fn pause(enemy: &mut Enemy, kind: &Kind) {
    enemy.wandering =
        Wandering::Pausing(kind.wander.as_ref().map_or(Timer::default(), |config| Timer::new(config.pause.ticks())));
}

fn within_pacing(to: Vec2, enemy: &Enemy, kind: &Kind) -> Vec2 {
    let Some(pacing) = &kind.pacing else { return to };
    let offset = (to - enemy.home) * if kind.flies() { Vec2::ONE } else { Vec2::X };
    enemy.home + offset.clamp_length_max(pacing.radius.get())
}
