//! What the search has yet to try, best first.

use crate::reach::Spot;
use std::collections::{BTreeMap, HashMap};

/// The ticks that each earlier try of the same situation adds, which drives the search out of dead ends.
const BOREDOM: u32 = 80;

/// What runs that are much the same share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    pub spot: Spot,
    pub moment: u32,
    pub foe_health: Option<u32>,
}

struct Waiting<T> {
    item: T,
    situation: Situation,
    /// The tries of its situation that its rank already counts.
    counted: u32,
}

/// Gives out items from the lowest rank up, and among equals the oldest first.
pub struct Frontier<T> {
    queue: BTreeMap<(u32, usize), Waiting<T>>,
    pushed: usize,
    tries: HashMap<Situation, u32>,
}

impl<T> Default for Frontier<T> {
    fn default() -> Self {
        Self { queue: BTreeMap::new(), pushed: 0, tries: HashMap::new() }
    }
}

impl<T> Frontier<T> {
    pub fn push(&mut self, rank: u32, situation: Situation, item: T) {
        self.pushed += 1;
        self.queue.insert((rank, self.pushed), Waiting { item, situation, counted: 0 });
    }
}

impl<T> Iterator for Frontier<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            let ((rank, age), waiting) = self.queue.pop_first()?;
            let tries = self.tries.entry(waiting.situation).or_default();
            if *tries == waiting.counted {
                *tries += 1;
                return Some(waiting.item);
            }
            let rank = rank + BOREDOM * (*tries - waiting.counted);
            self.queue.insert((rank, age), Waiting { counted: *tries, ..waiting });
        }
    }
}
