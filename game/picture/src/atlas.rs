//! The one texture.

use crate::Size;

/// The one texture that every quad is cut from.
pub struct Atlas(pub(crate) Vec<u8>);

impl Atlas {
    /// It may differ from one revision to the next.
    pub fn size(&self) -> Size {
        Size { width: 1, height: 1 }
    }

    /// RGBA, top row first, premultiplied in linear light and then encoded as sRGB (`Rgba8UnormSrgb`).
    pub fn pixels(&self) -> &[u8] {
        &self.0
    }

    /// Rises whenever the pixels change.
    pub fn revision(&self) -> u64 {
        1
    }
}
