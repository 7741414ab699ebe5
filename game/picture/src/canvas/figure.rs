//! A posed figure.

use super::Canvas;
use crate::Colour;
use crate::art::Sprite;
use glam::{Affine2, Mat2, Vec2};
use labrys_figures::{Figure, Inks, Motion, Placed};
use std::sync::Arc;

/// Parts are baked this much larger than they are drawn, so that they stay sharp when they turn.
const OVERSAMPLING: f32 = 1.35;
/// The tallest that a figure is baked, in pixels.
const TALLEST: f32 = 900.0;

/// A figure that is baked at one size.
#[derive(Clone)]
pub struct BakedFigure<'a> {
    pub figure: &'a Figure,
    /// In units.
    height: f32,
    /// Baked pixels to that height.
    density: f32,
    painted: Arc<[Sprite]>,
    /// White silhouettes of the parts. Empty unless it can be tinted.
    silhouettes: Arc<[Sprite]>,
}

/// A colour to draw a figure with.
#[derive(Clone, Copy)]
pub enum Tint {
    None,
    /// A colour over its paint.
    Over(Colour),
    /// A silhouette and no paint.
    Silhouette(Colour),
}

impl<'a> Canvas<'a> {
    /// The figure of this name, `height` units tall. A mod's that did not load has a stand-in.
    pub fn bake_figure(&mut self, name: &str, height: f32, inks: &Inks) -> Option<BakedFigure<'a>> {
        let figure = self.figures.find(name).or_else(|| self.figures.find(labrys_core::config::ENEMY_STAND_IN))?;
        let inks = &if *inks == self.palette.figures { figure.coloured(inks) } else { *inks };
        // In steps, so that a height that is being tuned does not fill the atlas.
        let density = ((height * self.viewport.scale * OVERSAMPLING).clamp(1.0, TALLEST) / 8.0).ceil() * 8.0;
        let painted = self.art.figure(figure, inks, density as u32);
        Some(BakedFigure { figure, height, density, painted, silhouettes: Arc::default() })
    }

    /// A figure in the act's inks that can also take a [`Tint`].
    pub fn tintable_figure(&mut self, name: &str, height: f32) -> Option<BakedFigure<'a>> {
        let baked = self.bake_figure(name, height, &self.palette.figures)?;
        let silhouettes = self.art.figure(baked.figure, &Inks::flat([u8::MAX; 3]), baked.density as u32);
        Some(BakedFigure { silhouettes, ..baked })
    }

    /// The same figure in other inks.
    pub fn repainted<'p>(&mut self, baked: &BakedFigure<'p>, inks: &Inks) -> BakedFigure<'p> {
        BakedFigure { painted: self.art.figure(baked.figure, inks, baked.density as u32), ..baked.clone() }
    }

    /// Draws a figure. `facing` is 1 for right and -1 for left.
    pub fn pose(&mut self, baked: &BakedFigure, motion: &Motion, feet: Vec2, facing: f32, tint: Tint) {
        self.parts(baked, baked.figure.pose(motion), feet, facing, tint);
    }

    /// Draws parts of a figure, wherever they have been placed.
    pub fn parts(&mut self, baked: &BakedFigure, all: impl Iterator<Item = Placed>, at: Vec2, facing: f32, tint: Tint) {
        let size = Vec2::new(facing, -1.0) * baked.height * self.viewport.scale;
        let to_screen = Affine2::from_mat2_translation(Mat2::from_diagonal(size), self.viewport.to_screen(at));
        let from_pixels = Affine2::from_scale(Vec2::new(1.0, -1.0) / baked.density);
        let (paint, cover) = match tint {
            Tint::None => (Some(Colour::WHITE), None),
            Tint::Over(colour) => (Some(Colour::WHITE), Some(colour)),
            Tint::Silhouette(colour) => (None, Some(colour)),
        };
        for placed in all {
            let placing = to_screen * placed.transform * from_pixels;
            for (sprites, colour) in [(&baked.painted, paint), (&baked.silhouettes, cover)] {
                if let Some((&sprite, colour)) = sprites.get(placed.part).zip(colour) {
                    self.place(sprite, placing, colour);
                }
            }
        }
    }
}
