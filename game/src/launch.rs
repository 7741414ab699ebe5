//! Starts the runner, the window and the inspector, and ends them in order.

use crate::Error;
use crate::play::{Game, Opening};
use crate::storage::Folders;
use crate::window::{self, Host};
use labrys_core::runner::{Launch, Request, Runner};
use std::io;
use std::thread::JoinHandle;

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
        // The clock waits for the window, and a bad file is refused before there is one.
        let runner = Runner::start(Launch { playing: false, ..self.launch })?;
        labrys_inspector::install_panic_hook(runner.journal());
        let opened = window::open(self.vsync)?;
        let Some(game) = Game::new(runner.link(), self.folders, opening) else { return Ok(()) };
        let inspector = self.inspect.then(|| {
            let link = runner.link();
            std::thread::Builder::new().name("inspector".into()).spawn(|| labrys_inspector::run(link))
        });
        let mut host = Attendant { inspector: inspector.transpose()?, drawn };

        let shown = window::run(opened, game, &mut host);
        runner.link().send(Request::Quit);
        let inspected =
            host.inspector.map(|thread| thread.join().unwrap_or_else(|_| Err(io::Error::other("it panicked"))));
        shown?;
        Ok(inspected.unwrap_or(Ok(()))?)
    }
}

struct Attendant<F> {
    inspector: Option<JoinHandle<io::Result<()>>>,
    drawn: F,
}

impl<F: FnMut(&Game) -> bool> Host for Attendant<F> {
    fn is_inspected(&self) -> bool {
        self.inspector.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    fn carries_on(&mut self, game: &Game, drew: bool) -> bool {
        !drew || (self.drawn)(game)
    }
}
