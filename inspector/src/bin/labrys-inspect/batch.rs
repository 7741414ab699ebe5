//! The jobs that need no terminal.

use labrys_core::config::{ConfigFiles, schemas};
use labrys_core::console::{self, Failure};
use labrys_core::{Console, Refusal, text};
use labrys_inspector::written;
use serde_json::Value;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub fn run(configs: ConfigFiles, file: &Path) -> Result<(), Failure> {
    let (name, script) = read(file).map_err(Failure::Refused)?;
    let run = if configs.folder.is_some() { Console::run_with_todays_files } else { Console::run_script };
    let mut console = Console::new(configs).map_err(Failure::Refused)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut writing = Ok(());
    // The script goes on when its reader has left, since its checks and its `save`s still count.
    let outcome = run(&mut console, name, &script, &mut |reply| {
        if writing.is_ok() {
            writing = writeln!(out, "{}", text::json_line(&reply.into_json()));
        }
    });
    outcome.and(written(writing.and_then(|()| out.flush())).map_err(Failure::Refused))
}

fn read(file: &Path) -> Result<(&Path, String), Refusal> {
    if file != "-" {
        return Ok((file, text::read(file)?));
    }
    let name = Path::new("stdin");
    let script = text::take(io::stdin().lock()).and_then(|bytes| text::decode(&bytes));
    Ok((name, script.map_err(|refusal| refusal.in_file(name))?))
}

pub fn test(configs: &ConfigFiles, paths: &[PathBuf], repair: bool) -> Result<(), Failure> {
    configs.load()?;
    let (files, mut failed) = (console::test_files(paths)?, 0);
    for file in &files {
        let name = file.to_string_lossy();
        let name = text::printable(&name);
        let outcome = match console::test(file, configs) {
            Ok(()) => Ok(format!("ok    {name}")),
            Err(Failure::Failed(failure)) if repair => match console::repair_file(file, configs) {
                Ok(Some(changed)) => Ok(format!("fixed {name}: the buttons of {changed} ticks changed")),
                Ok(None) => Err(format!("FAIL  {failure}\n      no repair was found")),
                Err(refusal) => Err(format!("FAIL  {failure}\n      not repaired: {refusal}")),
            },
            Err(failure) => Err(format!("FAIL  {failure}")),
        };
        failed += usize::from(outcome.is_err());
        let (Ok(line) | Err(line)) = outcome;
        written(writeln!(io::stdout(), "{line}"))?;
    }
    written(writeln!(io::stdout(), "{} passed, {failed} failed", files.len() - failed))?;
    if failed == 0 { Ok(()) } else { Err(Failure::Failed(Refusal::new("not every test passed"))) }
}

pub fn solve(configs: &ConfigFiles, level: &str, goal: &str, budget: u64) -> Result<(), Failure> {
    let script = console::walkthrough(level, &goal.parse()?, configs, budget)?;
    let none = || Refusal::new(format!("no way was found in {budget} ticks; --budget raises that"));
    Ok(written(io::stdout().write_all(script.ok_or_else(|| Failure::Failed(none()))?.as_bytes()))?)
}

pub fn check(configs: &ConfigFiles, paths: &[PathBuf]) -> Result<(), Failure> {
    let console::Checked { mut problems, notes } = console::check(paths, configs);
    let mods = paths.iter().map(|path| ConfigFiles::new(Some(path.clone()))).filter(|it| !it.figure_files().is_empty());
    problems.extend(mods.flat_map(|files| labrys_figures::Figures::problems_in(&files)));
    for note in &notes {
        writeln!(io::stderr(), "note: {note}").ok();
    }
    for problem in &problems {
        writeln!(io::stderr(), "{problem}").ok();
    }
    match problems.len() {
        0 => Ok(()),
        1 => Err(Failure::Refused(Refusal::new("1 problem"))),
        many => Err(Failure::Refused(Refusal::new(format!("{many} problems")))),
    }
}

pub fn new_mod(folder: &Path) -> Result<(), Failure> {
    let paths = labrys_core::mods::create(folder)?;
    Ok(written(
        paths.iter().try_for_each(|path| writeln!(io::stdout(), "{}", text::printable(&path.to_string_lossy()))),
    )?)
}

pub fn schema(file: Option<&str>) -> Result<(), Failure> {
    let all: Value = schemas().into_iter().collect();
    written(writeln!(io::stdout(), "{:#}", file.map_or(&all, |file| &all[file]))).map_err(Failure::Refused)
}
