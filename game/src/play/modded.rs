//! The levels and figures of the `--configs` folder.

use labrys_core::config::{Config, ConfigFiles};
use labrys_core::level::Level;
use labrys_core::{Name, Refusal};
use labrys_picture::Painter;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use crate::menu::ModLevel;

/// How often the figures' files are looked at.
const PERIOD: Duration = Duration::from_millis(250);

/// Each file, with its length and when it was changed.
type Stamps = Vec<(PathBuf, Option<(u64, Option<SystemTime>)>)>;

#[derive(Default)]
pub(super) struct Mod {
    files: ConfigFiles,
    pub levels: Vec<ModLevel>,
    /// Whether the level select was open at the last look.
    selecting: bool,
    seen: Stamps,
    looked: Option<Instant>,
    /// Whether the painter's figures are older than the files.
    pub figures_changed: bool,
}

impl Mod {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { files: ConfigFiles::new(folder), ..Self::default() }
    }

    /// Lists the levels each time that the level select opens.
    pub fn follow_menu(&mut self, selecting: bool) {
        if !std::mem::replace(&mut self.selecting, selecting) && selecting {
            let config = self.files.load().or_else(|_| Config::built_in());
            let level = |path: PathBuf| {
                let (file, stem) = (path.to_string_lossy(), path.file_stem().unwrap_or_default().to_string_lossy());
                // A map with a mistake is listed too, and choosing it says what is wrong.
                let level = config.as_ref().ok().and_then(|config| Level::load_with(&file, config).ok());
                ModLevel {
                    title: Name::from(level.as_ref().map_or(&*stem, |level| &level.title)),
                    file: Name::from(&file),
                }
            };
            self.levels = self.files.levels().into_iter().map(level).collect();
        }
    }

    pub fn watch_figures(&mut self, now: Instant) {
        if self.looked.is_none_or(|looked| now >= looked + PERIOD) {
            let stamp = |path: PathBuf| {
                let about = path.metadata().ok().map(|about| (about.len(), about.modified().ok()));
                (path, about)
            };
            let stamps: Stamps = self.files.figure_files().into_iter().map(stamp).collect();
            self.figures_changed |= stamps != self.seen;
            (self.seen, self.looked) = (stamps, Some(now));
        }
    }

    /// Brings the painter up to date, and gives the first mistake in a figure.
    pub fn supply(&mut self, painter: &mut Painter) -> Option<Refusal> {
        std::mem::take(&mut self.figures_changed).then(|| painter.load_figures(&self.files))?.into_iter().next()
    }
}
