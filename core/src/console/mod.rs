//! The command language: keys, the prompt, scripts, reloads and recordings all go through [`Console::execute`].

mod check;
mod command;
mod complete;
mod export;
mod files;
mod job;
mod parse;
mod questions;
mod recording;
mod reload;
mod reply;
mod rewrite;
mod searches;
mod test;
mod undo;
mod usage;
mod watchlist;
mod words;

pub use check::{Checked, check};
pub use command::{BranchCommand, Command, Move, Question, Search, Start, WatchlistChange};
pub use complete::{Completion, complete};
pub use job::Job;
pub(crate) use recording::record;
pub use recording::{JournalEncoder, JournalState, is_journal, is_recording};
pub use reply::Reply;
pub use rewrite::{audit, repair_file, walkthrough};
pub use searches::{Answer, Searched};
pub use test::{test, test_files};
pub use usage::{COMMANDS, Usage, Verb};
pub use watchlist::{Breakpoint, Watchlist};
pub use words::quote;

use crate::base::name::is_name_letter;
use crate::config::{ConfigFiles, KnownFigures};
use crate::edit::Edit;
use crate::history::{History, Script};
use crate::level::Level;
use crate::query::Expression;
use crate::{Monitor, Name, Refusal, World, limits};
use reload::{LoadedConfig, LoadedMap};
use std::path::PathBuf;
use std::sync::Arc;

const FIRST_SEED: u64 = 1;
const FIRST_ARENA: f64 = 40.0;

/// Takes the results of commands as they come.
pub type Output<'o> = &'o mut dyn FnMut(Reply);

/// Why a command did not succeed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Failure {
    /// An `expect`, an `until` or a recording's check did not hold.
    #[error(transparent)]
    Failed(Refusal),
    /// The command or its file was not accepted, or it was cancelled.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Failure {
    /// What `labrys-inspect run` exits with.
    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Failed(_)) { 1 } else { 2 }
    }

    /// The message, whichever it is.
    pub fn into_cause(self) -> Refusal {
        let (Self::Failed(cause) | Self::Refused(cause)) = self;
        cause
    }

    /// The same failure with another message, such as one that names its line.
    pub fn map(self, change: impl FnOnce(Refusal) -> Refusal) -> Self {
        match self {
            Self::Failed(cause) => Self::Failed(change(cause)),
            Self::Refused(cause) => Self::Refused(change(cause)),
        }
    }
}

/// A history that executes commands.
#[derive(Debug, Clone)]
pub struct Console {
    history: History,
    /// Rises with each new history.
    histories: u64,
    changes: undo::Changes,
    /// What the paths in commands are relative to. Empty is the working folder.
    folder: PathBuf,
    watchlist: Watchlist,
    monitor: Arc<Monitor>,
    /// The config folder, and the difficulty of the next history.
    files: ConfigFiles,
    loaded: LoadedConfig,
    /// The map that the level came from, if it is not built in.
    map: Option<LoadedMap>,
    /// The simulated ticks after which a search stops.
    budget: u64,
    /// Whether it is inside an `open`.
    opening: bool,
    /// How many checks it has made that could have failed.
    checks: u64,
    /// The last number that an unnamed `spawn` of each kind was given.
    spawned: ustr::UstrMap<u32>,
}

impl Console {
    /// Loads the config, and starts in an empty arena.
    pub fn new(files: ConfigFiles) -> Result<Self, Refusal> {
        let loaded = LoadedConfig::read(&files, files.difficulty)?;
        let script = Script::new(Level::arena(FIRST_ARENA).into(), loaded.config.clone(), FIRST_SEED);
        Ok(Self {
            history: History::new(Script { difficulty: files.difficulty, ..script })?,
            histories: 0,
            changes: undo::Changes::default(),
            folder: PathBuf::new(),
            watchlist: Watchlist::default(),
            monitor: Arc::default(),
            files,
            loaded,
            map: None,
            budget: limits::SEARCH_TICKS,
            opening: false,
            checks: 0,
            spawned: Default::default(),
        })
    }

    /// The world at the cursor.
    pub fn world(&self) -> &Arc<World> {
        self.history.world()
    }

    /// The history.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The history, for questions that fill its caches. Only commands can change it.
    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    /// How many histories have begun since the first.
    pub fn histories(&self) -> u64 {
        self.histories
    }

    /// The watches and breakpoints.
    pub fn watchlist(&self) -> &Watchlist {
        &self.watchlist
    }

    /// The progress of the command in hand, and the way to cancel it.
    pub fn monitor(&self) -> &Arc<Monitor> {
        &self.monitor
    }

    /// Steps once for a running clock, and returns the index of a breakpoint that this has turned true.
    pub fn tick(&mut self) -> Result<Option<usize>, Refusal> {
        let before = self.watchlist.triggered(self.history.scope());
        self.history.step()?;
        Ok(self.watchlist.count_hits(&before, self.history.scope()))
    }

    /// Executes one line of text.
    pub fn run(&mut self, line: &str, output: Output) -> Result<(), Failure> {
        Command::parse(line)?.map_or(Ok(()), |command| self.execute(command, output))
    }

    /// Executes a command. One that is refused changes nothing.
    pub fn execute(&mut self, command: impl Into<Command>, output: Output) -> Result<(), Failure> {
        self.execute_undoably(command.into(), output)
    }

    /// Executes a command as a move of the player's, which `undo` passes over.
    pub fn play(&mut self, command: impl Into<Command>) -> Result<(), Failure> {
        self.dispatch(command.into(), &mut drop)
    }

    /// Makes the paths in later commands relative to this folder, and not to the working folder.
    pub fn set_folder(&mut self, folder: PathBuf) {
        self.folder = folder;
    }

    fn dispatch(&mut self, command: Command, output: Output) -> Result<(), Failure> {
        match command {
            Command::Start(start) => self.start(start)?,
            Command::Difficulty(difficulty) => {
                LoadedConfig::read(&self.files, difficulty)?;
                self.files.difficulty = difficulty;
            }
            Command::Edit(edit) => {
                if let Edit::Configure(patch) | Edit::Reconfig(patch) = &edit {
                    KnownFigures::of(&self.files).check(patch)?;
                }
                self.history.edit(edit)?;
            }
            Command::Spawn { kind, at } => {
                let (name, number) = self.fresh_name(kind);
                self.history.edit(Edit::Spawn { kind, at, name })?;
                self.spawned.insert(kind, number);
            }
            Command::Hold(buttons) => self.history.hold(buttons)?,
            Command::Tap(button, length) => self.history.tap(button, length)?,
            Command::Input(edit) => self.history.edit_input(&edit, &self.monitor)?,
            Command::Revise(edit) => self.revise(edit, output)?,
            Command::Trim => self.history.trim(&self.monitor)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Mark(name) => {
                let tick = self.history.cursor();
                self.history.bookmarks_mut().set(&name, tick)?;
            }
            Command::Unmark(name) => self.history.bookmarks_mut().remove(&name)?,
            Command::Move(movement) => self.move_cursor(movement, output)?,
            Command::Watchlist(change) => self.watchlist.change(change, Some(self.history.scope()))?,
            Command::Ask(question) => self.answer(question, output)?,
            Command::Branch(BranchCommand::Switch(name)) => self.history.switch(&name, &self.monitor)?,
            Command::Branch(BranchCommand::Rename(old, new)) => self.history.rename(&old, &new)?,
            Command::Branch(BranchCommand::Delete(name)) => self.history.delete(&name)?,
            Command::Branch(BranchCommand::Compare(name)) => self.history.compare(name.as_deref(), &self.monitor)?,
            Command::Expect(condition) => {
                self.checks += u64::from(!condition.is_constant());
                expect(&self.history, &condition)?;
                self.history.keep_expect(&condition);
            }
            Command::Search(question) => self.search(question, output)?,
            Command::Budget(ticks) => self.budget = ticks,
            Command::Unexpect => output(Reply::Dropped(self.history.drop_expects())),
            Command::Save(path) => self.save(&self.folder.join(path), output)?,
            Command::Export(path, columns) => self.export(&self.folder.join(path), &columns)?,
            Command::Open(path) => self.open(&self.folder.join(path))?,
            Command::Reload => {
                let (config, level) = (self.reload_config(), self.reload_level());
                output(Reply::Reloaded { config: config?, level: level? });
            }
            Command::WriteBack => self.write_back(output)?,
        }
        Ok(())
    }

    fn start(&mut self, start: Start) -> Result<(), Refusal> {
        let difficulty = self.files.difficulty;
        let last_good =
            |refusal| if self.loaded.difficulty == difficulty { Ok(self.loaded.clone()) } else { Err(refusal) };
        let loaded = LoadedConfig::read(&self.files, difficulty).or_else(last_good)?;
        let mut config = loaded.config.clone();
        let (script, mut map) = (self.history.script(), None);
        let (level, built_in, seed) = match start {
            Start::Arena(width) => (Level::arena(width).into(), false, FIRST_SEED),
            Start::Level(name) => match self.files.map_named(&self.located(name.clone()))? {
                None => (Level::load(&name)?.into(), true, FIRST_SEED),
                Some(file) => (map.insert(LoadedMap::read(&file, &config)?).level.clone(), false, FIRST_SEED),
            },
            Start::Again(seed) => {
                map = self.map.clone();
                // A map with a mistake was reported when it was saved, and its last good version stays in force.
                let saved = map.as_mut().map(|map| (map.refresh(&config), map.level.clone()).1);
                let level = saved.unwrap_or_else(|| self.world().level.clone());
                let built_in = script.built_in && Arc::ptr_eq(&level, &script.level);
                // A recording may have been made with a mod that is not here.
                let kinds = level.placements.iter().map(|placement| placement.kind);
                config = config.with_kinds(kinds, &self.world().config).map_or(config, Arc::new);
                (level, built_in, seed.unwrap_or(script.seed))
            }
        };
        let history = History::new(Script { built_in, difficulty, ..Script::new(level, config, seed) });
        let history = history.map_err(|refusal| map.iter().map(|map| &map.path).fold(refusal, Refusal::in_file))?;
        self.loaded = loaded;
        self.begin(history, map);
        Ok(())
    }

    /// The name of a level as it is, and the path of a map from the folder that paths are relative to.
    fn located(&self, level: String) -> String {
        Level::file_of(&level).map(|file| self.folder.join(file).to_string_lossy().into_owned()).unwrap_or(level)
    }

    fn begin(&mut self, history: History, map: Option<LoadedMap>) {
        let difficulty = history.script().difficulty;
        if difficulty != self.loaded.difficulty
            && let Ok(loaded) = LoadedConfig::read(&self.files, difficulty)
        {
            self.loaded = loaded;
        }
        (self.history, self.map, self.changes) = (history, map, undo::Changes::default());
        self.histories += 1;
        self.spawned.clear();
    }

    /// A name such as `minotaur2` that history has never had, and its number.
    fn fresh_name(&self, kind: Name) -> (Name, u32) {
        let letters =
            kind.chars().skip_while(|letter| !letter.is_alphabetic()).filter(|&letter| is_name_letter(letter));
        let stem = Some(letters.take(limits::NAME_CHARS / 2).collect::<String>()).filter(|stem| !stem.is_empty());
        let mut number = self.spawned.get(&kind).copied().unwrap_or(0);
        loop {
            number += 1;
            let name = Name::from(&format!("{}{number}", stem.as_deref().unwrap_or("enemy")));
            if !self.history.knows(name) {
                return (name, number);
            }
        }
    }

    fn move_cursor(&mut self, movement: Move, output: Output) -> Result<(), Failure> {
        let (history, monitor) = (&mut self.history, &*self.monitor);
        if let Move::Until(condition) | Move::Find(condition) | Move::Rfind(condition) = &movement {
            condition.check(history.scope())?;
        }
        match movement {
            Move::Step(ticks) => history.seek(history.cursor() + ticks.0, monitor)?,
            Move::Back(ticks) => history.seek(history.cursor().saturating_sub(ticks.0), monitor)?,
            Move::Goto(tick) => history.seek(tick, monitor)?,
            Move::Bookmark(name) => history.seek(history.bookmarked(&name)?, monitor)?,
            Move::Find(condition) => output(Reply::Found(history.find(&condition, monitor)?)),
            Move::Rfind(condition) => output(Reply::Found(history.rfind(&condition, monitor)?)),
            Move::Until(condition) => {
                self.checks += u64::from(!condition.is_constant());
                for waited in 0..limits::MAX_WAIT_TICKS {
                    if condition.is_true(history.scope())? {
                        return Ok(());
                    }
                    monitor.report(waited, limits::MAX_WAIT_TICKS)?;
                    history.step()?;
                }
                let gave_up = |cause: Refusal| cause.about(format!("after {} ticks", limits::MAX_WAIT_TICKS));
                return expect(history, &condition).map_err(|failure| failure.map(gave_up));
            }
        }
        Ok(())
    }
}

fn expect(history: &History, condition: &Expression) -> Result<(), Failure> {
    let scope = history.scope();
    condition.check(scope)?;
    if condition.is_true(scope)? {
        return Ok(());
    }
    let cause = format!("`{}` is false at tick {}: {}", condition.text(), history.cursor(), condition.involved(scope));
    Err(Failure::Failed(Refusal::new(cause.trim_end_matches([':', ' ']))))
}
