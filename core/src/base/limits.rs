//! The most that Labrys accepts. Input beyond a limit is refused before any work is done on it.

use super::time::{TICK_RATE, Tick};

/// Bytes in a config, map or script.
pub const FILE_BYTES: u64 = 256 << 20;
/// Nesting in an expression or in JSON.
pub const DEPTH: usize = 64;
/// Values and operators in one expression.
pub const EXPRESSION_PARTS: usize = 1_000;
/// A coordinate or a distance, either way.
pub const COORDINATE: f64 = 100_000.0;
/// A speed in units a second. Multipliers cannot push an actor past it.
pub const SPEED: f64 = 100_000.0;
/// A multiplier of speed or damage.
pub const MULTIPLIER: f64 = 1_000_000.0;
/// Health, damage and the sprint gauge.
pub const POINTS: u32 = 1_000_000_000;
/// Enemies and pickups in one world.
pub const ACTORS: usize = 200_000;
/// Projectiles in flight. An enemy's shot beyond this is lost.
pub const PROJECTILES: usize = 1_000_000;
/// Blocks of terrain, after tiles are merged.
pub const BLOCKS: usize = 2_000_000;
/// Lifts, plates and columns in a level.
pub const DEVICES: usize = 1_000;
/// Characters in a name.
pub const NAME_CHARS: usize = 64;
/// Ticks in a history: two days.
pub const HISTORY: Tick = 2 * 24 * 60 * 60 * TICK_RATE;
/// Ticks that `until` waits, and that one `step` of a recording may take.
pub const MAX_WAIT_TICKS: Tick = 36_000;
/// Branches in a history.
pub const BRANCHES: usize = 10_000;
/// Bookmarks in a history.
pub const BOOKMARKS: usize = 1_000;
/// Commands that can be undone.
pub const UNDO_STEPS: usize = 1_000;
/// Watches, and also breakpoints.
pub const WATCHES: usize = 256;
/// Uses of Ariadne's thread in a level.
pub const THREAD_USES: u32 = 99;
/// Days that a journal is kept.
pub const JOURNAL_DAYS: u64 = 30;
/// Bytes of all journals together.
pub const JOURNAL_BYTES: u64 = 512 << 20;
/// Bytes of keyframes and logged events on the current branch. The other branches share as much again.
pub const HISTORY_BYTES: usize = 256 << 20;
/// Simulated ticks after which a search stops, until `budget` changes that.
pub const SEARCH_TICKS: u64 = 10_000_000;
/// Bytes of states that one search keeps.
pub const SEARCH_BYTES: usize = 512 << 20;
