//! What the inspector remembers and derives. Nothing here knows how it is drawn.

pub mod audit;
pub mod cursor;
pub mod events;
pub mod filter;
pub mod lanes;
mod log_reader;
pub mod piano_roll;
pub mod prompt;
pub mod roster;
pub mod search;
pub mod state;
pub mod time_axis;
pub mod totals;
pub mod transcript;
pub mod tree;
pub mod words;
