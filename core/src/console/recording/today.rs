//! Moves a recording from its stored config and level to today's.

use crate::Refusal;
use crate::config::{Config, ConfigError, ConfigFiles};
use crate::edit::Edit;
use crate::history::Script;
use crate::level::Level;
use std::sync::Arc;

/// Changes a recording's start and its `reconfig` edits, and describes what differs.
///
/// Today's files take the place of the files as they stood at the recording's end. A value that changed in them
/// during the run keeps its stored values until its last change, so that an unchanged folder plays the same run.
pub(super) fn update<'e>(
    script: &mut Script,
    edits: impl Iterator<Item = &'e mut Edit>,
    files: &ConfigFiles,
) -> Result<Vec<String>, Refusal> {
    let today = ConfigFiles { difficulty: script.difficulty, ..files.clone() }.load()?;
    let (mut stored, mut changes) = (Config::clone(&script.config), Vec::new());
    for edit in edits {
        if let Edit::Reconfig(patch) = edit
            && let Ok(next) = stored.patched(patch)
        {
            stored = next;
            changes.push((patch, stored.clone()));
        }
    }
    let moved = |then: &Config| {
        stored.patch_to(then).map_or(Ok(today.clone()), |patch| today.patched(&patch).map_err(ConfigError::first))
    };
    let mut config = moved(&script.config)?;
    script.config = Arc::new(config.clone());
    for (patch, then) in changes {
        let next = moved(&then)?;
        *patch = Arc::new(config.patch_to(&next).unwrap_or(serde_json::json!({})));
        config = next;
    }

    let mut differences = stored.changes_to(&today);
    if script.built_in {
        let level = Level::load(&script.level.name)?;
        differences.extend(
            (serde_json::json!(level) != serde_json::json!(script.level)).then(|| "the level has changed".into()),
        );
        script.level = level.into();
    }
    Ok(differences)
}
