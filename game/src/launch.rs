//! Starts the runner, the window and the inspector, and ends them in order.

use crate::Error;
use crate::play::{Game, Opening};
use crate::storage::Folders;
use crate::window::{self, Host, OpenWindow};
use labrys_inspector::attach::{self, Listener};
use labrys_runner::{Launch, Link, Runner};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::JoinHandle;

static PANICKED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// When the display goes away, Xlib ends the process with `exit`, which drops only thread-local values.
    static TERMINAL_GUARD: RestoresTerminal = const { RestoresTerminal };
}

struct RestoresTerminal;

impl Drop for RestoresTerminal {
    fn drop(&mut self) {
        labrys_inspector::restore_terminal();
    }
}

/// How to play.
#[derive(Debug)]
pub struct Session {
    pub launch: Launch,
    /// Whether this terminal becomes the inspector.
    pub inspect: bool,
    /// Where settings and progress are kept.
    pub folders: Option<Folders>,
    /// Whether drawing waits for the screen.
    pub vsync: bool,
}

impl Session {
    /// Plays until the player quits, or `drawn`, which follows each picture, returns `false`.
    pub fn play(self, drawn: impl FnMut(&Game) -> bool) -> Result<(), Error> {
        if self.inspect && !labrys_inspector::has_terminal() {
            return Err(Error::NoTerminal);
        }
        let opening = match (&self.launch.file, &self.launch.level) {
            (Some(_), _) => Opening::Replay,
            (None, None) if !self.inspect => Opening::Title,
            (None, _) => Opening::Level,
        };
        let mod_folder = self.launch.configs.clone();
        // The clock waits for the window, and a bad file is refused before there is one.
        let runner = Runner::start(Launch { playing: false, ..self.launch })?;
        note_panics();
        labrys_inspector::install_panic_hook(runner.journal());
        let opened = OpenWindow::set_up(self.vsync)?;
        let game = Game::new(runner.link(), self.folders, opening).ok_or(Error::Panicked)?.with_mod(mod_folder);
        let listener = attach::listen(&runner);
        let inspector = self.inspect.then(|| inspect(runner.link())).transpose()?;
        let mut host = ProgramHost { runner: Some(runner), inspector, listener, inspected: Ok(()), drawn };

        let shown = window::run(opened, game, &mut host);
        // A loop that fails may not have done so.
        host.close();
        if PANICKED.load(SeqCst) {
            return Err(Error::Panicked);
        }
        shown?;
        Ok(host.inspected?)
    }
}

/// A panic on another thread must not end in a good exit code.
fn note_panics() {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        PANICKED.store(true, SeqCst);
        print_panic(panic);
    }));
}

fn inspect(link: Link) -> io::Result<JoinHandle<io::Result<()>>> {
    TERMINAL_GUARD.with(|_| ());
    std::thread::Builder::new().name("inspector".into()).spawn(|| labrys_inspector::run(link))
}

struct ProgramHost<F> {
    runner: Option<Runner>,
    inspector: Option<JoinHandle<io::Result<()>>>,
    listener: Option<Listener>,
    /// How the inspector ended.
    inspected: io::Result<()>,
    drawn: F,
}

impl<F: FnMut(&Game) -> bool> Host for ProgramHost<F> {
    fn is_inspected(&self) -> bool {
        self.inspector.as_ref().is_some_and(|thread| !thread.is_finished())
            || self.listener.as_ref().is_some_and(Listener::has_clients)
    }

    fn drew(&mut self, game: &Game) -> bool {
        (self.drawn)(game)
    }

    fn close(&mut self) {
        // Finishes the journal, and closes the inspector's link, which makes it return.
        self.runner = None;
        if let Some(Ok(inspected)) = self.inspector.take().map(JoinHandle::join) {
            self.inspected = inspected;
        }
        self.listener = None;
    }
}
