//! Finds every problem in configs, maps and scripts, and writes nothing.

use super::files::Access;
use super::{Console, Failure, recording, words};
use crate::config::{self, ConfigFiles};
use crate::level::Level;
use crate::{Refusal, World, text};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Every problem in these files. A folder stands for the configs, maps and scripts directly in it.
///
/// Maps and scripts are checked against the config that `configs` gives. Scripts are played, and go on past a
/// line that fails.
pub fn check(paths: &[PathBuf], configs: &ConfigFiles) -> Vec<Refusal> {
    match Console::new(configs.clone()) {
        Ok(console) => paths.iter().flat_map(|path| check_path(path, &console)).collect(),
        Err(refusal) => vec![refusal],
    }
}

fn check_path(path: &Path, console: &Console) -> Vec<Refusal> {
    let problems = match extension(path).as_str() {
        _ if path.is_dir() => check_folder(path, console),
        "json" | "jsonc" => config::problems_in(path),
        "tmx" => check_map(path, console),
        "lab" => text::read(path).map(|script| check_script(path, &script, console.clone())),
        _ => path.metadata().map_err(Refusal::new).map(|_| vec![Refusal::new("not a .json, .tmx or .lab file")]),
    };
    problems.unwrap_or_else(|refusal| vec![refusal]).into_iter().map(|refusal| refusal.in_file(path)).collect()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn check_folder(folder: &Path, console: &Console) -> Result<Vec<Refusal>, Refusal> {
    let own_configs = ConfigFiles::new(Some(folder.to_owned()));
    let entries = folder.read_dir().map_err(Refusal::new)?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        entries.filter(|path| !path.is_dir() && ["tmx", "lab"].contains(&&*extension(path))).collect();
    paths.extend(own_configs.present()?.into_iter().map(|(_, path)| path));
    paths.sort();
    if paths.is_empty() {
        return Err(Refusal::new("nothing to check: it has no player.json, NPCs.json, .tmx or .lab file"));
    }
    Ok(paths.iter().flat_map(|path| check_path(path, console)).collect())
}

fn check_map(path: &Path, console: &Console) -> Result<Vec<Refusal>, Refusal> {
    let mut level = Level::load(&path.to_string_lossy())?;
    let placements = std::mem::take(&mut level.placements);
    let mut world = World::new(Arc::new(level), console.loaded.config.clone(), 0)?;
    let mut alone = world.clone();
    let hurt = (0..5 * crate::TICK_RATE).any(|_| {
        alone.step(crate::Buttons::NONE);
        alone.player.as_ref().is_some_and(|player| player.actor.last_hit.is_some())
    });
    let start = hurt.then(|| Refusal::new("the player starts in a hazard or over a pit, and would respawn there"));
    Ok(placements.iter().filter_map(|placement| world.add_placement(placement).err()).chain(start).collect())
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
