//! Writes the current line of history to disk as it is played, on a thread of its own, so that it survives a crash.

use crate::console::{Recorder, is_journal};
use crate::history::Script;
use crate::{Console, Monitor, Refusal, Tick, text};
use crossbeam_channel::{Receiver, Sender, bounded, never};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Well under the one second that a crash may cost.
const PERIOD: Duration = Duration::from_millis(400);
const KEPT: usize = 20;

/// Tells any thread which file the run is in.
#[derive(Debug, Clone, Default)]
pub struct Journal(Arc<Mutex<Option<PathBuf>>>);

impl Journal {
    /// The file of the current history, once anything has been written.
    pub fn path(&self) -> Option<PathBuf> {
        self.0.lock().ok()?.clone()
    }
}

/// How far a history has come. The same mark means that there is nothing new to write.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    history: u64,
    rewrites: u64,
    through: Tick,
    entries: usize,
}

impl Mark {
    fn of(console: &Console) -> Self {
        let (history, through) = (&console.history, console.history.settled());
        let entries = history.script().entries_at(through).len();
        Self { history: console.histories, rewrites: history.rewrites(), through, entries }
    }
}

type Snapshot = (Mark, Script);

/// The runner's side: it only hands over scripts, which is cheap.
pub(super) struct Journalist {
    pub problems: Receiver<String>,
    scribe: Option<(Sender<Snapshot>, JoinHandle<()>)>,
    handle: Journal,
    sent: Option<Mark>,
    due: Option<Instant>,
}

impl Journalist {
    pub fn start(folder: Option<PathBuf>) -> Result<Self, Refusal> {
        let mut journalist =
            Self { problems: never(), scribe: None, handle: Journal::default(), sent: None, due: None };
        if let Some(folder) = folder {
            let ((sender, scripts), (report, problems)) = (bounded(64), bounded(1));
            let scribe = Scribe { folder, handle: journalist.handle(), page: None };
            let thread =
                std::thread::Builder::new().name("journal".into()).spawn(move || scribe.run(&scripts, &report));
            (journalist.problems, journalist.scribe) = (problems, Some((sender, thread.map_err(Refusal::new)?)));
        }
        Ok(journalist)
    }

    pub fn handle(&self) -> Journal {
        self.handle.clone()
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn keep_up(&mut self, console: &Console) {
        if self.unsent(console).is_some() && *self.due.get_or_insert_with(|| Instant::now() + PERIOD) > Instant::now() {
            return;
        }
        self.flush(console);
    }

    /// A history in which nothing has happened gets no file, so that it cannot push out one that matters.
    fn unsent(&self, console: &Console) -> Option<Mark> {
        let mark = Mark::of(console);
        (self.scribe.is_some() && self.sent != Some(mark) && (mark.through > 0 || mark.entries > 0)).then_some(mark)
    }

    pub fn flush(&mut self, console: &Console) {
        self.due = None;
        if let (Some(mark), Some((sender, _))) = (self.unsent(console), &self.scribe)
            && sender.try_send((mark, console.history.script().clone())).is_ok()
        {
            self.sent = Some(mark);
        }
    }

    pub fn finish(mut self, console: &Console) {
        let last = self.unsent(console).map(|mark| (mark, console.history.script().clone()));
        if let Some((sender, thread)) = self.scribe.take() {
            last.map(|snapshot| sender.send(snapshot));
            drop(sender);
            thread.join().ok();
        }
    }
}

struct Scribe {
    folder: PathBuf,
    handle: Journal,
    page: Option<Page>,
}

/// The file of one history.
struct Page {
    mark: Mark,
    path: PathBuf,
    /// `None` when the file has to be written afresh.
    recorder: Option<Recorder>,
    /// After a failure, when to try again.
    retry: Option<Instant>,
}

impl Scribe {
    fn run(mut self, scripts: &Receiver<Snapshot>, report: &Sender<String>) {
        while let Ok(mut newest) = scripts.recv() {
            for next in scripts.try_iter() {
                let older = std::mem::replace(&mut newest, next);
                if older.0.history != newest.0.history {
                    self.write(older, report);
                }
            }
            self.write(newest, report);
        }
    }

    fn write(&mut self, (mark, script): Snapshot, report: &Sender<String>) {
        const RETRY: Duration = Duration::from_secs(10);
        self.page.take_if(|page| page.mark.history != mark.history);
        let page = self.page.get_or_insert_with(|| {
            let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S");
            let path = self.folder.join(format!("{now}_{}-{}.lab", std::process::id(), mark.history));
            Page { mark, path, recorder: None, retry: None }
        });
        if page.retry.is_some_and(|retry| retry > Instant::now()) {
            return;
        }
        match page.write(mark, &script, &self.folder) {
            Ok(()) => {
                page.retry = None;
                self.handle.0.lock().map(|mut path| *path = Some(page.path.clone())).ok();
            }
            Err(refusal) => {
                if page.retry.replace(Instant::now() + RETRY).is_none() {
                    report.try_send(format!("this run is not being journalled: {refusal}")).ok();
                }
            }
        }
    }
}

impl Page {
    fn write(&mut self, mark: Mark, script: &Script, folder: &Path) -> Result<(), Refusal> {
        let earlier = self.recorder.take().filter(|_| mark.rewrites == self.mark.rewrites && self.path.exists());
        let appending = earlier.is_some();
        let mut recorder = earlier.map_or_else(|| Recorder::new(script, true), Ok)?;
        recorder.record(script, mark.through, &Monitor::default())?;
        let news = recorder.take();
        if appending {
            let file = std::fs::OpenOptions::new().append(true).open(&self.path);
            file.and_then(|mut file| file.write_all(news.as_bytes()))
                .map_err(|error| Refusal::new(error).in_file(&self.path))?;
        } else {
            std::fs::create_dir_all(folder).map_err(|error| Refusal::new(error).in_file(folder))?;
            text::write(&self.path, news.as_bytes())?;
            prune(folder);
        }
        (self.mark, self.recorder) = (mark, Some(recorder));
        Ok(())
    }
}

/// Deletes all but the newest journals. A recording that someone saved here is no journal, and stays.
fn prune(folder: &Path) {
    let journal = |path: PathBuf| {
        let (about, mut start) = (path.metadata().ok().filter(|about| about.is_file())?, Vec::new());
        std::fs::File::open(&path).ok()?.take(64).read_to_end(&mut start).ok()?;
        let named_by_us =
            path.file_name()?.to_str()?.get(..19)?.bytes().all(|byte| byte.is_ascii_digit() || b"-_".contains(&byte));
        (named_by_us && is_journal(&String::from_utf8_lossy(&start))).then_some((about.modified().ok()?, path))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut journals: Vec<_> = entries.filter_map(|entry| journal(entry.path())).collect();
    journals.sort();
    for (_, path) in journals.iter().rev().skip(KEPT) {
        std::fs::remove_file(path).ok();
    }
}
