//! One line of text.

use super::Canvas;
use crate::art::{Face, Glyph};
use crate::palette::{CREAM, GLAZE};
use crate::{Area, Colour};
use glam::{Affine2, Vec2};
use unicode_normalization::UnicodeNormalization;

/// The height of capitals, in pixels, below which text cannot be read.
const SMALLEST: f32 = 7.0;
/// More letters than any line has room for.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Where something of this width starts, if it is aligned on `x`.
    pub fn start(self, x: f32, width: f32) -> f32 {
        x - width * f32::from(self as u8) / 2.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    /// Of its capitals, in units.
    pub height: f32,
    pub colour: Colour,
    pub align: Align,
    /// A line that is wider than this is cut short.
    pub room: f32,
}

impl Style {
    pub const BODY: Self = Self { face: Face::Plain, height: 0.31, colour: CREAM, align: Align::Left, room: f32::MAX };
    pub const STRONG: Self = Self { face: Face::Bold, ..Self::BODY };
    pub const SMALL: Self = Self { height: 0.24, ..Self::BODY };
    pub const KEY: Self = Self { face: Face::Bold, colour: GLAZE, align: Align::Centre, ..Self::SMALL };
    pub const LABEL: Self = Self { face: Face::Inscription, height: 0.38, ..Self::BODY };
    pub const HEADING: Self = Self { height: 0.8, align: Align::Centre, ..Self::LABEL };

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.coloured(self.colour.faded(opacity))
    }
}

impl Canvas<'_> {
    /// Writes a line whose capitals are centred on `at.y`, and returns its width.
    pub fn write(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let (glyphs, width) = self.layout(text, style);
        let start = self.viewport.to_screen(at.with_x(style.align.start(at.x, width)));
        let mut pen = (start + Vec2::Y * self.capital(style) as f32 / 2.0).round();
        for glyph in glyphs {
            self.place(glyph.sprite, Affine2::from_translation(pen.round()), style.colour);
            pen.x += glyph.advance;
        }
        width
    }

    /// Writes a line with an outline round its letters, so that it can be read on anything.
    pub fn write_outlined(&mut self, text: &str, at: Vec2, style: Style, outline: Colour) {
        let reach = self.whole_pixels(0.055);
        for step in 0..8 {
            let aside = Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4) * reach;
            self.write(text, at + aside, style.coloured(outline.faded(style.colour.alpha.powi(3))));
        }
        self.write(text, at, style);
    }

    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        self.layout(text, style).1
    }

    pub fn key_width(&mut self, key: &str) -> f32 {
        (self.measure(key, Style::KEY.within(4.0)) + 0.34).max(0.56)
    }

    /// Draws a key cap from `left`, and returns its width.
    pub fn key(&mut self, key: &str, left: Vec2, opacity: f32) -> f32 {
        let width = self.key_width(key);
        let centre = left + Vec2::X * width / 2.0;
        let cap = Area::around(centre, width, 0.58);
        self.rounded_box(cap, GLAZE.faded(opacity));
        self.rounded_box(cap.grown(-self.whole_pixels(0.04)), CREAM.faded(opacity));
        self.write(key, centre, Style::KEY.within(4.0).faded(opacity));
        width
    }

    fn capital(&self, style: Style) -> u32 {
        (style.height * self.viewport.scale).max(SMALLEST).round() as u32
    }

    /// The glyphs of a line, and its width in units.
    fn layout(&mut self, text: &str, style: Style) -> (Vec<Glyph>, f32) {
        // Glyphs are only set side by side, so an accent that was typed apart has to join its letter first.
        let text: String = text.chars().take(LONGEST_LINE).nfc().collect();
        let text = labrys_core::text::printable(&text);
        let text = if style.face == Face::Inscription { text.to_uppercase().into() } else { text };
        let (height, room) = (self.capital(style), style.room * self.viewport.scale);
        let mut glyphs: Vec<_> = text.chars().map(|letter| self.art.glyph(letter, style.face, height)).collect();
        let mut width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
        if width > room {
            let dots = self.art.glyph('…', style.face, height);
            width += dots.advance;
            while width > room
                && let Some(last) = glyphs.pop()
            {
                width -= last.advance;
            }
            glyphs.push(dots);
        }
        (glyphs, width / self.viewport.scale)
    }
}
