//! The game as a client of the runner: everything that the window does, apart from the window.

mod ghost;
mod medals;
mod modded;
mod presses;
mod replies;
mod run;
mod show;

pub use medals::medals;

use crate::audio::Listener;
use crate::input::{Control, Device, InputState};
use crate::menu::{Context, Menus, Screen};
use crate::storage::{Folders, Progress, Settings, Store};
use ghost::BestRunGhost;
use labrys_core::console::{Command, Move, Start};
use labrys_core::{Buttons, Tick};
use labrys_runner::{Clock, Frame, Link, Notice, Request, RequestId};
use labrys_sound::{Effect, Theme};
use modded::Mod;
use replies::PendingReply;
use run::Run;
use show::StillFrame;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

/// Ticks between reaching the exit and the results.
const RESULTS_DELAY: Tick = 50;

/// What a game does first, with a runner that has not been told to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Title,
    /// Plays the runner's level.
    Level,
    /// Plays the runner's history from its start.
    Replay,
}

/// Menus, controls, records and sound, around a [`Link`].
pub struct Game {
    link: Link,
    frame: Arc<Frame>,
    /// What to do with each answer that is still to come.
    replies: HashMap<RequestId, PendingReply>,
    /// The first picture of a level bakes its art, and the clock waits for that.
    plays_after_drawing: bool,
    folders: Option<Folders>,
    settings: Store<Settings>,
    progress: Store<Progress>,
    modded: Mod,
    run: Run,
    ghost: Option<BestRunGhost>,
    menus: Menus,
    /// The frame that stopped behind the menus. If the inspector moves off it, they close.
    behind_menus: Option<Arc<Frame>>,
    input_state: InputState,
    /// The buttons and the thread, as the runner last heard of them.
    sent_input: (Buttons, bool),
    /// The control that was pressed last, while it is down, and when it next repeats.
    repeating: Option<(Control, Instant)>,
    device: Device,
    listener: Listener,
    theme: Option<Theme>,
    menu_sounds: Vec<Effect>,
    /// What the last picture showed of this frame, if nothing in it moves.
    painted: Option<StillFrame>,
    /// Whether the run that crashed has been opened, after which the menus no longer offer it.
    recovered: bool,
    began: Instant,
    over: bool,
}

impl Game {
    /// `None` if the runner has stopped. With no folders, nothing is kept.
    pub fn new(link: Link, folders: Option<Folders>, opening: Opening) -> Option<Self> {
        let frame = link.frames.recv().ok()?;
        let mut game = Self {
            settings: Store::open(folders.as_ref().map(|folders| folders.config.clone())),
            progress: Store::open(folders.as_ref().map(|folders| folders.data.clone())),
            run: Run::unclaimed(&frame),
            link,
            frame,
            replies: HashMap::new(),
            plays_after_drawing: false,
            folders,
            modded: Mod::default(),
            ghost: None,
            menus: Menus::default(),
            behind_menus: None,
            input_state: InputState::default(),
            sent_input: Default::default(),
            repeating: None,
            device: Device::Keyboard,
            listener: Listener::default(),
            theme: None,
            menu_sounds: Vec::new(),
            painted: None,
            recovered: false,
            began: Instant::now(),
            over: false,
        };
        game.send_speed();
        match opening {
            Opening::Title => game.open(Screen::Title),
            Opening::Level => game.start(Start::Again(None)),
            Opening::Replay => {
                // A file may end with buttons down, and the player should take over a hero who stands still.
                game.ask(Command::Hold(Buttons::NONE), PendingReply::Nothing);
                game.ask(Move::Goto(0), PendingReply::Play);
            }
        }
        Some(game)
    }

    /// Adds the levels and figures of a config folder.
    pub fn with_mod(self, folder: Option<std::path::PathBuf>) -> Self {
        Self { modded: Mod::new(folder), ..self }
    }

    /// The newest frame.
    pub fn frame(&self) -> &Arc<Frame> {
        &self.frame
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Follows a change that the window system has made, or needs.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.settings.fullscreen != fullscreen {
            self.settings.change(|settings| settings.fullscreen = fullscreen);
        }
    }

    /// The menu in front, if any.
    pub fn screen(&self) -> Option<&Screen> {
        self.menus.screen()
    }

    /// Whether the player has quit or the runner has stopped.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Starts a level that has had its chance to be drawn, and catches up with the runner.
    pub fn update(&mut self, now: Instant) {
        if std::mem::take(&mut self.plays_after_drawing) && !self.menus.is_open() {
            self.resume();
        }
        self.catch_up(now);
    }

    /// Takes in the runner's answers and its newest frame.
    pub fn catch_up(&mut self, now: Instant) {
        // Every answer that is older than this frame has been sent by now.
        let frame = self.link.frames.try_recv().inspect_err(|error| self.over |= error.is_disconnected());
        self.link.answers.clone().try_iter().for_each(|answer| self.handle_answer(answer));
        frame.into_iter().for_each(|frame| self.follow(frame));
        self.repeat(now);
        self.send_input();
        self.modded.watch_figures(now);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.frame.world);
        }
        let problems = [self.settings.take_problems(), self.progress.take_problems()].concat();
        if !problems.is_empty() {
            self.notify(Notice::problem(problems.join(" ")));
        }
    }

    fn follow(&mut self, frame: Arc<Frame>) {
        if frame.serial <= self.frame.serial {
            return;
        }
        let before = std::mem::replace(&mut self.frame, frame.clone());
        self.painted = None;
        let place = |frame: &Frame| (frame.history, frame.revision, frame.world.tick, frame.clock);
        if self.behind_menus.as_ref().is_some_and(|stopped| place(stopped) != place(&frame)) {
            self.close_menus();
        }
        if frame.history != before.history {
            self.run = Run::unclaimed(&frame);
            self.ghost = None;
        }
        self.run.watch(&frame);
        if frame.world.player.as_ref().is_none_or(|hero| hero.sprint.gauge == 0 || !hero.actor.alive()) {
            self.input_state.end_sprint();
        }
        self.follow_finish();
    }

    /// Keeps the record as soon as the exit is reached, and shows the results a moment later.
    fn follow_finish(&mut self) {
        let (world, clock) = (self.frame.world.clone(), self.frame.clock);
        let Some(completed) = world.progress.completed else { return self.run.unfinish() };
        if self.run.outcome.is_none() {
            self.run.outcome = Some(self.keep_record());
        }
        let due = clock == Clock::Running && world.tick >= (completed + RESULTS_DELAY).max(self.frame.script.end);
        if let Some(outcome) =
            self.run.outcome.clone().filter(|_| due && !self.run.results_shown && !self.menus.is_open())
        {
            self.run.results_shown = true;
            self.open(Screen::Results(outcome));
        }
    }

    /// Stops the clock, and shows a screen.
    fn open(&mut self, screen: Screen) {
        self.menus.show(screen);
        self.behind_menus = None;
        self.request(Request::Pause, PendingReply::MenuOpened);
    }

    /// The menus, and what they need to know of the rest of the game.
    fn menus_in_context(&mut self) -> (&mut Menus, Context<'_>) {
        let context = Context {
            settings: &self.settings,
            progress: &self.progress,
            device: self.device,
            crashed: self.frame.crashed.is_some() && !self.recovered,
            mod_levels: &self.modded.levels,
        };
        (&mut self.menus, context)
    }

    fn close_menus(&mut self) {
        self.menus.close();
        self.behind_menus = None;
    }

    fn resume(&mut self) {
        self.close_menus();
        self.link.send(Request::Play);
    }

    fn send_speed(&self) {
        self.link.send(Request::Speed(self.settings.game_speed.share().into()));
    }

    fn notify(&self, notice: Notice) {
        self.link.send(Request::Notify(notice));
    }
}
