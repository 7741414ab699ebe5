use super::paste::gather_paste;
use crossbeam_channel::{Receiver, bounded};
use crossterm::event::{self, Event, MouseEventKind};
use std::io;
use std::sync::{Arc, Weak};
use std::time::Duration;

/// How long the thread may go on reading after the inspector has gone.
const POLL_TIMEOUT: Duration = Duration::from_millis(250);
pub const MOST_WAITING: usize = 1024;

/// A thread that reads the terminal for as long as this lives.
///
/// It is never joined, because crossterm does not return from reading a terminal that has closed.
pub struct Reader {
    pub events: Receiver<Event>,
    /// Also keeps the channel open, so that a failed read cannot look like endless input.
    _wanted: Arc<crossbeam_channel::Sender<Event>>,
}

impl Reader {
    pub fn start() -> io::Result<Self> {
        let (sender, events) = bounded(MOST_WAITING);
        let wanted = Arc::new(sender);
        let channel = Arc::downgrade(&wanted);
        std::thread::Builder::new().name("terminal input".into()).spawn(move || forward(&channel))?;
        Ok(Self { events, _wanted: wanted })
    }
}

fn forward(channel: &Weak<crossbeam_channel::Sender<Event>>) -> Option<()> {
    loop {
        let ready = event::poll(POLL_TIMEOUT).ok()?;
        let sender = channel.upgrade()?;
        let events = match ready.then(event::read).transpose().ok()? {
            // Elsewhere the terminal marks a paste itself, and keys that come together are only keys.
            Some(first) if cfg!(windows) => gather_paste(first, read_within),
            event => Vec::from_iter(event),
        };
        for event in events {
            if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                sender.send(event).ok()?;
            }
        }
    }
}

fn read_within(timeout: Duration) -> Option<Event> {
    event::poll(timeout).ok()?.then(event::read)?.ok()
}
