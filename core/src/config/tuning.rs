//! What `set config...` has changed, apart from the values that a run merely started with.

use super::{Config, ConfigError, path};
use crate::{Refusal, text};
use serde_json::Value;

/// The paths of a config that have been tuned and not yet written.
pub(crate) struct Tuning {
    paths: Vec<Vec<String>>,
    /// The config after the edits so far.
    config: Config,
}

impl Tuning {
    pub fn new(start: &Config) -> Self {
        Self { paths: Vec::new(), config: start.clone() }
    }

    /// Follows an edit of the config. One that came from a saved file outdates the tuning that it covers.
    pub fn follow(&mut self, patch: &Value, tuned: bool) {
        let Ok(after) = self.config.patched(patch) else { return };
        let before = std::mem::replace(&mut self.config, after);
        for (path, value) in path::leaves(patch) {
            // `{}` adds a block with its defaults, and does nothing to one that is there.
            if value.is_object() && path::lookup(&before.to_json(), &path).is_some() {
                continue;
            }
            let covered = |other: &Vec<String>| {
                other.len() >= path.len() && path.iter().zip(other).all(|(key, other)| text::same_word(key, other))
            };
            self.paths.retain(|other| !covered(other));
            self.paths.extend(tuned.then_some(path));
        }
    }

    /// `config` with the value that each tuned path has in `in_force`.
    pub fn over(&self, config: &Config, in_force: &Config) -> Result<Config, Refusal> {
        let (old, in_force) = (config.to_json(), in_force.to_json());
        let mut new = old.clone();
        for path in &self.paths {
            let missing = || Refusal::new(format!("the files have no place for `{}`", path.join(".")));
            path::replace(&mut new, path, path::lookup(&in_force, path)).ok_or_else(missing)?;
        }
        super::difference(&old, &new)
            .map_or(Ok(config.clone()), |patch| config.patched(&patch).map_err(ConfigError::first))
    }
}
