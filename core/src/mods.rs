//! A mod: a config folder that may also hold `levels/` and `figures/`.

use crate::base::refusal::refuse;
use crate::config::ConfigFiles;
use crate::level::{Level, built_in_levels, is_map};
use crate::{Refusal, text};
use std::path::{Component, Path, PathBuf};

const LEVELS: &str = "levels";
const FIGURES: &str = "figures";
/// The folder of the assets that holds a small, whole mod.
const STARTER: &str = "starter";

impl ConfigFiles {
    /// The maps in the folder's `levels/`, in order of name.
    pub fn levels(&self) -> Vec<PathBuf> {
        self.below(LEVELS, 1).filter(|path| is_map(path)).collect()
    }

    /// The map that the argument of `level` means: a path, or the name of one of the folder's. `None` for a built-in level.
    pub(crate) fn map_named(&self, name: &str) -> Result<Option<String>, Refusal> {
        if Level::file_of(name).is_some() {
            return Ok(Some(name.into()));
        }
        let maps = self.levels();
        let stems: Vec<_> = maps.iter().map(|map| map.file_stem().unwrap_or_default().to_string_lossy()).collect();
        let names: Vec<&str> = stems.iter().map(|stem| &**stem).collect();
        let chosen =
            text::choose("level", name, built_in_levels().map(|name| -> &str { name }).chain(names.iter().copied()))?;
        let own = names.iter().position(|&name| name == chosen && built_in_levels().all(|ours| ours != name));
        Ok(own.map(|index| maps[index].to_string_lossy().into_owned()))
    }

    /// The names of the figures in the folder's `figures/`, in order.
    pub fn figures(&self) -> Vec<String> {
        let rigs = self.below(FIGURES, 2).filter(|path| path.ends_with("rig.json"));
        rigs.filter_map(|rig| Some(rig.parent()?.file_name()?.to_str()?.to_owned())).collect()
    }

    /// Every file below `figures/`, in order.
    pub fn figure_files(&self) -> Vec<PathBuf> {
        self.below(FIGURES, 4).collect()
    }

    /// A file of a figure, by its path below `figures/`: the folder's own, or else the built-in one.
    ///
    /// The path may come from a stranger's rig, so one that leads out of `figures/` finds nothing.
    pub fn figure_file(&self, path: &str) -> Option<Vec<u8>> {
        if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        let own = self.folder.as_ref().and_then(|folder| text::read_bytes(&folder.join(FIGURES).join(path)).ok());
        own.or_else(|| labrys_assets::read(&format!("{FIGURES}/{path}")).map(Vec::from))
    }

    fn below(&self, inner: &str, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
        let walk = self.folder.as_ref().map(|folder| walkdir::WalkDir::new(folder.join(inner)).max_depth(depth));
        let entries = walk.into_iter().flat_map(|walk| walk.follow_links(true).sort_by_file_name()).flatten();
        entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file())
    }
}

/// Writes a mod to start from, with the files that Tiled needs, and lists what it wrote. It replaces nothing.
pub fn create(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        refuse!(File: "{} is not empty; a new mod needs a folder of its own", folder.display());
    }
    let for_tiled =
        labrys_assets::list(LEVELS).into_iter().filter(|asset| !asset.ends_with(".tmx") && !asset.contains("/."));
    let write = |asset: String| {
        let path = folder.join(Path::new(&asset).strip_prefix(STARTER).unwrap_or(Path::new(&asset)));
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|error| text::unwritable(&path, error))?;
        text::write(&path, &labrys_assets::read(&asset).unwrap_or_default()).map(|()| path)
    };
    labrys_assets::list(STARTER).into_iter().chain(for_tiled).map(write).collect()
}
