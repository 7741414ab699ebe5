//! The effects and music of Labrys, synthesised by code. This crate knows nothing of the game or of audio devices.
//!
//! [`mixer`] returns a pair. The game keeps the [`MixerHandle`] and sends it [`Command`]s; the audio thread keeps the
//! [`Mixer`], an endless iterator of interleaved stereo samples at [`SAMPLE_RATE`].

mod command;
mod effects;
mod mixer;
mod music;
mod synth;

pub use command::{Command, MixerHandle, Placement};
pub use effects::Effect;
pub use mixer::{Mixer, mixer};
pub use music::Theme;

/// Frames a second. This is also fundsp's default, which every filter here relies on.
pub const SAMPLE_RATE: u32 = 44_100;
/// Samples in a frame: left, then right.
pub const CHANNELS: u16 = 2;
