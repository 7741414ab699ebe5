use super::{Answer, Frame, Request};
use crate::Monitor;
use crossbeam_channel::{Receiver, Sender};
use std::sync::Arc;

/// A client's end of the channels to a [`Runner`](super::Runner). They all close when the runner stops.
#[derive(Debug)]
pub struct Link {
    /// Holds the newest frame that has not been taken. One is waiting as soon as the link is made.
    pub frames: Receiver<Arc<Frame>>,
    /// One answer for each command, in order. The frame that shows its effect is sent first.
    pub answers: Receiver<Answer>,
    /// The progress of a long command, and the way to cancel it.
    pub monitor: Arc<Monitor>,
    pub(super) requests: Sender<Message>,
    pub(super) client: usize,
}

pub(super) enum Message {
    /// From the client with this number.
    Request(Request, usize),
    /// A new client, and where to send its number once it has a frame.
    Connect(Client, Sender<usize>),
}

impl Link {
    /// Sends a request without ever waiting. It is `false` if the runner has stopped or is hopelessly behind.
    pub fn send(&self, request: Request) -> bool {
        if request == Request::Quit {
            self.monitor.abandon();
        }
        self.requests.try_send(Message::Request(request, self.client)).is_ok()
    }

    /// Sends a line of the command language.
    pub fn command(&self, line: impl Into<String>) -> bool {
        self.send(Request::Command(line.into()))
    }
}

/// The runner's end of a link.
pub(super) struct Client {
    pub sender: Sender<Arc<Frame>>,
    pub stale: Receiver<Arc<Frame>>,
    pub reply: Sender<Answer>,
}

impl Client {
    /// Puts the frame in place of any that the client has not taken, so that no client can stall the runner.
    pub fn show(&self, frame: Arc<Frame>) {
        self.stale.try_recv().ok();
        self.sender.try_send(frame).ok();
    }
}
