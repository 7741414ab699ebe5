//! Where charges will go.

use super::Moment;
use super::tells::progress;
use crate::area::Area;
use crate::canvas::Canvas;
use crate::motif::Motif;
use crate::palette::{BLOOD, GLAZE, GOLD, WINE};
use glam::Vec2;
use labrys_core::world::{Charge, Enemy};

/// More marks than this would hide each other.
const MOST_OMENS: usize = 24;
/// Of the mark, as it is drawn.
const RADIUS: f32 = 1.16;

/// A charger that is still off the screen shows its mark too.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let near = canvas.view().grown(8.0);
    let aimed_near = |enemy: &&Enemy| enemy.charge.target().is_some_and(|target| near.holds(target.as_vec2()));
    for enemy in moment.world.enemies.iter().filter(aimed_near).take(MOST_OMENS) {
        omen(canvas, moment, enemy);
    }
}

/// The mark on the floor at a charge's copied point, and the way there.
fn omen(canvas: &mut Canvas, moment: &Moment, enemy: &Enemy) {
    let (target, goal, filled) = match enemy.charge {
        Charge::Windup { timer, target, goal, .. } => (target.as_vec2(), goal.as_vec2(), progress(moment, timer)),
        Charge::Rush { target, goal, .. } => (target.as_vec2(), goal.as_vec2(), 1.0),
        Charge::Ready | Charge::Cooldown(_) => return,
    };
    let from = moment.between(enemy.actor.body.was_at, enemy.actor.body.at);
    let level = |point: Vec2| if moment.world.kind_of(enemy).flies() { point } else { point.with_y(from.y) };
    let (mark, goal) = (level(target), level(goal));
    let (way, distance) = (goal - from).normalize_and_length();
    let steps = (distance / 0.7).min(60.0) as u32;
    for step in 1..steps {
        let lit = (steps - step) as f32 <= filled * steps as f32;
        let chevron = Motif::Chevron.at(goal - way * step as f32 * 0.7 + Vec2::Y * 0.24).turned(way.to_angle());
        canvas.stamp(chevron.sized(if lit { 1.0 } else { 0.6 }).tinted(canvas.palette.danger.faded(if lit {
            1.0
        } else {
            0.6
        })));
    }
    canvas.stamp(Motif::OmenFill.at(mark).tinted(WINE.mixed(GLAZE, 0.3)));
    canvas.crop(Motif::OmenFill, mark, Area::new(mark.x - RADIUS, mark.y, 2.0 * RADIUS, RADIUS * filled), BLOOD);
    canvas.stamp(Motif::Omen.at(mark).tinted(if filled < 1.0 { canvas.palette.dust } else { GOLD }));
}
