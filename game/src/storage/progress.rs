use super::Stored;
use labrys_core::Ticks;
use labrys_core::config::Difficulty;
use labrys_core::level::CAMPAIGN;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far the player has come.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Progress {
    finished: BTreeMap<String, Finished>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Finished {
    /// Whether any run has found the level's secret.
    secret: bool,
    best: BTreeMap<Difficulty, Record>,
}

/// A run through a level. The lesser is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    #[schemars(with = "u32")]
    pub ticks: Ticks,
    pub deaths: u32,
    pub secrets: u32,
}

impl Progress {
    /// Notes that a level has been finished.
    pub fn finish(&mut self, level: &str, found_secret: bool) {
        self.finished.entry(level.to_owned()).or_default().secret |= found_secret;
    }

    /// Keeps a run if it is the best so far.
    pub fn offer(&mut self, level: &str, difficulty: Difficulty, run: Record) {
        let best = self.finished.entry(level.to_owned()).or_default().best.entry(difficulty).or_insert(run);
        *best = run.min(*best);
    }

    pub fn best(&self, level: &str, difficulty: Difficulty) -> Option<Record> {
        self.finished.get(level)?.best.get(&difficulty).copied()
    }

    pub fn has_finished(&self, level: &str) -> bool {
        self.finished.contains_key(level)
    }

    pub fn knows_secret(&self, level: &str) -> bool {
        self.finished.get(level).is_some_and(|finished| finished.secret)
    }

    /// Whether the level select offers a level. The campaign opens in order.
    pub fn is_open(&self, level: &str) -> bool {
        let before = CAMPAIGN.windows(2).find(|pair| pair[1] == level);
        self.has_finished(level) || before.is_none_or(|pair| self.has_finished(pair[0]))
    }

    /// The first level of the campaign that is not finished.
    pub fn first_unfinished(&self) -> Option<&'static str> {
        CAMPAIGN.into_iter().find(|level| !self.has_finished(level))
    }
}

impl Stored for Progress {
    const NAME: &str = "progress";
}
