//! Scripts and recordings, in and out.

use super::recording::{self, Played};
use super::{Command, Console, Failure, Output, Reply, words};
use crate::base::refusal::refuse;
use crate::{Refusal, text};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// What a script may do to the disk.
pub(super) enum Access {
    /// The user asked for its commands to be executed.
    Write,
    /// It is only being looked at or tested. What it saves is kept here, for its own `open`s.
    Dry(HashMap<PathBuf, String>),
}

impl Console {
    /// Executes a script or plays a recording as stored, and stops at its first failure. `name` is for messages.
    pub fn run_script(&mut self, name: &Path, script: &str, output: Output) -> Result<(), Failure> {
        self.follow(name, script, &mut Access::Write, output)
    }

    /// The same, but a recording plays with the config files and built-in levels as they are now.
    pub fn run_with_todays_files(&mut self, name: &Path, script: &str, output: Output) -> Result<(), Failure> {
        if !recording::is_recording(script) {
            return self.run_script(name, script, output);
        }
        let outcome = recording::play(script, Some(&self.files), self).map_err(Failure::Refused);
        outcome.and_then(|played| self.adopt(played)).map_err(|failure| failure.map(|cause| cause.in_file(name)))
    }

    pub(super) fn follow(
        &mut self,
        name: &Path,
        script: &str,
        access: &mut Access,
        output: Output,
    ) -> Result<(), Failure> {
        let outcome = if recording::is_recording(script) {
            recording::play(script, None, self).map_err(Failure::Refused).and_then(|played| self.adopt(played))
        } else {
            words::lines(script).try_for_each(|(number, line)| {
                self.follow_line(line, access, output).map_err(|failure| failure.map(|cause| cause.on_line(number)))
            })
        };
        outcome.map_err(|failure| failure.map(|cause| cause.in_file(name)))
    }

    pub(super) fn follow_line(&mut self, line: &str, access: &mut Access, output: Output) -> Result<(), Failure> {
        self.monitor.report(0, 0)?;
        match (Command::parse(line)?, &mut *access) {
            (None, _) | (Some(Command::WriteBack), Access::Dry(_)) => Ok(()),
            (Some(Command::Save(path)), Access::Dry(saved)) => {
                saved.insert(path, recording::record(&self.history, &self.watchlist, &self.monitor)?.text);
                Ok(())
            }
            (Some(Command::Export(_, columns)), Access::Dry(_)) => Ok(self.table(&columns).map(drop)?),
            (Some(Command::Open(path)), Access::Dry(saved)) => {
                let script = saved.get(&path).cloned().map_or_else(|| text::read(&self.folder.join(&path)), Ok)?;
                if recording::is_recording(&script) {
                    return self.follow(&path, &script, access, output);
                }
                self.execute(Command::Open(path), output)
            }
            (Some(command), _) => self.execute(command, output),
        }
    }

    /// A failed check leaves the whole file open, and a script's cursor at that check. A refusal changes nothing.
    pub(super) fn open(&mut self, path: &Path) -> Result<(), Failure> {
        if self.opening {
            refuse!("an opened script can open only a recording, so that scripts cannot open each other for ever");
        }
        let script = text::read(path)?;
        let mut opened = Self { opening: true, ..self.clone() };
        let outcome = match recording::is_recording(&script) {
            true => opened.follow(path, &script, &mut Access::Write, &mut drop),
            false => opened.open_script(&script).map_err(|failure| failure.map(|cause| cause.in_file(path))),
        };
        if !matches!(outcome, Err(Failure::Refused(_))) {
            *self = Self { opening: false, ..opened };
        }
        outcome
    }

    fn open_script(&mut self, script: &str) -> Result<(), Failure> {
        let (mut access, mut first_failure) = (Access::Dry(HashMap::new()), None);
        for (number, line) in words::lines(script) {
            let command = Command::parse(line).ok().flatten();
            // A new history would take away the one that failed.
            if first_failure.is_some() && matches!(command, Some(Command::Start(_) | Command::Open(_))) {
                break;
            }
            match self.follow_line(line, &mut access, &mut drop) {
                Err(Failure::Failed(cause)) => {
                    if let Some(Command::Expect(condition)) = &command {
                        self.history.keep_expect(condition);
                    }
                    first_failure.get_or_insert((
                        cause.on_line(number),
                        self.history.branch().id,
                        self.history.cursor(),
                    ));
                }
                // A line that is well formed may be refused only because of what failed before it.
                Err(Failure::Refused(_)) if first_failure.is_some() && command.is_some() => {
                    self.monitor.report(0, 0)?
                }
                outcome => outcome.map_err(|failure| failure.map(|cause| cause.on_line(number)))?,
            }
        }
        let Some((cause, id, tick)) = first_failure else { return Ok(()) };
        self.history.go_to(id, tick, &self.monitor)?;
        Err(Failure::Failed(cause))
    }

    fn adopt(&mut self, Played { history, watchlist, mismatch, differences }: Played) -> Result<(), Failure> {
        const MOST_SHOWN: usize = 8;
        self.begin(history, None);
        (self.watchlist, self.checks) = (watchlist, self.checks + 1);
        let Some(mut mismatch) = mismatch else { return Ok(()) };
        if !differences.is_empty() {
            let more = differences.len().checked_sub(MOST_SHOWN + 1).map(|more| format!("and {} more", more + 1));
            let shown: Vec<_> = differences.into_iter().take(MOST_SHOWN).chain(more).collect();
            mismatch.cause += &format!(". Since it was recorded: {}", shown.join(", "));
        }
        Err(Failure::Failed(mismatch))
    }

    pub(super) fn save(&self, path: &Path, output: Output) -> Result<(), Refusal> {
        let refused = |cause: &str| Err(Refusal::new(cause).in_file(path));
        let old = replaced(path, "save", "lab")?;
        if recording::is_journal(&old) {
            return refused("it is a journal, which holds every branch, so `save` does not replace it");
        }
        if !old.is_empty() && !recording::is_recording(&old) {
            return refused("it is not a recording, so `save` does not replace it; choose another name");
        }
        let recording = recording::record(&self.history, &self.watchlist, &self.monitor)?;
        text::write(path, recording.text.as_bytes())?;
        if !recording.failing.is_empty() {
            output(Reply::Failing(recording.failing));
        }
        Ok(())
    }
}

/// The text that writing this file would replace. A command writes only files with its own extension.
pub(super) fn replaced(path: &Path, command: &str, extension: &str) -> Result<String, Refusal> {
    if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        return Err(Refusal::new(format!("`{command}` writes only .{extension} files")).in_file(path));
    }
    if path.exists() { text::read(path) } else { Ok(String::new()) }
}
