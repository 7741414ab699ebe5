//! Notices when a config or the level's map is saved.

use crate::config::FILES;
use crossbeam_channel::{Receiver, Sender, bounded};
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

/// An editor saves in several steps. This much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(100);

pub(super) struct Watcher {
    pub changes: Receiver<()>,
    sender: Sender<()>,
    watching: Option<RecommendedWatcher>,
    due: Option<Instant>,
}

impl Watcher {
    pub fn new() -> Self {
        let (sender, changes) = bounded(1);
        Self { changes, sender, watching: None, due: None }
    }

    /// Watches folders and not files, because many editors save by replacing the file.
    pub fn watch(&mut self, configs: Option<&Path>, map: Option<&Path>) -> notify::Result<()> {
        self.watching = None;
        let map = map.map(std::path::absolute).transpose()?;
        let folders: Vec<_> = configs.into_iter().chain(map.as_deref().and_then(Path::parent)).collect();
        if folders.is_empty() {
            return Ok(());
        }
        let names = FILES.iter().map(|(name, _)| OsString::from(name));
        let names: Vec<_> = names.chain(map.as_deref().and_then(Path::file_name).map(OsString::from)).collect();
        let sender = self.sender.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let mut touched = event.paths.iter().filter_map(|path| path.file_name());
            if !event.kind.is_access() && touched.any(|file| names.iter().any(|name| file.eq_ignore_ascii_case(name))) {
                sender.try_send(()).ok();
            }
        })?;
        folders.into_iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive))?;
        self.watching = Some(watcher);
        Ok(())
    }

    pub fn note_change(&mut self) {
        self.due = Some(Instant::now() + QUIET);
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Whether it is time to reload.
    pub fn take_due(&mut self) -> bool {
        self.due.take_if(|due| *due <= Instant::now()).is_some()
    }
}
