//! A posed figure.

use super::Canvas;
use crate::Colour;
use crate::art::Sprite;
use glam::{Affine2, Mat2, Vec2};
use labrys_figures::{Figure, Motion, Palette as Inks};
use std::sync::Arc;

/// Parts are baked this much larger than they are drawn, so that they stay sharp when they turn.
const OVERSAMPLING: f32 = 1.35;
/// The tallest that a figure is baked, in pixels.
const TALLEST: f32 = 900.0;

/// A figure that is baked at one size.
#[derive(Clone)]
pub struct Puppet<'a> {
    figure: &'a Figure,
    /// In units.
    height: f32,
    /// Baked pixels to that height.
    density: f32,
    painted: Arc<[Sprite]>,
    /// Empty unless it was made ready for coats.
    blank: Arc<[Sprite]>,
}

/// What a figure is covered with.
#[derive(Clone, Copy)]
pub enum Coat {
    None,
    /// A colour over its paint.
    Over(Colour),
    /// A silhouette and no paint.
    Only(Colour),
}

impl<'a> Canvas<'a> {
    /// The figure of this name, `height` units tall.
    pub fn puppet(&mut self, name: &str, height: f32, inks: &Inks) -> Option<Puppet<'a>> {
        let figure = self.figures.find(name)?;
        // In steps, so that a height that is being tuned does not fill the atlas.
        let density = ((height * self.lens.scale * OVERSAMPLING).clamp(1.0, TALLEST) / 8.0).ceil() * 8.0;
        let painted = self.studio.figure(figure, inks, density as u32);
        Some(Puppet { figure, height, density, painted, blank: Arc::default() })
    }

    /// A puppet in the act's inks that can also wear a [`Coat`].
    pub fn coated_puppet(&mut self, name: &str, height: f32) -> Option<Puppet<'a>> {
        let puppet = self.puppet(name, height, &self.palette.figures)?;
        let blank = self.studio.figure(puppet.figure, &Inks::flat([u8::MAX; 3]), puppet.density as u32);
        Some(Puppet { blank, ..puppet })
    }

    /// The same puppet in other inks.
    pub fn repainted<'p>(&mut self, puppet: &Puppet<'p>, inks: &Inks) -> Puppet<'p> {
        Puppet { painted: self.studio.figure(puppet.figure, inks, puppet.density as u32), ..puppet.clone() }
    }

    /// `facing` is 1 for right and -1 for left.
    pub fn pose(&mut self, puppet: &Puppet, motion: &Motion, feet: Vec2, facing: f32, coat: Coat) {
        self.pose_apart(puppet, motion, feet, facing, coat, |part| part);
    }

    /// Like [`Self::pose`], with each part moved by `disturb`, which works in heights with y up.
    pub fn pose_apart(
        &mut self,
        puppet: &Puppet,
        motion: &Motion,
        feet: Vec2,
        facing: f32,
        coat: Coat,
        mut disturb: impl FnMut(Affine2) -> Affine2,
    ) {
        let size = Vec2::new(facing, -1.0) * puppet.height * self.lens.scale;
        let to_screen = Affine2::from_mat2_translation(Mat2::from_diagonal(size), self.lens.to_screen(feet));
        let from_pixels = Affine2::from_scale(Vec2::new(1.0, -1.0) / puppet.density);
        let (paint, cover) = match coat {
            Coat::None => (Some(Colour::WHITE), None),
            Coat::Over(colour) => (Some(Colour::WHITE), Some(colour)),
            Coat::Only(colour) => (None, Some(colour)),
        };
        for placed in puppet.figure.pose(motion) {
            let placing = to_screen * disturb(placed.transform) * from_pixels;
            for (parts, tint) in [(&puppet.painted, paint), (&puppet.blank, cover)] {
                if let Some((&sprite, tint)) = parts.get(placed.part).zip(tint) {
                    self.place(sprite, placing, tint);
                }
            }
        }
    }
}
