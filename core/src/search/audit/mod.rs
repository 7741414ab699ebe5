//! Plays a level on the real rules, and reports what is wrong with it and what it asks of a player.

mod evasion;
mod findings;
mod flood;
mod players;
mod stretch;

pub use findings::{Finding, FindingKind};
pub use players::{PlayerKind, PlayerReport};
pub use stretch::{Need, StretchReport};

use super::best_first::{Goal, Options, Path, Verdict, search};
use super::routes::{Route, Routes};
use super::{Budget, step};
use crate::console::{Watchlist, record};
use crate::history::{History, Script};
use crate::level::BlockKind;
use crate::{Buttons, Monitor, Refusal, Ticks, Vec2, World, limits};
use rayon::prelude::*;
use serde::Serialize;
use std::sync::Arc;
use stretch::Stretch;

/// How much an audit tries.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// The findings, from one run of the practised player on each stretch.
    Quick,
    /// Also what each stretch needs, and several runs of each simulated player.
    Full,
}

/// What an audit found.
#[derive(Debug, Clone, Serialize)]
pub struct Report {
    /// The level's name.
    pub level: String,
    /// How long the way to the exit takes that it took.
    pub ticks: Option<Ticks>,
    /// What is wrong.
    pub findings: Vec<Finding>,
    /// From the start or a checkpoint to the next one or the exit, in the order of that way.
    pub stretches: Vec<StretchReport>,
    /// A point on each tile that the hero can stand on.
    #[serde(skip)]
    pub visited: Vec<Vec2>,
}

/// A line of play from the level's start, and its last world.
#[derive(Clone)]
struct Line {
    script: Script,
    world: Arc<World>,
}

impl Line {
    fn then(&self, input: &[Buttons]) -> Self {
        let mut world = World::clone(&self.world);
        input.iter().for_each(|&buttons| step(&mut world, buttons, None));
        Self { script: self.script.with_input(self.world.tick, input), world: Arc::new(world) }
    }

    fn edited(&self, edit: crate::edit::Edit) -> Self {
        let mut line = self.clone();
        if Arc::make_mut(&mut line.world).apply(&edit).is_ok() {
            line.script.add(line.world.tick, crate::history::Entry::Edit(edit));
        }
        line
    }

    fn recording(&self, monitor: &Monitor) -> Result<String, Refusal> {
        Ok(record(&History::new(self.script.clone())?, &Watchlist::default(), monitor)?.text)
    }
}

/// Getting along a route, until `verdict` says that it is done or forbidden.
struct Trip<'r, F> {
    routes: &'r Routes,
    route: &'r Route,
    verdict: F,
}

impl<F: Fn(&World) -> Verdict + Sync> Goal for Trip<'_, F> {
    type State = ();

    fn observe(&self, world: &World, (): &mut ()) -> Verdict {
        (self.verdict)(world)
    }

    fn after_move(&self, world: &World, (): &mut ()) -> u64 {
        self.routes.progress(world)
    }

    fn ticks_left(&self, world: &World, (): (), at: Vec2) -> f64 {
        self.routes.along(self.route, world, at)
    }
}

impl<F: Fn(&World) -> Verdict + Sync> Trip<'_, F> {
    fn search(&self, start: &World, options: Options, ticks: u64, monitor: &Monitor) -> Result<Path<()>, Refusal> {
        search(self, start, (), &Options { thrifty: true, ..options }, &mut Budget::quiet(ticks, monitor))
    }
}

fn reached_if(done: bool) -> Verdict {
    if done { Verdict::Reached } else { Verdict::Open }
}

/// A script's input as moves that end on the ground, if that input finishes the level.
fn given_way(script: &Script, start: &World) -> Option<Vec<Vec<Buttons>>> {
    let (mut world, mut moves, mut input) = (start.clone(), Vec::new(), Vec::new());
    for buttons in script.input(0..script.end) {
        world.step(buttons);
        input.push(buttons);
        if world.progress.completed.is_some() {
            moves.push(input);
            return Some(moves);
        }
        if input.len() >= 20 && super::living_hero(&world).is_some_and(|hero| hero.actor.body.grounded) {
            moves.push(std::mem::take(&mut input));
        }
    }
    None
}

/// Audits the level of a script, with its config. If the script's input finishes the level, that is the way taken.
pub fn audit(script: &Script, effort: Effort, monitor: &Monitor) -> Result<Report, Refusal> {
    const STEPS: u32 = 5;
    let world = Arc::new(World::new(script.level.clone(), script.config.clone(), script.seed)?);
    let (routes, start) = (Routes::new(&world), Line { script: script.start(), world });
    monitor.show(0, STEPS)?;
    let exit = routes.to_blocks(&start.world, BlockKind::Exit);
    let trip =
        Trip { routes: &routes, route: &exit, verdict: |world: &World| reached_if(world.progress.completed.is_some()) };
    let moves = match given_way(script, &start.world) {
        Some(moves) => moves,
        None if script.level.blocks.iter().all(|block| block.kind != BlockKind::Exit) => Vec::new(),
        None => {
            let mut path = trip.search(&start.world, Options::default(), limits::SEARCH_TICKS / 3, monitor)?;
            if !path.reached {
                // Saving the gauge makes the search much wider, so a long level may be finished only without that.
                path = search(
                    &trip,
                    &start.world,
                    (),
                    &Options::default(),
                    &mut Budget::quiet(limits::SEARCH_TICKS, monitor),
                )?;
            }
            path.moves.into_iter().map(|one| one.input).collect()
        }
    };
    let follow = |line: &mut Line, input: &Vec<Buttons>| {
        *line = line.then(input);
        Some(line.clone())
    };
    let way: Vec<_> = [start.clone()].into_iter().chain(moves.iter().scan(start, follow)).collect();
    let finished = way.last().is_some_and(|last| last.world.progress.completed.is_some());

    monitor.show(1, STEPS)?;
    let (flood, stretches) = (flood::Flood::from(&way, monitor)?, Stretch::along(&way, finished));
    monitor.show(2, STEPS)?;
    let played = stretches.par_iter().map(|stretch| stretch.play(effort, monitor)).collect::<Result<Vec<_>, _>>()?;
    monitor.show(4, STEPS)?;
    let (reports, hits): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let findings = findings::Inspection { way: &way, finished, flood: &flood, stretches: &stretches, monitor }
        .findings(&hits.concat())?;
    Ok(Report {
        level: script.level.name.clone(),
        ticks: way.last().filter(|_| finished).map(|last| Ticks(last.world.tick)),
        findings,
        stretches: reports,
        visited: flood.spots.iter().map(|spot| spot.line.world.centre()).collect(),
    })
}
