//! The built-in levels.

use super::{Level, tmx};
use crate::Refusal;
use crate::base::text;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// The level that shows off the three mechanics, outside the campaign.
pub const PROVING_GROUND: &str = "proving-ground";

/// The campaign in the order of play: three acts of four levels, each ending in a boss.
pub const CAMPAIGN: [&str; 12] = [
    "gates",
    "bull-run",
    "potters-hall",
    "asterion",
    "styx",
    "gorgon",
    "quarry",
    "cerberus",
    "ascent",
    "storm",
    "stampede",
    "zeus",
];

/// The campaign, and then the proving ground.
pub fn built_in_levels() -> impl Iterator<Item = &'static str> + Clone {
    CAMPAIGN.into_iter().chain([PROVING_GROUND])
}

impl Level {
    /// Loads a built-in level by its name, or a Tiled map by its path.
    pub fn load(name_or_file: &str) -> Result<Self, Refusal> {
        Self::load_noting(name_or_file, &RefCell::default())
    }

    /// Also lists each file that it reads or fails to read: the map, its tilesets and its templates.
    pub(crate) fn load_noting(name_or_file: &str, files: &RefCell<Vec<PathBuf>>) -> Result<Self, Refusal> {
        match Self::file_of(name_or_file) {
            Some(path) => tmx::load(path, &|file| {
                files.borrow_mut().push(file.to_owned());
                text::read_bytes(file)
            }),
            None => {
                let name = text::choose("level", name_or_file, built_in_levels())?;
                tmx::load(Path::new(&format!("levels/{name}.tmx")), &read_asset)
            }
        }
    }

    /// The map's path, if these words are one and not a built-in level's name.
    pub(crate) fn file_of(name_or_file: &str) -> Option<&Path> {
        name_or_file.contains(['.', '/', '\\']).then(|| Path::new(name_or_file))
    }
}

fn read_asset(path: &Path) -> Result<Vec<u8>, Refusal> {
    let bytes = labrys_assets::read(&path.to_string_lossy().replace('\\', "/"));
    bytes.map(Vec::from).ok_or_else(|| Refusal::new("no such built-in file").in_file(path))
}
