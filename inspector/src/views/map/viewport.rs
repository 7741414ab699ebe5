//! Maps units of the world to cells of the screen.

use labrys_core::world::Actor;
use labrys_core::{Rect as Area, Vec2, World};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

type Look = (char, Style);

pub struct Viewport<'b> {
    buffer: &'b mut Buffer,
    area: Rect,
    /// Columns and rows for a unit. A cell is about twice as tall as it is wide.
    scale: Vec2,
    /// The upper left corner, in whole cells from the world's origin.
    corner: Vec2,
}

impl<'b> Viewport<'b> {
    pub fn new(world: &World, followed: Option<&Actor>, zoom: i32, area: Rect, buffer: &'b mut Buffer) -> Self {
        let scale = Vec2::new(2.0, 1.0) * 2_f64.powi(zoom + i32::from(area.height >= 32));
        let size = Vec2::new(area.width.into(), area.height.into());
        let feet = followed.map_or(world.camera.at, |actor| actor.body.at) * scale;
        let bounds = world.terrain.bounds();
        let (least, most) = (bounds.min * scale - Vec2::X * 2.0, bounds.max * scale + Vec2::X * 2.0);
        let left = (feet.x - size.x / 2.0).min(most.x - size.x).max(least.x);
        // Height moves in steps of half a screen, so that the ground holds still through a jump.
        let step = (size.y / 2.0).floor().max(3.0);
        let floor = world.level.start.y * scale.y;
        let storey = floor + ((feet.y - floor + 0.01) / step).floor() * step;
        let bottom = (storey - (size.y / 6.0).floor().max(1.0)).max(least.y);
        Self { buffer, area, scale, corner: Vec2::new(left.round(), bottom.round() + size.y) }
    }

    /// The part of the world that shows.
    pub fn seen(&self) -> Area {
        let size = Vec2::new(self.area.width.into(), self.area.height.into());
        let min = Vec2::new(self.corner.x, self.corner.y - size.y);
        Area { min: min / self.scale, max: (min + size) / self.scale }
    }

    fn cell(&self, point: Vec2) -> Vec2 {
        (point * self.scale - self.corner) * Vec2::new(1.0, -1.0)
    }

    /// The part of a block of cells that is on screen.
    fn clip(&self, from: Vec2, to: Vec2) -> Rect {
        let size = Vec2::new(self.area.width.into(), self.area.height.into());
        let (from, to) = (from.clamp(Vec2::ZERO, size), to.clamp(Vec2::ZERO, size));
        Rect::new(
            self.area.x + from.x as u16,
            self.area.y + from.y as u16,
            (to.x - from.x) as u16,
            (to.y - from.y) as u16,
        )
    }

    /// Whole cells for a box. Their number depends only on its size, so that it does not flicker as it moves.
    fn cover(&self, area: Area) -> (Vec2, Vec2) {
        let size = (area.size() * self.scale).round().max(Vec2::ONE);
        let (centre, thin) = (self.cell(area.centre()), area.size().y * self.scale.y < 1.0);
        let bottom = if thin { centre.y.floor() + 1.0 } else { self.cell(area.min).y.round() };
        let from = Vec2::new((centre.x - size.x / 2.0).round(), bottom - size.y);
        (from, from + size)
    }

    pub fn fill(&mut self, area: Area, look: Look) -> Rect {
        let (from, to) = self.cover(area);
        self.paint(self.clip(from, to), look)
    }

    pub fn dot(&mut self, point: Vec2, look: Look) -> Rect {
        let cell = self.cell(point).floor();
        self.paint(self.clip(cell, cell + 1.0), look)
    }

    pub fn paint(&mut self, cells: Rect, (glyph, style): Look) -> Rect {
        for position in cells.positions() {
            self.buffer[position].reset();
            self.buffer[position].set_char(glyph).set_style(style);
        }
        cells
    }

    pub fn ring(&mut self, centre: Vec2, radius: f64, look: Look) {
        let dots = (radius * self.scale.x * 2.0).clamp(8.0, 2_000.0) as u32;
        for dot in 0..dots {
            let angle = std::f64::consts::TAU * (f64::from(dot) + 0.5) / f64::from(dots);
            self.dot(centre + Vec2::from_angle(angle) * radius, look);
        }
    }

    /// Writes above a box.
    pub fn label(&mut self, area: Area, text: Span) {
        let (from, to) = self.cover(area);
        let width = text.width() as f64;
        let left = ((from.x + to.x - width) / 2.0).floor().min(f64::from(self.area.width) - width).max(0.0);
        let cells = self.clip(Vec2::new(left, from.y - 1.0), Vec2::new(left + width, from.y));
        if !self.paint(cells, (' ', Style::new())).is_empty() {
            self.buffer.set_span(cells.x, cells.y, &text, cells.width);
        }
    }
}
