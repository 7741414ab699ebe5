//! Notices when a config, the level's map or one of its tilesets is saved.
//!
//! It looks at the files' times and sizes. The system's notifications follow a folder and not its path, so they miss
//! a linked file, and a folder that was swapped or made again.

use labrys_core::{Console, Refusal};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

const PERIOD: Duration = Duration::from_millis(120);

/// Each file, with its length and when it was made and changed.
type Stamps = Result<Vec<(PathBuf, Option<(u64, Option<SystemTime>, Option<SystemTime>)>)>, Refusal>;

pub(crate) struct Watcher {
    seen: Stamps,
    /// Whether the last look found a change.
    unsettled: bool,
    due: Instant,
}

impl Watcher {
    pub fn new(console: &Console) -> Self {
        Self { seen: stamps(console), unsettled: false, due: Instant::now() + PERIOD }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// Whether it is time to reload. An editor saves in several steps, so this waits for one look with no change.
    pub fn poll(&mut self, console: &Console) -> bool {
        if self.due > Instant::now() {
            return false;
        }
        let before = std::mem::replace(self, Self::new(console));
        self.unsettled = self.seen != before.seen;
        before.unsettled && !self.unsettled
    }
}

fn stamps(console: &Console) -> Stamps {
    let stamp = |path: PathBuf| {
        let about = path.metadata().ok().map(|about| (about.len(), about.created().ok(), about.modified().ok()));
        (path, about)
    };
    console.source_files().map(|paths| paths.into_iter().map(stamp).collect())
}
