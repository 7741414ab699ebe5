//! Synthesises effects and instruments ahead of playing.

mod clip;
mod instruments;
mod sources;

pub use clip::{Clip, frames, layer};
pub use instruments::{Stroke, bronze, clay, lyre, thump};
pub use sources::{air, band, resonance, scatter, tone, vocal};

pub const RATE: f32 = crate::SAMPLE_RATE as f32;
