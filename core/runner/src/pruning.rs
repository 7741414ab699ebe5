//! The folder of journals: which run crashed, and which are old enough to go.

use labrys_core::console::is_journal;
use labrys_core::limits;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A journal smaller than this holds little more than its level, as after a restart.
const SHORT_RUN_BYTES: u64 = 64 << 10;

/// A hidden file beside a journal that is being written. One that nobody has locked was left by a crash.
pub(crate) struct OpenMark {
    path: PathBuf,
    _lock: File,
}

impl OpenMark {
    /// It fails while another program has the journal.
    pub fn take(journal: &Path) -> io::Result<Self> {
        let path = mark_of(journal);
        let lock = File::create(&path)?;
        match lock.try_lock().map_err(io::Error::from) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Err(error),
            _ => Ok(Self { path, _lock: lock }),
        }
    }

    /// Shows that the run ended in good order, or has been offered.
    pub fn remove(self) {
        fs::remove_file(self.path).ok();
    }
}

fn mark_of(journal: &Path) -> PathBuf {
    journal.with_file_name(format!(".{}.open", journal.file_name().unwrap_or_default().to_string_lossy()))
}

/// The journals, oldest first, with their sizes. A recording that someone saved here is no journal.
fn journals(folder: &Path) -> Vec<(SystemTime, PathBuf, u64)> {
    let journal = |path: PathBuf| {
        let (about, mut start) = (path.metadata().ok().filter(|about| about.is_file())?, Vec::new());
        File::open(&path).ok()?.take(64).read_to_end(&mut start).ok()?;
        let date = path.file_name()?.to_str()?.get(..19)?;
        let ours = date.bytes().all(|byte| byte.is_ascii_digit() || b"-_".contains(&byte));
        (ours && is_journal(&String::from_utf8_lossy(&start))).then_some((about.modified().ok()?, path, about.len()))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut journals: Vec<_> = entries.filter_map(|entry| journal(entry.path())).collect();
    journals.sort();
    journals
}

/// The newest journal whose program did not end in good order.
pub(crate) fn crashed_run(folder: &Path) -> Option<(PathBuf, OpenMark)> {
    let marked = journals(folder).into_iter().rev().map(|(_, path, _)| path).filter(|path| mark_of(path).exists());
    marked.filter_map(|path| OpenMark::take(&path).ok().map(|mark| (path, mark))).next()
}

/// Deletes journals past the age limit. Past the size limit, short runs go first, so that restarts push out none.
pub(crate) fn prune(folder: &Path, most_bytes: u64) {
    let mut journals = journals(folder);
    let too_old =
        |time: &SystemTime| time.elapsed().is_ok_and(|age| age > Duration::from_hours(24 * limits::JOURNAL_DAYS));
    journals.sort_by_key(|(time, _, bytes)| (!too_old(time), *bytes >= SHORT_RUN_BYTES));
    let mut total: u64 = journals.iter().map(|(.., bytes)| bytes).sum();
    for (time, path, bytes) in journals {
        let goes = too_old(&time) || (total > most_bytes && !mark_of(&path).exists());
        if goes && let Ok(mark) = OpenMark::take(&path) {
            total -= fs::remove_file(&path).map_or(0, |()| bytes);
            mark.remove();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_journals_go_and_then_short_ones_but_never_a_saved_recording_or_a_crashed_run() {
        let folder = tempfile::tempdir().unwrap();
        let write = |number: u32, second_line: &str, bytes: usize, days: u64| {
            let path = folder.path().join(format!("2027-01-01_00-00-00_1-{number}.lab"));
            fs::write(&path, format!("labrys-recording 2\n{second_line}\n{}", " ".repeat(bytes))).unwrap();
            let time = SystemTime::now() - Duration::from_hours(24 * days);
            File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
            path
        };
        let files = [
            write(1, "seed 1", 10, 99),
            write(2, "journal", 100_000, 31),
            write(3, "journal", 100_000, 9),
            write(4, "journal", 20_000, 3),
            write(5, "journal", 20_000, 2),
            write(6, "journal", 20_000, 1),
        ];
        drop(OpenMark::take(&files[3]).unwrap());
        prune(folder.path(), 150_000);
        assert_eq!(files.each_ref().map(|path| path.exists()), [true, false, true, true, false, true]);
        assert_eq!(crashed_run(folder.path()).unwrap().0, files[3]);
    }
}
