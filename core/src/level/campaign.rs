//! The built-in levels.

use super::{Level, tmx};
use crate::Refusal;
use crate::base::text;
use crate::config::Config;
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
    /// Loads a built-in level by its name, or a Tiled map by its path. Only the built-in kinds are enemies in it.
    pub fn load(name_or_file: &str) -> Result<Self, Refusal> {
        Self::load_with(name_or_file, &Config::built_in()?)
    }

    /// The same, with the kinds of this config too.
    pub fn load_with(name_or_file: &str, config: &Config) -> Result<Self, Refusal> {
        Self::read(name_or_file, config, &RefCell::default())?.into_level()
    }

    /// Also lists each file that it reads or fails to read: the map, its tilesets and its templates.
    pub(crate) fn read(
        name_or_file: &str,
        config: &Config,
        files: &RefCell<Vec<PathBuf>>,
    ) -> Result<tmx::Reading, Refusal> {
        // An object of a kind that the config has removed is a mistake, and not scenery.
        let built_in = Config::built_in()?;
        let kinds = config.kinds().chain(built_in.kinds()).map(|(name, _)| name.as_str());
        let read_file = |file: &Path| {
            files.borrow_mut().push(file.to_owned());
            text::read_bytes(file)
        };
        Ok(match Self::file_of(name_or_file) {
            Some(path) => tmx::read(path, &read_file, kinds),
            None => {
                let name = text::choose("level", name_or_file, built_in_levels())?;
                tmx::read(Path::new(&format!("levels/{name}.tmx")), &read_asset, kinds)
            }
        })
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
