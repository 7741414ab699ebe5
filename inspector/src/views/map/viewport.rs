use super::projection::Projection;
use labrys_core::{Rect as Area, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

type Look = (char, Style);

/// Paints shapes of the world, and gives back the cells that they took.
pub struct Viewport<'b> {
    pub projection: Projection,
    pub buffer: &'b mut Buffer,
}

impl Viewport<'_> {
    pub fn fill(&mut self, area: Area, look: Look) -> Rect {
        let (from, to) = self.projection.cover(area);
        self.paint(self.projection.clip(from, to), look)
    }

    pub fn fill_floor(&mut self, area: Area, look: Look) -> Rect {
        let (from, to) = self.projection.cover_floor(area);
        self.paint(self.projection.clip(from, to), look)
    }

    pub fn dot(&mut self, point: Vec2, look: Look) -> Rect {
        let cell = self.projection.cell(point).floor();
        self.paint(self.projection.clip(cell, cell + 1.0), look)
    }

    pub fn paint(&mut self, cells: Rect, (glyph, style): Look) -> Rect {
        for position in cells.positions() {
            self.buffer[position].reset();
            self.buffer[position].set_char(glyph).set_style(style);
        }
        cells
    }

    pub fn ring(&mut self, centre: Vec2, radius: f64, look: Look) {
        let dots = (radius * self.projection.scale.x * 2.0).clamp(8.0, 2_000.0) as u32;
        for dot in 0..dots {
            let angle = std::f64::consts::TAU * (f64::from(dot) + 0.5) / f64::from(dots);
            self.dot(centre + Vec2::from_angle(angle) * radius, look);
        }
    }

    /// Writes above a box, in the lowest row that is clear of the labels so far.
    pub fn label(&mut self, area: Area, text: Span, labels: &mut Vec<Rect>) {
        let (from, to) = self.projection.cover(area);
        let width = text.width() as f64;
        let left = ((from.x + to.x - width) / 2.0).floor().min(self.projection.size.x - width).max(0.0);
        let row =
            |up: f64| self.projection.clip(Vec2::new(left, from.y - up), Vec2::new(left + width, from.y - up + 1.0));
        let clear = |cells: &Rect| labels.iter().all(|label| !label.outer(Margin::new(1, 0)).intersects(*cells));
        if let Some(cells) = [1.0, 2.0, 3.0].map(row).into_iter().find(clear).filter(|cells| !cells.is_empty()) {
            labels.push(self.paint(cells, (' ', Style::new())));
            self.buffer.set_span(cells.x, cells.y, &text, cells.width);
        }
    }
}
