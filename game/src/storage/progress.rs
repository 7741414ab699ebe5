use super::{LevelInfo, Stored};
use labrys_core::Ticks;
use labrys_core::config::Difficulty;
use labrys_core::level::CAMPAIGN;
use labrys_picture::Medal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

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
    /// The best runs of format 1, which did not say what version of the level they were set on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best: BTreeMap<Difficulty, Record>,
    /// The best run on each [version](super::version) of the level.
    records: BTreeMap<Difficulty, BTreeMap<String, Record>>,
    /// The names of the medals that have been won, on any version.
    medals: BTreeMap<Difficulty, BTreeSet<String>>,
    /// The sums over every run that reached the exit.
    ticks: u32,
    deaths: u32,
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
        self.entry(level).secret |= found_secret;
    }

    /// Adds a run to the totals.
    pub fn count(&mut self, level: &str, run: Record) {
        let finished = self.entry(level);
        finished.ticks = finished.ticks.saturating_add(run.ticks.0);
        finished.deaths = finished.deaths.saturating_add(run.deaths);
    }

    /// Keeps a run if it is the best so far on today's version of the level.
    pub fn offer(&mut self, level: &str, difficulty: Difficulty, run: Record) {
        let records = self.entry(level).records.entry(difficulty).or_default();
        let best = records.entry(LevelInfo::version(level, difficulty).into()).or_insert(run);
        *best = run.min(*best);
    }

    pub fn award(&mut self, level: &str, difficulty: Difficulty, medal: Medal) {
        self.entry(level).medals.entry(difficulty).or_default().insert(medal.to_string());
    }

    fn entry(&mut self, level: &str) -> &mut Finished {
        self.finished.entry(level.to_owned()).or_default()
    }

    /// The best run on today's version of the level.
    pub fn best(&self, level: &str, difficulty: Difficulty) -> Option<Record> {
        self.finished.get(level)?.records.get(&difficulty)?.get(LevelInfo::version(level, difficulty)).copied()
    }

    /// The best run on any other version.
    pub fn earlier_best(&self, level: &str, difficulty: Difficulty) -> Option<Record> {
        let (finished, today) = (self.finished.get(level)?, LevelInfo::version(level, difficulty));
        let others = finished.records.get(&difficulty).into_iter().flatten().filter(|(version, _)| *version != today);
        others.map(|(_, record)| record).chain(finished.best.get(&difficulty)).min().copied()
    }

    pub fn medals(&self, level: &str, difficulty: Difficulty) -> Vec<Medal> {
        let names = self.finished.get(level).and_then(|finished| finished.medals.get(&difficulty));
        Medal::iter().filter(|medal| names.is_some_and(|names| names.contains(&medal.to_string()))).collect()
    }

    /// The time and the deaths of every finished run of the campaign, and the number of secrets that are known.
    pub fn totals(&self) -> Record {
        let levels = CAMPAIGN.iter().filter_map(|&level| self.finished.get(level));
        let sum = |of: fn(&Finished) -> u32| levels.clone().map(of).fold(0, u32::saturating_add);
        Record {
            ticks: Ticks(sum(|level| level.ticks)),
            deaths: sum(|level| level.deaths),
            secrets: sum(|level| level.secret.into()),
        }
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
    const VERSION: u32 = 2;
}
