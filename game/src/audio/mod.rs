//! What the game sounds like, and the sound card that plays it.

mod cues;
mod device;
mod listener;
mod output;

pub use listener::Listener;
pub use output::Output;
