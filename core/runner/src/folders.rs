//! The platform's folders for what Labrys stores. A user with no home has none.

use directories::ProjectDirs;
use std::path::PathBuf;

fn project() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "labrys")
}

/// Where settings are kept.
pub fn settings_folder() -> Option<PathBuf> {
    project().map(|folders| folders.config_dir().to_owned())
}

/// Where progress and runs are kept.
pub fn data_folder() -> Option<PathBuf> {
    project().map(|folders| folders.data_dir().to_owned())
}

/// Where sockets belong, on a system that has such a place.
pub fn runtime_folder() -> Option<PathBuf> {
    project().and_then(|folders| folders.runtime_dir().map(PathBuf::from))
}

/// Where interactive runs are journalled.
pub fn journal_folder() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join("journal"))
}
