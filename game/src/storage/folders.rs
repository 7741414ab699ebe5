use labrys_core::config::Difficulty;
use labrys_core::text::unwritable;
use labrys_core::{Refusal, Ticks};
use labrys_runner as runner;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Where the game keeps its files.
#[derive(Debug, Clone)]
pub struct Folders {
    /// Holds the settings.
    pub config: PathBuf,
    /// Holds progress, best runs and saved runs.
    pub data: PathBuf,
}

impl Folders {
    /// The platform's folders, if this user has any.
    pub fn of_user() -> Option<Self> {
        Some(Self { config: runner::settings_folder()?, data: runner::data_folder()? })
    }

    /// The recording of a best run of today's level. The time is in its name, so that two games never write the same file.
    pub fn best_run(&self, level: &str, difficulty: Difficulty, time: Ticks) -> PathBuf {
        let version = super::LevelInfo::version(level, difficulty);
        self.data.join("best").join(format!("{level}-{difficulty}-{version}-{time}.lab"))
    }

    /// Makes an empty file to save a run in, under a name that no other run has.
    pub fn reserve_run(&self, level: &str) -> Result<PathBuf, Refusal> {
        // A recording can give its level any name, and that must not choose the folder.
        let plain = |letter: &char| letter.is_alphanumeric() || *letter == '-';
        let stem: String = level.chars().filter(plain).take(40).collect();
        let folder = self.data.join("runs");
        reserve(&folder, |number| format!("{stem}-{number:03}.lab")).map_err(|error| unwritable(&folder, error))
    }
}

/// Creates the first of the numbered files that does not exist yet.
pub(super) fn reserve(folder: &Path, name: impl Fn(u32) -> String) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for path in (1..=u32::MAX).map(|number| folder.join(name(number))) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
