//! The levels and art, by their paths below `assets/`.
//!
//! A release build embeds them. A debug build reads them from the checkout, so art needs no rebuild.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "."]
#[include = "*/*"]
#[exclude = "target/*"]
struct Files;

/// The bytes of one file, such as `levels/proving-ground.tmx`.
pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}

/// The sorted paths of all files below a folder, such as `figures`.
pub fn list(folder: &str) -> Vec<String> {
    let prefix = format!("{folder}/");
    let mut paths: Vec<String> = Files::iter().filter(|path| path.starts_with(&prefix)).map(String::from).collect();
    paths.sort();
    paths
}

/// The sorted names of the figures: the folders of `figures` that have a rig.
pub fn figures() -> Vec<String> {
    let folder = |path: &String| Some(path.strip_prefix("figures/")?.strip_suffix("/rig.json")?.to_owned());
    list("figures").iter().filter_map(folder).collect()
}
