//! The results of a run, and medals.

use super::Page;
use super::rows::ROW;
use crate::art::Illustration;
use crate::palette::{ASH, CLAY, CREAM, GOLD, WINE};
use crate::{Align, Area, Award, Colour, Medal, Motif, Stat, Style};
use glam::Vec2;
use std::f32::consts::TAU;

/// The least height of the part above the rows.
const SUMMARY: f32 = 3.6;
/// Seconds between one medal's appearance and the next.
const MEDAL_DELAY: f32 = 0.35;

impl Page<'_, '_> {
    pub fn results(&mut self, stats: &[Stat], awards: &[Award]) {
        let height = (stats.len() as f32 * ROW + 0.4).max(SUMMARY);
        let inside =
            self.panel(self.centre(), if awards.is_empty() { 15.0 } else { 22.0 }, height + self.rows_height());
        let summary = inside.band(inside.min.y, inside.min.y + height - 0.3);
        let column = summary.point(if awards.is_empty() { 0.5 } else { 0.255 }, 0.5);
        for (place, stat) in stats.iter().enumerate() {
            self.stat(stat, column + Vec2::Y * (place as f32 + 0.5 - stats.len() as f32 / 2.0) * ROW);
        }
        for (place, award) in awards.iter().enumerate() {
            let age = self.menu.age - MEDAL_DELAY * (place + 1) as f32;
            self.award(award, summary.point(0.595 + 0.16 * place as f32, 0.5) - Vec2::Y * 0.55, age);
        }
        let rule = summary.max.y + 0.1;
        self.canvas.fill(inside.band(rule, rule + self.canvas.whole_pixels(0.03)), WINE);
        self.rows(Area::new(inside.centre().x - 5.5, inside.min.y + height, 11.0, inside.size().y - height));
    }

    fn stat(&mut self, stat: &Stat, middle: Vec2) {
        const HALF: f32 = 3.4;
        let colour = if stat.highlighted { GOLD } else { CREAM };
        self.canvas.write(&stat.label, middle - Vec2::X * HALF, Style::BODY.coloured(colour).within(HALF + 0.4));
        self.canvas.write(&stat.value, middle + Vec2::X * HALF, Style::LABEL.aligned(Align::Right).coloured(colour));
        for side in [-1.0, 1.0].into_iter().filter(|_| stat.highlighted) {
            let laurel = Motif::Laurel.at(middle + Vec2::X * side * (HALF + 0.3));
            self.canvas.stamp(laurel.stretched(side, 1.0).tinted(GOLD));
        }
    }

    /// A medal above its name. One that was won appears, with a ring of stars, when `age` reaches 0.
    fn award(&mut self, award: &Award, centre: Vec2, age: f32) {
        let won = award.won && age >= 0.0;
        self.medal(award.medal, won, centre, 1.75);
        for star in (0..10).filter(|_| won && age < 0.5) {
            let at = centre + Vec2::from_angle(TAU * star as f32 / 10.0) * (0.8 + age.sqrt());
            self.canvas.stamp(Motif::Star.at(at).sized(1.0 - 2.0 * age).tinted(GOLD));
        }
        let name = Style { height: 0.32, ..Style::HEADING }.coloured(if won { GOLD } else { ASH.mixed(CREAM, 0.3) });
        self.canvas.write(&award.name, centre + Vec2::Y * 1.35, name);
        self.canvas.write(
            &award.condition,
            centre + Vec2::Y * 1.88,
            Style::SMALL.aligned(Align::Centre).coloured(CLAY),
        );
    }

    /// A medal `size` units across. One that is not won is only a faint imprint.
    pub fn medal(&mut self, medal: Medal, won: bool, centre: Vec2, size: f32) {
        let tint = Colour::WHITE.faded(if won { 1.0 } else { 0.16 });
        self.canvas.illustrate(Illustration::icon(&format!("{medal}Medal")), centre, size, tint);
    }
}
