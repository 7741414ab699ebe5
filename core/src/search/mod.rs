//! Questions about what could have happened, answered by trying other input on the real rules.
//!
//! [`best_first`] searches over short [`moves`] for any goal. It knows what the hero can do only from [`World::step`];
//! [`routes`] and [`guide`] merely say what to try first. `solve`, `repair` and the audit are goals for it. `escape`
//! and `shrink` try input directly.
//!
//! Work is done in batches whose size does not depend on the machine, and results are merged in order. So the same
//! question gives the same answer on any number of cores.

pub mod audit;
mod best_first;
mod bosses;
mod budget;
mod escape;
mod field;
mod frontier;
mod guide;
mod moves;
mod repair;
mod routes;
mod shrink;
mod slack;
mod solve;
mod tries;
mod warning;

pub(crate) use budget::Budget;
pub use escape::Escape;
pub(crate) use escape::escape;
pub(crate) use repair::repair;
pub(crate) use shrink::shrink;
pub use solve::Solve;
pub(crate) use solve::{solve, walkthrough};

use crate::history::Script;
use crate::world::Player;
use crate::{Buttons, Tick, Ticks, Vec2, World};

/// A person's simple visual reaction: 231 ms, as measured on 1,469 people (PubMed Central, PMC4374455).
pub const REACTION: Ticks = Ticks(14);
/// A hit that leaves less time than this between its warning and the last escape is unfair.
pub const FAIR_WINDOW: Ticks = Ticks(18);

/// Where a search has been.
#[derive(Debug, Clone, Default)]
pub struct Trace {
    /// A point on each tile that the hero stood on.
    pub visited: Vec<Vec2>,
    /// If nothing was found, the hero's path in the try that came nearest.
    pub nearest: Vec<Vec2>,
}

/// The answer of a search, as a new line of history.
pub(crate) struct Found {
    pub script: Script,
    /// Where it leaves the old line.
    pub fork: Tick,
    /// Where the cursor goes.
    pub cursor: Tick,
}

/// Plays a tick with these buttons, and then the edits that a script has for it.
fn step(world: &mut World, buttons: Buttons, future: Option<&Script>) {
    world.step(buttons);
    if let Some(script) = future.filter(|script| script.has_entries_at(world.tick)) {
        // An edit that no longer fits changes nothing, here as in history.
        script.edits(world.tick..=world.tick).for_each(|edit| drop(world.apply(edit)));
    }
}

fn living_hero(world: &World) -> Option<&Player> {
    world.player.as_ref().filter(|player| player.actor.alive())
}

/// Whether anything hit the hero in this tick, even with no damage.
fn is_hit(world: &World) -> bool {
    world.player.as_ref().and_then(|player| player.actor.last_hit).is_some_and(|hit| hit.tick == world.tick)
}
