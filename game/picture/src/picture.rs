//! The output of the painter: quads, and mouse targets.

use crate::Colour;

/// Width and height in physical pixels. Either may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

/// A piece of the atlas on the screen. Its point (u, v), each from 0 to 1, lands on `origin + u * across + v * down`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub origin: [f32; 2],
    pub across: [f32; 2],
    pub down: [f32; 2],
    /// Left, top, width and height in the atlas, in its pixels.
    pub source: [f32; 4],
    /// Multiplies the atlas. See [`Colour::premultiplied`].
    pub tint: Colour,
    pub mode: DrawMode,
}

/// The least that a GPU must do for a quad. Doing more looks the same, but a software GPU pays for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawMode {
    /// Filter and blend.
    Smooth,
    /// Only blend: each pixel is one texel.
    Exact,
    /// Only copy: each pixel is one texel, and hides what is behind it.
    Opaque,
}

impl Quad {
    /// Its size on the screen, in pixels.
    pub fn area(&self) -> f32 {
        (self.across[0] * self.down[1] - self.across[1] * self.down[0]).abs()
    }
}

/// One whole screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: Size,
    /// The ground, which lies behind everything.
    pub clear: Colour,
    /// Back to front. They refer to the atlas as it is until the next picture is painted.
    pub quads: Vec<Quad>,
    /// The parts of the menu that can be clicked, back to front.
    pub targets: Vec<Target>,
    /// The first row that the menu shows. Keep it in [`Menu::scroll`](crate::Menu::scroll).
    pub scroll: usize,
}

impl Picture {
    /// The part of the menu under the mouse.
    pub fn hit(&self, [x, y]: [f32; 2]) -> Option<Hit> {
        self.targets.iter().rev().find_map(|&Target { area: [left, top, width, height], hit }| {
            let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
            inside.then_some(match hit {
                Hit::Slider { item, .. } => Hit::Slider { item, share: (x - left) / width },
                other => other,
            })
        })
    }
}

/// A part of a menu, and where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// Left, top, width and height on the screen.
    pub area: [f32; 4],
    pub hit: Hit,
}

/// A part of a menu. Items are numbered as in [`Menu::selected`](crate::Menu::selected).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    /// A row or a card.
    Item(usize),
    /// The left arrow of a choice.
    Previous(usize),
    /// The right arrow of a choice.
    Next(usize),
    /// A slider, this far along from 0 to 1.
    Slider { item: usize, share: f32 },
}

impl Hit {
    /// The row or card that it belongs to.
    pub fn item(self) -> usize {
        let (Self::Item(item) | Self::Previous(item) | Self::Next(item) | Self::Slider { item, .. }) = self;
        item
    }
}
