//! Collects quads. Callers give positions in units, and whatever is off the screen is dropped here.

mod figure;
mod paragraph;
mod shapes;
mod text;

pub use figure::{BakedFigure, Tint};
pub use text::{Align, Style};

use crate::art::{ArtCache, Sprite};
use crate::{Area, Colour, DrawMode, Motif, Palette, Quad, Viewport};
use glam::{Affine2, Vec2};
use labrys_figures::Figures;

/// Below this, a quad would not change a pixel.
const MIN_ALPHA: f32 = 0.002;

pub struct Canvas<'a> {
    pub art: &'a mut ArtCache,
    pub figures: &'a Figures,
    pub palette: &'static Palette,
    pub viewport: Viewport,
    pub quads: Vec<Quad>,
}

/// A motif and how to place it.
#[derive(Clone, Copy)]
pub struct Stamp {
    motif: Motif,
    at: Vec2,
    stretch: Vec2,
    turn: f32,
    tint: Colour,
}

impl Motif {
    pub fn at(self, at: Vec2) -> Stamp {
        Stamp { motif: self, at, stretch: Vec2::ONE, turn: 0.0, tint: Colour::WHITE }
    }
}

impl Stamp {
    pub fn sized(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// A negative factor mirrors it.
    pub fn stretched(self, wide: f32, tall: f32) -> Self {
        Self { stretch: self.stretch * Vec2::new(wide, tall), ..self }
    }

    /// In radians, anticlockwise.
    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }
}

impl Canvas<'_> {
    /// What the screen shows, in units.
    pub fn view(&self) -> Area {
        self.viewport.view()
    }

    pub fn stamp(&mut self, Stamp { motif, at, stretch, turn, tint }: Stamp) {
        let placing = Affine2::from_scale_angle_translation(stretch, -turn, self.viewport.to_screen(at));
        self.place(self.sprite(motif), placing, tint);
    }

    /// Stretches a sprite over an area.
    pub fn stretch(&mut self, sprite: Sprite, area: Area, tint: Colour) {
        let pixels = self.viewport.snap(area);
        self.stretch_within(sprite, pixels, pixels, tint);
    }

    /// The part of a motif that lies within `window`.
    pub fn crop(&mut self, motif: Motif, at: Vec2, window: Area, tint: Colour) {
        self.crop_pixels(self.sprite(motif), self.viewport.to_screen(at).round(), self.viewport.snap(window), tint);
    }

    /// Covers an area with repeats of a motif, one of which has its top left corner on `anchor`.
    pub fn tile(&mut self, motif: Motif, anchor: Vec2, area: Area, tint: Colour) {
        let Some(window) = area.intersect(self.view()).map(|visible| self.viewport.snap(visible)) else { return };
        let period = (motif.period() * self.viewport.scale).round().max(Vec2::ONE);
        let first = window.min - (window.min - self.viewport.to_screen(anchor).round()).rem_euclid(period);
        let count = ((window.max - first) / period).ceil().as_uvec2();
        for (column, row) in (0..count.y).flat_map(|row| (0..count.x).map(move |column| (column, row))) {
            let corner = first + period * Vec2::new(column as f32, row as f32);
            if let Some(cell) = window.intersect(Area::between(corner, corner + period)) {
                self.crop_pixels(self.sprite(motif), corner, cell, tint);
            }
        }
    }

    pub fn sprite(&self, motif: Motif) -> Sprite {
        self.art.baked.motifs.get(motif as usize).copied().unwrap_or_default()
    }

    /// `placing` takes the sprite's pixels, counted from its pivot, to the screen's.
    pub fn place(&mut self, sprite: Sprite, placing: Affine2, tint: Colour) {
        let (across, down) = (placing.x_axis * sprite.size.x, placing.y_axis * sprite.size.y);
        self.push(sprite, placing.transform_point2(sprite.offset), across, down, tint);
    }

    /// Stretches a sprite over some pixels, and draws the part of it that is within a window of pixels.
    pub fn stretch_within(&mut self, sprite: Sprite, pixels: Area, window: Area, tint: Colour) {
        if let Some(shown) = window.intersect(pixels) {
            let (density, size) = (sprite.size / pixels.size(), shown.size());
            let part =
                Sprite { corner: sprite.corner + (shown.min - pixels.min) * density, size: size * density, ..sprite };
            self.push(part, shown.min, size.with_y(0.0), size.with_x(0.0), tint);
        }
    }

    fn crop_pixels(&mut self, sprite: Sprite, pivot: Vec2, window: Area, tint: Colour) {
        let corner = pivot + sprite.offset;
        self.stretch_within(sprite, Area::between(corner, corner + sprite.size), window, tint);
    }

    fn push(&mut self, sprite: Sprite, origin: Vec2, across: Vec2, down: Vec2, tint: Colour) {
        let reach = (across.abs() + down.abs()) / 2.0;
        let from_middle = origin + (across + down - self.viewport.screen) / 2.0;
        let visible = from_middle.abs().cmplt(reach + self.viewport.screen / 2.0).all();
        if visible && tint.alpha > MIN_ALPHA && sprite.size.x > 0.0 && across.perp_dot(down).is_normal() {
            let source = [sprite.corner.x, sprite.corner.y, sprite.size.x, sprite.size.y];
            let mode = mode(sprite, origin, across, down, tint);
            let [origin, across, down] = [origin, across, down].map(Vec2::into);
            self.quads.push(Quad { origin, across, down, source, tint, mode });
        }
    }
}

fn mode(sprite: Sprite, origin: Vec2, across: Vec2, down: Vec2, tint: Colour) -> DrawMode {
    let same = |one: Vec2, other: Vec2| one.abs_diff_eq(other, 0.01);
    let shift = origin - sprite.corner;
    let exact =
        same(across, sprite.size.with_y(0.0)) && same(down, sprite.size.with_x(0.0)) && same(shift, shift.round());
    match (exact || sprite.plain, sprite.opaque && tint.alpha >= 1.0) {
        (false, _) => DrawMode::Smooth,
        (true, false) => DrawMode::Exact,
        (true, true) => DrawMode::Opaque,
    }
}
