use crate::{Answer, Frame, QUEUE, Request, RequestId};
use crossbeam_channel::{Receiver, Sender, bounded};
use labrys_core::Monitor;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A client's end of the channels to a [`Runner`](crate::Runner). They all close when the runner stops.
#[derive(Debug)]
pub struct Link {
    /// Holds the newest frame that has not been taken. One is waiting as soon as the link is made.
    pub frames: Receiver<Arc<Frame>>,
    /// One answer for each request but [`Request::Buttons`], [`Request::Attach`] and [`Request::Quit`].
    pub answers: Receiver<Answer>,
    /// The progress of a long command, and the way to cancel it.
    pub monitor: Arc<Monitor>,
    pub(crate) requests: Sender<Message>,
    pub(crate) client: usize,
    pub(crate) sent: AtomicU64,
}

pub(crate) enum Message {
    Request(Request, Origin),
    /// A new client, and where to send its number once it has a frame.
    Connect(Client, Sender<usize>),
    Quit,
}

/// The number of the client that sent a request, and the request's id.
pub(crate) type Origin = (usize, RequestId);

impl Link {
    /// Sends a request without ever waiting. It is `None` if the runner has stopped or its queue is full.
    pub fn send(&self, request: Request) -> Option<RequestId> {
        let id = RequestId(self.sent.fetch_add(1, Relaxed));
        let message = if matches!(request, Request::Quit) {
            self.monitor.abandon();
            Message::Quit
        } else {
            Message::Request(request, (self.client, id))
        };
        self.requests.try_send(message).ok().map(|()| id)
    }

    /// Sends a request and waits for its answer. Answers to earlier requests are thrown away.
    pub fn call(&self, request: Request) -> Option<Answer> {
        let id = self.send(request)?;
        self.answers.iter().find(|answer| answer.id == id)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.send(Request::Leave);
    }
}

/// Makes links to a runner. Once that has stopped, they are closed from the start.
#[derive(Debug, Clone)]
pub struct Connector {
    pub(crate) requests: Sender<Message>,
    pub(crate) monitor: Arc<Monitor>,
}

impl Connector {
    /// Connects one more client.
    pub fn link(&self) -> Link {
        let ((sender, frames), (reply, answers), (connected, wait)) = (bounded(1), bounded(QUEUE), bounded(0));
        self.requests.send(Message::Connect(Client { sender, stale: frames.clone(), reply }, connected)).ok();
        let client = wait.recv().unwrap_or_default();
        Link {
            frames,
            answers,
            monitor: self.monitor.clone(),
            requests: self.requests.clone(),
            client,
            sent: AtomicU64::new(0),
        }
    }
}

/// The runner's end of a link.
pub(crate) struct Client {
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
