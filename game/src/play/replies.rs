//! Commands that the game sends, and what it does when they are answered.

use super::{BestRunGhost, Game};
use crate::menu::{Outcome, Screen, Standing};
use crate::storage::{LevelInfo, Record};
use labrys_core::Buttons;
use labrys_core::console::{Command, Failure, Start};
use labrys_core::level::BlockKind;
use labrys_runner::{Answer, Notice, Request};
use std::fs;
use std::path::PathBuf;

/// What follows a command that works.
#[derive(Debug)]
pub(super) enum PendingReply {
    Nothing,
    Play,
    /// The clock has stopped for a menu.
    MenuOpened,
    /// A history has begun for the player.
    Start,
    /// A run that crashed has been opened.
    Recover,
    /// The player's run is in this file, which was reserved for it.
    Save(PathBuf),
    /// A best run has been saved, so this one that it beat can go.
    DeleteBeatenRun(Option<PathBuf>),
}

impl Game {
    pub(super) fn ask(&mut self, command: impl Into<Command>, pending: PendingReply) {
        self.request(Request::Command(command.into()), pending);
    }

    pub(super) fn request(&mut self, request: Request, pending: PendingReply) {
        self.replies.extend(self.link.send(request).map(|id| (id, pending)));
    }

    pub(super) fn handle_answer(&mut self, answer: Answer) {
        self.follow(answer.frame);
        match (self.replies.remove(&answer.id).unwrap_or(PendingReply::Nothing), answer.outcome) {
            (PendingReply::Recover, Ok(()) | Err(Failure::Failed(_))) => {
                self.recovered = true;
                self.run = self.run.claimed(&self.frame);
                self.ask(Command::Hold(Buttons::NONE), PendingReply::Nothing);
                self.open(Screen::Pause);
            }
            (pending, Err(failure)) => {
                if let PendingReply::Save(reserved) = pending {
                    fs::remove_file(reserved).ok();
                }
                self.notify(Notice::problem(failure));
            }
            (PendingReply::Play, _) => self.resume(),
            (PendingReply::MenuOpened, _) => self.behind_menus = self.menus.is_open().then(|| self.frame.clone()),
            (PendingReply::Start, _) => {
                self.run = self.run.claimed(&self.frame);
                self.input_state.end_sprint();
                self.load_ghost();
                self.close_menus();
                self.plays_after_drawing = true;
            }
            (PendingReply::Save(path), _) => self.notify(Notice::info(format!("Saved the run as {}", path.display()))),
            (PendingReply::DeleteBeatenRun(Some(beaten)), _) => drop(fs::remove_file(beaten)),
            (PendingReply::DeleteBeatenRun(None) | PendingReply::Nothing, _) => {}
        }
    }

    /// Begins a history at the chosen difficulty, and plays it.
    pub(super) fn start(&mut self, start: Start) {
        self.link.send(Request::Pause);
        self.ask(Command::Difficulty(self.settings.difficulty), PendingReply::Nothing);
        self.ask(start, PendingReply::Start);
    }

    pub(super) fn recover(&mut self) {
        if let Some(journal) = self.frame.crashed.clone() {
            self.ask(Command::Open(journal), PendingReply::Recover);
        }
    }

    /// Whether the clock has stopped only while a history begins.
    pub(super) fn is_starting(&self) -> bool {
        self.plays_after_drawing
            || self.replies.values().any(|pending| matches!(pending, PendingReply::Start | PendingReply::Play))
    }

    pub(super) fn save_run(&mut self) {
        match self.folders.as_ref().map(|folders| folders.reserve_run(&self.frame.world.level.name)) {
            Some(Ok(path)) => self.ask(Command::Save(path.clone()), PendingReply::Save(path)),
            Some(Err(refusal)) => self.notify(Notice::problem(format!("The run was not saved. {refusal}"))),
            None => self.notify(Notice::problem("The run was not saved. There is no home folder.")),
        }
    }

    /// The best run of the level and difficulty that are being played.
    pub(super) fn best(&self) -> Option<Record> {
        self.progress.best(self.run.level?, self.run.difficulty?)
    }

    fn recording_of(&self, record: Record) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.best_run(self.run.level?, self.run.difficulty?, record.ticks))
    }

    pub(super) fn load_ghost(&mut self) {
        let recording = self.best().filter(|_| self.settings.ghost).and_then(|best| self.recording_of(best));
        self.ghost = recording.map(|file| BestRunGhost::replay(file, &self.frame.world));
    }

    /// Enters the run that has just reached the exit in the player's progress.
    pub(super) fn keep_record(&mut self) -> Outcome {
        let world = self.frame.world.clone();
        let run =
            Record { ticks: world.progress.clock, deaths: world.progress.deaths, secrets: world.progress.secrets };
        let entry = self.run.entry();
        let par = self.run.level.and_then(LevelInfo::of).and_then(|level| level.par);
        let medals = entry.ok().map(|_| super::medals(&world, &self.frame.log, par));
        let mut before = None;
        if let Some(level) = self.run.level.filter(|_| self.run.own) {
            self.progress.change(|progress| {
                progress.finish(level, run.secrets > 0);
                // With the debugger, one run can reach the exit many times.
                if !self.frame.assisted {
                    progress.count(level, run);
                }
                if let Ok(difficulty) = entry {
                    before = progress.best(level, difficulty);
                    progress.offer(level, difficulty, run);
                    medals.iter().flatten().for_each(|&medal| progress.award(level, difficulty, medal));
                }
            });
        }
        let standing = match (entry, self.best(), before) {
            (Err(reason), ..) => Standing::Unranked(reason),
            (_, Some(best), _) if best != run || before == Some(run) => Standing::Behind(best.ticks),
            (.., Some(beaten)) => Standing::Beat(beaten.ticks),
            (.., None) => Standing::First,
        };
        if let (Standing::First | Standing::Beat(_), Some(file)) = (standing, self.recording_of(run)) {
            // If the folder cannot be made, `save` says so.
            file.parent().map(fs::create_dir_all);
            // The progress on disk still names the old recording if it could not be saved.
            let beaten = before.filter(|_| self.progress.is_saved()).and_then(|beaten| self.recording_of(beaten));
            self.ask(Command::Save(file.clone()), PendingReply::DeleteBeatenRun(beaten.filter(|old| *old != file)));
        }
        Outcome {
            level: self.run.level,
            run,
            has_secret: world.level.blocks.iter().any(|block| block.kind == BlockKind::Secret),
            standing,
            earlier: self.run.level.zip(entry.ok()).and_then(|(level, on)| self.progress.earlier_best(level, on)),
            medals,
        }
    }
}
