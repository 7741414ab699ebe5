//! The inspector's requests to the runner, and what it has been answered.

use labrys_core::console::{Command, Move};
use labrys_core::history::InputEdit;
use labrys_core::{Buttons, Name, Tick, Ticks};
use labrys_runner::{Answer, Clock, Frame, Link, Request, RequestId, SPEEDS};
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

/// A command whose results the user wants to see, and how to name it to them.
pub struct Asked {
    pub command: Command,
    pub label: String,
}

struct Sent {
    id: RequestId,
    asked: Option<Asked>,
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
    /// Likewise, only the newest revision of an input edit is sent.
    revision: Option<InputEdit>,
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
            revision: None,
            requested: Requested::default(),
        })
    }

    /// Takes the newest frame, and the answers that have come.
    pub fn receive(&mut self) -> Vec<(Answer, Option<Asked>)> {
        let frame = self.link.frames.try_recv().inspect_err(|error| self.closed |= error.is_disconnected());
        let answers: Vec<_> = self.link.answers.try_iter().collect();
        let frames = answers.iter().map(|answer| answer.frame.clone()).chain(frame);
        self.frame = frames.fold(self.frame.clone(), |one, other| if other.serial > one.serial { other } else { one });
        let with_question = |answer: Answer| {
            let place = self.unanswered.iter().position(|sent| sent.id == answer.id);
            (answer, place.and_then(|place| self.unanswered.remove(place)?.asked))
        };
        let answers = answers.into_iter().map(with_question).collect();
        if self.unanswered.is_empty() {
            self.requested = Requested::default();
            self.send_seek();
        }
        answers
    }

    /// Sends a command, and has its results shown under this label.
    pub fn ask(&mut self, command: impl Into<Command>, label: impl Into<String>) {
        let command = command.into();
        self.send(Request::Command(command.clone()), Some(Asked { command, label: label.into() }));
    }

    /// Sends a command, of which the user hears only if it fails.
    pub fn command(&mut self, command: impl Into<Command>) {
        self.request(Request::Command(command.into()));
    }

    pub fn request(&mut self, request: Request) {
        self.send(request, None);
    }

    fn send(&mut self, request: Request, asked: Option<Asked>) {
        self.send_seek();
        self.unanswered.extend(self.link.send(request).map(|id| Sent { id, asked, at: Instant::now() }));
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

    /// Changes the input, in place of the last such change if it `revises` that.
    pub fn edit_input(&mut self, edit: InputEdit, revises: bool) {
        if !revises {
            self.command(edit);
        } else if self.waiting() && self.seek.is_none() {
            self.revision = Some(edit);
        } else {
            self.command(Command::Revise(edit));
        }
        self.requested.running = Some(false);
    }

    fn send_seek(&mut self) {
        if let Some(edit) = self.revision.take() {
            let id = self.link.send(Request::Command(Command::Revise(edit)));
            self.unanswered.extend(id.map(|id| Sent { id, asked: None, at: Instant::now() }));
        }
        let movement = match self.seek.take() {
            None => return,
            Some(Seek::To(tick)) => Move::Goto(tick),
            Some(Seek::By(ticks @ 0..)) => Move::Step(Ticks(ticks as u32)),
            Some(Seek::By(ticks)) => Move::Back(Ticks(-ticks as u32)),
        };
        self.requested.running = Some(false);
        self.command(movement);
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
        Some((sent.asked.as_ref().map_or("", |asked| &asked.label), self.link.monitor.progress()?))
    }

    pub fn cancel(&mut self) {
        (self.seek, self.revision) = (None, None);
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
        self.command(Command::Hold(buttons));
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
