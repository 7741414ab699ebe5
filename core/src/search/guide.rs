//! Guesses how far a world is from making an expression true, from what the expression names.

use super::routes::{Route, Routes};
use crate::level::BlockKind;
use crate::query::{Expression, Scope};
use crate::{Name, PLAYER, Vec2};

/// What each unmet condition adds. It exceeds any walk to the next, so that meeting one always counts as progress.
const UNMET: f64 = 3000.0;

enum Subject {
    Place(Route),
    Near(Name),
    /// An enemy to kill, a pickup to take or a device to work.
    Finish(Name),
    EveryEnemy,
}

pub(super) struct Guide {
    /// Each condition that must hold, with where it leads.
    parts: Vec<(Expression, Option<Subject>)>,
}

fn says(part: &Expression, words: &[&str]) -> bool {
    part.mentions().iter().flatten().any(|word| words.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

impl Guide {
    pub fn new(goal: &Expression, routes: &Routes, scope: Scope) -> Self {
        let mut parts = goal.conjuncts();
        // Nothing can be done after the exit.
        parts.sort_by_key(|part| says(part, &["complete", "levelComplete"]));
        let subject = |part: &Expression| {
            let place = |kind| Some(Subject::Place(routes.to_blocks(scope.world, kind)));
            let named =
                part.mentions().into_iter().flatten().find(|name| *name != PLAYER && scope.names.contains(name));
            match named {
                _ if says(part, &["complete", "levelComplete"]) => place(BlockKind::Exit),
                _ if says(part, &["secrets", "secretFound"]) => place(BlockKind::Secret),
                _ if says(part, &["checkpointX", "checkpointY", "checkpointReached"]) => place(BlockKind::Checkpoint),
                Some(name) if says(part, &["alive", "health", "died", "bossPhase", "taken"]) => {
                    Some(Subject::Finish(name))
                }
                Some(name) => Some(Subject::Near(name)),
                None => says(part, &["enemies"]).then_some(Subject::EveryEnemy),
            }
        };
        Self { parts: parts.into_iter().map(|part| (part.clone(), subject(&part))).collect() }
    }

    /// For a goal that is met at a known place.
    pub fn to(goal: &Expression, route: Route) -> Self {
        Self { parts: vec![(goal.clone(), Some(Subject::Place(route)))] }
    }

    /// Whether the hero's being hurt may be the very thing that is wanted.
    pub fn wants_harm(goal: &Expression, scope: Scope) -> bool {
        goal.conjuncts().iter().any(|part| {
            let about_hero = says(part, &[PLAYER]) && says(part, &["health", "alive", "frozen", "damaged", "died"]);
            let hits = ["deaths", "respawned", "touchAttackHit", "meleeAttackHit", "projectileHit", "zap", "thawed"];
            (about_hero || says(part, &hits)) && part.is_true(scope) != Ok(true)
        })
    }

    /// The ticks that are left for a hero with his feet at `at`.
    pub fn ticks(&self, routes: &Routes, scope: Scope, at: Vec2) -> f64 {
        let (world, mut total, mut travelling) = (scope.world, 0.0, false);
        for (part, subject) in &self.parts {
            let distance = part.distance(scope);
            total += distance;
            let Some(subject) = subject.as_ref().filter(|_| distance > 0.0) else { continue };
            // The hero can head for only one thing at a time.
            total += match subject {
                _ if std::mem::replace(&mut travelling, true) => UNMET,
                Subject::Place(route) => routes.along(route, world, at),
                Subject::Near(name) => routes.approach(*name, world, at),
                Subject::Finish(name) => routes.complete(*name, world, at),
                Subject::EveryEnemy => {
                    let living = world.enemies.iter().filter(|enemy| enemy.actor.alive()).map(|enemy| &enemy.actor);
                    let nearest = living.clone().min_by_key(|actor| actor.body.at.distance(at).to_bits());
                    UNMET * living.count() as f64 + nearest.map_or(0.0, |actor| routes.complete(actor.name, world, at))
                }
            };
        }
        total
    }

    /// A number that differs between worlds which have done different things towards the goal.
    pub fn progress(&self, routes: &Routes, scope: Scope) -> u64 {
        self.parts.iter().fold(routes.progress(scope.world), |hash, (part, subject)| {
            let state = match subject {
                Some(Subject::Finish(name)) => scope.world.actor(*name).map_or(0, |actor| actor.health.into()),
                Some(Subject::EveryEnemy) => {
                    scope.world.enemies.iter().map(|enemy| u64::from(enemy.actor.health)).sum()
                }
                _ => 0,
            };
            hash.wrapping_mul(0x9E37_79B9_7F4A_7C15)
                .wrapping_add(2 * state + u64::from(part.is_true(scope) == Ok(true)))
        })
    }
}
