use crate::control::{self, mouse::Mouse};
use crate::model::state::State;
use crate::session::Session;
use crate::views::{self, Page};
use crossterm::event::{Event, KeyEventKind};
use labrys_runner::Link;
use ratatui::style::Color;
use std::collections::VecDeque;
use std::path::PathBuf;

/// The inspector apart from any terminal: events go in, and it draws on any ratatui backend.
pub struct Inspector {
    state: State,
    mouse: Mouse,
    colour: bool,
    indexing: bool,
    /// A key that needs the runner's answers first, and all that came after it.
    deferred: VecDeque<Event>,
}

impl Inspector {
    /// It is `None` if the runner has already stopped.
    pub fn new(link: Link) -> Option<Self> {
        Some(Self {
            state: State::new(Session::new(link)?),
            mouse: Mouse::default(),
            colour: true,
            indexing: false,
            deferred: VecDeque::new(),
        })
    }

    /// Whether to draw in colour. Nothing is told by colour alone.
    pub fn with_colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Makes it an inspector that another program shows, with that program's working folder. Ctrl-C then only detaches.
    pub fn attached_from(mut self, folder: PathBuf) -> Self {
        self.state.attached_from = Some(folder);
        self.state.say("Attached, with the game's whole past. q detaches, and ? shows the first steps.");
        self
    }

    /// The link, whose channels tell when there is something to [`receive`](Self::receive).
    pub fn link(&self) -> &Link {
        &self.state.session.link
    }

    /// Acts on a key, a paste or the mouse. It never waits for the runner.
    pub fn handle(&mut self, event: &Event) {
        if control::is_urgent(event) && self.waiting() {
            self.deferred.clear();
        }
        self.deferred.push_back(event.clone());
        self.handle_deferred();
    }

    fn handle_deferred(&mut self) {
        while let Some(event) = self.deferred.pop_front_if(|event| !control::must_wait(&self.state, event)) {
            self.act_on(&event);
        }
    }

    fn act_on(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => control::press(&mut self.state, *key),
            Event::Mouse(event) => self.mouse.handle(&mut self.state, *event),
            Event::Paste(text) => control::paste(&mut self.state, text),
            _ => {}
        }
    }

    /// Takes in the newest frame and any answers, without waiting for them.
    pub fn receive(&mut self) {
        control::receive(&mut self.state);
        self.handle_deferred();
    }

    /// Draws the whole screen.
    pub fn draw(&mut self, screen: &mut ratatui::Frame) {
        self.mouse.places.clear();
        let area = screen.area();
        let mut page = Page::new(screen.buffer_mut(), &mut self.mouse.places);
        views::draw(&mut self.state, &mut page, area);
        self.indexing = page.unfinished;
        if let Some(caret) = page.caret {
            screen.set_cursor_position(caret);
        }
        if !self.colour {
            // Left to itself, crossterm answers NO_COLOR by resetting bold and reverse at each change of colour.
            for cell in &mut screen.buffer_mut().content {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
        }
    }

    /// Whether the runner still owes an answer.
    pub fn waiting(&self) -> bool {
        self.state.session.waiting()
    }

    /// Whether the last draw read only part of a long log, so that the next will show more.
    pub fn indexing(&self) -> bool {
        self.indexing
    }

    /// Whether the user has quit or the runner has stopped. Quitting waits for commands, such as a `save`, to end.
    pub fn finished(&self) -> bool {
        (self.state.quit && !self.waiting()) || self.state.session.closed
    }

    /// Waits until the runner has answered everything that was asked of it.
    pub fn wait_for_answers(&mut self) {
        self.receive();
        while self.waiting() && !self.finished() {
            let mut answers = crossbeam_channel::Select::new();
            answers.recv(&self.link().answers);
            answers.ready_timeout(std::time::Duration::from_millis(100)).ok();
            self.receive();
        }
    }
}
