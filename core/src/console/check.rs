//! Finds every problem in configs, maps and scripts, and writes nothing.

use super::files::Access;
use super::{Console, Failure, recording, words};
use crate::config::{self, ConfigFiles};
use crate::level::{Level, file_sort, is_map};
use crate::{Refusal, World, text};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What [`check`] found.
#[derive(Debug, Default)]
pub struct Checked {
    /// Mistakes.
    pub problems: Vec<Refusal>,
    /// What a map holds that is left out, or is not played as it is drawn.
    pub notes: Vec<Refusal>,
}

/// Checks these files. A folder stands for the configs, maps and scripts directly in it, and the maps in its `levels/`.
///
/// Maps and scripts are checked against the config that `configs` gives, or if that has no folder, against the
/// folder that they were found through. Scripts are played, and go on past a line that fails.
pub fn check(paths: &[PathBuf], configs: &ConfigFiles) -> Checked {
    let mut checked = Checked::default();
    match Console::new(configs.clone()) {
        Ok(console) => paths.iter().for_each(|path| checked.add(path, &console)),
        Err(refusal) => checked.problems.push(refusal),
    }
    checked
}

impl Checked {
    fn add(&mut self, path: &Path, console: &Console) {
        let problems = match (file_sort(path), extension(path).as_str()) {
            _ if path.is_dir() => self.add_folder(path, console).map(|()| Vec::new()),
            (Some("map"), _) => self.map(path, console),
            (Some(other), _) => Err(Refusal::new(format!("a {other} is checked with a map that uses it"))),
            (_, "json" | "jsonc") => config::problems_in(path),
            (_, "lab") => text::read(path).map(|script| check_script(path, &script, console.clone())),
            _ => path
                .metadata()
                .map_err(Refusal::new)
                .map(|_| vec![Refusal::new("not a .json, .tmx, .tmj or .lab file")]),
        };
        self.problems.extend(problems.unwrap_or_else(|refusal| vec![refusal]).into_iter().map(|one| one.in_file(path)));
    }

    fn add_folder(&mut self, folder: &Path, console: &Console) -> Result<(), Refusal> {
        let own = ConfigFiles::new(Some(folder.to_owned()));
        let entries = folder.read_dir().map_err(Refusal::new)?.flatten().map(|entry| entry.path());
        let mut paths: Vec<_> =
            entries.filter(|path| !path.is_dir() && (extension(path) == "lab" || is_map(path))).collect();
        paths.extend(own.present()?.into_iter().map(|(_, path)| path).chain(own.levels()));
        paths.sort();
        if paths.is_empty() && own.figures().is_empty() {
            return Err(Refusal::new("nothing to check: it has no player.json, NPCs.json, map, figure or .lab file"));
        }
        // A mistake in its configs is reported with their file.
        let modded = console.files.folder.is_none().then(|| Console::new(own).ok()).flatten();
        paths.iter().for_each(|path| self.add(path, modded.as_ref().unwrap_or(console)));
        Ok(())
    }

    fn map(&mut self, path: &Path, console: &Console) -> Result<Vec<Refusal>, Refusal> {
        let config = &console.loaded.config;
        let read = Level::read(&path.to_string_lossy(), config, &Default::default())?;
        let (mut level, mut problems) = (read.level, read.problems);
        self.notes.extend(read.notes);
        let placements = std::mem::take(&mut level.placements);
        // What could be read of a map with problems may not make a world, and may lack the start's floor.
        let whole = problems.is_empty();
        let mut world = match World::new(Arc::new(level), config.clone(), 0) {
            Err(_) if !whole => return Ok(problems),
            world => world?,
        };
        let hurt = whole && hurts_at_the_start(world.clone());
        let mut names = HashSet::new();
        let first_of_each_name = placements.iter().filter(|placement| names.insert(placement.name.to_lowercase()));
        problems.extend(first_of_each_name.filter_map(|placement| world.add_placement(placement).err()));
        problems
            .extend(hurt.then(|| Refusal::new("the player starts in a hazard or over a pit, and would respawn there")));
        Ok(problems)
    }
}

fn hurts_at_the_start(mut world: World) -> bool {
    (0..5 * crate::TICK_RATE).any(|_| {
        world.step(crate::Buttons::NONE);
        world.player.as_ref().is_some_and(|player| player.actor.last_hit.is_some())
    })
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn check_script(path: &Path, script: &str, mut console: Console) -> Vec<Refusal> {
    if recording::is_recording(script) {
        return console.run_script(path, script, &mut drop).err().map(Failure::into_cause).into_iter().collect();
    }
    let mut access = Access::Dry(Default::default());
    let problem =
        |(number, line)| Some(console.follow_line(line, &mut access, &mut drop).err()?.into_cause().on_line(number));
    words::lines(script).filter_map(problem).collect()
}
