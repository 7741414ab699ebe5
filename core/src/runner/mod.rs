//! A console on a thread of its own, with a clock. The window and the terminal are both its clients, over
//! crossbeam channels, and neither can stall it.

mod controls;
mod journal;
mod link;
mod plots;
mod protocol;
mod publish;
mod service;
mod ticking;
mod watcher;

pub use journal::{Journal, data_folder, journal_folder};
pub use link::Link;
pub use protocol::{Answer, Clock, Frame, Ghost, Launch, Notice, Request, SPEEDS, Watch};

use crate::{Monitor, Refusal};
use crossbeam_channel::{Sender, bounded};
use link::{Client, Message};
use service::Service;
use std::sync::Arc;
use std::thread::JoinHandle;

/// Requests, and a client's answers, that may wait.
const QUEUE: usize = 4096;

/// The thread that plays the game. Dropping it stops the thread, and finishes the journal.
#[derive(Debug)]
pub struct Runner {
    requests: Sender<Message>,
    monitor: Arc<Monitor>,
    journal: Journal,
    thread: Option<JoinHandle<()>>,
}

impl Runner {
    /// Loads what `launch` names, and starts the thread.
    pub fn start(launch: Launch) -> Result<Self, Refusal> {
        let (requests, inbox) = bounded(QUEUE);
        let service = Service::new(launch)?;
        let (monitor, journal) = (service.console.monitor.clone(), service.journal.handle());
        let thread = std::thread::Builder::new().name("runner".into()).spawn(move || service.run(&inbox));
        Ok(Self { requests, monitor, journal, thread: Some(thread.map_err(Refusal::new)?) })
    }

    /// Connects one more client.
    pub fn link(&self) -> Link {
        let ((sender, frames), (reply, answers), (connected, wait)) = (bounded(1), bounded(QUEUE), bounded(0));
        self.requests.send(Message::Connect(Client { sender, stale: frames.clone(), reply }, connected)).ok();
        let client = wait.recv().unwrap_or_default();
        Link { frames, answers, monitor: self.monitor.clone(), requests: self.requests.clone(), client }
    }

    /// Where the run is being journalled.
    pub fn journal(&self) -> Journal {
        self.journal.clone()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.monitor.abandon();
        self.requests.send(Message::Request(Request::Quit, 0)).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
