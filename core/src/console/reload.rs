//! Configs and maps that change on disk, and tuning that goes back to them.

use super::{Console, Output, Reply};
use crate::config::{Config, ConfigFiles, Difficulty, Tuning};
use crate::edit::Edit;
use crate::level::Level;
use crate::{Refusal, text};
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

/// What the config files last gave without a mistake.
#[derive(Debug, Clone)]
pub(super) struct LoadedConfig {
    pub config: Arc<Config>,
    pub difficulty: Difficulty,
    paths: Vec<PathBuf>,
}

impl LoadedConfig {
    pub fn read(files: &ConfigFiles, difficulty: Difficulty) -> Result<Self, Refusal> {
        let files = ConfigFiles { difficulty, ..files.clone() };
        let paths = files.present()?.into_iter().map(|(_, path)| path).collect();
        Ok(Self { config: Arc::new(files.load()?), difficulty, paths })
    }
}

/// A Tiled map, and what it last gave without a mistake.
#[derive(Debug, Clone)]
pub(super) struct LoadedMap {
    pub path: PathBuf,
    pub level: Arc<Level>,
    /// The map, its tilesets and its templates.
    paths: Vec<PathBuf>,
}

impl LoadedMap {
    pub fn read(name: &str, config: &Config) -> Result<Self, Refusal> {
        let paths = RefCell::default();
        let level = Level::read(name, config, &paths)?.into_level()?.into();
        Ok(Self { path: name.into(), level, paths: paths.into_inner() })
    }

    /// Reads it again. After a mistake it keeps its level, and notes any new file that could fix that.
    pub fn refresh(&mut self, config: &Config) -> Result<bool, Refusal> {
        let paths = RefCell::default();
        let level = Level::read(&self.path.to_string_lossy(), config, &paths).and_then(|read| read.into_level());
        self.paths = paths.into_inner();
        level.map(|level| *std::mem::replace(&mut self.level, level.into()) != *self.level)
    }
}

impl Console {
    /// The files that the config and the level come from, or would if they were sound.
    pub fn source_files(&self) -> Result<Vec<PathBuf>, Refusal> {
        let configs = self.files.present()?.into_iter().map(|(_, path)| path);
        Ok(configs.chain(self.map.iter().flat_map(|map| map.paths.clone())).collect())
    }

    pub(super) fn write_back(&mut self, output: Output) -> Result<(), Refusal> {
        let (script, in_force) = (self.history.script(), &self.history.world().config);
        let mut tuning = Tuning::new(&script.config);
        for edit in script.edits(0..=self.history.cursor()) {
            if let Edit::Configure(patch) | Edit::Reconfig(patch) = edit {
                tuning.follow(patch, matches!(edit, Edit::Configure(_)));
            }
        }
        let written =
            ConfigFiles { difficulty: script.difficulty, ..self.files.clone() }.write_back(&tuning, in_force)?;
        // The next reload should find only what else has been saved meanwhile.
        if let Ok(config) = tuning.over(&self.loaded.config, in_force) {
            self.loaded.config = config.into();
        }
        self.history.mark_tuning_written();
        output(Reply::Written(written));
        Ok(())
    }

    /// Reads the config files again, and records what changed in them as an edit. Tells whether anything did.
    pub(super) fn reload_config(&mut self) -> Result<bool, Refusal> {
        let loaded = LoadedConfig::read(&self.files, self.history.script().difficulty)?;
        // An editor or a tool that swaps folders removes a file before it writes the new one.
        let lower = |path: &PathBuf| path.to_string_lossy().into_owned();
        let is_gone = |path: &&PathBuf| !loaded.paths.iter().any(|now| text::same_word(&lower(now), &lower(path)));
        if let Some(gone) = self.loaded.paths.iter().find(is_gone) {
            return Err(Refusal::new("it is gone; put it back, or `restart` to play without it").in_file(gone));
        }
        let patch = self.loaded.config.patch_to(&loaded.config);
        let changed = patch.is_some();
        patch.map_or(Ok(()), |patch| self.history.edit(Edit::Reconfig(patch.into())))?;
        self.loaded = loaded;
        Ok(changed)
    }

    /// Reads the level's map again, and records it as an edit if it changed. Tells whether it did.
    pub(super) fn reload_level(&mut self) -> Result<bool, Refusal> {
        let Some(map) = &mut self.map else { return Ok(false) };
        let old = map.level.clone();
        let changed = map.refresh(&self.loaded.config)?;
        if changed && let Err(refusal) = self.history.edit(Edit::Reload(map.level.clone())) {
            map.level = old;
            return Err(refusal.in_file(&map.path));
        }
        Ok(changed)
    }
}
