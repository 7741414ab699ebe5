//! What outlasts a game: settings, progress and saved runs.

mod catalogue;
mod folders;
mod progress;
mod settings;
mod store;

pub use catalogue::{LevelInfo, version};
pub use folders::Folders;
pub use progress::{Progress, Record};
pub use settings::{Percent, SLOWEST_GAME, Settings, SprintMode};
pub use store::{Store, Stored};
