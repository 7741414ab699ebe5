//! One try of a search: a move played from a state, and what came of it.

use super::best_first::{Goal, Options, Verdict};
use super::moves::{MOVES, Move, Purpose, SHORTEST_HOLD};
use super::slack::{Outcome, shifted};
use super::{living_hero, step};
use crate::level::BlockKind;
use crate::world::{EventKind, Weapon};
use crate::{Button, Buttons, PLAYER, Rect, Vec2, World};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

/// Moves in one try from a state.
const MOVES_A_TRY: usize = 9;
/// The ticks that a change of buttons is worth, which keeps the presses few.
const PRESS: u64 = 4;
/// The ticks that a point of health is worth.
const PAIN: u64 = 40;
/// Enemies within this distance are part of the hero's situation.
const NEAR: f64 = 13.0;

/// A number from 0 to 1.
pub(super) fn uniform(random: &mut SplitMix64) -> f64 {
    f64::from(random.next_u32()) / f64::from(u32::MAX)
}

/// What came of a move.
pub(super) struct Tried<S> {
    pub input: Vec<Buttons>,
    pub verdict: Verdict,
    pub state: S,
    /// Its ticks, presses and pain.
    pub cost: u64,
    pub gauge_spent: u32,
    pub ticks_left: u32,
    pub at: Vec2,
    /// States with the same cell differ only in their situation.
    pub cell: u64,
    pub situation: u64,
}

/// The moves of this try from a state: the most promising first, and after the first few, of other lengths too.
pub(super) fn moves<G: Goal>(
    goal: &G,
    world: &World,
    state: G::State,
    seed: u64,
    tries: usize,
    options: &Options,
) -> Vec<Move> {
    let (at, mut random) = (world.centre(), SplitMix64::seed_from_u64(seed));
    let [left, right] = [-0.6, 0.6].map(|aside| goal.ticks_left(world, state, at + Vec2::X * aside));
    let reach = Rect::around(at, Vec2::new(9.0, 9.0));
    let fighting = world.enemies.iter().any(|enemy| enemy.actor.alive() && enemy.actor.body.rect().overlaps(reach))
        || world.projectiles.iter().any(|projectile| projectile.at.distance(at) < NEAR)
        || world
            .terrain
            .standing(reach.grown(-2.0))
            .any(|(_, block)| block.kind.is_brittle() || block.kind == BlockKind::Column);
    let empty = world.player.as_ref().is_none_or(|hero| hero.sprint.gauge == 0);
    let unusable = if empty { options.without | Button::Sprint } else { options.without };
    let mut order = |one: &Move| {
        let purpose = match one.purpose {
            Purpose::Travel => 0.0,
            Purpose::Footwork => 1.0,
            Purpose::Wait if fighting || !world.terrain.devices().is_empty() => 0.3,
            Purpose::Wait => 1.3,
            Purpose::Fight => {
                if fighting {
                    0.3
                } else {
                    3.0
                }
            }
        };
        let backward = one.buttons().direction() * (right - left) > 0.0;
        ((purpose + f64::from(u8::from(backward)) * 1.2 + uniform(&mut random) * 1.3) * 1e3) as u32
    };
    let mut usable: Vec<_> = MOVES.iter().filter(|one| one.buttons() & unusable == Buttons::NONE).collect();
    usable.sort_by_cached_key(|one| order(one));

    let mut random = SplitMix64::seed_from_u64(seed ^ ((tries as u64 + 1) << 40));
    let (first, count) = (tries * MOVES_A_TRY, usable.len());
    let chosen = (first..first + MOVES_A_TRY.min(count)).map(|place| match usable[place % count] {
        one if place < count && (tries == 0 || uniform(&mut random) < 0.6) => one.clone(),
        one => one.stretched(|| 0.4 + uniform(&mut random)),
    });
    goal.own_moves(state, tries).into_iter().chain(chosen).collect()
}

pub(super) fn try_move<G: Goal>(
    goal: &G,
    one: &Move,
    start: &World,
    mut state: G::State,
    options: &Options,
) -> Tried<G::State> {
    let (mut world, mut verdict, mut cost, mut gauge_spent) = (start.clone(), Verdict::Open, 0, 0);
    let gauge = |world: &World| world.player.as_ref().map_or(0, |hero| hero.sprint.gauge);
    let held = start.player.as_ref().map_or(Buttons::NONE, |hero| hero.held.without(options.without));
    let input = one.play(held, &mut world, |world, buttons| {
        let before = gauge(world);
        step(world, buttons, options.future);
        gauge_spent += before.saturating_sub(gauge(world));
        for event in world.events.iter().filter(|event| options.minds_pain && event.entity == PLAYER) {
            cost += match event.kind {
                EventKind::Damaged { weapon, damage, .. } if options.minds_monsters || weapon == Weapon::Hazard => {
                    PAIN * u64::from(damage)
                }
                _ => 0,
            };
        }
        verdict = goal.observe(world, &mut state);
        let over = world.tick >= options.last_tick || world.progress.completed == Some(world.tick);
        if verdict == Verdict::Open
            && (over || (options.minds_pain && living_hero(world).is_none() && living_hero(start).is_some()))
        {
            verdict = Verdict::Forbidden;
        }
        if verdict == Verdict::Open { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    cost += input.len() as u64 + PRESS * input.array_windows().filter(|[was, now]| was != now).count() as u64;
    let (progress, at) = (goal.after_move(&world, &mut state), world.centre());
    let health = world.player.as_ref().map_or(0, |hero| hero.actor.health);
    let quarter = |now: u32, full: u32| (u64::from(now) * 4).div_ceil(u64::from(full.max(1))).min(4);
    let config = world.config.player();
    let levels = (quarter(gauge(&world), config.sprint.max.get()), quarter(health, config.health.get()));
    let cell = hash((at.x.floor() as i64, at.y.round() as i64, progress, levels));
    let ticks_left = goal.ticks_left(&world, state, at) as u32;
    Tried { input, verdict, state, cost, gauge_spent, ticks_left, at, cell, situation: situation(&world) }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// What the nearest enemies and devices are doing, coarsely.
fn situation(world: &World) -> u64 {
    let at = world.centre();
    let near = world.enemies.iter().filter(|enemy| enemy.actor.alive() && enemy.actor.body.at.distance(at) < NEAR);
    let enemies = near.take(3).map(|enemy| {
        let threat = enemy.threat().map(|(task, phase, timer)| (task, phase as u8, timer.left.0 / 30));
        let target = enemy.charge.target().map(|target| (target.x / 2.0) as i64);
        let waits = [enemy.stun.left.0, enemy.charge.timer().left.0].map(|ticks| ticks.div_ceil(45));
        hash(((enemy.actor.body.at.x / 2.5) as i64, threat, target, waits, enemy.actor.effects.frozen()))
    });
    let devices = world.terrain.devices().iter().filter(|device| {
        world.terrain.blocks()[device.id.0 as usize].area.grown(NEAR).contains(Rect::around(at, Vec2::ZERO))
    });
    let devices = devices.map(|device| {
        hash((device.block.area.min.floor().to_array().map(|it| it as i64), (world.tick - device.since).min(300) / 40))
    });
    let hero = world.player.as_ref().map(|hero| {
        (hero.holds_bolt, hero.actor.effects.list().first().map(|it| it.timer.map(|timer| timer.left.0 / 30)))
    });
    enemies.chain(devices).fold(hash(hero), |all, one| hash((all, one)))
}

/// Whether a move achieves the same with any one change of its buttons a tick early or late, and the ticks played.
pub(super) fn has_slack<G: Goal>(
    goal: &G,
    start: &World,
    state: G::State,
    input: &[Buttons],
    end: Option<&World>,
    options: &Options,
) -> (bool, u64) {
    let outcome = end.and_then(|end| Outcome::between(start, end));
    if end.is_some() && outcome.is_none() {
        return (true, 0);
    }
    let (mut before, mut state, mut ticks) = (start.clone(), state, 0);
    let holds = shifted(input).all(|(first, input)| {
        while before.tick - start.tick < first as u32 {
            let buttons = input[(before.tick - start.tick) as usize];
            step(&mut before, buttons, options.future);
            goal.observe(&before, &mut state);
        }
        // A move that reaches the goal may do so a little later.
        let extra = std::iter::repeat_n(input[input.len() - 1], if end.is_none() { SHORTEST_HOLD as usize } else { 0 });
        let (mut world, mut state) = (before.clone(), state);
        let verdict = input[first..].iter().copied().chain(extra).find_map(|buttons| {
            step(&mut world, buttons, options.future);
            ticks += 1;
            Some(goal.observe(&world, &mut state)).filter(|&verdict| verdict != Verdict::Open)
        });
        verdict
            .map_or_else(|| outcome.as_ref().is_some_and(|it| it.holds(&world)), |verdict| verdict == Verdict::Reached)
    });
    (holds, ticks + input.len() as u64)
}
