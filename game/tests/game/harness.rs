//! A game with a real runner and no window.

use crate::eventually;
use labrys::input::{Control, KeyCode};
use labrys::play::{Game, Opening};
use labrys::storage::Folders;
use labrys_core::world::Player;
use labrys_runner::{Clock, Launch, Link, Runner};
use std::time::Instant;
use tempfile::TempDir;

pub struct GameHarness {
    pub game: Game,
    /// Stands for the inspector.
    pub inspector: Link,
    pub folder: TempDir,
    _runner: Runner,
}

impl GameHarness {
    pub fn new(opening: Opening, launch: Launch, folder: TempDir) -> Self {
        let runner = Runner::start(launch).unwrap();
        let folders = Folders { config: folder.path().into(), data: folder.path().into() };
        let game = Game::new(runner.link(), Some(folders), opening).unwrap();
        Self { game, inspector: runner.link(), folder, _runner: runner }
    }

    pub fn at_title() -> Self {
        Self::at_title_with(&[])
    }

    pub fn at_title_with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let mut harness = Self::new(Opening::Title, Launch::default(), folder);
        harness.sync();
        harness
    }

    /// Running, in an arena with no enemies.
    pub fn in_arena() -> Self {
        let mut harness = Self::at_title();
        harness.inspect("arena 5000");
        harness.sync();
        harness.tap(KeyCode::KeyP);
        harness.until("the clock runs", |game| game.frame().clock == Clock::Running);
        harness
    }

    pub fn press(&mut self, control: impl Into<Control>) {
        self.game.press(control.into(), Instant::now());
    }

    pub fn tap(&mut self, control: impl Into<Control> + Copy) {
        self.press(control);
        self.game.release(control.into());
    }

    pub fn taps(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.tap(key));
    }

    /// From the title screen, accepts the difficulty and skips the friezes.
    pub fn begin(&mut self) {
        self.taps(&[KeyCode::Enter, KeyCode::Enter, KeyCode::Escape]);
    }

    /// The name of the level, if it is being played with no menu open.
    pub fn playing(&mut self) -> Option<&str> {
        self.sync();
        let frame = self.game.frame();
        (self.game.screen().is_none() && frame.clock == Clock::Running).then_some(&frame.world.level.name)
    }

    /// Runs a command as the inspector would.
    pub fn inspect(&self, command: &str) {
        let command = labrys_core::console::Command::parse(command).unwrap().unwrap();
        self.inspector.call(labrys_runner::Request::Command(command)).unwrap().outcome.unwrap();
    }

    /// Lets the runner and the game finish what they have asked of each other.
    pub fn sync(&mut self) {
        for _ in 0..4 {
            self.inspect("print tick");
            self.game.update(Instant::now());
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&Game) -> bool) {
        eventually(what, || {
            self.game.update(Instant::now());
            done(&self.game).then_some(())
        });
    }

    pub fn notice(&self) -> &str {
        self.game.frame().notice.as_ref().map_or("", |notice| &notice.text)
    }
}

pub fn hero(game: &Game) -> &Player {
    game.frame().world.player.as_ref().unwrap()
}
