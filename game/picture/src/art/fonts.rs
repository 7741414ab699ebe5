//! Letters: our inscription capitals, and Noto Sans for everything else. Each is the other's fallback.

use super::{Atlas, MARGIN, Sprite, UNIT, load_sheet};
use ab_glyph::{Font, FontRef, ScaleFont};
use glam::{UVec2, Vec2};
use labrys_core::Refusal;
use labrys_figures::{Inks, Sheet};

/// Noto's line height over the height of its capitals.
const LINE_TO_CAPITAL: f32 = 1.907;
/// Of the inscription, as shares of its height.
const TRACKING: f32 = 0.17;
const DIGIT_WIDTH: f32 = 0.64;
const SPACE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    Inscription,
}

/// A white letter, pivoted on the left end of its baseline.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glyph {
    pub sprite: Sprite,
    /// In pixels.
    pub advance: f32,
}

pub struct Fonts {
    plain: FontRef<'static>,
    bold: FontRef<'static>,
    capitals: Sheet,
}

impl Fonts {
    pub fn load() -> Result<Self, Refusal> {
        Ok(Self {
            plain: FontRef::try_from_slice(notosans::REGULAR_TTF).map_err(Refusal::new)?,
            bold: FontRef::try_from_slice(notosans::BOLD_TTF).map_err(Refusal::new)?,
            capitals: load_sheet("lettering/capitals.svg", &Inks::BLACK_FIGURE)?,
        })
    }

    /// A letter of a face whose capitals are `height` pixels tall.
    pub fn bake(&self, letter: char, face: Face, height: f32, atlas: &mut Atlas) -> Glyph {
        let font = if face == Face::Plain { &self.plain } else { &self.bold };
        let inscribed = face == Face::Inscription || font.glyph_id(letter).0 == 0;
        let capital = if inscribed { self.bake_capital(letter, height, atlas) } else { None };
        capital.unwrap_or_else(|| bake_from_font(font, letter, height, atlas))
    }

    /// What a letter is stored as. All those that no face has share one box, so that no text can fill the atlas.
    pub fn cache_key(&self, letter: char) -> char {
        let drawn = || self.capitals.0.node_by_id(&id(letter)).is_some();
        if letter.is_ascii() || self.plain.glyph_id(letter).0 != 0 || drawn() { letter } else { char::MAX }
    }

    fn bake_capital(&self, letter: char, height: f32, atlas: &mut Atlas) -> Option<Glyph> {
        if letter == ' ' {
            return Some(Glyph { advance: SPACE * height, ..Glyph::default() });
        }
        let mut image = self.capitals.cut_out(&id(letter), height / UNIT, MARGIN)?;
        let drawn = image.pixmap.width() as f32 - 2.0 * MARGIN;
        // Digits are all as wide, so that a running clock does not jitter.
        let width = if letter.is_ascii_digit() { DIGIT_WIDTH * height } else { drawn };
        let advance = width + TRACKING * height;
        image.offset.x = ((advance - drawn) / 2.0).round() - MARGIN;
        Some(Glyph { sprite: atlas.store(&image), advance })
    }
}

fn id(letter: char) -> String {
    format!("u{:04X}", u32::from(letter))
}

fn bake_from_font(font: &FontRef, letter: char, height: f32, atlas: &mut Atlas) -> Glyph {
    let font = font.as_scaled(height * LINE_TO_CAPITAL);
    let glyph = font.scaled_glyph(letter);
    let advance = font.h_advance(glyph.id);
    let sprite = font.outline_glyph(glyph).map(|outline| {
        let bounds = outline.px_bounds();
        let size = UVec2::new(bounds.width() as u32, bounds.height() as u32);
        let mut cover = vec![0.0; size.element_product() as usize];
        outline.draw(|x, y, share| cover[(y * size.x + x) as usize] = share);
        atlas.store_mask(size, Vec2::new(bounds.min.x, bounds.min.y), |x, y| cover[(y * size.x + x) as usize])
    });
    Glyph { sprite: sprite.unwrap_or_default(), advance }
}
