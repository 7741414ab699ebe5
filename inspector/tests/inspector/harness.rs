//! An inspector on a terminal in memory.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use labrys_core::World;
use labrys_inspector::Inspector;
use labrys_runner::{Frame, Launch, Link, Runner};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub const SCENE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inspector/scene.lab");

/// Tries until there is an answer. The limit only keeps a broken test from hanging.
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let began = Instant::now();
    loop {
        match attempt() {
            Ok(answer) => return answer,
            Err(state) => assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting:\n{state}"),
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct InspectorHarness {
    pub inspector: Inspector,
    /// A second client, as the game's window is.
    pub window: Link,
    pub runner: Runner,
}

impl InspectorHarness {
    /// Paused at the end of the scene.
    pub fn new() -> Self {
        Self::in_colour(true)
    }

    pub fn in_colour(colour: bool) -> Self {
        let runner = Runner::start(Launch { file: Some(SCENE.into()), ..Launch::default() }).unwrap();
        let inspector = Inspector::new(runner.link()).unwrap().with_colour(colour);
        Self { inspector, window: runner.link(), runner }
    }

    /// Sends keys without waiting in between. A word in angle brackets, such as `<enter>`, is one key.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        let named = [
            ("<enter>", KeyCode::Enter),
            ("<esc>", KeyCode::Esc),
            ("<tab>", KeyCode::Tab),
            ("<up>", KeyCode::Up),
            ("<down>", KeyCode::Down),
            ("<left>", KeyCode::Left),
            ("<right>", KeyCode::Right),
            ("<home>", KeyCode::Home),
            ("<end>", KeyCode::End),
            ("<del>", KeyCode::Delete),
        ];
        let mut rest = keys;
        while let Some(letter) = rest.chars().next() {
            let name = named.iter().find(|(name, _)| rest.starts_with(name));
            let (length, code) =
                name.map_or((letter.len_utf8(), KeyCode::Char(letter)), |&(name, code)| (name.len(), code));
            self.inspector.handle(&Event::Key(code.into()));
            rest = &rest[length..];
        }
        self
    }

    /// Sends keys, and waits for the answers and a repaint.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys).screen();
        self
    }

    pub fn control(&mut self, letter: char) -> &mut Self {
        self.inspector.handle(&Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)));
        self
    }

    pub fn command(&mut self, line: &str) -> &mut Self {
        self.press(&format!(":{line}<enter>"))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.inspector.handle(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self.press("")
    }

    /// Draws at once, whatever the runner is doing.
    pub fn paint(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|screen| self.inspector.draw(screen)).unwrap().buffer.clone()
    }

    pub fn screen_of(&mut self, width: u16, height: u16) -> String {
        self.inspector.wait_for_answers();
        let mut buffer = self.paint(width, height);
        while self.inspector.indexing() {
            buffer = self.paint(width, height);
        }
        text(&buffer)
    }

    pub fn screen(&mut self) -> String {
        self.screen_of(80, 24)
    }

    /// Waits for words that come without being asked for.
    pub fn wait_for(&mut self, words: &str) -> String {
        eventually(|| {
            self.inspector.receive();
            let screen = text(&self.paint(80, 24));
            if screen.contains(words) { Ok(screen) } else { Err(screen) }
        })
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "`{words}` is not in:\n{screen}");
        self
    }

    /// The column and row of some words on screen.
    pub fn place_of(&mut self, words: &str) -> (u16, u16) {
        let place = |(row, line): (usize, &str)| Some((line[..line.find(words)?].chars().count() as u16, row as u16));
        self.screen().lines().enumerate().find_map(place).unwrap()
    }

    /// What a window would show now.
    pub fn frame(&mut self) -> Arc<Frame> {
        self.inspector.wait_for_answers();
        self.runner.link().frames.recv().unwrap()
    }

    pub fn world(&mut self) -> Arc<World> {
        self.frame().world.clone()
    }
}

pub fn text(buffer: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
    };
    buffer.content.chunks(buffer.area.width.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
}
