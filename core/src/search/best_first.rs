//! A best-first search over moves, for any goal.

use super::frontier::{Candidate, Frontier};
use super::moves::Move;
use super::tries::{self, Tried};
use super::{Budget, Trace, step};
use crate::history::Script;
use crate::{Buttons, Refusal, Tick, Vec2, World, limits};
use rayon::prelude::*;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// How much more the way ahead counts than the way behind, in halves. More finds sooner, and plays slower.
const HURRY_HALVES: u64 = 5;
/// After an answer that hangs on one tick, the ticks spent on looking for one that does not.
const LOOK_FOR_SLACK: u64 = 300_000;

/// What a tick means for a goal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Open,
    Reached,
    Forbidden,
}

pub(super) trait Goal: Sync {
    /// What it remembers along one line of play.
    type State: Copy + Send + Sync;

    fn observe(&self, world: &World, state: &mut Self::State) -> Verdict;

    /// Gives a number that differs between worlds which have done different things towards it.
    fn after_move(&self, world: &World, state: &mut Self::State) -> u64;

    /// A guess at the ticks that are left, for a hero with his feet at `at`.
    fn ticks_left(&self, world: &World, state: Self::State, at: Vec2) -> f64;

    /// Moves of its own to add to this try from a state.
    fn own_moves(&self, _state: Self::State, _tries: usize) -> Vec<Move> {
        Vec::new()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Options<'s> {
    /// Holds the edits that lie ahead.
    pub future: Option<&'s Script>,
    pub without: Buttons,
    pub last_tick: Tick,
    pub wants_slack: bool,
    /// Whether it spends the gauge only where it must.
    pub thrifty: bool,
    /// If so, damage costs, and dying ends a line.
    pub minds_pain: bool,
    /// If not, only the terrain's harm counts as pain.
    pub minds_monsters: bool,
    /// It stops at the first state with no more than this many ticks left.
    pub near_enough: Option<u32>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            future: None,
            without: Buttons::NONE,
            last_tick: limits::HISTORY,
            wants_slack: true,
            thrifty: false,
            minds_pain: true,
            minds_monsters: true,
            near_enough: None,
        }
    }
}

/// The moves that reach the goal, or else those that came nearest.
pub(super) struct Path<S> {
    pub reached: bool,
    pub moves: Vec<PathMove<S>>,
    visited: BTreeSet<(i64, i64)>,
}

pub(super) struct PathMove<S> {
    pub input: Vec<Buttons>,
    /// The hero's feet and the goal's state at its end.
    pub at: Vec2,
    pub state: S,
}

impl<S> Path<S> {
    pub fn empty(reached: bool) -> Self {
        Self { reached, moves: Vec::new(), visited: BTreeSet::new() }
    }

    pub fn input(&self) -> Vec<Buttons> {
        self.moves.iter().flat_map(|one| one.input.clone()).collect()
    }

    pub fn trace(&self, start: &World, options: &Options) -> Trace {
        let mut world = start.clone();
        let follow = |buttons| {
            step(&mut world, buttons, options.future);
            world.centre()
        };
        Trace {
            visited: self.visited.iter().map(|&(x, y)| Vec2::new(x as f64 + 0.5, y as f64)).collect(),
            nearest: if self.reached { Vec::new() } else { self.input().into_iter().map(follow).collect() },
        }
    }
}

/// A state, as the move that led to it. Its cost and spent gauge are those of the whole way there.
struct Node<S> {
    parent: usize,
    tried: Tried<S>,
    tries: usize,
    /// Kept for the nodes that were tried from last. The others replay from an ancestor.
    world: Option<Arc<World>>,
}

struct Search<'g, G: Goal> {
    goal: &'g G,
    options: &'g Options<'g>,
    nodes: Vec<Node<G::State>>,
}

/// What a try from a node gave. It has no world if the move to that node has no slack.
struct Expansion<S> {
    world: Option<Arc<World>>,
    children: Vec<Tried<S>>,
    ticks: u64,
}

pub(super) fn search<G: Goal>(
    goal: &G,
    start: &World,
    state: G::State,
    options: &Options,
    budget: &mut Budget,
) -> Result<Path<G::State>, Refusal> {
    let (at, verdict) = (start.centre(), Verdict::Open);
    let ticks_left = goal.ticks_left(start, state, at) as u32;
    let tried =
        Tried { input: Vec::new(), verdict, state, cost: 0, gauge_spent: 0, ticks_left, at, cell: 0, situation: 0 };
    let mut search = Search { goal, options, nodes: Vec::new() };
    let (mut frontier, mut kept, mut visited) = (Frontier::default(), VecDeque::new(), BTreeSet::new());
    frontier.thrifty = options.thrifty;
    search.add(0, tried, &mut frontier);
    search.nodes[0].world = Some(Arc::new(start.clone()));
    let most_worlds = limits::SEARCH_BYTES / 2 / start.bytes();
    let most_nodes = limits::SEARCH_BYTES / 2 / (size_of::<Node<G::State>>() + 256);
    // The node that came nearest, and the best answer without slack with the point at which to settle for it.
    let (mut nearest, mut tight) = (0, None::<(usize, u64)>);

    let answer = 'search: loop {
        let round = frontier.take_round().into_iter().map(|(cell, node)| {
            let node = node as usize;
            search.nodes[node].tries += 1;
            (cell, node, search.nodes[node].tries - 1)
        });
        let round: Vec<_> = round.collect();
        let expansions: Vec<_> = round.par_iter().map(|&(_, node, tries)| search.expand(node, tries)).collect();
        let (mut ticks, mut answers) = (0, Vec::new());
        for (&(cell, node, _), expansion) in round.iter().zip(expansions) {
            ticks += expansion.ticks;
            let Some(world) = expansion.world else {
                frontier.remove(cell, node as u32);
                continue;
            };
            let Tried { at, ticks_left, .. } = search.nodes[node].tried;
            visited.insert((at.x.floor() as i64, at.y.round() as i64));
            nearest = if ticks_left < search.nodes[nearest].tried.ticks_left { node } else { nearest };
            if options.near_enough.is_some_and(|enough| node > 0 && ticks_left <= enough) {
                break 'search Some(node);
            }
            kept.extend(search.nodes[node].world.replace(world).is_none().then_some(node));
            for child in expansion.children.into_iter().filter(|child| child.verdict != Verdict::Forbidden) {
                answers.extend((child.verdict == Verdict::Reached).then_some(search.nodes.len()));
                search.add(node, child, &mut frontier);
            }
        }
        answers.sort_by_key(|&node| search.nodes[node].tried.cost);
        for node in answers {
            let (has_slack, played) = search.has_slack(node, None);
            ticks += played;
            if has_slack {
                break 'search Some(node);
            }
            tight.get_or_insert((node, budget.used() + LOOK_FOR_SLACK));
        }
        kept.drain(..kept.len().saturating_sub(most_worlds)).for_each(|node| search.nodes[node].world = None);
        let goes_on = budget.spend(ticks)? && !round.is_empty() && search.nodes.len() < most_nodes;
        if !goes_on || tight.is_some_and(|(_, until)| budget.used() >= until) {
            break tight.map(|(node, _)| node);
        }
    };
    let mut moves: Vec<_> = (search.ancestry(answer.unwrap_or(nearest)).take_while(|&node| node > 0))
        .map(|node| &search.nodes[node].tried)
        .map(|tried| PathMove { input: tried.input.clone(), at: tried.at, state: tried.state })
        .collect();
    moves.reverse();
    Ok(Path { reached: answer.is_some(), moves, visited })
}

impl<G: Goal> Search<'_, G> {
    fn add(&mut self, parent: usize, mut tried: Tried<G::State>, frontier: &mut Frontier) {
        if let Some(Node { tried: before, .. }) = self.nodes.get(parent) {
            (tried.cost, tried.gauge_spent) =
                (tried.cost + before.cost, tried.gauge_spent.saturating_add(before.gauge_spent));
        }
        let Tried { cost, ticks_left, situation, gauge_spent, cell, .. } = tried;
        let (node, rank) = (self.nodes.len() as u32, cost + u64::from(ticks_left) * HURRY_HALVES / 2);
        if tried.verdict == Verdict::Reached
            || frontier.offer(cell, Candidate { node, situation, rank, ticks_left, gauge_spent })
        {
            self.nodes.push(Node { parent, tried, tries: 0, world: None });
        }
    }

    fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node].parent))
    }

    /// A node's world, and the ticks that it took to replay.
    fn world_of(&self, node: usize) -> (Arc<World>, u64) {
        let (mut replayed, mut node) = (Vec::new(), &self.nodes[node]);
        let mut world = loop {
            match &node.world {
                Some(world) => break world.clone(),
                None => replayed.extend(node.tried.input.iter().rev()),
            }
            node = &self.nodes[node.parent];
        };
        replayed.iter().rev().for_each(|&buttons| step(Arc::make_mut(&mut world), buttons, self.options.future));
        (world, replayed.len() as u64)
    }

    /// `end` is the node's world, unless it reaches the goal.
    fn has_slack(&self, node: usize, end: Option<&World>) -> (bool, u64) {
        if node == 0 || !self.options.wants_slack {
            return (true, 0);
        }
        let Node { parent, tried, .. } = &self.nodes[node];
        tries::has_slack(
            self.goal,
            &self.world_of(*parent).0,
            self.nodes[*parent].tried.state,
            &tried.input,
            end,
            self.options,
        )
    }

    fn expand(&self, node: usize, tries: usize) -> Expansion<G::State> {
        let ((world, replayed), state) = (self.world_of(node), self.nodes[node].tried.state);
        let (has_slack, checked) =
            if self.nodes[node].world.is_some() { (true, 0) } else { self.has_slack(node, Some(&world)) };
        if !has_slack {
            return Expansion { world: None, children: Vec::new(), ticks: replayed + checked };
        }
        let moves =
            tries::moves(self.goal, &world, state, node as u64 ^ u64::from(world.tick) << 20, tries, self.options);
        let children: Vec<_> =
            moves.par_iter().map(|one| tries::try_move(self.goal, one, &world, state, self.options)).collect();
        let ticks = replayed + checked + children.iter().map(|child| child.input.len() as u64).sum::<u64>();
        Expansion { world: Some(world), children, ticks }
    }
}
