use crate::menu::Outcome;
use crate::storage::SLOWEST_GAME;
use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_core::level::{Level, built_in_levels};
use labrys_runner::{Clock, Frame};
use serde_json::json;
use strum::IntoEnumIterator;

/// What the game knows of the history that is being played, to judge whether its time is a record.
#[derive(Debug)]
pub(super) struct Run {
    /// Whether the player began it in the window. A file or the inspector begins the others.
    pub own: bool,
    /// The built-in level that it is in, if it is in one.
    pub level: Option<&'static str>,
    /// The difficulty whose built-in configs it started with, if any did.
    pub difficulty: Option<Difficulty>,
    /// Why it has stopped being a fair run.
    unranked: Option<&'static str>,
    /// How it went, once it has reached the exit.
    pub outcome: Option<Outcome>,
    /// Whether the results have been shown.
    pub results_shown: bool,
}

impl Run {
    pub fn unclaimed(frame: &Frame) -> Self {
        let played = &*frame.script.level;
        let named = built_in_levels().find(|&name| name == played.name);
        let level = named.filter(|name| Level::load(name).is_ok_and(|built_in| built_in == *played));
        Self::in_level(level)
    }

    fn in_level(level: Option<&'static str>) -> Self {
        Self { own: false, level, difficulty: None, unranked: None, outcome: None, results_shown: false }
    }

    /// The same history, now known to be the player's own.
    pub fn claimed(&self, frame: &Frame) -> Self {
        let played = json!(frame.script.config);
        let built_in = |difficulty| ConfigFiles { folder: None, difficulty }.load();
        let difficulty = Difficulty::iter().find(|&one| built_in(one).is_ok_and(|config| json!(config) == played));
        Self { own: true, difficulty, unranked: self.unranked, ..Self::in_level(self.level) }
    }

    /// Looks for help from the debugger.
    pub fn watch(&mut self, frame: &Frame) {
        let slowed = frame.clock == Clock::Running && frame.speed * 100.0 < f64::from(SLOWEST_GAME);
        if frame.world.progress.edited {
            self.unranked = Some("the run was edited");
        } else if frame.assisted {
            self.unranked = Some("the debugger moved time");
        } else if slowed {
            self.unranked = Some("the debugger slowed time");
        }
    }

    /// The cursor is before the exit again, so reaching it will be news.
    pub fn unfinish(&mut self) {
        self.outcome = None;
        self.results_shown = false;
    }

    /// The difficulty at which its time counts, or why it does not count.
    pub fn entry(&self) -> Result<Difficulty, &'static str> {
        match (self.own, self.level, self.unranked) {
            (false, ..) => Err("a file or the inspector began this run"),
            (_, None, _) => Err("this is not a built-in level"),
            (.., Some(reason)) => Err(reason),
            _ => self.difficulty.ok_or("the configs are changed"),
        }
    }
}
