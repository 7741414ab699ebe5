//! Writes the whole history to disk as it changes, on a thread of its own, so that it survives a crash.

use crate::pruning::{OpenMark, crashed_run, prune};
use crossbeam_channel::{Receiver, Sender, bounded, never, unbounded};
use labrys_core::console::{JournalEncoder, JournalState};
use labrys_core::{Console, Refusal, limits, text};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Well under the one second that a crash may cost.
const PERIOD: Duration = Duration::from_millis(400);
/// A file that has grown by this much is written afresh, so that it stays within what can be opened.
const MOST_APPENDED: usize = 64 << 20;

/// Tells any thread which file the run is in.
#[derive(Debug, Clone, Default)]
pub struct Journal(Arc<(Mutex<Option<PathBuf>>, AtomicBool)>);

impl Journal {
    /// The file of the current history, once anything has been written.
    pub fn path(&self) -> Option<PathBuf> {
        self.0.0.lock().ok()?.clone()
    }

    /// Has the next start offer this run, however the program now ends.
    pub fn note_crash(&self) {
        self.0.1.store(true, SeqCst);
    }
}

/// The number of a history, and its state.
type Snapshot = (u64, JournalState);

/// The runner's side: it only hands over states, which is cheap.
pub(crate) struct JournalHandle {
    pub problems: Receiver<String>,
    /// The journal of an earlier run that crashed.
    pub crashed: Option<(PathBuf, OpenMark)>,
    writer: Option<(Sender<Snapshot>, JoinHandle<()>)>,
    handle: Journal,
    due: Option<Instant>,
}

impl JournalHandle {
    pub fn start(folder: Option<PathBuf>) -> Result<Self, Refusal> {
        let crashed = folder.as_deref().and_then(crashed_run);
        let mut journal = Self { problems: never(), crashed, writer: None, handle: Journal::default(), due: None };
        if let Some(folder) = folder {
            let ((sender, states), (report, problems)) = (unbounded(), bounded(1));
            let writer = JournalWriter { folder, handle: journal.handle(), current: None };
            let thread = std::thread::Builder::new().name("journal".into()).spawn(move || writer.run(&states, &report));
            (journal.problems, journal.writer) = (problems, Some((sender, thread.map_err(Refusal::new)?)));
        }
        Ok(journal)
    }

    pub fn handle(&self) -> Journal {
        self.handle.clone()
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn note_change(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + PERIOD);
    }

    pub fn keep_up(&mut self, console: &Console) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.flush(console);
        }
    }

    pub fn flush(&mut self, console: &Console) {
        if let (Some(_), Some((sender, _))) = (self.due.take(), &self.writer) {
            JournalState::of(console).map(|state| sender.send((console.histories(), state)));
        }
    }

    pub fn finish(mut self, console: &Console) {
        self.note_change();
        self.flush(console);
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
        self.crashed.into_iter().for_each(|(_, mark)| mark.remove());
    }
}

struct JournalWriter {
    folder: PathBuf,
    handle: Journal,
    current: Option<JournalFile>,
}

/// The file of one history.
struct JournalFile {
    history: u64,
    path: PathBuf,
    mark: Option<OpenMark>,
    /// With the bytes appended so far. `None` when the file has to be written afresh.
    encoder: Option<(JournalEncoder, usize)>,
    failing: bool,
}

impl JournalWriter {
    fn run(mut self, states: &Receiver<Snapshot>, report: &Sender<String>) {
        while let Ok(mut newest) = states.recv() {
            for next in states.try_iter() {
                let older = std::mem::replace(&mut newest, next);
                if older.0 != newest.0 {
                    self.write(older, report);
                }
            }
            self.write(newest, report);
        }
        if !self.handle.0.1.load(SeqCst) {
            self.current.and_then(|current| current.mark).into_iter().for_each(OpenMark::remove);
        }
    }

    fn write(&mut self, (history, state): Snapshot, report: &Sender<String>) {
        self.current
            .take_if(|current| current.history != history)
            .and_then(|current| current.mark)
            .into_iter()
            .for_each(OpenMark::remove);
        let current = self.current.get_or_insert_with(|| {
            prune(&self.folder, limits::JOURNAL_BYTES);
            let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S");
            let named = |number| self.folder.join(format!("{now}_{}-{number}.lab", std::process::id()));
            let path = (history..).map(named).find(|path| !path.exists()).unwrap_or_default();
            JournalFile { history, path, mark: None, encoder: None, failing: false }
        });
        let outcome = current.write(state);
        match (&outcome, std::mem::replace(&mut current.failing, outcome.is_err())) {
            (Ok(()), _) => drop(self.handle.0.0.lock().map(|mut path| *path = Some(current.path.clone()))),
            (Err(refusal), false) => drop(report.try_send(format!("this run is not being journalled: {refusal}"))),
            (Err(_), true) => {}
        }
    }
}

impl JournalFile {
    fn write(&mut self, state: JournalState) -> Result<(), Refusal> {
        let failed = |error| text::unwritable(&self.path, error);
        if let Some((mut encoder, bytes)) =
            self.encoder.take().filter(|(_, bytes)| *bytes < MOST_APPENDED && self.path.exists())
        {
            let news = encoder.encode(state);
            let file = std::fs::OpenOptions::new().append(true).open(&self.path);
            file.and_then(|mut file| file.write_all(news.as_bytes())).map_err(failed)?;
            self.encoder = Some((encoder, bytes + news.len()));
            return Ok(());
        }
        self.path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failed)?;
        self.mark = None;
        self.mark = Some(OpenMark::take(&self.path).map_err(failed)?);
        let mut encoder = JournalEncoder::default();
        text::write(&self.path, encoder.encode(state).as_bytes())?;
        self.encoder = Some((encoder, 0));
        Ok(())
    }
}
