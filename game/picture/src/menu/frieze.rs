//! The painted scenes of the story. Positions are from the middle of the floor, with y up.

use super::Page;
use crate::art::Illustration;
use crate::palette::{BLOOD, CREAM, GLAZE};
use crate::{Colour, Frieze, Hit, Keys, Motif, Style};
use glam::{FloatExt, Vec2};
use labrys_core::world::Stance;
use std::f32::consts::TAU;

/// How far the floor is below the middle of the screen.
pub const FLOOR: f32 = 2.6;
/// From the floor to the border above.
pub const HEIGHT: f32 = 7.9;
/// Seconds between the appearance of one line and the next.
const LINE_DELAY: f32 = 1.6;
/// Seconds in which the hero walks in, and in which the thread is drawn out.
const ENTRANCE: f32 = 2.5;
const HERO: f32 = 3.7;

impl Page<'_, '_> {
    pub fn frieze(&mut self, frieze: Frieze, lines: &[String]) {
        self.target(self.canvas.view(), Hit::Item(0));
        match frieze {
            Frieze::Prologue => self.prologue(),
            Frieze::Labyrinth => self.labyrinth(),
            Frieze::Underworld => self.underworld(),
            Frieze::Olympus => self.olympus(),
            Frieze::Homecoming => self.homecoming(),
        }
        let (view, top, bottom) = (self.canvas.view(), self.at([0.0, HEIGHT + 0.7]), self.at([0.0, -0.86]));
        self.canvas.fill(view.band(view.min.y.min(top.y), top.y), GLAZE);
        self.canvas.fill(view.band(bottom.y, view.max.y.max(bottom.y)), GLAZE);
        self.heading(top - Vec2::Y * 0.75, 22.0);
        for (index, line) in lines.iter().enumerate() {
            let opacity = (self.menu.age - LINE_DELAY * index as f32) / 0.6;
            let style = Style { height: 0.38, ..Style::BODY }.faded(opacity).within(23.0);
            let words = self.canvas.wrap(line, &Keys::default(), style);
            self.canvas.write_paragraph(&words, bottom + Vec2::Y * (0.7 + 0.92 * index as f32));
        }
    }

    fn prologue(&mut self) {
        self.prop("ship", [-8.2, 0.0], 1.15);
        self.prop("gate", [8.8, 0.0], 1.25);
        self.enter_hero(-1.0);
        self.prop("ariadne", [4.2, 0.0], -1.0);
        self.thread([3.08, 3.3], wrist(-1.0), 2);
    }

    fn labyrinth(&mut self) {
        self.prop("gate", [-9.4, 0.0], 1.25);
        self.rig(("skeleton", Stance::Frozen), 3.3, [0.2, 0.0], false);
        self.rig(("asterion", Stance::Rush), -5.0, [6.2, 0.0], true);
        self.thread([-16.0, 1.0], wrist(-4.6), 4);
        self.enter_hero(-4.6);
    }

    fn underworld(&mut self) {
        self.rig(("asterion", Stance::Dead), -3.8, [-8.6, 0.0], false);
        self.thread(wrist(-3.2), [16.0, -0.4], 6);
        self.rig(("skeleton", Stance::Idle), -3.4, [1.9, 0.5], true);
        self.prop("ferry", [2.2, 0.0], -1.15);
        self.rig(("cerberus", Stance::Idle), -4.0, [8.6, 0.0], true);
        self.enter_hero(-3.2);
    }

    fn olympus(&mut self) {
        self.thread(wrist(-7.0), [7.74, 5.35], 5);
        self.rig(("stormHarpy", Stance::Idle), -2.2, [-2.4, 4.4], true);
        self.rig(("zeus", Stance::Idle), -5.6, [3.0, 0.0], true);
        self.prop("ariadne", [8.8, 2.2], -0.95);
        self.canvas.stamp(Motif::Cloud.at(self.at([8.8, 2.0])).sized(1.3));
        self.prop("crown", [8.8, 6.9], 1.0);
        self.enter_hero(-7.0);
    }

    fn homecoming(&mut self) {
        self.prop("crown", [0.0, 6.2], 1.5);
        self.prop("ship", [7.6, 0.0], 1.3);
        self.enter_hero(-3.2);
        self.prop("ariadne", [0.6, 0.0], -1.0);
        self.thread(wrist(-3.2), [-0.52, 3.3], 1);
    }

    fn at(&self, [x, y]: [f32; 2]) -> Vec2 {
        self.canvas.view().centre() + Vec2::new(x, FLOOR - y)
    }

    /// A still drawing. A negative size faces it left.
    fn prop(&mut self, id: &str, at: [f32; 2], size: f32) {
        let drawing = Illustration::new("story/friezes.svg", id).in_inks(self.canvas.palette.figures);
        self.canvas.illustrate(drawing, self.at(at), size, Colour::WHITE);
    }

    fn rig(&mut self, figure: (&str, Stance), height: f32, at: [f32; 2], moving: bool) {
        let (inks, seconds) = (self.canvas.palette.figures, if moving { self.menu.age } else { 0.0 });
        self.figure(figure, height, self.at(at), &inks, seconds);
    }

    /// Draws the hero, who runs in from the left and stops at `x`.
    fn enter_hero(&mut self, x: f32) {
        let left = (ENTRANCE / 2.0 - self.menu.age).max(0.0);
        let stance = if left > 0.0 { Stance::Sprint } else { Stance::Idle };
        self.rig(("hero", stance), HERO, [x - 3.0 * super::PACE * left, 0.0], true);
    }

    /// Ariadne's thread, which is drawn out in loops from one point to another once the hero stands.
    fn thread(&mut self, from: [f32; 2], to: [f32; 2], loops: u32) {
        const POINTS: u32 = 140;
        let drawn = ((self.menu.age - ENTRANCE / 2.0) / ENTRANCE).clamp(0.0, 1.0);
        let point = |step: u32| {
            let share = step as f32 / POINTS as f32;
            let turn = Vec2::from_angle(TAU * loops as f32 * share);
            let radius = 0.5.lerp(0.58, (self.menu.age + 5.0 * share).sin());
            self.at(from).lerp(self.at(to), share) + Vec2::new(1.5 * turn.y, 1.0 - turn.x) * radius
        };
        let points: Vec<Vec2> = (0..=(POINTS as f32 * drawn) as u32).map(point).collect();
        self.canvas.path(&points, 0.13, CREAM);
        self.canvas.path(&points, 0.08, BLOOD);
    }
}

/// The free wrist of a hero who stands at `x`.
fn wrist(x: f32) -> [f32; 2] {
    [x + 0.2 * HERO, 0.55 * HERO]
}
