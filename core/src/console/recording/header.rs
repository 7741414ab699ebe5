//! The first lines of a recording or a journal: all that is needed to make tick 0.

use super::{JOURNAL, MAGIC, VERSION};
use crate::base::refusal::refuse;
use crate::base::text::json_line;
use crate::config::{Config, ConfigError, ConfigFiles, Difficulty, Document, KnownFigures};
use crate::console::parse;
use crate::console::words::Words;
use crate::history::Script;
use crate::level::{Level, built_in_levels};
use crate::world::EventKind;
use crate::{Name, Refusal, World};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::HashSet;
use std::sync::Arc;
use strum::{IntoEnumIterator, VariantNames};

pub(super) struct Header<'s> {
    pub version: u32,
    pub script: Script,
    /// The events that the writing release knew of. Any that were added since are no difference.
    pub checked: HashSet<&'s str>,
    /// Actors of other branches that its `expect`s name.
    pub absent: Vec<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Origin {
    difficulty: Difficulty,
    built_in: bool,
    absent: Vec<Name>,
}

pub(super) fn write(script: &Script, journal: bool, absent: Vec<Name>) -> String {
    let origin = Origin { difficulty: script.difficulty, built_in: script.built_in, absent };
    let lines = [
        format!("{MAGIC} {VERSION}{}", if journal { format!("\n{JOURNAL}") } else { String::new() }),
        format!("seed {}", script.seed),
        format!("level {}", json_line(&json!(script.level))),
        format!("config {}", json_line(&script.config.to_json())),
        format!("checked {}", EventKind::VARIANTS.join(" ")),
        format!("origin {}\n\n", json_line(&json!(origin))),
    ];
    lines.join("\n")
}

pub(super) fn read<'s>(
    lines: &mut impl Iterator<Item = (usize, &'s str)>,
    figures: &KnownFigures,
) -> Result<Header<'s>, Refusal> {
    let version = line(lines, MAGIC, version)?;
    let seed = line(lines, "seed", parse::seed)?;
    let level: Arc<Level> = line(lines, "level", from_json)?;
    let config = line(lines, "config", |json| {
        let mut json = Document::parse(json, "")?.value;
        figures.use_stand_ins(&mut json);
        let config = Arc::new(Config::from_json(&json).map_err(ConfigError::first)?);
        World::new(level.clone(), config.clone(), seed).map(|_| config)
    })?;
    let checked = line(lines, "checked", |names| Ok(names.split_whitespace().collect()))?;
    let Origin { difficulty, built_in, absent } =
        if version == 1 { guess_origin(&level, &config) } else { line(lines, "origin", from_json)? };
    Ok(Header { version, script: Script { difficulty, built_in, ..Script::new(level, config, seed) }, checked, absent })
}

/// Version 1 does not say where its level and config came from.
fn guess_origin(level: &Level, config: &Config) -> Origin {
    let distance = |&difficulty: &Difficulty| {
        let shipped = ConfigFiles { folder: None, difficulty }.load();
        shipped.map_or(usize::MAX, |shipped| config.changes_to(&shipped).len())
    };
    let difficulty = Difficulty::iter().min_by_key(distance).unwrap_or_default();
    Origin { difficulty, built_in: built_in_levels().any(|name| name == level.name), absent: Vec::new() }
}

pub(super) fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(Refusal::new)
}

fn line<'s, T>(
    lines: &mut impl Iterator<Item = (usize, &'s str)>,
    key: &str,
    read: impl FnOnce(&'s str) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let Some((number, line)) = lines.next() else { refuse!("the recording ends before its `{key}` line") };
    let mut words = Words(line);
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case(key)) {
        return Err(Refusal::new(format!("a recording's header needs its `{key}` line here")).on_line(number));
    }
    read(words.0.trim()).map_err(|refusal| refusal.about(key).on_line(number))
}

fn version(word: &str) -> Result<u32, Refusal> {
    match word.parse::<u32>() {
        Ok(version @ 1..=VERSION) => Ok(version),
        Ok(version @ 1..) => refuse!("format version {version} needs a newer Labrys; this one reads up to {VERSION}"),
        _ => refuse!("the format version must be 1 to {VERSION}"),
    }
}
