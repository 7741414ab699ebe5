//! Collects quads. Callers speak in units, and whatever is off the screen is dropped here.

mod figure;
mod prose;
mod shapes;
mod text;

pub use figure::{Coat, Puppet};
pub use text::{Align, Style};

use crate::area::Area;
use crate::art::{Sprite, Studio};
use crate::lens::Lens;
use crate::motif::Motif;
use crate::palette::Palette;
use crate::{Colour, Finish, Quad};
use glam::{Affine2, Vec2};
use labrys_figures::Figures;

/// Below this, a quad would not change a pixel.
const FAINTEST: f32 = 0.002;

pub struct Canvas<'a> {
    pub studio: &'a mut Studio,
    pub figures: &'a Figures,
    pub palette: &'static Palette,
    pub lens: Lens,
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
        self.lens.view()
    }

    pub fn stamp(&mut self, Stamp { motif, at, stretch, turn, tint }: Stamp) {
        let placing = Affine2::from_scale_angle_translation(stretch, -turn, self.lens.to_screen(at));
        self.place(self.sprite(motif), placing, tint);
    }

    /// Stretches a sprite over an area.
    pub fn spread(&mut self, sprite: Sprite, area: Area, tint: Colour) {
        let pixels = self.lens.snap(area);
        self.spread_within(sprite, pixels, pixels, tint);
    }

    /// The part of a motif that lies within `window`.
    pub fn crop(&mut self, motif: Motif, at: Vec2, window: Area, tint: Colour) {
        self.crop_pixels(self.sprite(motif), self.lens.to_screen(at).round(), self.lens.snap(window), tint);
    }

    /// Covers an area with repeats of a motif, one of which has its top left corner on `anchor`.
    pub fn tile(&mut self, motif: Motif, anchor: Vec2, area: Area, tint: Colour) {
        let Some(window) = area.meet(self.view()).map(|seen| self.lens.snap(seen)) else { return };
        let period = (motif.period() * self.lens.scale).round().max(Vec2::ONE);
        let first = window.min - (window.min - self.lens.to_screen(anchor).round()).rem_euclid(period);
        let count = ((window.max - first) / period).ceil().as_uvec2();
        for (column, row) in (0..count.y).flat_map(|row| (0..count.x).map(move |column| (column, row))) {
            let corner = first + period * Vec2::new(column as f32, row as f32);
            if let Some(cell) = window.meet(Area::between(corner, corner + period)) {
                self.crop_pixels(self.sprite(motif), corner, cell, tint);
            }
        }
    }

    pub fn sprite(&self, motif: Motif) -> Sprite {
        self.studio.baked.motifs.get(motif as usize).copied().unwrap_or_default()
    }

    /// `placing` takes the sprite's pixels, counted from its pivot, to the screen's.
    pub fn place(&mut self, sprite: Sprite, placing: Affine2, tint: Colour) {
        let (across, down) = (placing.x_axis * sprite.size.x, placing.y_axis * sprite.size.y);
        self.push(sprite, placing.transform_point2(sprite.offset), across, down, tint);
    }

    /// Stretches a sprite over some pixels, and draws the part of it that is within a window of pixels.
    pub fn spread_within(&mut self, sprite: Sprite, pixels: Area, window: Area, tint: Colour) {
        if let Some(shown) = window.meet(pixels) {
            let (density, size) = (sprite.size / pixels.size(), shown.size());
            let part =
                Sprite { corner: sprite.corner + (shown.min - pixels.min) * density, size: size * density, ..sprite };
            self.push(part, shown.min, size.with_y(0.0), size.with_x(0.0), tint);
        }
    }

    fn crop_pixels(&mut self, sprite: Sprite, pivot: Vec2, window: Area, tint: Colour) {
        let corner = pivot + sprite.offset;
        self.spread_within(sprite, Area::between(corner, corner + sprite.size), window, tint);
    }

    fn push(&mut self, sprite: Sprite, origin: Vec2, across: Vec2, down: Vec2, tint: Colour) {
        let reach = (across.abs() + down.abs()) / 2.0;
        let from_middle = origin + (across + down - self.lens.screen) / 2.0;
        let seen = from_middle.abs().cmplt(reach + self.lens.screen / 2.0).all();
        if seen && tint.alpha > FAINTEST && sprite.size.x > 0.0 && across.perp_dot(down).is_normal() {
            let source = [sprite.corner.x, sprite.corner.y, sprite.size.x, sprite.size.y];
            let finish = finish(sprite, origin, across, down, tint);
            self.quads.push(Quad {
                origin: origin.into(),
                across: across.into(),
                down: down.into(),
                source,
                tint,
                finish,
            });
        }
    }
}

fn finish(sprite: Sprite, origin: Vec2, across: Vec2, down: Vec2, tint: Colour) -> Finish {
    let same = |one: Vec2, other: Vec2| one.abs_diff_eq(other, 0.01);
    let shift = origin - sprite.corner;
    let exact =
        same(across, sprite.size.with_y(0.0)) && same(down, sprite.size.with_x(0.0)) && same(shift, shift.round());
    match (exact || sprite.plain, sprite.opaque && tint.alpha >= 1.0) {
        (false, _) => Finish::Smooth,
        (true, false) => Finish::Exact,
        (true, true) => Finish::Opaque,
    }
}
