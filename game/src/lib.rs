//! The game program of Labrys. The rules are the core's, the picture and the sounds have crates of their own, and
//! this joins them to a window, a keyboard, gamepads and the player's files. Only [`window`] knows of ggez.

pub mod audio;
pub mod input;
pub mod launch;
pub mod menu;
pub mod play;
pub mod render;
pub mod storage;
pub mod window;

use labrys_core::Refusal;
use labrys_core::console::Failure;

/// Why the program ends badly.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Window(#[from] window::WindowError),
    #[error(transparent)]
    Art(#[from] labrys_picture::PictureError),
    #[error("--inspect needs a terminal; `labrys-inspect run` runs a script without one")]
    NoTerminal,
    #[error("the inspector failed: {0}")]
    Inspector(#[from] std::io::Error),
    #[error("a part of the game crashed")]
    Panicked,
    #[error(transparent)]
    Command(#[from] Failure),
}

impl Error {
    /// 2 for a mistake in what was asked, as in the inspector, and otherwise 1.
    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Refused(_) | Self::NoTerminal | Self::Command(Failure::Refused(_))) { 2 } else { 1 }
    }
}
