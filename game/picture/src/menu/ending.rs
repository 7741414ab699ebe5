//! The totals and the credits, above a procession of the creatures.

use super::{PACE, Page};
use crate::palette::{CLAY, CREAM, GOLD};
use crate::{Align, Area, Stat, Style};
use glam::Vec2;
use labrys_core::world::Stance;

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
    pub fn totals(&mut self, stats: &[Stat]) {
        let inside = self.over_procession(2.4);
        for (place, stat) in stats.iter().enumerate() {
            let top = inside.point((place as f32 + 0.5) / stats.len() as f32, 0.0);
            let colour = if stat.highlighted { GOLD } else { CREAM };
            self.canvas.write(
                &stat.value,
                top + Vec2::Y * 0.8,
                Style { height: 0.62, ..Style::HEADING }.coloured(colour),
            );
            self.canvas.write(&stat.label, top + Vec2::Y * 1.65, Style::SMALL.aligned(Align::Centre).coloured(CLAY));
        }
    }

    pub fn credits(&mut self, stats: &[Stat]) {
        const LINE: f32 = 0.7;
        let inside = self.over_procession(stats.len() as f32 * LINE + 0.3);
        for (place, stat) in stats.iter().enumerate() {
            let gap = inside.point(0.36, 0.0) + Vec2::Y * (place as f32 + 0.5) * LINE;
            self.canvas.write(&stat.label, gap - Vec2::X * 0.3, Style::STRONG.aligned(Align::Right).coloured(CLAY));
            self.canvas.write(&stat.value, gap + Vec2::X * 0.3, Style::BODY.within(inside.max.x - gap.x));
        }
    }

    /// Draws the procession, the panel and its rows. Returns an area of this height above the rows.
    fn over_procession(&mut self, height: f32) -> Area {
        const STEP: f32 = 3.6;
        let (view, floor, inks) = (self.canvas.view(), self.floor(), self.canvas.palette.figures);
        let walked = self.menu.seconds * PACE;
        let first = (-walked / STEP).floor() as i32 - 1;
        for place in first..first + (view.size().x / STEP) as i32 + 4 {
            let (figure, height) = PROCESSION[(-place).rem_euclid(PROCESSION.len() as i32) as usize];
            let feet = Vec2::new(place as f32 * STEP + walked, floor);
            self.figure((figure, Stance::Walk), height, feet, &inks, self.menu.seconds);
        }
        let inside = self.panel(self.centre().with_y((floor - 3.2) / 2.0), 21.0, height + self.rows_height());
        let rows = Area::new(inside.centre().x - 4.5, inside.min.y + height, 9.0, self.rows_height());
        self.rows(rows);
        inside.band(inside.min.y, rows.min.y)
    }
}
