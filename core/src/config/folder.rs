//! The files of a config folder: which there are, and what each one sets.

use super::Difficulty;
use crate::base::refusal::refuse;
use crate::{PLAYER, Refusal};
use std::path::{Path, PathBuf};
use strum::IntoEnumIterator;

const OVERLAYS: &str = "difficulty";

/// The part of the config that one file sets, in the order in which they are applied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Player,
    Kinds,
    Overlay(Difficulty),
}

impl Layer {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Player, Self::Kinds].into_iter().chain(Difficulty::iter().map(Self::Overlay))
    }

    /// Its file's usual path in a config folder.
    pub fn file(self) -> String {
        match self {
            Self::Player => "player.json".into(),
            Self::Kinds => "NPCs.json".into(),
            Self::Overlay(difficulty) => format!("{OVERLAYS}/{difficulty}.json"),
        }
    }

    /// The path in the config that the top of its file stands for.
    pub fn root(self) -> &'static str {
        if self == Self::Player { PLAYER } else { "" }
    }

    /// The layer whose file has this name, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let path = path.to_string_lossy().to_lowercase();
        Self::all().find(|layer| Path::new(&path).ends_with(layer.file().to_lowercase()))
    }
}

/// The config files in a folder, in order. One whose name is nearly right is refused, since it would have no effect.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<(Layer, PathBuf)>, Refusal> {
    let mut found = Vec::new();
    for path in list(folder)? {
        let name = lower_name(&path);
        if name == OVERLAYS && path.is_dir() {
            for path in list(&path)?.into_iter().filter(|path| json_stem(&lower_name(path)).is_some()) {
                let overlay = Layer::of(&path).filter(|layer| matches!(layer, Layer::Overlay(_)));
                found.push((overlay.ok_or_else(|| misnamed(&path, "easy.json, normal.json or hard.json"))?, path));
            }
        } else if let Some(layer) = Layer::of(Path::new(&name)) {
            found.push((layer, path));
        } else if path.is_dir() && name == "difficulties" {
            return Err(misnamed(&path, OVERLAYS));
        } else if let Some(layer) = json_stem(&name).and_then(nearly) {
            return Err(misnamed(&path, &layer.file()));
        }
    }
    found.sort();
    if let Some([(_, twin), (_, path)]) = found.array_windows().find(|[one, next]| one.0 == next.0) {
        refuse!("{} and {} differ only in letter case; keep one", twin.display(), path.display());
    }
    Ok(found)
}

fn list(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let entries = folder.read_dir().map_err(|error| Refusal::new(error).about("config folder").in_file(folder))?;
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The name before an ending that JSON is saved under. Backups and hidden files have none.
fn json_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.split_once('.')?;
    ["json", "jsonc", "json5", "jsn", "json.txt", "json.json"].contains(&ending).then_some(stem)
}

fn nearly(stem: &str) -> Option<Layer> {
    Layer::all().find(|layer| {
        let own = Path::new(&layer.file()).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        strsim::damerau_levenshtein(stem, &own) <= usize::from(!matches!(layer, Layer::Overlay(_)))
    })
}

fn misnamed(path: &Path, wanted: &str) -> Refusal {
    Refusal::new(format!("this would not be read; rename it to {wanted}, or move it out of the folder")).in_file(path)
}
