//! The figures that a config may name. They depend on the mod, so they are checked where JSON comes in.

use super::ConfigFiles;
use super::json::{ConfigError, child_path};
use crate::{PLAYER, Refusal, text};
use serde_json::Value;
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Vec<String>> = LazyLock::new(labrys_assets::figures);

const HERO_STAND_IN: &str = "hero";
/// What draws an enemy whose own figure is missing.
pub const ENEMY_STAND_IN: &str = "skeleton";

/// The built-in figures and a mod's.
#[derive(Debug, Clone, Default)]
pub(crate) struct KnownFigures(Vec<String>);

impl KnownFigures {
    pub fn of(files: &ConfigFiles) -> Self {
        Self(files.figures())
    }

    /// The figure that `name` means, in any letter case.
    pub fn choose(&self, name: &str) -> Result<&str, Refusal> {
        text::choose("figure", name.trim(), self.0.iter().chain(&*BUILT_IN).map(String::as_str))
    }

    /// Each unknown figure in a config or a patch.
    pub fn mistakes(&self, json: &Value) -> Vec<ConfigError> {
        let mut errors = Vec::new();
        self.each_unknown(&mut json.clone(), "", &mut |_, path, refusal| {
            errors.push(ConfigError::new(path, refusal.cause))
        });
        errors
    }

    /// Refuses the first of those.
    pub fn check(&self, json: &Value) -> Result<(), Refusal> {
        let errors = self.mistakes(json);
        if errors.is_empty() { Ok(()) } else { Err(ConfigError::first(errors)) }
    }

    /// Swaps each unknown figure in a config or a patch for a built-in one.
    pub fn use_stand_ins(&self, json: &mut Value) {
        self.each_unknown(json, "", &mut |figure, path, _| {
            let of_hero = path.split('.').next().is_some_and(|root| text::same_word(root, PLAYER));
            *figure = if of_hero { HERO_STAND_IN } else { ENEMY_STAND_IN }.into();
        });
    }

    fn each_unknown(&self, json: &mut Value, path: &str, found: &mut dyn FnMut(&mut Value, &str, Refusal)) {
        match json {
            Value::Array(items) => {
                (0..).zip(items).for_each(|(index, item)| self.each_unknown(item, &child_path(path, index), found))
            }
            Value::Object(keys) => keys.iter_mut().for_each(|(key, inner)| {
                let path = child_path(path, key.trim());
                match inner.as_str().filter(|_| text::same_word(key.trim(), "figure")).map(|name| self.choose(name)) {
                    Some(Err(refusal)) => found(inner, &path, refusal),
                    _ => self.each_unknown(inner, &path, found),
                }
            }),
            _ => {}
        }
    }
}
