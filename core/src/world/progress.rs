use crate::config::Gifts;
use crate::level::BlockId;
use crate::{Tick, Ticks, Vec2};
use serde::Serialize;

/// How a run through a level is going.
#[derive(Debug, Clone, Serialize)]
pub struct Progress {
    /// Time played. It stops at the exit, and neither a death nor the thread turns it back.
    pub clock: Ticks,
    /// The tick in which the player reached the exit.
    pub completed: Option<Tick>,
    /// Where a respawn leads.
    pub checkpoint: Checkpoint,
    /// Deaths that the thread has not undone.
    pub deaths: u32,
    /// Secrets found.
    pub secrets: u32,
    /// What the level gave the hero, and what he has picked up since.
    pub gifts: Gifts,
    /// Uses of the thread.
    pub threads: u32,
    /// The time that the thread skips, oldest first: what an earlier use undid, and what was spent dead.
    pub time_jumps: Vec<TimeJump>,
    /// Whether an edit other than a respawn or the thread has changed the run, so that its time is no record.
    pub edited: bool,
}

/// Where a respawn leads.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Checkpoint {
    /// Its block, or `None` for the level's start.
    pub block: Option<BlockId>,
    /// Where the player's feet go.
    pub at: Vec2,
    /// The sprint gauge when it was last crossed.
    pub gauge: u32,
    /// When it was first crossed. Refills taken since always come back, so that a wasted one never ends a run.
    pub reached: Tick,
    /// What was killed, taken, smashed or opened up to this tick stays so.
    pub tick: Tick,
}

/// A jump in time as the hero lived it.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct TimeJump {
    /// When the thread was used, or the hero respawned.
    pub tick: Tick,
    /// The tick whose world the thread brought back, or in which the hero had died.
    pub source: Tick,
}

/// Where the view is centred, before it is fitted into the level's bounds.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Camera {
    /// The centre now.
    pub at: Vec2,
    /// The centre a tick ago.
    pub was_at: Vec2,
}
