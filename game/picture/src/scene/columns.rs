//! Columns that a rush topples, and the warning of where one will land.

use super::Moment;
use super::indicators::progress;
use crate::{Area, Canvas, Motif};
use glam::Vec2;
use labrys_core::level::{Column, DevicePlan};
use std::f32::consts::FRAC_PI_2;

/// The most drums in one shaft.
const MAX_DRUMS: f32 = 200.0;

/// `index` is its place among the devices.
pub fn draw(canvas: &mut Canvas, moment: &Moment, index: usize, plan: &DevicePlan, state: &Column) {
    let size = plan.area.size().as_vec2();
    let (way, direction) = match *state {
        Column::Standing => (1.0, Vec2::Y),
        Column::Rocking { way, timer } => {
            let lean = 0.035 * (progress(moment, timer) * 12.56).sin();
            (way, Vec2::new(lean, 1.0).normalize())
        }
        Column::Falling { way, timer, .. } => {
            let (fall, played) = (moment.world.terrain.fall(index), timer.elapsed().0 as usize);
            let at = |back| played.checked_sub(back).and_then(|tick| fall.get(tick)).copied();
            let [was, now] = [2, 1].map(|back| at(back).unwrap_or(labrys_core::Vec2::Y));
            (way, moment.between(was, now).normalize_or(Vec2::Y))
        }
        Column::Fallen { way } => (way, Vec2::X),
        // Its stump goes with a floor that gives way.
        Column::Broken { .. } if moment.floor_below(plan.area.feet().as_vec2(), 0.5).is_none() => return,
        Column::Broken { .. } => {
            let foot = plan.area.feet().as_vec2();
            canvas.stamp(Motif::ColumnFoot.at(foot - Vec2::Y * 0.45 * size.x).sized(size.x));
            return canvas.stamp(Motif::Sherds.at(foot).sized(1.8 * size.x));
        }
    };
    shaft(canvas, plan.hinge(way).as_vec2(), direction * Vec2::new(way as f32, 1.0), way as f32, size);
}

/// A cracked foot, drums and a capital, from the corner that it turns about. It lies on the `way` side of that.
pub fn shaft(canvas: &mut Canvas, hinge: Vec2, direction: Vec2, way: f32, size: Vec2) {
    let foot = hinge - direction.perp() * way * size.x / 2.0;
    let parts = (size.y / size.x).round().clamp(2.0, MAX_DRUMS) as u32;
    let length = size.y / parts as f32;
    for part in 0..parts {
        let motif = match part {
            0 => Motif::ColumnFoot,
            _ if part + 1 == parts => Motif::Capital,
            _ => Motif::Drum,
        };
        let stamp = motif.at(foot + direction * length * part as f32).stretched(size.x, length);
        canvas.stamp(stamp.turned(direction.to_angle() - FRAC_PI_2));
    }
}

/// The arc of its top, and a bar that fills along the floor where it will land.
pub fn warning(canvas: &mut Canvas, plan: &DevicePlan, way: f64, filled: f32) {
    const CHEVRONS: u32 = 12;
    let (hinge, length, way) = (plan.hinge(way).as_vec2(), plan.area.size().y as f32, way as f32);
    let danger = canvas.palette.danger;
    for step in 1..CHEVRONS {
        let share = step as f32 / CHEVRONS as f32;
        let out = Vec2::from_angle(FRAC_PI_2 * (1.0 - way * share));
        let chevron = Motif::Chevron.at(hinge + out * length).turned((-way * out.perp()).to_angle());
        canvas.stamp(chevron.sized(1.3).tinted(danger.faded(if share <= filled { 1.0 } else { 0.4 })));
    }
    let bar = |share: f32| Area::between(hinge, hinge + Vec2::new(way * length * share, 0.16));
    canvas.fill(bar(1.0), danger.faded(0.4));
    canvas.fill(bar(filled), danger);
}
