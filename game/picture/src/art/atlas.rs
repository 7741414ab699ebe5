//! The texture atlas.

use crate::Size;
use crate::colour::to_byte;
use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use resvg::tiny_skia::PremultipliedColorU8 as Texel;

/// The longest side that every GPU of ggez takes. The atlas grows downwards until it is this tall.
pub const LONGEST_SIDE: u32 = 8192;
/// Clear pixels round each image, so that filtering never reaches its neighbour.
const GUTTER: u32 = 1;

/// The one texture that every quad is cut from.
pub struct Atlas {
    size: Size,
    pixels: Vec<u8>,
    shelves: AtlasAllocator,
    revision: u64,
    /// Whether an image did not fit.
    pub(crate) overflowed: bool,
}

/// An image in the atlas.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    /// Its top left corner in the atlas.
    pub corner: Vec2,
    /// In pixels. It is 0 if the image did not fit.
    pub size: Vec2,
    /// From its pivot to its top left corner, in pixels.
    pub offset: Vec2,
    /// Whether every texel is opaque.
    pub opaque: bool,
    /// Whether neighbouring texels are so alike that filtering adds nothing.
    pub plain: bool,
}

impl Atlas {
    /// It may differ from one revision to the next.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Premultiplied RGBA, top row first.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Rises whenever the pixels change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn new(width: u32, revision: u64) -> Self {
        let shelves = AtlasAllocator::new(size2(width as i32, LONGEST_SIDE as i32));
        let pixels = vec![0; width as usize * 4];
        Self { size: Size { width, height: 1 }, pixels, shelves, revision, overflowed: false }
    }

    pub(crate) fn store(&mut self, image: &labrys_figures::Sprite) -> Sprite {
        let (offset, image) = (image.offset, &image.pixmap);
        let size = UVec2::new(image.width(), image.height());
        self.store_with(size, offset, |x, y| image.pixels()[(y * size.x + x) as usize])
    }

    /// Stores a white image of these opacities.
    pub(crate) fn store_mask(&mut self, size: UVec2, offset: Vec2, opacity: impl Fn(u32, u32) -> f32) -> Sprite {
        self.store_with(size, offset, |x, y| {
            let alpha = to_byte(opacity(x, y));
            Texel::from_rgba(alpha, alpha, alpha, alpha).unwrap_or(Texel::TRANSPARENT)
        })
    }

    pub(crate) fn store_with(&mut self, size: UVec2, offset: Vec2, pixel: impl Fn(u32, u32) -> Texel) -> Sprite {
        let padded = (size + 2 * GUTTER).as_ivec2();
        let Some(place) = self.shelves.allocate(size2(padded.x, padded.y)) else {
            self.overflowed = true;
            return Sprite::default();
        };
        let corner = UVec2::new(place.rectangle.min.x as u32, place.rectangle.min.y as u32) + GUTTER;
        self.size.height = self.size.height.max(corner.y + size.y + GUTTER);
        self.pixels.resize(self.size.width as usize * self.size.height as usize * 4, 0);
        let first = (size.min_element() > 0).then(|| pixel(0, 0));
        let (mut opaque, mut plain) = (true, true);
        for y in 0..size.y {
            let start = ((corner.y + y) * self.size.width + corner.x) as usize * 4;
            for (x, texel) in (0..size.x).zip(self.pixels[start..].as_chunks_mut().0) {
                let colour = pixel(x, y);
                (opaque, plain) = (opaque && colour.is_opaque(), plain && Some(colour) == first);
                *texel = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
            }
        }
        self.revision += 1;
        Sprite { corner: corner.as_vec2(), size: size.as_vec2(), offset, opaque, plain }
    }
}

impl Sprite {
    /// The same image less a border, which filtering may still read.
    pub fn inset(self, border: Vec2) -> Self {
        let size = (self.size - 2.0 * border).max(Vec2::ZERO);
        Self { corner: self.corner + border, size, offset: self.offset + border, ..self }
    }
}
