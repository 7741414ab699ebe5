//! The jobs that need no terminal.

use labrys_core::config::{ConfigFiles, schemas};
use labrys_core::console::{self, Command, Failure, Output};
use labrys_core::{Console, Refusal, text};
use labrys_inspector::dialogue::{self, decode_line, read_line};
use labrys_inspector::written;
use serde_json::Value;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub fn run(configs: ConfigFiles, file: &Path) -> Result<(), Failure> {
    let script = (file != "-").then(|| text::read(file)).transpose()?;
    let todays_files = configs.folder.is_some();
    let (console, out) = (Console::new(configs)?, BufWriter::new(io::stdout().lock()));
    let mut run = Run { console, todays_files, out, writing: Ok(()) };
    let outcome = match script {
        Some(script) => run.whole(file, &script),
        None => run.stream(io::stdin().lock()),
    };
    outcome.and(written(run.writing.and_then(|()| run.out.flush())).map_err(Failure::Refused))
}

struct Run {
    console: Console,
    todays_files: bool,
    out: BufWriter<io::StdoutLock<'static>>,
    /// The script goes on when its reader has left, since its checks and its `save`s still count.
    writing: io::Result<()>,
}

impl Run {
    fn print(&mut self, work: impl FnOnce(&mut Console, Output) -> Result<(), Failure>) -> Result<(), Failure> {
        let outcome = work(&mut self.console, &mut |reply| {
            if self.writing.is_ok() {
                self.writing = writeln!(self.out, "{}", text::json_line(&reply.into_json()));
            }
        });
        if self.writing.is_ok() {
            self.writing = self.out.flush();
        }
        outcome
    }

    fn whole(&mut self, name: &Path, script: &str) -> Result<(), Failure> {
        let run = if self.todays_files { Console::run_with_todays_files } else { Console::run_script };
        self.print(|console, output| run(console, name, script, output))
    }

    /// Executes each line as it arrives. A recording, and text in UTF-16, are read to their end first.
    fn stream(&mut self, mut input: impl BufRead) -> Result<(), Failure> {
        let (name, mut bytes, mut number, mut begun) = (Path::new("stdin"), Vec::new(), 0, false);
        let unreadable = |error| Refusal::new(error).in_file(name);
        while read_line(&mut input, &mut bytes).map_err(unreadable)? {
            let is_utf16 = number == 0 && matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            let decoded = decode_line(&bytes).map_err(|refusal| refusal.on_line(number + 1).in_file(name));
            if is_utf16 || (!begun && console::is_recording(decoded.as_deref().unwrap_or_default())) {
                let skipped = "\n".repeat(number);
                let all = text::take(bytes.chain(input)).and_then(|all| text::decode(&all));
                return self.whole(name, &(skipped + &all.map_err(|refusal| refusal.in_file(name))?));
            }
            for line in decoded?.lines().flat_map(|line| line.split('\r')) {
                number += 1;
                let outcome = self.print(|console, output| {
                    let command = Command::parse(line)?;
                    begun |= command.is_some();
                    command.map_or(Ok(()), |command| console.execute(command, output))
                });
                outcome.map_err(|failure| failure.map(|cause| cause.on_line(number).in_file(name)))?;
            }
        }
        Ok(())
    }
}

pub fn serve(configs: ConfigFiles) -> Result<(), Failure> {
    let mut console = Console::new(configs)?;
    let served = dialogue::serve(io::stdin().lock(), io::stdout().lock(), |line, output| console.execute(line, output));
    Ok(written(served)?)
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
