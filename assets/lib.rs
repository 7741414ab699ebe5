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
