//! Finds input, as near to the old as it can be, that does again what a run did before the rules or the level changed.

use super::best_first::{Goal, Options, Verdict, search};
use super::field::TICKS_A_TILE;
use super::guide::Guide;
use super::moves::{Move, Purpose};
use super::routes::{Routes, TICKS_A_POINT};
use super::{Budget, Found, Trace, step};
use crate::config::PickupKind;
use crate::history::{Entry, History, Timeline};
use crate::query::{Expression, Scope};
use crate::world::EventKind;
use crate::{Buttons, Name, PLAYER, Rect, Refusal, Tick, Vec2, World};
use std::sync::{Arc, OnceLock};

/// How much earlier in the old run an `expect` may be met, if it has only just turned true.
const EARLY: usize = 40;
/// The least old input that one move replays.
const REPLAY: usize = 16;

/// What an unmet milestone adds to the ticks that are left. It exceeds any way to the next.
const MILESTONE: f64 = 20_000.0;

/// Something that the old run did, which the new one must do in the same order.
struct Milestone {
    /// Its place in the old input.
    tick: usize,
    condition: Expression,
    /// An `expect` counts only near its place in the old run, or it could be met at once and check nothing.
    is_expect: bool,
    guide: OnceLock<Guide>,
}

/// How far a line of play has followed the old run.
#[derive(Clone, Copy, Default)]
struct Progress {
    met: usize,
    /// The matching place in the old input.
    tick: usize,
    was_true: bool,
}

/// One tick of the old run.
struct Sample {
    at: Vec2,
    grounded: bool,
    /// The health of the enemies that it goes on to kill.
    enemy_health: f64,
}

struct OldRun<'s> {
    scope: Scope<'s>,
    routes: Routes,
    input: Vec<Buttons>,
    /// Empty if the old rules are not known, as for a script.
    samples: Vec<Sample>,
    killed: Vec<Name>,
    milestones: Vec<Milestone>,
    /// If not, it heads for each milestone by any way.
    keeps_to_path: bool,
}

/// The mended line with the number of ticks whose buttons changed, and where the search has been.
///
/// `old` is the run as it was, if that is known. The current branch has its input under today's rules.
pub(crate) fn repair(
    history: &History,
    old: Option<Timeline>,
    budget: &mut Budget,
) -> Result<(Option<(Found, u32)>, Trace), Refusal> {
    let (script, start, fork) = (history.script(), &**history.world(), history.cursor());
    let mut run = OldRun {
        scope: history.scope(),
        routes: Routes::new(start),
        input: script.input(fork..script.end),
        samples: Vec::new(),
        killed: Vec::new(),
        milestones: Vec::new(),
        keeps_to_path: true,
    };
    old.map_or(Ok(()), |old| run.study(old, fork, budget))?;
    for (tick, entry) in script.entries(fork + 1..=script.end) {
        if let Entry::Expect(text) = entry {
            run.add((tick - fork) as usize, text, true)?;
        }
    }
    run.milestones.sort_by_key(|milestone| milestone.tick);
    if run.still_holds(history.timeline().clone(), start.clone()) {
        return Ok((Some((Found { script: script.clone(), fork, cursor: fork }, 0)), Trace::default()));
    }

    let future = script.without_input_after(fork);
    let minds_pain = run.milestones.iter().all(|it| !Guide::wants_harm(&it.condition, run.scope));
    let options = Options { future: Some(&future), wants_slack: false, minds_pain, ..Options::default() };
    let mut share = Budget::quiet(budget.left() / 8, budget.monitor());
    let mut path = search(&run, start, Progress::default(), &options, &mut share)?;
    if budget.spend(share.used())? && !path.reached {
        run.keeps_to_path = false;
        path = search(&run, start, Progress::default(), &options, budget)?;
    }
    if !path.reached {
        return Ok((None, path.trace(start, &options)));
    }
    let mut input = path.input();
    // Whatever the old run did after its last milestone is kept.
    input.extend(
        &run.input
            [path.moves.last().map_or(0, |last| last.state.tick).max(run.milestones.last().map_or(0, |it| it.tick))..],
    );
    let (mut mended, mut world, mut met) = (future.with_input(fork, &input), start.clone(), 0);
    let mut state = Progress::default();
    for one in &path.moves {
        for &buttons in &one.input {
            step(&mut world, buttons, Some(&future));
            run.observe(&world, &mut state);
            for milestone in run.milestones[met..state.met].iter().filter(|milestone| milestone.is_expect) {
                mended.add(world.tick, Entry::Expect(Arc::from(milestone.condition.text())));
            }
            met = state.met;
        }
        state = one.state;
    }
    let changed = (0..input.len().max(run.input.len())).filter(|&tick| input.get(tick) != run.input.get(tick)).count();
    Ok((Some((Found { cursor: mended.end, script: mended, fork }, changed as u32)), path.trace(start, &options)))
}

impl OldRun<'_> {
    fn add(&mut self, tick: usize, text: &str, is_expect: bool) -> Result<(), Refusal> {
        let condition = Expression::parse(text)?;
        match condition.check(self.scope) {
            Ok(()) => self.milestones.push(Milestone { tick, condition, is_expect, guide: OnceLock::new() }),
            // What the level no longer has cannot be killed or taken.
            Err(refusal) => return if is_expect { Err(refusal) } else { Ok(()) },
        }
        Ok(())
    }

    /// Plays the old run, and notes its path, its checkpoints, its kills, its keys and its exit.
    fn study(&mut self, mut old: Timeline, from: Tick, budget: &Budget) -> Result<(), Refusal> {
        let (start, mut done) = (old.world_at(from, budget.monitor())?, Vec::new());
        let mut world = start.clone();
        for tick in 1..=self.input.len() {
            old.seek(&mut world, from + tick as Tick, budget.monitor())?;
            for event in &world.events {
                let by_hero = || {
                    world
                        .actor(event.entity)
                        .and_then(|actor| actor.last_hit)
                        .is_some_and(|hit| hit.by == Some(PLAYER.into()))
                };
                let opens = || world.terrain.doors().iter().any(|(_, names)| names.contains(&event.entity));
                let text = match event.kind {
                    EventKind::CheckpointReached => {
                        let Vec2 { x, y } = world.progress.checkpoint.at;
                        format!("abs(level.checkpointX - {x}) < 3 && abs(level.checkpointY - {y}) < 3")
                    }
                    EventKind::Died if event.entity != PLAYER && (by_hero() || opens()) => {
                        self.killed.push(event.entity);
                        format!("!{}.alive", event.entity)
                    }
                    EventKind::PickedUp { pickup: PickupKind::Key, name } => format!("{name}.taken"),
                    EventKind::SecretFound => format!("level.secrets >= {}", world.progress.secrets),
                    EventKind::LevelComplete => "level.complete".into(),
                    _ => continue,
                };
                done.push((tick, text));
            }
        }
        done.into_iter().try_for_each(|(tick, text)| self.add(tick, &text, false))?;
        world = start;
        for tick in 0..=self.input.len() {
            old.seek(&mut world, from + tick as Tick, budget.monitor())?;
            let grounded = world.player.as_ref().is_some_and(|hero| hero.actor.body.grounded);
            self.samples.push(Sample { at: world.centre(), grounded, enemy_health: self.enemy_health(&world) });
        }
        Ok(())
    }

    fn enemy_health(&self, world: &World) -> f64 {
        self.killed.iter().filter_map(|&name| world.actor(name)).map(|actor| f64::from(actor.health)).sum()
    }

    /// Whether the old input still does all of it, with each `expect` in its own tick.
    fn still_holds(&self, mut timeline: Timeline, mut world: World) -> bool {
        let mut open: Vec<_> = self.milestones.iter().collect();
        for tick in 1..=self.input.len() {
            timeline.advance(&mut world);
            open.retain(|it| !((!it.is_expect || it.tick == tick) && self.holds(it, &world)));
        }
        open.is_empty()
    }

    fn holds(&self, milestone: &Milestone, world: &World) -> bool {
        milestone.condition.is_true(Scope { world, ..self.scope }) == Ok(true)
    }

    /// The place in the old input that may not be passed before the next milestone is met.
    fn limit(&self, state: Progress) -> usize {
        self.milestones.get(state.met).map_or(self.input.len(), |milestone| milestone.tick)
    }
}

impl Goal for OldRun<'_> {
    type State = Progress;

    fn observe(&self, world: &World, state: &mut Progress) -> Verdict {
        state.tick = self.limit(*state).min(state.tick + 1);
        while let Some(milestone) = self.milestones.get(state.met) {
            let holds = self.holds(milestone, world);
            let early = if std::mem::replace(&mut state.was_true, holds) { 0 } else { EARLY };
            let too_early = state.tick + early < milestone.tick && world.progress.completed.is_none();
            if !holds || (milestone.is_expect && too_early) {
                return Verdict::Open;
            }
            (state.met, state.was_true) = (state.met + 1, true);
        }
        Verdict::Reached
    }

    fn after_move(&self, world: &World, state: &mut Progress) -> u64 {
        let (at, guess) = (world.centre(), state.tick);
        let near = guess.saturating_sub(90)..=self.limit(*state).min(guess + 40);
        let gap = |&tick: &usize| (self.samples[tick].at.distance(at) + 0.01 * tick.abs_diff(guess) as f64).to_bits();
        state.tick = near.filter(|&tick| tick < self.samples.len()).min_by_key(gap).unwrap_or(guess);
        self.routes.progress(world) ^ (state.met as u64) << 32 ^ self.enemy_health(world) as u64
    }

    fn ticks_left(&self, world: &World, state: Progress, at: Vec2) -> f64 {
        let (scope, limit) = (Scope { world, ..self.scope }, self.limit(state));
        let Some(milestone) = self.milestones.get(state.met) else { return 0.0 };
        let is_place =
            !milestone.is_expect && !self.killed.iter().any(|name| milestone.condition.text().contains(name.as_str()));
        let guide = milestone.guide.get_or_init(|| match self.samples.get(milestone.tick).filter(|_| is_place) {
            Some(old) => Guide::to(&milestone.condition, self.routes.to(&[Rect::standing(old.at, Vec2::ONE)])),
            None => Guide::new(&milestone.condition, &self.routes, self.scope),
        });
        if !self.keeps_to_path {
            return guide.ticks(&self.routes, scope, at) + MILESTONE * (self.milestones.len() - state.met) as f64;
        }
        let strayed = self.samples.get(state.tick).map(|old| {
            old.at.distance(at) * TICKS_A_TILE + (self.enemy_health(world) - old.enemy_health).max(0.0) * TICKS_A_POINT
        });
        // The old path leads to a checkpoint or the exit. Anything else is headed for once that path has run out.
        let own = if is_place || (strayed.is_some() && state.tick + EARLY < limit) {
            0.0
        } else {
            guide.ticks(&self.routes, scope, at).min(2000.0)
        };
        let to_next = strayed.map_or(own, |strayed| (limit - state.tick) as f64 + strayed + own / 2.0);
        (self.input.len() - limit) as f64 + to_next + 150.0 * (self.milestones.len() - state.met) as f64
    }

    /// The old input from here on, as it was and with its first hold a little shorter or longer.
    fn own_moves(&self, state: Progress, tries: usize) -> Vec<Move> {
        let rest = &self.input[state.tick.min(self.input.len().saturating_sub(1))..];
        let stands = |tick: usize| self.samples.get(state.tick + tick).is_none_or(|old| old.grounded);
        let ends = (REPLAY..rest.len()).find(|&tick| (tick - 3..=tick).all(stands)).unwrap_or(rest.len());
        let length = if self.samples.is_empty() {
            (self.limit(state) - state.tick).clamp(REPLAY, 120).min(rest.len())
        } else {
            ends
        };
        let holds: Vec<_> =
            rest[1.min(length)..length].chunk_by(PartialEq::eq).map(|held| (held[0], held.len() as u32)).collect();
        let varied = |by: i32| {
            let mut holds = holds.clone();
            let hold = holds.get_mut(if tries < 2 { 0 } else { tries % length.max(1) })?;
            hold.1 = hold.1.saturating_add_signed(by);
            Some(Move::new(Purpose::Travel, &holds))
        };
        (if tries == 0 { [0, -2, 2] } else { [-5, 4, 7] }).into_iter().filter_map(varied).collect()
    }
}
