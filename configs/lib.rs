//! The built-in configs, by their paths below `configs/`.
//!
//! A release build embeds them. A debug build reads them from the checkout, so tuning needs no rebuild.

#[derive(rust_embed::Embed)]
#[folder = "."]
#[include = "*.json"]
#[exclude = "target/*"]
struct Files;

/// The bytes of one file, such as `NPCs.json`.
pub fn read(path: &str) -> Option<std::borrow::Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}
