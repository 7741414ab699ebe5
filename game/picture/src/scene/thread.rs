//! Rewinding with the thread: a red tint, and two strands that run from the screen's sides to the hero.

use crate::palette::{BLOOD, CREAM, WINE};
use crate::{Canvas, Moment};
use glam::Vec2;
use labrys_core::Ticks;

const POINTS: u32 = 260;

pub fn draw(canvas: &mut Canvas, moment: &Moment, back: Ticks) {
    let (view, grip) = (canvas.view(), (back.0 as f32 / 12.0).clamp(0.3, 1.0));
    canvas.stretch(canvas.art.baked.vignette, view, WINE.faded(grip));
    canvas.fill(view, WINE.faded(0.3 * grip));
    let hero = moment.world.player.as_ref().map_or(view.centre(), |player| moment.area(&player.actor.body).centre());
    for (strand, end) in [[0.0, 0.75], [1.0, 0.75]].into_iter().enumerate() {
        let end = view.grown(1.5).point(end[0], end[1]);
        let point = |step: u32| {
            let share = step as f32 / POINTS as f32;
            let loops =
                Vec2::from_angle(share * hero.distance(end).min(30.0) * 1.7 - moment.now / 7.0 + strand as f32 * 2.0);
            hero.lerp(end, share * grip) + loops * (share * 4.0).min(1.0)
        };
        let points: Vec<_> = (0..=POINTS).map(point).collect();
        canvas.path(&points, 0.12, CREAM);
        canvas.path(&points, 0.07, BLOOD);
    }
}
