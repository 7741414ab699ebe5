//! What the inspector remembers and derives. Nothing here knows how it is drawn.

pub mod cursor;
pub mod difference;
pub mod events;
pub mod filter;
pub mod lanes;
pub mod prompt;
pub mod roster;
pub mod state;
mod tail;
pub mod timeline;
pub mod transcript;
pub mod tree;
pub mod words;
