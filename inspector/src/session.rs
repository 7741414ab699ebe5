//! The inspector's side of the conversation with the runner.

use crossbeam_channel::TryRecvError;
use labrys_core::runner::{Answer, Clock, Frame, Link, Request, SPEEDS};
use labrys_core::{Buttons, Name, Tick};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Work that is done sooner than this shows no progress bar, which would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(150);

/// A move of the cursor.
#[derive(Debug, Clone, Copy)]
pub enum Seek {
    By(i64),
    To(Tick),
}

/// Whether the user hears of a command that worked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Always,
    OnError,
}

struct Sent {
    line: String,
    report: Report,
    at: Instant,
}

/// What has been asked for but is not yet in a frame. Keys build on it, so that quick presses add up.
#[derive(Default)]
struct Requested {
    running: Option<bool>,
    speed: Option<f64>,
    held: Option<Buttons>,
    selected: Option<Option<Name>>,
}

pub struct Session {
    pub link: Link,
    pub frame: Arc<Frame>,
    pub closed: bool,
    unanswered: VecDeque<Sent>,
    /// Seeks wait here and merge, so that a held key or a drag never builds a backlog.
    seek: Option<Seek>,
    requested: Requested,
}

impl Session {
    pub fn new(link: Link) -> Option<Self> {
        let frame = link.frames.recv().ok()?;
        Some(Self {
            link,
            frame,
            closed: false,
            unanswered: VecDeque::new(),
            seek: None,
            requested: Requested::default(),
        })
    }

    /// Takes the newest frame, and the answers that have come.
    pub fn receive(&mut self) -> Vec<(Answer, Report)> {
        // Answers are taken first, so that the frame is never older than they are.
        let voiced = |answer| (answer, self.unanswered.pop_front().map_or(Report::OnError, |sent| sent.report));
        let answers = self.link.answers.try_iter().map(voiced).collect();
        match self.link.frames.try_recv() {
            Ok(frame) => self.frame = frame,
            Err(error) => self.closed |= error == TryRecvError::Disconnected,
        }
        if self.unanswered.is_empty() {
            self.requested = Requested::default();
            self.send_seek();
        }
        answers
    }

    pub fn command(&mut self, line: impl Into<String>, report: Report) {
        self.send_seek();
        let line = line.into();
        if self.link.command(&line) {
            self.unanswered.push_back(Sent { line, report, at: Instant::now() });
        }
    }

    /// Follows the request with a blank command, whose answer tells that a frame shows its effect.
    pub fn request(&mut self, request: Request) {
        self.send_seek();
        self.link.send(request);
        self.command("", Report::OnError);
    }

    pub fn seek(&mut self, seek: Seek) {
        self.seek = Some(match (self.seek, seek) {
            (Some(Seek::By(first)), Seek::By(then)) if first.signum() == then.signum() => Seek::By(first + then),
            // A step back may stop short at tick 0, so it cannot cancel out a step forward.
            (Some(Seek::By(_)), Seek::By(_)) => {
                self.send_seek();
                seek
            }
            (Some(Seek::To(tick)), Seek::By(then)) => Seek::To(tick.saturating_add_signed(then as i32)),
            _ => seek,
        });
        if self.unanswered.is_empty() {
            self.send_seek();
        }
    }

    fn send_seek(&mut self) {
        let line = match self.seek.take() {
            None => return,
            Some(Seek::To(tick)) => format!("goto {tick}"),
            Some(Seek::By(ticks @ 0..)) => format!("step {ticks}"),
            Some(Seek::By(ticks)) => format!("back {}", -ticks),
        };
        self.requested.running = Some(false);
        self.command(line, Report::OnError);
    }

    pub fn tick(&self) -> Tick {
        self.frame.world.tick
    }

    pub fn waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// The command that is taking a while, and how far it has come.
    pub fn long_work(&self) -> Option<(&str, f64)> {
        let sent = self.unanswered.front().filter(|sent| sent.at.elapsed() > NOTICEABLE)?;
        Some((&sent.line, self.link.monitor.progress()?))
    }

    pub fn cancel(&mut self) {
        self.seek = None;
        self.link.monitor.cancel();
    }

    pub fn running(&self) -> bool {
        self.requested.running.unwrap_or(self.frame.clock == Clock::Running)
    }

    pub fn set_running(&mut self, running: bool) {
        self.request(if running { Request::Play } else { Request::Pause });
        self.requested.running = Some(running);
    }

    pub fn scale_speed(&mut self, factor: f64) {
        let speed = (self.requested.speed.unwrap_or(self.frame.speed) * factor).clamp(*SPEEDS.start(), *SPEEDS.end());
        self.requested.speed = Some(speed);
        self.request(Request::Speed(speed));
    }

    pub fn held(&self) -> Buttons {
        self.requested.held.unwrap_or_else(|| self.frame.script.held_after(self.tick()))
    }

    pub fn hold(&mut self, buttons: Buttons) {
        self.requested.held = Some(buttons);
        self.command(format!("hold {buttons}"), Report::OnError);
    }

    /// The chosen actor, if it exists at this tick.
    pub fn selected(&self) -> Option<Name> {
        self.requested.selected.unwrap_or(self.frame.selected).filter(|&name| self.frame.world.actor(name).is_some())
    }

    pub fn select(&mut self, name: Option<Name>) {
        self.requested.selected = Some(name);
        self.request(Request::Select(name));
    }
}
