//! What the runner and its clients say to each other.

use labrys_core::console::{Breakpoint, Command, Failure, Reply};
use labrys_core::history::{Bookmarks, BranchInfo, Ghost, Log, Script};
use labrys_core::{Buttons, Clock, Name, Tick, Ticks, World};
use serde_json::Value;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// What a runner starts with.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    /// A built-in level or a Tiled map. The proving ground if `None`.
    pub level: Option<String>,
    /// A folder of configs to lay over the built-in ones, and to watch.
    pub configs: Option<PathBuf>,
    /// A script or recording to open.
    pub file: Option<PathBuf>,
    /// Whether the clock starts running. If so, `file` plays from its start; if not, the cursor is at its end.
    pub playing: bool,
    /// The folder to journal into, normally [`journal_folder`](crate::journal_folder). Tests leave it `None`.
    pub journal: Option<PathBuf>,
}

/// What a client asks of the runner.
#[derive(Debug, Clone)]
pub enum Request {
    /// A command. It pauses the clock if it moves the cursor.
    Command(Command),
    /// The buttons that are down in the window now. A press lasts until a tick has taken it, and the first
    /// press takes over from recorded input.
    Buttons(Buttons),
    /// Whether the key of Ariadne's thread is down. Releasing it records the rewind as a `thread` edit.
    Thread(bool),
    /// Runs the clock.
    Play,
    /// Stops the clock.
    Pause,
    /// Sets ticks for each 60th of a second, within [`SPEEDS`].
    Speed(f64),
    /// Chooses the actor that both clients highlight.
    Select(Option<Name>),
    /// Switches the debug overlay in the window.
    Overlay(bool),
    /// Whether paused frames carry [`Frame::before`], which costs a seek.
    Before(bool),
    /// Shows a message in both clients.
    Notify(Notice),
    /// Says that this client attaches from another program, with this working folder. When it leaves, its pause,
    /// speed, held buttons and breakpoints end.
    Attach(PathBuf),
    /// Closes this link, after its earlier requests. Dropping the link sends it.
    Leave,
    /// Stops the runner, which closes every link.
    Quit,
}

/// The slowest and the fastest clock.
pub const SPEEDS: std::ops::RangeInclusive<f64> = 0.125..=8.0;

/// Tells a client's requests apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RequestId(pub(crate) u64);

/// The outcome of a [`Request`], sent only to the client that asked.
#[derive(Debug, Clone)]
pub struct Answer {
    /// The request that it answers.
    pub id: RequestId,
    /// A command's results, up to [`Answer::MOST_REPLIES`].
    pub replies: Vec<Reply>,
    /// How many more results it had.
    pub omitted: usize,
    /// Whether it worked.
    pub outcome: Result<(), Failure>,
    /// The frame that shows its effect.
    pub frame: Arc<Frame>,
}

impl Answer {
    /// The most results that one answer carries.
    pub const MOST_REPLIES: usize = 10_000;
}

/// News that no command asked for: a breakpoint, a reload, a bad save, a recording that plays differently.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    /// The news.
    pub text: String,
    /// Whether something went wrong.
    pub bad: bool,
    /// When it came. It also tells one notice from the next.
    pub at: Instant,
}

impl Notice {
    /// Good or neutral news.
    pub fn info(text: impl std::fmt::Display) -> Self {
        Self { text: text.to_string(), bad: false, at: Instant::now() }
    }

    /// Bad news.
    pub fn problem(text: impl std::fmt::Display) -> Self {
        Self { bad: true, ..Self::info(text) }
    }
}

/// All that a client needs to draw. A slow client gets only the newest, and loses nothing: the log is whole.
#[derive(Debug, Clone)]
pub struct Frame {
    /// Rises with each frame. One that comes with an answer may be older than one that came by itself.
    pub serial: u64,
    /// The world at the cursor, or the one that the thread is showing.
    pub world: Arc<World>,
    /// The world a tick earlier, while it is paused and [`Request::Before`] asks for it.
    pub before: Option<Arc<World>>,
    /// The events of the current branch as far as it has been played, which may be past the cursor.
    pub log: Log,
    /// The last tick whose events are in the log.
    pub logged: Tick,
    /// The input, the edits and the end of the current branch.
    pub script: Script,
    /// The bookmarks.
    pub bookmarks: Bookmarks,
    /// The command that `undo` would take back.
    pub undo: Option<Arc<str>>,
    /// The command that `redo` would repeat.
    pub redo: Option<Arc<str>>,
    /// Whether a command has moved the cursor, changed past input or opened a file in this history, so that its time is no record.
    pub assisted: bool,
    /// The journal of an earlier run that crashed, to offer to the user.
    pub crashed: Option<PathBuf>,
    /// Rises with each new history, such as a new level.
    pub history: u64,
    /// Rises whenever what was already played changes: an edit, a fork, a switch of branch, a new history.
    /// While it stays the same, the log only grows.
    pub revision: u64,
    /// Every branch, in the order in which they began.
    pub branches: Arc<[BranchInfo]>,
    /// The branch that is being compared with, if any.
    pub ghost: Option<Ghost>,
    /// What the clock is doing.
    pub clock: Clock,
    /// Ticks for each 60th of a second.
    pub speed: f64,
    /// When this frame's tick ran.
    pub ticked: Instant,
    /// The watched values.
    pub watches: Vec<Watch>,
    /// The breakpoints. Commands number them from 1.
    pub breakpoints: Vec<Breakpoint>,
    /// The highlighted actor.
    pub selected: Option<Name>,
    /// Whether the window draws the debug overlay.
    pub overlay: bool,
    /// The latest news.
    pub notice: Option<Notice>,
}

impl Frame {
    /// How far to draw things along the way from `was_at` (0) to `at` (1), so that any frame rate is smooth.
    pub fn blend(&self, now: Instant) -> f64 {
        match self.clock {
            Clock::Running => now.duration_since(self.ticked).div_duration_f64(tick_length(self.speed)).min(1.0),
            Clock::Paused | Clock::Rewinding(_) => 1.0,
        }
    }
}

pub(crate) fn tick_length(speed: f64) -> Duration {
    Duration::from_secs_f64(Ticks(1).seconds() / speed)
}

/// A watched value.
#[derive(Debug, Clone)]
pub struct Watch {
    /// The expression.
    pub text: String,
    /// Its value at the cursor, or why it has none.
    pub value: Result<Value, String>,
    /// Its value in each tick up to the cursor, at most [`Watch::PLOT_TICKS`] of them. `true` is 1, and each
    /// distinct word has a number of its own. It fills in a moment after a seek.
    pub plot: Vec<Option<f64>>,
    /// The words that the plot's numbers stand for, if its values are words.
    pub words: Vec<String>,
}

impl Watch {
    /// The most ticks in a plot.
    pub const PLOT_TICKS: Tick = 300;
}
