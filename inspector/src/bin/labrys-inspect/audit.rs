//! `labrys-inspect audit`.

use clap::ValueHint;
use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_core::console::{self, Failure};
use labrys_core::search::audit::{Effort, Report};
use labrys_core::{Refusal, text};
use labrys_inspector::{audit_lines, written};
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Built-in levels, Tiled maps, and the folders of mods
    #[arg(value_name = "LEVEL", required = true, value_hint = ValueHint::FilePath)]
    levels: Vec<String>,
    /// Print a line of JSON for each finding and each stretch
    #[arg(long)]
    json: bool,
    /// Look for findings only, with one run of the practised player
    #[arg(long)]
    quick: bool,
    /// easy, normal or hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// Write the recording of each finding into this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    /// Write a failed life of each simulated player in each stretch into this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "quick")]
    failures: Option<PathBuf>,
}

pub fn audit(configs: ConfigFiles, options: &Options) -> Result<(), Failure> {
    let (configs, mut findings) = (ConfigFiles { difficulty: options.difficulty, ..configs }, 0);
    let levels = options.levels.iter().map(|level| levels_of(level, &configs)).collect::<Result<Vec<_>, _>>()?;
    for (level, configs) in levels.iter().flatten() {
        let report = console::audit(level, configs, if options.quick { Effort::Quick } else { Effort::Full })?;
        findings += report.findings.len();
        let lines = if options.json { json_lines(&report) } else { audit_lines(&report) };
        written(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")))?;
        let found = report.findings.iter().map(|it| (it.finding.to_string(), &it.recording));
        options.save.iter().try_for_each(|folder| save(found.clone(), level, folder))?;
        options.failures.iter().try_for_each(|folder| save(failures(&report), level, folder))?;
    }
    let hint = if options.json || options.save.is_some() { "" } else { "; --save DIR writes a recording of each" };
    match findings {
        0 => Ok(()),
        1 => Err(Failure::Failed(Refusal::new(format!("1 finding{hint}")))),
        many => Err(Failure::Failed(Refusal::new(format!("{many} findings{hint}")))),
    }
}

/// A mod's folder stands for its levels with its configs, unless it has the name of a built-in level.
fn levels_of(argument: &str, configs: &ConfigFiles) -> Result<Vec<(String, ConfigFiles)>, Refusal> {
    if !Path::new(argument).is_dir() || labrys_core::level::built_in_levels().any(|name| name == argument) {
        return Ok(vec![(argument.into(), configs.clone())]);
    }
    let own = ConfigFiles { folder: Some(argument.into()), ..configs.clone() };
    let levels: Vec<_> = own.levels().iter().map(|map| (map.to_string_lossy().into_owned(), own.clone())).collect();
    if levels.is_empty() { Err(Refusal::new("it has no map in levels/").in_file(argument)) } else { Ok(levels) }
}

fn json_lines(report: &Report) -> Vec<String> {
    let stretches = (1..).zip(&report.stretches).map(|(number, stretch)| (json!(stretch), Some(number)));
    let line = |(mut value, stretch): (serde_json::Value, Option<u32>)| {
        value["level"] = json!(report.level);
        stretch.into_iter().for_each(|number| value["stretch"] = json!(number));
        text::json_line(&value)
    };
    report.findings.iter().map(|finding| (json!(finding), None)).chain(stretches).map(line).collect()
}

/// The recordings of failed lives, each with a name for its file.
fn failures(report: &Report) -> impl Iterator<Item = (String, &String)> {
    (1..).zip(&report.stretches).flat_map(|(number, stretch): (u32, _)| {
        let players = stretch.players.iter();
        players.filter_map(move |it| Some((format!("stretch{number}-{}", it.player), it.failure.as_ref()?)))
    })
}

/// Each gets the first number that no file has, so that nothing is replaced.
fn save<'r>(recordings: impl Iterator<Item = (String, &'r String)>, level: &str, folder: &Path) -> Result<(), Refusal> {
    std::fs::create_dir_all(folder).map_err(|error| Refusal::new(error).in_file(folder))?;
    let level = Path::new(level).file_stem().unwrap_or_default().to_string_lossy();
    for (name, recording) in recordings {
        let paths = (1..).map(|number: u32| folder.join(format!("{level}-{name}-{number}.lab")));
        for path in paths.filter(|path| !path.exists()).take(1) {
            text::write(&path, recording.as_bytes())?;
            writeln!(io::stderr(), "wrote {}", text::printable(&path.to_string_lossy())).ok();
        }
    }
    Ok(())
}
