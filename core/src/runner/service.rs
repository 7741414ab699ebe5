//! The runner's loop: requests in, ticks when they are due, frames out.

use super::controls::Controls;
use super::journal::JournalHandle;
use super::link::{Client, Message};
use super::plots::Plots;
use super::watcher::Watcher;
use super::{Answer, Clock, Launch, Notice, Request, SPEEDS};
use crate::config::ConfigFiles;
use crate::console::{Command, Failure, Move, quote};
use crate::history::Prefetcher;
use crate::level::PROVING_GROUND;
use crate::{Console, Name, Refusal, World};
use crossbeam_channel::{Receiver, at, never, select};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

pub(super) struct Service {
    pub console: Console,
    pub clients: Vec<Client>,
    pub controls: Controls,
    pub clock: Clock,
    pub speed: f64,
    /// When the last tick was due, and when the next is.
    pub ticked: Instant,
    pub next_tick: Instant,
    /// The earlier world that the thread is showing.
    pub preview: Option<Arc<World>>,
    pub selected: Option<Name>,
    pub overlay: bool,
    pub wants_before: bool,
    pub notice: Option<Notice>,
    pub plots: Plots,
    pub journal: JournalHandle,
    /// The revisions of all earlier histories, so that a frame's revision only ever rises.
    pub past_revisions: u64,
    /// Whether a command has moved the cursor or opened a file in this history.
    pub assisted: bool,
    watcher: Watcher,
    pub prefetcher: Prefetcher,
}

impl Service {
    pub fn new(launch: Launch) -> Result<Self, Refusal> {
        let mut console = Console::new(ConfigFiles::new(launch.configs))?;
        let level = quote(Path::new(launch.level.as_deref().unwrap_or(PROVING_GROUND)));
        if launch.level.is_some() || launch.file.is_none() {
            console.run(&format!("level {level}"), &mut drop).map_err(Failure::into_cause)?;
        }
        let journal = JournalHandle::start(launch.journal)?;
        let crashed = |(path, _): &(std::path::PathBuf, _)| {
            Notice::info(format!("An earlier run crashed. It is kept in {}", path.display()))
        };
        let notice = match launch.file.map(|file| console.open(&file)) {
            Some(Err(Failure::Refused(cause))) => return Err(cause),
            Some(Err(Failure::Failed(cause))) => Some(Notice::problem(cause)),
            _ => journal.crashed.as_ref().map(crashed),
        };
        if launch.playing {
            console.run("goto 0", &mut drop).map_err(Failure::into_cause)?;
        }
        let (clients, controls, preview, selected, overlay, plots, past_revisions) = Default::default();
        let (now, clock) = (Instant::now(), if launch.playing { Clock::Running } else { Clock::Paused });
        let watcher = Watcher::new(&console);
        let mut service = Self {
            console,
            clients,
            controls,
            clock,
            speed: 1.0,
            ticked: now,
            next_tick: now,
            preview,
            selected,
            overlay,
            wants_before: false,
            notice,
            plots,
            journal,
            past_revisions,
            watcher,
            assisted: false,
            prefetcher: Prefetcher::default(),
        };
        service.journal.note_change();
        Ok(service)
    }

    pub fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let logged = self.console.history.logged();
            let prefetch =
                self.clock == Clock::Paused && inbox.is_empty() && self.prefetcher.work(&mut self.console.history);
            let mut changed = logged < self.console.history.logged()
                && self.console.history.logged() == self.console.history.input_end();
            let wakes = [
                self.next_wake(),
                self.journal.due(),
                Some(self.watcher.due()),
                self.plots.due(),
                prefetch.then(Instant::now),
            ];
            let alarm = wakes.into_iter().flatten().min().map_or_else(never, at);
            select! {
                recv(inbox) -> message => match message {
                    Ok(Message::Request(Request::Quit, _)) | Err(_) => return self.journal.finish(&self.console),
                    Ok(message) => changed |= self.receive(message),
                },
                recv(self.journal.problems) -> problem => {
                    self.notice = problem.ok().map(Notice::problem);
                    changed = true;
                }
                recv(alarm) -> _ => {}
            }
            changed |= self.run_due_ticks();
            changed |= self.watcher.poll(&self.console) && self.reload();
            changed |= inbox.is_empty() && !prefetch && self.plots.replay_if_due(&mut self.console);
            if changed {
                self.publish();
            }
            self.journal.keep_up(&self.console);
        }
    }

    /// Tells whether clients need a new frame.
    fn receive(&mut self, message: Message) -> bool {
        match message {
            Message::Connect(client, connected) => {
                self.clients.push(client);
                self.publish();
                connected.send(self.clients.len() - 1).ok();
            }
            Message::Request(Request::Command(line), client) => {
                let answer = self.command(line);
                self.publish();
                self.clients[client].reply.try_send(answer).ok();
            }
            Message::Request(Request::Buttons(down), _) => self.controls.set(down),
            Message::Request(request, _) => {
                self.adjust(request);
                return true;
            }
        }
        false
    }

    fn adjust(&mut self, request: Request) {
        match request {
            Request::Play => self.play(),
            Request::Pause => self.pause(),
            Request::Thread(true) => self.take_thread(),
            Request::Thread(false) => self.release_thread(),
            Request::Speed(speed) if speed.is_finite() => self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end()),
            Request::Select(name) => self.selected = name,
            Request::Overlay(shown) => self.overlay = shown,
            Request::Before(wanted) => self.wants_before = wanted,
            Request::Notify(notice) => self.notice = Some(notice),
            Request::Speed(_) | Request::Command(_) | Request::Buttons(_) | Request::Quit => {}
        }
    }

    fn command(&mut self, line: String) -> Answer {
        let (mut lines, mut omitted) = (Vec::new(), 0);
        let mut output = |value| if lines.len() < Answer::MOST_LINES { lines.push(value) } else { omitted += 1 };
        self.console.monitor.reset();
        let outcome = match Command::parse(&line) {
            Ok(Some(command)) => self.execute(command, &mut output),
            Ok(None) => Ok(()),
            Err(refusal) => Err(refusal.into()),
        };
        self.console.monitor.reset();
        Answer { command: line, lines, omitted, outcome }
    }

    fn execute(&mut self, command: Command, output: crate::console::Output) -> Result<(), Failure> {
        self.release_thread();
        if matches!(command, Command::Move(_) | Command::Open(_)) {
            self.pause();
        }
        if matches!(command, Command::Move(Move::Step(_))) {
            self.apply_controls()?;
        }
        // The command may be long, or may end this history.
        self.journal.flush(&self.console);
        let (histories, revision) = (self.console.histories, self.console.history.revision());
        self.assisted |= matches!(command, Command::Move(_) | Command::Open(_));
        let outcome = self.console.execute(command, output);
        if self.console.histories != histories {
            self.past_revisions += revision + 1;
            (self.selected, self.prefetcher, self.assisted) =
                (None, Prefetcher::default(), self.console.history.script().end > 0);
            self.controls.restart();
            self.watcher = Watcher::new(&self.console);
        }
        outcome
    }

    /// A bad save shows its error, and leaves the last good version in force.
    fn reload(&mut self) -> bool {
        self.release_thread();
        let was_bad = self.notice.as_ref().is_some_and(|notice| notice.bad);
        self.notice = Some(match (self.console.reload_config(), self.console.reload_level()) {
            (Err(refusal), _) | (_, Err(refusal)) => Notice::problem(format!("not reloaded: {refusal}")),
            (Ok(true), Ok(true)) => Notice::info("reloaded the config and the level"),
            (Ok(true), Ok(false)) => Notice::info("reloaded the config"),
            (Ok(false), Ok(true)) => Notice::info("reloaded the level"),
            (Ok(false), Ok(false)) if was_bad => Notice::info("the saved files match what is in force"),
            (Ok(false), Ok(false)) => return false,
        });
        true
    }
}
