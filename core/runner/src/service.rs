//! The runner's loop: requests in, ticks when they are due, frames out.

use crate::controls::Controls;
use crate::guests::{Guest, PausedBy};
use crate::journal::JournalHandle;
use crate::link::{Client, Message, Origin};
use crate::plots::Plots;
use crate::requests::RunningJob;
use crate::watcher::Watcher;
use crate::{Clock, Launch, Notice, Request};
use crossbeam_channel::{Receiver, at, never, select};
use labrys_core::config::ConfigFiles;
use labrys_core::console::{Command, Failure, Move, Reply, Start};
use labrys_core::history::Prefetcher;
use labrys_core::level::PROVING_GROUND;
use labrys_core::{Console, Name, Refusal, World};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

pub(crate) struct Service {
    pub console: Console,
    pub clients: BTreeMap<usize, Client>,
    /// How many have ever connected.
    pub connections: usize,
    pub guests: BTreeMap<usize, Guest>,
    pub paused_by: Option<PausedBy>,
    pub job: Option<RunningJob>,
    /// Requests that wait for the job.
    pub waiting: Vec<(Request, Origin)>,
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
    /// Frames published so far.
    pub serial: u64,
    /// The revisions of all earlier histories, so that a frame's revision only ever rises.
    pub past_revisions: u64,
    pub assisted: bool,
    pub watcher: Watcher,
    pub prefetcher: Prefetcher,
}

impl Service {
    pub fn new(launch: Launch) -> Result<Self, Refusal> {
        let (mut console, journal) =
            (Console::new(ConfigFiles::new(launch.configs))?, JournalHandle::start(launch.journal)?);
        let crashed = journal.crashed.as_ref().map(|(path, _)| path.display());
        let mut notice = crashed.map(|path| Notice::info(format!("An earlier run crashed. It is kept in {path}")));
        let level = launch.level.or_else(|| launch.file.is_none().then(|| PROVING_GROUND.into()));
        let rewind = launch.playing.then(|| Move::Goto(0).into());
        for command in [level.map(|level| Start::Level(level).into()), launch.file.map(Command::Open), rewind] {
            match command.map_or(Ok(()), |command| console.execute(command, &mut drop)) {
                Err(Failure::Refused(cause)) => return Err(cause),
                Err(Failure::Failed(cause)) => notice = Some(Notice::problem(cause)),
                Ok(()) => {}
            }
        }
        Ok(Self {
            watcher: Watcher::new(&console),
            console,
            clients: BTreeMap::new(),
            connections: 0,
            guests: BTreeMap::new(),
            paused_by: None,
            job: None,
            waiting: Vec::new(),
            controls: Controls::default(),
            clock: if launch.playing { Clock::Running } else { Clock::Paused },
            speed: 1.0,
            ticked: Instant::now(),
            next_tick: Instant::now(),
            preview: None,
            selected: None,
            overlay: false,
            wants_before: false,
            notice,
            plots: Plots::default(),
            journal,
            serial: 0,
            past_revisions: 0,
            assisted: false,
            prefetcher: Prefetcher::default(),
        })
    }

    pub fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let (history, idle) = (self.console.history_mut(), self.job.is_none() && inbox.is_empty());
            let log_was_behind = history.logged() < history.input_end();
            let prefetching = self.clock == Clock::Paused && idle && self.prefetcher.work(history);
            let mut changed = log_was_behind && history.logged() >= history.input_end();
            let watcher = self.job.is_none().then(|| self.watcher.due());
            let wakes =
                [self.next_wake(), self.journal.due(), watcher, self.plots.due(), prefetching.then(Instant::now)];
            let alarm = wakes.into_iter().flatten().min().map_or_else(never, at);
            select! {
                recv(inbox) -> message => match message {
                    Ok(Message::Quit) | Err(_) => break,
                    Ok(Message::Request(request, origin)) => self.receive(request, origin),
                    Ok(Message::Connect(client, connected)) => {
                        self.connections += 1;
                        self.clients.insert(self.connections, client);
                        self.publish();
                        connected.send(self.connections).ok();
                    }
                },
                recv(self.job.as_ref().map_or_else(never, |job| job.done.clone())) -> done => match done {
                    Ok((job, results)) => self.finish_job(job, results),
                    // The job's thread has panicked.
                    Err(_) => break,
                },
                recv(self.journal.problems) -> problem => (self.notice, changed) = (problem.ok().map(Notice::problem), true),
                recv(alarm) -> _ => {}
            }
            changed |= self.run_due_ticks();
            changed |= self.job.is_none() && self.watcher.poll(&self.console) && self.reload();
            changed |= inbox.is_empty() && !prefetching && self.plots.replay_if_due(&mut self.console);
            if changed {
                self.publish();
            }
            self.journal.keep_up(&self.console);
        }
        // A `save` that is being written gets to finish.
        self.job.into_iter().for_each(|job| drop(job.done.recv()));
        self.journal.finish(&self.console);
    }

    /// A bad save shows its error, and leaves the last good version in force.
    fn reload(&mut self) -> bool {
        self.release_thread();
        let (was_bad, mut reply) = (self.notice.as_ref().is_some_and(|notice| notice.bad), None);
        let outcome = self.console.execute(Command::Reload, &mut |given| reply = Some(given));
        self.notice = Some(match (outcome, reply) {
            (Err(refusal), _) => Notice::problem(format!("not reloaded: {refusal}")),
            (_, Some(Reply::Reloaded { config: true, level: true })) => {
                Notice::info("reloaded the config and the level")
            }
            (_, Some(Reply::Reloaded { config: true, .. })) => Notice::info("reloaded the config"),
            (_, Some(Reply::Reloaded { level: true, .. })) => Notice::info("reloaded the level"),
            _ if was_bad => Notice::info("the saved files match what is in force"),
            _ => return false,
        });
        true
    }
}
