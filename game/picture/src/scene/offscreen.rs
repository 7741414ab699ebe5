//! A boss that is fighting from beyond the edge of the screen.

use super::indicators::{alarm, progress};
use crate::palette::{GLAZE, GOLD};
use crate::{Canvas, Moment, Motif};
use glam::Vec2;
use labrys_core::world::Phase;

/// The marker's distance from the sides, and from the top and bottom, where the HUD is.
const MARGIN: Vec2 = Vec2::new(1.2, 3.2);

/// A marker at the edge, which shrinks with the distance and shows each windup.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let Some(boss) = moment.woken_boss() else { return };
    let (view, centre) = (canvas.view(), moment.area(&boss.actor.body).centre());
    let beyond = centre.distance(centre.clamp(view.min, view.max));
    let size = (beyond * 1.5).min(1.0) * (1.0 - beyond / 40.0).max(0.6);
    if size > 0.0 {
        let at = centre.max(view.min + MARGIN).min(view.max - MARGIN);
        let (way, danger) = ((centre - at).normalize_or_zero(), canvas.palette.danger);
        canvas.stamp(Motif::Pointer.at(at + way * 0.8 * size).sized(1.6 * size).turned(way.to_angle()).tinted(danger));
        canvas.stamp(Motif::Disc.at(at).sized(4.1 * size).tinted(danger));
        canvas.stamp(Motif::Disc.at(at).sized(3.4 * size).tinted(GLAZE));
        canvas.arc(at, 0.54 * size, 1.0, 0.04, GOLD);
        canvas.stamp(Motif::Skull.at(at).sized(1.1 * size));
        if let Some((.., timer)) = boss.threats().find(|&(_, phase, _)| phase == Phase::Windup) {
            alarm(canvas, at + Vec2::Y * 1.05 * size, progress(moment, timer));
        }
    }
}
