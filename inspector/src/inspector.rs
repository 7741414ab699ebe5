use crossterm::event::{Event, KeyCode};
use labrys_core::runner::{Frame, Link, Request};
use std::sync::Arc;

/// The inspector apart from any terminal.
pub struct Inspector {
    link: Link,
    frame: Arc<Frame>,
    finished: bool,
}

impl Inspector {
    pub fn new(link: Link) -> Option<Self> {
        Some(Self { frame: link.frames.recv().ok()?, link, finished: false })
    }
    pub fn link(&self) -> &Link {
        &self.link
    }
    pub fn finished(&self) -> bool {
        self.finished
    }
    pub fn indexing(&self) -> bool {
        false
    }
    pub fn waiting(&self) -> bool {
        false
    }
    pub fn stop_runner(&mut self) {
        self.link.send(Request::Quit);
    }
    pub fn handle(&mut self, event: &Event) {
        self.finished |= event.as_key_press_event().is_some_and(|key| key.code == KeyCode::Char('q'));
    }
    pub fn receive(&mut self) {
        match self.link.frames.try_recv() {
            Ok(frame) => self.frame = frame,
            Err(error) => self.finished |= error.is_disconnected(),
        }
    }
    pub fn draw(&mut self, screen: &mut ratatui::Frame) {
        screen.render_widget(format!("tick {}", self.frame.world.tick), screen.area());
    }
}
