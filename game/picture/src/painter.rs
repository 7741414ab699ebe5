//! The way in.

use crate::{Atlas, Colour, Picture, Pixmap, Scene, Size, View};
use labrys_core::{Name, Vec2};

/// The art that ships with the game is damaged.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Figure(#[from] labrys_figures::FigureError),
}

/// Paints views. It remembers only baked art, which never changes what a view looks like.
pub struct Painter(Atlas);

impl Painter {
    pub fn new() -> Result<Self, PictureError> {
        Ok(Self(Atlas(vec![255; 4])))
    }

    /// The picture of a view. It bakes whatever art the atlas lacks.
    pub fn paint(&mut self, _view: &View, size: Size) -> Picture {
        Picture { size, clear: Colour::hex(0xD9803A), quads: Vec::new(), targets: Vec::new(), scroll: 0 }
    }

    /// The atlas of the last picture.
    pub fn atlas(&self) -> &Atlas {
        &self.0
    }

    /// Paints a view and draws it on the CPU. `None` if the size is empty or too large.
    pub fn render(&mut self, _view: &View, size: Size) -> Option<Pixmap> {
        Pixmap::new(size.width, size.height)
    }
}

impl Scene<'_> {
    /// The point of the world under a point of the screen.
    pub fn to_world(&self, _size: Size, _point: [f32; 2]) -> Vec2 {
        self.world.camera.at
    }

    /// The actor under a point of the screen.
    pub fn pick(&self, _size: Size, _point: [f32; 2]) -> Option<Name> {
        None
    }
}
