//! Rows and their values.

use super::Page;
use crate::palette::{ASH, CLAY, CREAM, GOLD, WINE};
use crate::{Align, Area, Hit, Motif, Row, Style, Value};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI};

pub const ROW: f32 = 0.8;
/// The width of a slider or a choice.
const CONTROL: f32 = 5.0;

impl Page<'_, '_> {
    /// As many of the menu's rows as fit an area, around the selected one.
    pub fn rows(&mut self, area: Area) {
        let (rows, room) = (&self.menu.rows, ((area.size().y / ROW + 0.01) as usize).max(1));
        let selected = self.menu.selected;
        // One more row shows on each side of the selection, so that it is plain that the list goes on.
        let wanted =
            self.menu.scroll.min(selected.saturating_sub(1)).max(selected.saturating_add(2).saturating_sub(room));
        self.scroll = wanted.min(selected).min(rows.len().saturating_sub(room));
        let plain = rows.iter().all(|row| row.value == Value::None);
        for (place, (index, row)) in rows.iter().enumerate().skip(self.scroll).take(room).enumerate() {
            let top = area.min.y + place as f32 * ROW;
            self.row(area.band(top, top + ROW), row, index, plain);
        }
        if rows.len() > room {
            let share = |row: usize| area.point(0.0, row as f32 / rows.len() as f32).y;
            let track = Area::new(area.max.x + 0.12, area.min.y, 0.08, area.size().y);
            self.canvas.gauge(track, 0.0, CLAY);
            self.canvas.fill(track.band(share(self.scroll), share(self.scroll + room)), CLAY);
            for (more, y, turn) in
                [(self.scroll > 0, -0.1, FRAC_PI_2), (self.scroll + room < rows.len(), area.size().y + 0.1, -FRAC_PI_2)]
            {
                let pointer = Motif::Pointer.at(area.point(0.5, 0.0) + Vec2::Y * y).sized(0.6).turned(turn);
                self.canvas.stamp(pointer.tinted(CLAY.faded(f32::from(more))));
            }
        }
    }

    pub fn row(&mut self, area: Area, row: &Row, item: usize, centred: bool) {
        let selected = item == self.menu.selected;
        let lit = if selected { CREAM } else { CLAY.mixed(CREAM, 0.35) };
        let colour = if row.enabled { lit } else { ASH };
        self.target(area, Hit::Item(item));
        let ends = [area.point(0.0, 0.5) + Vec2::X * 0.5, area.point(1.0, 0.5) - Vec2::X * 0.5];
        if selected {
            self.canvas.fill(area.grown(-0.04), WINE);
            for end in &ends[..1 + usize::from(centred)] {
                self.canvas.stamp(Motif::Rosette.at(*end).turned(self.menu.seconds).tinted(GOLD));
            }
        }
        if centred {
            let style = Style::LABEL.aligned(Align::Centre).coloured(colour).within(area.size().x - 1.7);
            self.canvas.write(&row.label, area.centre(), style);
            return;
        }
        let room = area.size().x - 1.5 - if row.value == Value::None { 0.0 } else { CONTROL };
        self.canvas.write(&row.label, ends[0] + Vec2::X * 0.5, Style::STRONG.coloured(colour).within(room));
        let control = Area::around(ends[1] - Vec2::X * (CONTROL / 2.0 - 0.1), CONTROL, ROW);
        self.value(control, &row.value, item, Style::BODY.aligned(Align::Centre).coloured(colour));
    }

    fn value(&mut self, area: Area, value: &Value, item: usize, style: Style) {
        match value {
            Value::None => {}
            Value::Text(text) => _ = self.canvas.write(text, area.centre(), style.within(CONTROL)),
            Value::Choice(text) => {
                self.canvas.write(text, area.centre(), style.within(CONTROL - 1.2));
                for (x, turn, hit) in [(0.05, PI, Hit::Previous(item)), (0.95, 0.0, Hit::Next(item))] {
                    self.canvas
                        .stamp(Motif::Pointer.at(area.point(x, 0.5)).sized(0.9).turned(turn).tinted(style.colour));
                    self.target(Area::around(area.point(x, 0.5), ROW, ROW), hit);
                }
            }
            &Value::Slider(share) => {
                let track = Area::new(area.min.x + 0.2, area.centre().y - 0.06, CONTROL - 1.6, 0.12);
                self.canvas.gauge(track, share, GOLD);
                self.canvas.stamp(Motif::Disc.at(track.point(share.clamp(0.0, 1.0), 0.5)).tinted(style.colour));
                self.canvas.write(&format!("{:.0}%", share * 100.0), area.point(1.0, 0.5), style.aligned(Align::Right));
                self.target(track.band(area.min.y, area.max.y), Hit::Slider { item, share });
            }
            Value::Keys(keys) => {
                let width: f32 = keys.iter().map(|key| self.canvas.key_width(key) + 0.12).sum();
                let mut left = area.point(1.0, 0.5) - Vec2::X * width;
                for key in keys {
                    left.x += self.canvas.key(key, left, 1.0) + 0.12;
                }
            }
        }
    }
}
