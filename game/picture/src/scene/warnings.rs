//! Where charges will go.

use super::indicators::progress;
use crate::palette::{BLOOD, GLAZE, GOLD, WINE};
use crate::{Area, Canvas, Moment, Motif};
use glam::Vec2;
use labrys_core::world::{Charge, Enemy};

/// More marks than this would hide each other.
const MAX_MARKS: usize = 24;
/// Of the mark, as it is drawn.
const RADIUS: f32 = 1.16;

/// A charger that is still off the screen shows its mark too.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let near = canvas.view().grown(8.0);
    let aimed_near = |enemy: &&Enemy| enemy.charge.target().is_some_and(|target| near.contains(target.as_vec2()));
    for enemy in moment.world.enemies.iter().filter(aimed_near).take(MAX_MARKS) {
        charge_mark(canvas, moment, enemy);
    }
}

/// The mark on the floor at a charge's copied point, and the way there.
fn charge_mark(canvas: &mut Canvas, moment: &Moment, enemy: &Enemy) {
    let (target, goal, filled) = match enemy.charge {
        Charge::Windup { timer, target, goal, .. } => (target.as_vec2(), goal.as_vec2(), progress(moment, timer)),
        Charge::Rush { target, goal, .. } => (target.as_vec2(), goal.as_vec2(), 1.0),
        Charge::Ready | Charge::Cooldown(_) => return,
    };
    let from = moment.feet(&enemy.actor.body);
    let level = |point: Vec2| if moment.world.kind_of(enemy).flies() { point } else { point.with_y(from.y) };
    let goal = level(goal);
    let (way, distance) = (goal - from).normalize_and_length();
    let steps = (distance / 0.7).min(60.0) as u32;
    for step in 1..steps {
        let lit = (steps - step) as f32 <= filled * steps as f32;
        let chevron = Motif::Chevron.at(goal - way * step as f32 * 0.7 + Vec2::Y * 0.24).turned(way.to_angle());
        let strength = if lit { 1.0 } else { 0.6 };
        canvas.stamp(chevron.sized(strength).tinted(canvas.palette.danger.faded(strength)));
    }
    mark(canvas, level(target), filled);
}

/// A mark on the floor that fills as an attack comes.
pub fn mark(canvas: &mut Canvas, mark: Vec2, filled: f32) {
    canvas.stamp(Motif::ChargeMarkFill.at(mark).tinted(WINE.mixed(GLAZE, 0.3)));
    canvas.crop(Motif::ChargeMarkFill, mark, Area::new(mark.x - RADIUS, mark.y, 2.0 * RADIUS, RADIUS * filled), BLOOD);
    canvas.stamp(Motif::ChargeMark.at(mark).tinted(if filled < 1.0 { canvas.palette.dust } else { GOLD }));
}
