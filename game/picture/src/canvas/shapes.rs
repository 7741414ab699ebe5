//! Boxes, lines and rings.

use super::Canvas;
use crate::art::Sprite;
use crate::palette::{CLAY, GLAZE, SOOT};
use crate::{Area, Colour, Motif};
use glam::Vec2;
use std::f32::consts::TAU;

/// The thickness of an incised line, in units.
pub const HAIRLINE: f32 = 0.04;

impl Canvas<'_> {
    pub fn fill(&mut self, area: Area, colour: Colour) {
        if let Some(visible) = area.intersect(self.view()) {
            self.stretch(self.art.baked.solid, visible, colour);
        }
    }

    /// A thickness rounded to whole pixels, and at least one.
    pub fn whole_pixels(&self, thickness: f32) -> f32 {
        (thickness * self.viewport.scale).round().max(1.0) / self.viewport.scale
    }

    /// A hairline just inside an area.
    pub fn outline(&mut self, area: Area, colour: Colour) {
        let inner = area.grown(-self.whole_pixels(HAIRLINE));
        self.fill(area.band(area.min.y, inner.min.y), colour);
        self.fill(area.band(inner.max.y, area.max.y), colour);
        self.fill(Area::between(inner.min.with_x(area.min.x), inner.point(0.0, 1.0)), colour);
        self.fill(Area::between(inner.point(1.0, 0.0), inner.max.with_x(area.max.x)), colour);
    }

    /// A dark panel with a thin border, as a background for text.
    pub fn plate(&mut self, area: Area, opacity: f32) {
        self.fill(area, GLAZE.faded(opacity));
        self.outline(area.grown(-0.08), CLAY.faded(opacity));
    }

    /// A bar that is filled to a share.
    pub fn gauge(&mut self, area: Area, share: f32, colour: Colour) {
        self.fill(area, SOOT.faded(colour.alpha));
        self.fill(area.filled(share), colour);
    }

    /// A box with round corners.
    pub fn rounded_box(&mut self, area: Area, colour: Colour) {
        let whole = self.sprite(Motif::Cap);
        let end = (whole.size.x / 3.0).floor();
        let width = (end * area.size().y / whole.size.y).min(area.size().x / 2.0);
        let from = [0.0, end, whole.size.x - end, whole.size.x];
        let to = [area.min.x, area.min.x + width, area.max.x - width, area.max.x];
        for (from, to) in from.windows(2).zip(to.windows(2)) {
            let (corner, size) = (whole.corner + Vec2::X * from[0], whole.size.with_x(from[1] - from[0]));
            let slice = Sprite { corner, size, ..whole };
            self.stretch(slice, Area::between(area.min.with_x(to[0]), area.max.with_x(to[1])), colour);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Colour) {
        let (from, to) = (self.viewport.to_screen(from), self.viewport.to_screen(to));
        let pixels = (thickness * self.viewport.scale).max(1.0);
        let lines = &self.art.baked.lines;
        let Some(&sprite) = lines.get(pixels.log2().round() as usize).or(lines.last()) else { return };
        let down = (to - from).normalize_or_zero().perp() * pixels * sprite.size.y / (sprite.size.y - 1.0);
        self.push(sprite, from - down / 2.0, to - from, down, colour);
    }

    /// Lines through these points, each a little too long so that the bends have no gaps.
    pub fn path(&mut self, points: &[Vec2], thickness: f32, colour: Colour) {
        for pair in points.windows(2) {
            let overlap = (pair[1] - pair[0]).normalize_or_zero() * thickness * 0.2 * colour.alpha.floor();
            self.line(pair[0] - overlap, pair[1] + overlap, thickness, colour);
        }
    }

    /// A share of a circle, from its top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, share: f32, thickness: f32, colour: Colour) {
        let steps = (radius.sqrt() * 32.0 * share).clamp(2.0, 128.0).ceil();
        let point = |step: u32| centre + Vec2::from_angle(TAU * (0.25 - share * step as f32 / steps)) * radius;
        self.path(&(0..=steps as u32).map(point).collect::<Vec<_>>(), thickness, colour);
    }
}
