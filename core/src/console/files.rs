//! The console and the disk: scripts, recordings, and configs and maps that change.

use super::{Command, Console, Failure, Output, Recorder, recording, words};
use crate::base::refusal::refuse;
use crate::config::Flaw;
use crate::edit::Edit;
use crate::level::Level;
use crate::{Refusal, text};
use std::path::Path;
use std::sync::Arc;

/// How a script came to be run.
#[derive(Clone, Copy, PartialEq)]
enum Trust {
    /// The user asked for its commands to be obeyed.
    Run,
    /// The user only asked to see it, so it may write nothing.
    Opened,
}

impl Console {
    /// Obeys a script or plays a recording, and stops at its first failure. `name` is for messages.
    pub fn run_script(&mut self, name: &Path, script: &str, output: Output) -> Result<(), Failure> {
        self.follow(name, script, Trust::Run, output)
    }

    fn follow(&mut self, name: &Path, script: &str, trust: Trust, output: Output) -> Result<(), Failure> {
        let outcome = if recording::is_recording(script) {
            self.play_recording(script)
        } else {
            words::lines(script).try_for_each(|(number, line)| {
                self.follow_line(line, trust, output).map_err(|failure| failure.map(|cause| cause.on_line(number)))
            })
        };
        outcome.map_err(|failure| failure.map(|cause| cause.in_file(name)))
    }

    fn follow_line(&mut self, line: &str, trust: Trust, output: Output) -> Result<(), Failure> {
        self.monitor.report(0, 0)?;
        match (Command::parse(line)?, trust) {
            (None, _) | (Some(Command::Save(_) | Command::WriteBack), Trust::Opened) => Ok(()),
            (Some(Command::Open(path)), Trust::Opened) => {
                let script = text::read(&path)?;
                if !recording::is_recording(&script) {
                    refuse!(
                        "an opened script can open only a recording, so that scripts cannot open each other for ever"
                    );
                }
                self.follow(&path, &script, trust, output)
            }
            (Some(command), _) => self.obey(command, output),
        }
    }

    /// A failed check leaves the file open for inspection. A refusal leaves everything as it was.
    pub(crate) fn open(&mut self, path: &Path) -> Result<(), Failure> {
        let script = text::read(path)?;
        let mut opened = self.clone();
        let outcome = opened.follow(path, &script, Trust::Opened, &mut drop);
        if !matches!(outcome, Err(Failure::Refused(_))) {
            *self = opened;
        }
        outcome
    }

    fn play_recording(&mut self, script: &str) -> Result<(), Failure> {
        let played = recording::play(script, &self.monitor)?;
        self.begin(played.history, None);
        self.pins = played.pins;
        played.drift.map_or(Ok(()), |drift| Err(Failure::Failed(drift)))
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), Refusal> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lab")) {
            return Err(Refusal::new("`save` writes only .lab files").in_file(path));
        }
        let script = self.history.script();
        let mut recorder = Recorder::new(script, false)?;
        recorder.record(script, script.end, &self.monitor)?;
        text::write(path, recorder.finish(&self.pins)?.as_bytes())
    }

    pub(super) fn write_back(&mut self, output: Output) -> Result<(), Refusal> {
        let tuned = self.world().config.clone();
        let written = self.files.write_back(&self.untuned, &tuned)?;
        (self.loaded, self.untuned) = (Arc::new(self.files.load()?), tuned);
        output(serde_json::json!({ "written": written.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>() }));
        Ok(())
    }

    /// Reads the config files again, and records what changed in them as an edit. Tells whether anything did.
    pub(crate) fn reload_config(&mut self) -> Result<bool, Refusal> {
        let loaded = Arc::new(self.files.load()?);
        let Some(patch) = self.loaded.patch_to(&loaded) else { return Ok(false) };
        let untuned = self.untuned.patched(&patch).map_err(Flaw::first)?;
        self.history.edit(Edit::Configure(patch.into()))?;
        (self.loaded, self.untuned) = (loaded, Arc::new(untuned));
        Ok(true)
    }

    /// Reads the level's map again, and records it as an edit if it changed. Tells whether it did.
    pub(crate) fn reload_level(&mut self) -> Result<bool, Refusal> {
        let Some(path) = &self.level_file else { return Ok(false) };
        let level = Level::load(&path.to_string_lossy())?;
        let changed = level != *self.world().level;
        if changed {
            self.history.edit(Edit::Reload(level.into())).map_err(|refusal| refusal.in_file(path))?;
        }
        Ok(changed)
    }
}
