//! Simulated players. They are models, not people.
//!
//! Each knows the level: it plans its next two seconds by search, taking no account of what monsters could do to it.
//! It avoids their attacks only by reacting to the screen, and it presses each button a little early or late.

use super::stretch::Stretch;
use super::{Effort, Line, Trip, evasion, reached_if};
use crate::edit::Edit;
use crate::search::best_first::{Options, PathMove};
use crate::search::tries::uniform;
use crate::search::{is_hit, living_hero};
use crate::world::{EventKind, Weapon};
use crate::{Button, Buttons, Monitor, PLAYER, Refusal, TICK_RATE, Tick, Ticks, Vec2, World, limits};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;
use rayon::prelude::*;
use serde::Serialize;
use std::collections::{BTreeMap, VecDeque};

/// Runs of each player in a full audit, and the lives that one run may take.
const RUNS: u64 = 5;
const MOST_TRIES: u32 = 10;
/// A life that takes longer than this, or gets no nearer for a third of it, is given up.
const LONGEST: Tick = 4 * 60 * TICK_RATE;
const CHANGES_A_SECOND: usize = 7;
/// How much nearer a plan must lead, and the ticks of search that it may take.
const PLAN: (u32, u64) = (120, 400_000);

/// A simulated player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, strum::EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum PlayerKind {
    /// Knows the route, sees no enemy, and swings all the time.
    Blind,
    Novice,
    Practised,
}

impl PlayerKind {
    /// Its reaction in ticks, the standard deviation of its timing, and the share of warnings that it misses.
    pub(super) fn skill(self) -> (usize, f64, f64) {
        match self {
            Self::Blind => (0, 0.0, 1.0),
            Self::Novice => (22, 3.5, 0.25),
            Self::Practised => (15, 2.0, 0.05),
        }
    }
}

/// How one simulated player fares in one stretch.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerReport {
    /// Which one.
    pub player: PlayerKind,
    /// Its runs. Each goes on until it passes, gives up or has died ten times.
    pub runs: u32,
    /// Those that passed.
    pub passed: u32,
    /// The median number of lives in a run.
    pub tries: u32,
    /// The median length of the lives that passed.
    pub ticks: Option<Ticks>,
    /// Where it died, in all runs.
    pub deaths: Vec<Vec2>,
    /// Where it gave up alive, in each run that ended so.
    pub gave_up: Vec<Vec2>,
    /// In a full audit, the text of a recording of a life that failed: the first that was given up, or the first death.
    #[serde(skip)]
    pub failure: Option<String>,
    /// The damage that it took in all runs, by the kind of enemy or terrain that dealt it.
    pub damage: BTreeMap<String, u32>,
}

#[derive(Default)]
struct Run {
    tries: u32,
    passed_in: Option<Ticks>,
    deaths: Vec<Line>,
    gave_up: Option<Line>,
    damage: Vec<(&'static str, u32)>,
    hits: Vec<Line>,
}

/// Plays a stretch several times, and also gives lines that end in a hit on the practised player.
pub(super) fn play(
    stretch: &Stretch,
    kind: PlayerKind,
    effort: Effort,
    monitor: &Monitor,
) -> Result<(PlayerReport, Vec<Line>), Refusal> {
    // The blind player makes no random choices, so one life says all.
    let (runs, lives) = if kind == PlayerKind::Blind || effort == Effort::Quick { (1, 1) } else { (RUNS, MOST_TRIES) };
    let run = |seed: u64| {
        let mut run = Run::default();
        while run.tries < lives && run.passed_in.is_none() && run.gave_up.is_none() {
            run.tries += 1;
            Life::new(stretch, kind, seed << 8 | u64::from(run.tries)).live(&mut run, monitor)?;
        }
        Ok(run)
    };
    let runs = (0..runs).into_par_iter().map(run).collect::<Result<Vec<_>, Refusal>>()?;
    let median = |mut all: Vec<u32>| {
        all.sort_unstable();
        all.get(all.len() / 2).copied()
    };
    let mut damage = BTreeMap::new();
    runs.iter()
        .flat_map(|run| &run.damage)
        .for_each(|&(source, points)| *damage.entry(source.to_owned()).or_default() += points);
    let times: Vec<_> = runs.iter().filter_map(|run| Some(run.passed_in?.0)).collect();
    let (deaths, gave_up) = (runs.iter().flat_map(|run| &run.deaths), runs.iter().flat_map(|run| &run.gave_up));
    let failure = gave_up.clone().chain(deaths.clone()).next().filter(|_| effort == Effort::Full);
    let place = |line: &Line| line.world.centre().max(line.world.terrain.bounds().min);
    let report = PlayerReport {
        player: kind,
        runs: runs.len() as u32,
        passed: times.len() as u32,
        tries: median(runs.iter().map(|run| if run.passed_in.is_some() { run.tries } else { lives }).collect())
            .unwrap_or(0),
        ticks: median(times).map(Ticks),
        deaths: deaths.map(place).collect(),
        gave_up: gave_up.map(place).collect(),
        failure: failure.map(|line| line.recording(monitor)).transpose()?,
        damage,
    };
    Ok((report, runs.into_iter().filter(|_| kind == PlayerKind::Practised).flat_map(|run| run.hits).collect()))
}

struct Life<'s> {
    stretch: &'s Stretch,
    kind: PlayerKind,
    seed: u64,
    random: SplitMix64,
    world: World,
    /// The worlds that he has not reacted to yet, oldest first.
    unseen: VecDeque<World>,
    pressed: Vec<Buttons>,
    /// The rest of the move in hand, where it should end, and the moves after it.
    pressing: VecDeque<Buttons>,
    should_end_at: Option<Vec2>,
    plan: VecDeque<PathMove<()>>,
    /// Until this tick he is carrying out an evasion, and looks for no other.
    evading_until: Tick,
}

impl<'s> Life<'s> {
    fn new(stretch: &'s Stretch, kind: PlayerKind, seed: u64) -> Self {
        Self {
            stretch,
            kind,
            seed,
            random: SplitMix64::seed_from_u64(seed),
            world: World::clone(&stretch.start.world),
            unseen: VecDeque::new(),
            pressed: Vec::new(),
            pressing: VecDeque::new(),
            should_end_at: None,
            plan: VecDeque::new(),
            evading_until: 0,
        }
    }

    fn ticks_left(&self, world: &World) -> u32 {
        self.stretch.routes.along(&self.stretch.route, world, world.centre()) as u32
    }

    fn live(mut self, run: &mut Run, monitor: &Monitor) -> Result<(), Refusal> {
        let (start, reaction) = (self.world.tick, self.kind.skill().0);
        let (mut nearest, mut nearest_at, mut lost) = (u32::MAX, start, 0);
        while self.world.tick < (start + LONGEST).min(nearest_at + LONGEST / 3) && lost < 4 {
            if self.pressing.is_empty() {
                let left = self.ticks_left(&self.world);
                (nearest, nearest_at) = if left < nearest { (left, self.world.tick) } else { (nearest, nearest_at) };
                // A fall has no plan, and must be seen to its end.
                let standing = living_hero(&self.world).is_some_and(|hero| hero.actor.body.grounded);
                lost = if self.next_move(monitor)? { 0 } else { lost + u32::from(standing) };
            }
            self.react();
            let buttons = self.press();
            self.unseen.extend((reaction > 0).then(|| self.world.clone()));
            self.world.step(buttons);
            if is_hit(&self.world) {
                // He goes on pressing until he has noticed.
                self.pressing.truncate(reaction.max(1));
                self.should_end_at = None;
                self.note_hit(run);
            }
            if self.stretch.is_passed(&self.world) {
                run.passed_in = Some(Ticks(self.world.tick - start));
                return Ok(());
            }
            if living_hero(&self.world).is_none() {
                run.deaths.push(self.line());
                return Ok(());
            }
        }
        run.gave_up = Some(self.line());
        Ok(())
    }

    /// This life so far.
    fn line(&self) -> Line {
        let start = &self.stretch.start;
        Line { script: start.script.with_input(start.world.tick, &self.pressed), world: self.world.clone().into() }
    }

    fn note_hit(&self, run: &mut Run) {
        let hit = self.world.player.as_ref().and_then(|hero| hero.actor.last_hit);
        let kind = hit.and_then(|hit| self.world.enemies.get(hit.by?)).map(|enemy| enemy.kind.as_str());
        for event in self.world.events.iter().filter(|event| event.entity == PLAYER) {
            if let EventKind::Damaged { damage, weapon, .. } = event.kind {
                run.damage.push((
                    kind.filter(|_| !matches!(weapon, Weapon::Hazard | Weapon::Fall)).unwrap_or(weapon.into()),
                    damage,
                ));
            }
        }
        run.hits.extend(kind.map(|_| self.line()));
    }

    /// Takes up the next move of the plan, or plans again if he is not where it expects him. Tells whether he has one.
    fn next_move(&mut self, monitor: &Monitor) -> Result<bool, Refusal> {
        let mut found = true;
        if let Some(buttons) = self.toward_a_guard().filter(|_| self.kind == PlayerKind::Blind) {
            (self.pressing, self.should_end_at) = ([buttons; 18].into(), None);
            return Ok(true);
        }
        if self.plan.is_empty() || self.should_end_at.is_none_or(|at| at.distance(self.world.centre()) > 0.4) {
            let mut imagined = self.world.clone();
            imagined.player.iter_mut().for_each(|hero| hero.actor.health = limits::POINTS);
            for enemy in self.world.enemies.iter().filter(|_| self.kind == PlayerKind::Blind) {
                imagined.apply(&Edit::Remove(enemy.actor.name))?;
            }
            let near_enough = self.ticks_left(&imagined).checked_sub(PLAN.0);
            let options = Options { minds_monsters: false, near_enough, ..Options::default() };
            let verdict = |world: &World| reached_if(self.stretch.is_passed(world));
            let path = Trip { routes: &self.stretch.routes, route: &self.stretch.route, verdict }
                .search(&imagined, options, PLAN.1, monitor)?;
            (found, self.plan) = (path.reached, path.moves.into());
        }
        let next = self.plan.pop_front();
        self.should_end_at = next.as_ref().map(|next| next.at);
        self.pressing = self.mistimed(&next.map_or(vec![Buttons::NONE; 30], |next| next.input));
        Ok(found)
    }

    /// The way to an enemy on his floor whose death opens a door, since that is part of the route.
    fn toward_a_guard(&self) -> Option<Buttons> {
        let guards = self
            .world
            .terrain
            .doors()
            .iter()
            .flat_map(|(_, names)| names)
            .filter_map(|&name| self.world.enemies.get(name));
        let aside = guards.filter(|it| it.actor.alive()).map(|it| it.actor.body.at - self.world.centre());
        let nearest = aside
            .filter(|it| it.x.abs() < World::VIEW.0.x / 2.0 && it.y.abs() < 1.0)
            .min_by_key(|it| it.x.abs().to_bits())?;
        Some(if nearest.x < 0.0 { Button::Left } else { Button::Right }.into())
    }

    fn react(&mut self) {
        let (reaction, _, misses) = self.kind.skill();
        let Some(seen) = (reaction > 0 && self.unseen.len() >= reaction).then(|| self.unseen.pop_front()).flatten()
        else {
            return;
        };
        if !self.world.tick.is_multiple_of(3) || self.world.tick < self.evading_until {
            return;
        }
        let notices = |name: crate::Name, began: Tick| {
            let hash = xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), self.seed << 32 | u64::from(began));
            uniform(&mut SplitMix64::seed_from_u64(hash)) >= misses
        };
        let Some(mut belief) = evasion::belief(&seen, notices) else { return };
        self.pressed[self.pressed.len() - reaction..].iter().for_each(|&buttons| belief.step(buttons));
        let planned: Vec<_> =
            self.pressing.iter().chain(self.plan.iter().flat_map(|one| &one.input)).copied().collect();
        if let Some(input) = evasion::evade(&belief, &planned) {
            self.evading_until = self.world.tick + input.len() as Tick / 2;
            (self.pressing, self.should_end_at) = (self.mistimed(&input), None);
            self.plan.clear();
        }
    }

    /// The input with each change of buttons a little early or late.
    fn mistimed(&mut self, input: &[Buttons]) -> VecDeque<Buttons> {
        let (mut mistimed, mut end) = (VecDeque::new(), 0);
        for held in input.chunk_by(PartialEq::eq) {
            end += held.len();
            // The sum of twelve uniform numbers is close to normal, and the same on every processor.
            let normal = (0..12).map(|_| uniform(&mut self.random)).sum::<f64>() - 6.0;
            let error = if end == input.len() { 0 } else { (normal * self.kind.skill().1).round() as isize };
            mistimed.resize(end.saturating_add_signed(error).max(mistimed.len() + 1), held[0]);
        }
        mistimed
    }

    /// The buttons of this tick. A change waits while there have been too many in the last second.
    fn press(&mut self) -> Buttons {
        let recent = &self.pressed[self.pressed.len().saturating_sub(TICK_RATE as usize)..];
        let changes = recent.array_windows().filter(|[was, now]| was != now).count();
        let (held, mut wanted) =
            (recent.last().copied().unwrap_or_default(), self.pressing.pop_front().unwrap_or_default());
        if self.kind == PlayerKind::Blind {
            // Swinging leaves enough changes for steering.
            let flips = self.world.tick.is_multiple_of(9) && changes < CHANGES_A_SECOND - 2;
            let swings =
                held.has(Button::Attack) != (flips || wanted.without(Button::Attack) != held.without(Button::Attack));
            wanted = if swings { wanted | Button::Attack } else { wanted.without(Button::Attack) };
        }
        *self.pressed.push_mut(if changes < CHANGES_A_SECOND { wanted } else { held })
    }
}
