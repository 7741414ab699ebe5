//! What the menus and the records need to know about the built-in levels.

use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_core::console::{Command, Move};
use labrys_core::level::{Level, built_in_levels};
use labrys_core::{TICK_RATE, Ticks};
use labrys_picture::Medal;
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use strum::IntoEnumIterator;

/// Raise this when a change to the code of the rules makes old times incomparable. Levels and configs are hashed.
const RULES_VERSION: u32 = 1;
/// Par is this percentage of the walkthrough's time, rounded up to a multiple of `PAR_STEP`.
const PAR_PERCENT: u32 = 130;
const PAR_STEP: u32 = 5 * TICK_RATE;
/// Before the hero has horns, some doors open only to the axe.
const NEED_THE_AXE: [&str; 3] = ["gates", "bull-run", "potters-hall"];

/// Loading every map takes a moment, so it waits until one is asked about.
static LEVELS: LazyLock<BTreeMap<&str, LevelInfo>> = LazyLock::new(|| {
    let load = |difficulty| Some((difficulty, ConfigFiles { folder: None, difficulty }.load().ok()?.to_json()));
    let configs: Vec<_> = Difficulty::iter().filter_map(load).collect();
    let info = |name| {
        let level = Level::load(name).ok()?;
        let versions = configs.iter().map(|(difficulty, config)| (*difficulty, version(&level, config))).collect();
        let medals = Medal::iter().filter(|&medal| medal != Medal::NoAxe || !NEED_THE_AXE.contains(&name)).collect();
        Some((name, LevelInfo { title: level.title, par: par(name), medals, versions }))
    };
    built_in_levels().filter_map(info).collect()
});

/// A built-in level.
#[derive(Debug)]
pub struct LevelInfo {
    pub title: String,
    /// The time that earns a medal.
    pub par: Option<Ticks>,
    /// The medals that it offers. In the campaign, its walkthrough wins them all.
    pub medals: Vec<Medal>,
    versions: BTreeMap<Difficulty, String>,
}

impl LevelInfo {
    pub fn of(name: &str) -> Option<&'static Self> {
        LEVELS.get(name)
    }

    /// Today's [`version`] of a built-in level. Any other level has an empty one.
    pub fn version(name: &str, difficulty: Difficulty) -> &'static str {
        Self::of(name).and_then(|level| level.versions.get(&difficulty)).map_or("", String::as_str)
    }
}

/// A checksum of all that decides how a level plays, which leaves out its title, signs, landmarks and river.
pub fn version(level: &Level, config: &serde_json::Value) -> String {
    let level = Level { title: String::new(), signs: Vec::new(), landmarks: Vec::new(), river: false, ..level.clone() };
    format!("{:08x}", crc32fast::hash(json!([RULES_VERSION, level, config]).to_string().as_bytes()))
}

fn par(level: &str) -> Option<Ticks> {
    let walkthrough = labrys_assets::read(&format!("walkthroughs/{level}.lab"))?;
    let steps = |line| match Command::parse(line) {
        Ok(Some(Command::Move(Move::Step(ticks)))) => ticks.0,
        _ => 0,
    };
    let ticks: u32 = str::from_utf8(&walkthrough).ok()?.lines().map(steps).sum();
    Some(Ticks((ticks * PAR_PERCENT / 100).next_multiple_of(PAR_STEP)))
}
