//! Runs scripts and recordings as tests of today's configs and built-in levels.

use super::files::Access;
use super::{Console, Failure, recording};
use crate::config::ConfigFiles;
use crate::{Refusal, text};
use std::path::{Path, PathBuf};

/// These files, and every `.lab` in these folders and below, in order.
pub fn test_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Refusal> {
    let mut files = Vec::new();
    for path in paths {
        let visible =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
        for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(visible) {
            let entry = entry.map_err(Refusal::new)?;
            let is_lab = entry.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lab"));
            files.extend((!entry.path().is_dir() && (is_lab || entry.depth() == 0)).then(|| entry.into_path()));
        }
    }
    if files.is_empty() { Err(Refusal::new("there is no .lab file to test")) } else { Ok(files) }
}

/// Plays one file, and writes nothing. It passes if it has checks and they all hold.
pub fn test(path: &Path, configs: &ConfigFiles) -> Result<(), Failure> {
    let (script, mut console) = (text::read(path)?, Console::new(configs.clone())?);
    match recording::is_recording(&script) {
        true => console.run_with_todays_files(path, &script, &mut drop)?,
        false => console.follow(path, &script, &mut Access::Dry(Default::default()), &mut drop)?,
    }
    if console.checks == 0 {
        return Err(Failure::Failed(Refusal::new("it checks nothing; add an `expect` about the world").in_file(path)));
    }
    Ok(())
}
