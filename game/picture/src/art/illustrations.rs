//! Drawings that are large or seldom shown. Unlike a motif, each is baked when it is first drawn, and at that size.

use super::{ArtCache, MARGIN, Sprite, UNIT, load_sheet};
use crate::{Canvas, Colour};
use glam::{Affine2, Vec2};
use labrys_figures::{Inks, Sheet};

/// A group in an SVG file of the assets.
#[derive(Clone, PartialEq)]
pub struct Illustration {
    file: &'static str,
    id: String,
    inks: Inks,
}

/// The files that have been parsed, and the sprites that have been cut from them with their pixels to a unit.
#[derive(Default)]
pub struct IllustrationCache {
    sheets: Vec<((&'static str, Inks), Sheet)>,
    sprites: Vec<((Illustration, u32), Sprite)>,
}

impl Illustration {
    pub fn new(file: &'static str, id: impl Into<String>) -> Self {
        Self { file, id: id.into(), inks: Inks::BLACK_FIGURE }
    }

    /// A portrait, a medal or the shard.
    pub fn icon(id: &str) -> Self {
        Self::new("story/icons.svg", id)
    }

    pub fn in_inks(self, inks: Inks) -> Self {
        Self { inks, ..self }
    }
}

impl ArtCache {
    fn illustration(&mut self, wanted: Illustration, density: u32) -> Option<Sprite> {
        let IllustrationCache { sheets, sprites } = &mut self.baked.illustrations;
        let (source, key) = ((wanted.file, wanted.inks), (wanted, density));
        if let Some((_, sprite)) = sprites.iter().find(|(known, _)| *known == key) {
            return Some(*sprite);
        }
        if sheets.iter().all(|(known, _)| *known != source) {
            sheets.push((source, load_sheet(source.0, &source.1).ok()?));
        }
        let (_, sheet) = sheets.iter().find(|(known, _)| *known == source)?;
        let sprite = self.atlas.store(&sheet.cut_out(&key.0.id, density as f32 / UNIT, MARGIN)?);
        sprites.push((key, sprite));
        Some(sprite)
    }
}

impl Canvas<'_> {
    /// Draws an illustration with its origin on a point. A negative size mirrors it.
    pub fn illustrate(&mut self, illustration: Illustration, at: Vec2, size: f32, tint: Colour) {
        let density = (size.abs() * self.viewport.scale).round().max(1.0) as u32;
        if let Some(sprite) = self.art.illustration(illustration, density) {
            let (mirror, origin) = (Vec2::new(size.signum(), 1.0), self.viewport.to_screen(at).round());
            self.place(sprite, Affine2::from_scale_angle_translation(mirror, 0.0, origin), tint);
        }
    }
}
