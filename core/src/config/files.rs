//! From files to a config: the built-in ones, then the user's, then the difficulty.

use super::{Config, Document, Flaw};
use crate::PLAYER;
use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// Each file of a config folder, and the path in the config that it stands for.
pub(crate) const FILES: [(&str, &str); 2] = [("player.json", PLAYER), ("NPCs.json", "")];

/// An overlay on the config.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Where a config comes from.
#[derive(Debug, Clone, Default)]
pub struct ConfigFiles {
    /// A folder whose `NPCs.json` and `player.json` are laid over the built-in ones.
    pub folder: Option<PathBuf>,
    /// The overlay on top of those.
    pub difficulty: Difficulty,
}

impl ConfigFiles {
    /// The built-in configs with a folder's laid over them, at normal difficulty.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, difficulty: Difficulty::Normal }
    }

    /// Reads and checks the files.
    pub fn load(&self) -> Result<Config, Refusal> {
        let mut config = shipped()?;
        for (path, root) in self.present()? {
            config = lay_over(&config, &path, root).map_err(|mut problems| problems.swap_remove(0))?;
        }
        let name = format!("difficulty/{}.json", self.difficulty);
        let mut overlay = built_in(&name, "")?;
        keep_known(&mut overlay, &config.to_json());
        config.patched(&overlay).map_err(|flaws| Flaw::first(flaws).in_file(name))
    }

    /// The config files that the folder has, in any letter case, each with its path in the config.
    pub(crate) fn present(&self) -> Result<Vec<(PathBuf, &'static str)>, Refusal> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        let entries = folder.read_dir().map_err(|error| Refusal::new(error).about("config folder").in_file(folder))?;
        let paths = entries.flatten().map(|entry| entry.path());
        let mut found: Vec<_> = paths.filter_map(|path| Some((path.clone(), root_of(&path)?))).collect();
        found.sort();
        for (index, (path, root)) in found.iter().enumerate() {
            if let Some((twin, _)) = found[..index].iter().find(|(_, other)| other == root) {
                refuse!("{} and {} differ only in letter case; keep one", twin.display(), path.display());
            }
        }
        Ok(found)
    }
}

fn root_of(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?;
    FILES.into_iter().find(|(file, _)| name.eq_ignore_ascii_case(file)).map(|(_, root)| root)
}

/// Everything that is wrong with one config file. One with a name of its own is taken to hold kinds.
pub(crate) fn problems_in(path: &Path) -> Vec<Refusal> {
    let config = shipped().map_err(|refusal| vec![refusal]);
    config.and_then(|config| lay_over(&config, path, root_of(path).unwrap_or_default())).err().unwrap_or_default()
}

pub(super) fn shipped() -> Result<Config, Refusal> {
    let [(player, _), (kinds, _)] = FILES;
    let mut whole = built_in(kinds, "")?;
    json_patch::merge(&mut whole, &json!({ PLAYER: built_in(player, PLAYER)? }));
    Config::from_json(&whole).map_err(|flaws| Flaw::first(flaws).about("built-in config"))
}

fn built_in(name: &str, root: &str) -> Result<Value, Refusal> {
    let read = || {
        let bytes = labrys_configs::read(name).ok_or_else(|| Refusal::new("no such built-in file"))?;
        Document::parse(&text::decode(&bytes)?, root)
    };
    read().map(|document| document.value).map_err(|refusal| refusal.in_file(name))
}

fn lay_over(config: &Config, path: &Path, root: &str) -> Result<Config, Vec<Refusal>> {
    let parsed = text::read(path).and_then(|text| Document::parse(&text, root));
    let mut document = parsed.map_err(|refusal| vec![refusal.in_file(path)])?;
    let value = document.value.take();
    let stray = value.as_object().and_then(|keys| keys.keys().find(|key| text::same_word(key.trim(), PLAYER)));
    let patched = match stray {
        Some(key) if root.is_empty() => Err(vec![Flaw::new(key, "the player is not a kind; it goes in player.json")]),
        _ if root.is_empty() => config.patched(&value),
        _ => config.patched(&json!({ root: value })),
    };
    patched.map_err(|flaws| flaws.into_iter().map(|flaw| document.locate(flaw).in_file(path)).collect())
}

/// Drops the parts of an overlay that tune a kind or a block which the user has removed.
fn keep_known(overlay: &mut Value, config: &Value) {
    if let Value::Object(keys) = overlay {
        keys.retain(|key, inner| !inner.is_object() || config.get(key).is_some());
        keys.iter_mut().for_each(|(key, inner)| keep_known(inner, &config[key]));
    }
}
