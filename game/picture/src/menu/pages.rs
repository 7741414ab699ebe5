//! The title screen, lists, results and the ending.

use super::Page;
use super::rows::ROW;
use crate::palette::{CLAY, CREAM, GOLD, WINE};
use crate::{Align, Area, Keys, Motif, Stat, Style, Value};
use glam::Vec2;
use labrys_core::world::Stance;

/// The room that a panel's borders and heading take above and below what it holds.
const HEAD: f32 = 2.25;
const FOOT: f32 = 1.05;
const TALLEST_PANEL: f32 = 13.4;
const PROCESSION: [(&str, f32); 8] = [
    ("hero", 2.0),
    ("minotaur", 2.5),
    ("skeleton", 1.9),
    ("centaur", 2.4),
    ("medusa", 2.1),
    ("cerberus", 2.1),
    ("cyclops", 2.7),
    ("zeus", 2.7),
];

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

    pub fn results(&mut self, stats: &[Stat]) {
        let counted = stats.len() as f32 * ROW + 0.5;
        let inside = self.panel(self.centre(), 15.0, counted + self.rows_height());
        for (place, stat) in stats.iter().enumerate() {
            let middle = inside.point(0.5, 0.0) + Vec2::Y * (place as f32 + 0.5) * ROW;
            let colour = if stat.highlighted { GOLD } else { CREAM };
            self.canvas.write(&stat.label, middle - Vec2::X * 4.0, Style::BODY.coloured(colour).within(4.0));
            let style = Style::LABEL.aligned(Align::Right).coloured(colour).within(4.0);
            self.canvas.write(&stat.value, middle + Vec2::X * 4.0, style);
            for side in [-1.0, 1.0].into_iter().filter(|_| stat.highlighted) {
                self.canvas.stamp(Motif::Laurel.at(middle + Vec2::X * side * 4.3).stretched(side, 1.0).tinted(GOLD));
            }
        }
        let rule = inside.min.y + counted - 0.25;
        self.canvas.fill(inside.band(rule, rule + self.canvas.whole_pixels(0.03)), WINE);
        self.rows(inside.band(inside.min.y + counted, inside.max.y));
    }

    pub fn ending(&mut self, paragraphs: &[String]) {
        const STEP: f32 = 3.6;
        let (view, floor, inks) = (self.canvas.view(), self.floor(), self.canvas.palette.figures);
        let walked = self.menu.seconds * super::PACE;
        let first = (-walked / STEP).floor() as i32 - 1;
        for place in first..first + (view.size().x / STEP) as i32 + 4 {
            let (figure, height) = PROCESSION[(-place).rem_euclid(PROCESSION.len() as i32) as usize];
            let feet = Vec2::new(place as f32 * STEP + walked, floor);
            self.figure((figure, Stance::Walk), height, feet, &inks, self.menu.seconds);
        }
        let style = Style::BODY.within(20.0);
        let paragraph: Vec<_> = paragraphs.iter().map(|text| self.canvas.wrap(text, &Keys::default(), style)).collect();
        let told = paragraph.iter().map(|paragraph| paragraph.size().y + 0.1).sum::<f32>() + 0.15;
        let height = told + self.rows_height();
        let inside = self.panel(self.centre().with_y((floor - 3.2) / 2.0), 21.0, height);
        let mut top = inside.point(0.5, 0.0);
        for paragraph in &paragraph {
            self.canvas.write_paragraph(paragraph, top + Vec2::Y * paragraph.size().y / 2.0);
            top.y += paragraph.size().y + 0.1;
        }
        self.rows(Area::new(top.x - 4.5, inside.min.y + told, 9.0, inside.size().y - told));
    }

    fn rows_height(&self) -> f32 {
        self.menu.rows.len() as f32 * ROW
    }

    /// A plate with meander borders, the heading and the caption. Returns the area for its contents.
    fn panel(&mut self, centre: Vec2, width: f32, contents: f32) -> Area {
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
