//! The title screen, lists, the choice of difficulty, and the panel that frames most screens.

use super::Page;
use super::rows::ROW;
use crate::palette::{CLAY, CREAM, GLAZE, GOLD};
use crate::{Align, Area, Keys, Motif, Palette, Style, Value};
use glam::Vec2;
use labrys_core::{level::Act, world::Stance};
use labrys_figures::Inks;

/// The room that a panel's borders and heading take above and below what it holds.
const HEAD: f32 = 2.25;
const FOOT: f32 = 1.05;
const TALLEST_PANEL: f32 = 13.4;

impl Page<'_, '_> {
    pub fn title(&mut self) {
        let (centre, floor, palette, seconds) = (self.centre(), self.floor(), self.canvas.palette, self.menu.seconds);
        self.figure(("hero", Stance::Idle), 5.4, Vec2::new(centre.x - 7.9, floor), &palette.figures, seconds);
        self.figure(("asterion", Stance::Idle), -6.2, Vec2::new(centre.x + 8.0, floor), &palette.figures, seconds);

        let logo = Vec2::new(centre.x, floor - 9.5);
        let style = Style { height: 2.0, ..Style::HEADING }.coloured(palette.ink).within(20.0);
        self.canvas.write(&self.menu.heading, logo + Vec2::new(0.07, 0.07), style.coloured(CREAM));
        let width = self.canvas.write(&self.menu.heading, logo, style);
        for side in [-1.0, 1.0] {
            let axe = Motif::Labrys.at(logo + Vec2::new(side * (width / 2.0 + 1.5), -0.35)).sized(0.8);
            self.canvas.stamp(axe.turned(-side * 0.2));
        }
        let caption = Style::STRONG.aligned(Align::Centre).coloured(palette.ink).within(12.0);
        self.canvas.write(&self.menu.caption, logo + Vec2::Y * 1.75, caption);

        let height = (self.menu.rows.len() as f32).min(7.0) * ROW;
        let rows = Area::around(Vec2::new(centre.x, floor - 3.6), 7.4, height);
        self.canvas.plate(rows.grown(0.35), 1.0);
        self.rows(rows);
    }

    pub fn list(&mut self) {
        let plain = self.menu.rows.iter().all(|row| row.value == Value::None);
        let inside = self.panel(self.centre(), if plain { 11.0 } else { 16.0 }, self.rows_height());
        self.rows(inside);
    }

    pub fn difficulty(&mut self, descriptions: &[String]) {
        const FIGURES: [(&str, f32); 3] = [("skeleton", 3.1), ("minotaur", 3.7), ("asterion", 4.3)];
        let inside = self.panel(self.centre(), 21.0, 8.8);
        for (item, ((row, description), (name, height))) in
            self.menu.rows.iter().zip(descriptions).zip(FIGURES).enumerate()
        {
            let area = Area::around(inside.point((item as f32 + 0.5) / 3.0, 0.5), 6.3, 8.4);
            let selected = item == self.menu.selected;
            self.card_background(area, item);
            let window = area.band(area.min.y, area.min.y + 5.8);
            self.canvas.fill(window, Palette::of(Act::Labyrinth).ground);
            let seconds = if selected { self.menu.seconds } else { 0.0 };
            self.figure((name, Stance::Idle), height, window.point(0.52, 1.0), &Inks::BLACK_FIGURE, seconds);
            self.canvas.fill(window, GLAZE.faded(if selected { 0.0 } else { 0.45 }));
            self.card_border(area, item);
            let style = Style { height: 0.55, ..Style::HEADING }.coloured(if selected { GOLD } else { CREAM });
            self.canvas.write(&row.label, window.point(0.5, 1.0) + Vec2::Y * 0.7, style);
            let words = self.canvas.wrap(description, &Keys::default(), Style::SMALL.within(5.5));
            self.canvas.write_paragraph(&words, area.point(0.5, 1.0) - Vec2::Y * 0.8);
        }
    }

    pub fn rows_height(&self) -> f32 {
        self.menu.rows.len() as f32 * ROW
    }

    /// A plate with meander borders, the heading and the caption. Returns the area for its contents.
    pub fn panel(&mut self, centre: Vec2, width: f32, contents: f32) -> Area {
        let style = Style::SMALL.coloured(CLAY.mixed(CREAM, 0.5)).within(width - 1.5);
        let caption = self.canvas.wrap(&self.menu.caption, &Keys::default(), style);
        let head = HEAD + caption.size().y + if self.menu.caption.is_empty() { 0.0 } else { 0.1 };
        let contents = contents.min(((TALLEST_PANEL - head - FOOT) / ROW).floor() * ROW);
        let panel = Area::around(centre, width + 0.5, head + contents + FOOT);
        self.canvas.plate(panel, 1.0);
        for top in [panel.min.y + 0.24, panel.max.y - 0.68] {
            let border = Area::new(panel.min.x + 0.28, top, width - 0.06, 0.5);
            self.canvas.tile(Motif::Meander, border.min, border, CLAY);
        }
        self.heading(panel.point(0.5, 0.0) + Vec2::Y * 1.47, width - 1.0);
        self.canvas.write_paragraph(&caption, panel.point(0.5, 0.0) + Vec2::Y * (HEAD - 0.1 + caption.size().y / 2.0));
        Area::new(panel.min.x + 0.6, panel.min.y + head, width - 0.7, contents)
    }
}
