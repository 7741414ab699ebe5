//! Recordings: scripts with a header that makes them whole, and checks of what happened. Journals share the header.

mod checks;
mod header;
mod journal;
mod read;
mod today;
mod write;

pub use journal::{JournalEncoder, JournalState};
pub(super) use read::{Played, play};
pub(crate) use write::record;

use super::words::{self, Words};

const MAGIC: &str = "labrys-recording";
const VERSION: u32 = 2;
/// The second line of a file that was written as the game ran, and so may end in the middle of a line.
const JOURNAL: &str = "journal";
/// The line that shows that a recording is whole.
const END: &str = "end";

/// Whether a file that starts like this is a recording or a journal, and not a script.
pub fn is_recording(script: &str) -> bool {
    let first = words::lines(script).next().and_then(|(_, line)| Words(line).next());
    first.is_some_and(|word| word.eq_ignore_ascii_case(MAGIC))
}

/// Whether a file that starts like this is a journal, and not a recording that someone saved.
pub fn is_journal(start: &str) -> bool {
    is_recording(start) && words::lines(start).nth(1).is_some_and(|(_, line)| line.eq_ignore_ascii_case(JOURNAL))
}
