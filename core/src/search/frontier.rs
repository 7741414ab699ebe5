//! What a search has yet to try, and in what order.
//!
//! States that are much the same share a cell, and each try from a cell makes it rank lower. That drives the search
//! out of dead ends. Several orders take turns: some hurry, some save the gauge, and some prefer new ground.

use std::collections::{BTreeSet, HashMap};

/// The ticks that one order adds to a cell's rank.
struct Order {
    per_try: u64,
    per_gauge_point: u64,
    per_tick_left: u64,
}

/// The last does not hurry, so that it finds a way which first leads back, as in a maze.
const ORDERS: [Order; 4] = [
    Order { per_try: 50, per_gauge_point: 0, per_tick_left: 3 },
    Order { per_try: 120, per_gauge_point: GAUGE_POINT, per_tick_left: 3 },
    Order { per_try: 600, per_gauge_point: GAUGE_POINT, per_tick_left: 3 },
    Order { per_try: 6000, per_gauge_point: GAUGE_POINT, per_tick_left: 0 },
];
const GAUGE_POINT: u64 = 20;
/// How many different situations a cell keeps.
const SITUATIONS: usize = 24;
/// A state that is this much nearer the goal than any before it in its cell makes the cell as good as new.
const NEARER: u32 = 40;

/// A state that can be tried from.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub node: u32,
    /// What is going on around the hero.
    pub situation: u64,
    /// Lower is better.
    pub rank: u64,
    /// The guess at the ticks that are left.
    pub ticks_left: u32,
    pub gauge_spent: u32,
}

#[derive(Default)]
struct Cell {
    tries: u64,
    least_left: u32,
    /// Each with the tries from its situation.
    candidates: Vec<(Candidate, u32)>,
    /// Its rank in each order, while it is in them.
    ranks: Option<[u64; ORDERS.len()]>,
}

impl Cell {
    fn best(&self) -> Option<usize> {
        let rank = |(candidate, tries): &(Candidate, u32)| candidate.rank + 150 * u64::from(*tries);
        (0..self.candidates.len()).min_by_key(|&index| rank(&self.candidates[index]))
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    /// Only looked up, never walked.
    places: HashMap<u64, usize>,
    cells: Vec<Cell>,
    orders: [BTreeSet<(u64, usize)>; ORDERS.len()],
    /// Whether every order saves the gauge.
    pub thrifty: bool,
}

impl Frontier {
    /// Offers a state, and tells whether it was kept.
    pub fn offer(&mut self, key: u64, new: Candidate) -> bool {
        let index = *self.places.entry(key).or_insert(self.cells.len());
        if index == self.cells.len() {
            self.cells.push(Cell { least_left: u32::MAX, ..Cell::default() });
        }
        let cell = &mut self.cells[index];
        let nearer = new.ticks_left.saturating_add(NEARER) <= cell.least_left;
        if nearer {
            (cell.tries, cell.least_left) = (0, new.ticks_left);
        }
        let same = cell.candidates.iter().position(|(old, _)| old.situation == new.situation);
        let most_tried =
            || (0..cell.candidates.len()).max_by_key(|&at| (cell.candidates[at].1, cell.candidates[at].0.rank));
        match same.or_else(|| most_tried().filter(|_| cell.candidates.len() == SITUATIONS)) {
            None => cell.candidates.push((new, 0)),
            Some(place) => {
                let (old, tries) = cell.candidates[place];
                // One that has been tried often gives way even to a worse one, whose timing is different.
                if new.rank >= old.rank + 100 * u64::from(tries / 3) {
                    return false;
                }
                cell.candidates[place] = (new, if nearer || same.is_none() { 0 } else { tries / 2 });
            }
        }
        self.rank(index);
        true
    }

    /// The next state to try from in each order, with its cell.
    pub fn take_round(&mut self) -> Vec<(usize, u32)> {
        let take = |order: usize| {
            let &(_, index) = self.orders[order].first()?;
            let cell = &mut self.cells[index];
            let best = cell.best()?;
            (cell.tries, cell.candidates[best].1) = (cell.tries + 1, cell.candidates[best].1 + 1);
            let node = cell.candidates[best].0.node;
            self.rank(index);
            Some((index, node))
        };
        (0..ORDERS.len()).filter_map(take).collect()
    }

    pub fn remove(&mut self, index: usize, node: u32) {
        let cell = &mut self.cells[index];
        cell.candidates.retain(|(candidate, _)| candidate.node != node);
        cell.tries = cell.tries.saturating_sub(1);
        self.rank(index);
    }

    fn rank(&mut self, index: usize) {
        let cell = &mut self.cells[index];
        let ranks = cell.best().map(|best| cell.candidates[best].0).map(|best| {
            ORDERS.map(|order| {
                let per_point = if self.thrifty { GAUGE_POINT } else { order.per_gauge_point };
                best.rank
                    + order.per_try * cell.tries
                    + per_point * u64::from(best.gauge_spent)
                    + order.per_tick_left * u64::from(best.ticks_left)
            })
        });
        let old = std::mem::replace(&mut cell.ranks, ranks);
        for (place, order) in self.orders.iter_mut().enumerate().filter(|_| old != ranks) {
            old.iter().for_each(|old| _ = order.remove(&(old[place], index)));
            order.extend(ranks.map(|ranks| (ranks[place], index)));
        }
    }
}
