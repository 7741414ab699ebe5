//! Requests, in the order in which each client sent them. A long command runs on a thread, while the clock goes on.

use crate::guests::Guest;
use crate::link::Origin;
use crate::service::Service;
use crate::watcher::Watcher;
use crate::{Answer, Request, SPEEDS};
use crossbeam_channel::{Receiver, bounded};
use labrys_core::console::{Command, Failure, Job, Move, Output, Reply, Search};
use labrys_core::history::Prefetcher;

/// What a command gave.
pub(crate) struct Results {
    replies: Vec<Reply>,
    omitted: usize,
    outcome: Result<(), Failure>,
}

impl Results {
    fn of(execute: impl FnOnce(Output) -> Result<(), Failure>) -> Self {
        let (mut replies, mut omitted) = (Vec::new(), 0);
        let outcome =
            execute(&mut |reply| if replies.len() < Answer::MOST_REPLIES { replies.push(reply) } else { omitted += 1 });
        Self { replies, omitted, outcome }
    }
}

/// A command that is running on its own thread.
pub(crate) struct RunningJob {
    origin: Origin,
    moves_cursor: bool,
    pub done: Receiver<(Job, Results)>,
}

impl Service {
    /// While a job runs, commands wait for it, and so does whatever their clients send after them. Play goes on.
    pub(crate) fn receive(&mut self, request: Request, origin: Origin) {
        let mut earlier = self.waiting.iter().map(|(_, origin)| origin).chain(self.job.iter().map(|job| &job.origin));
        let is_behind = earlier.any(|earlier| earlier.0 == origin.0);
        self.guests.get_mut(&origin.0).into_iter().for_each(|guest| guest.note(&request, self.speed));
        match request {
            Request::Buttons(down) => return self.controls.set(down),
            Request::Thread(true) => self.take_thread(),
            Request::Thread(false) => self.release_thread(),
            _ if is_behind => return self.waiting.push((request, origin)),
            Request::Attach(folder) => return drop(self.guests.insert(origin.0, Guest::new(folder))),
            Request::Command(_) | Request::Leave if self.job.is_some() => return self.waiting.push((request, origin)),
            Request::Command(command) => return self.command(command, origin),
            Request::Leave => return self.disconnect(origin.0),
            Request::Play => self.play(),
            Request::Pause => self.pause(origin.0),
            Request::Speed(speed) if speed.is_finite() => self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end()),
            Request::Select(name) => self.selected = name,
            Request::Overlay(shown) => self.overlay = shown,
            Request::Before(wanted) => self.wants_before = wanted,
            Request::Notify(notice) => self.notice = Some(notice),
            Request::Speed(_) | Request::Quit => {}
        }
        self.answer(origin, Results::of(|_| Ok(())));
    }

    fn answer(&mut self, (client, id): Origin, Results { replies, omitted, outcome }: Results) {
        let frame = self.publish();
        if let Some(client) = self.clients.get(&client) {
            client.reply.try_send(Answer { id, replies, omitted, outcome, frame }).ok();
        }
    }

    fn command(&mut self, command: Command, origin: Origin) {
        self.release_thread();
        self.console.monitor().reset();
        self.console.set_folder(self.guests.get(&origin.0).map(|guest| guest.folder.clone()).unwrap_or_default());
        // The command may be long, or may end this history.
        self.journal.flush(&self.console);
        let moves_cursor = matches!(command, Command::Move(_) | Command::Open(_) | Command::Undo | Command::Redo)
            || matches!(command, Command::Input(_) | Command::Revise(_) | Command::Trim)
            || matches!(&command, Command::Search(search) if !matches!(search, Search::Audit));
        self.assisted |= moves_cursor;
        if command.suits_a_job() {
            let ((sender, done), mut job) = (bounded(1), self.console.start_job());
            std::thread::spawn(move || {
                let results = Results::of(|output| job.execute(command, output));
                sender.send((job, results)).ok();
            });
            self.job = Some(RunningJob { origin, moves_cursor, done });
            return;
        }
        if moves_cursor {
            self.pause(origin.0);
        }
        let results = Results::of(|output| self.execute(command, output));
        self.console.monitor().reset();
        self.answer(origin, results);
    }

    fn execute(&mut self, command: Command, output: Output) -> Result<(), Failure> {
        if matches!(command, Command::Move(Move::Step(_))) {
            self.apply_controls()?;
        }
        let (histories, revision) = (self.console.histories(), self.console.history().revision());
        let outcome = self.console.execute(command, output);
        if self.console.histories() != histories {
            self.past_revisions += revision + 1;
            (self.selected, self.assisted) = (None, self.console.history().script().end > 0);
            (self.prefetcher, self.watcher) = (Prefetcher::default(), Watcher::new(&self.console));
            self.controls.restart();
        }
        outcome
    }

    pub(crate) fn finish_job(&mut self, job: Job, mut results: Results) {
        let Some(RunningJob { origin, moves_cursor, .. }) = self.job.take() else { return };
        self.console.monitor().reset();
        if results.outcome.is_ok() {
            if moves_cursor {
                self.pause(origin.0);
            }
            results.outcome = self.console.finish_job(job).map_err(Failure::Refused);
        }
        self.answer(origin, results);
        std::mem::take(&mut self.waiting).into_iter().for_each(|(request, origin)| self.receive(request, origin));
    }
}
