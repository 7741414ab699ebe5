//! A console on a thread of its own, with a clock. The window and the terminal are both its clients, over
//! crossbeam channels, and neither can stall it.

mod controls;
mod folders;
mod guests;
mod journal;
mod link;
mod plots;
mod protocol;
mod pruning;
mod publish;
mod requests;
mod service;
mod ticking;
mod watcher;

pub use folders::{data_folder, journal_folder, runtime_folder, settings_folder};
pub use journal::Journal;
pub use labrys_core::Clock;
pub use link::{Connector, Link};
pub use protocol::{Answer, Frame, Launch, Notice, Request, RequestId, SPEEDS, Watch};

use crossbeam_channel::{Receiver, Sender, bounded};
use labrys_core::{Monitor, Refusal};
use link::Message;
use service::Service;
use std::sync::Arc;
use std::time::Duration;

/// Requests, and a client's answers, that may wait.
const QUEUE: usize = 4096;
/// How long quitting waits. One tick cannot be cancelled, and someone else's recording can make one very long.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(10);

/// The thread that plays the game. Dropping it stops the thread, and finishes the journal.
#[derive(Debug)]
pub struct Runner {
    requests: Sender<Message>,
    monitor: Arc<Monitor>,
    journal: Journal,
    /// Closes when the thread has ended.
    ended: Receiver<()>,
}

impl Runner {
    /// Loads what `launch` names, and starts the thread.
    pub fn start(launch: Launch) -> Result<Self, Refusal> {
        let (requests, inbox) = bounded(QUEUE);
        let service = Service::new(launch)?;
        let (monitor, journal) = (service.console.monitor().clone(), service.journal.handle());
        let (alive, ended) = bounded(0);
        let work = move || {
            service.run(&inbox);
            drop(alive);
        };
        std::thread::Builder::new().name("runner".into()).spawn(work).map_err(Refusal::new)?;
        Ok(Self { requests, monitor, journal, ended })
    }

    /// Connects one more client.
    pub fn link(&self) -> Link {
        self.connector().link()
    }

    /// A way for another thread to connect clients later.
    pub fn connector(&self) -> Connector {
        Connector { requests: self.requests.clone(), monitor: self.monitor.clone() }
    }

    /// Where the run is being journalled.
    pub fn journal(&self) -> Journal {
        self.journal.clone()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.monitor.abandon();
        self.requests.send_timeout(Message::Quit, SHUTDOWN_TIMEOUT).ok();
        self.ended.recv_timeout(SHUTDOWN_TIMEOUT).ok();
    }
}
