//! Projectiles.

use super::moment::fade_out;
use super::{Moment, bosses, lightning, zones};
use crate::{Canvas, Motif};
use glam::Vec2;
use labrys_core::config::ProjectileKind;
use labrys_core::world::{Flight, Projectile};
use std::f32::consts::FRAC_PI_2;

/// More than this on one screen would only hide each other.
const MAX_SHOWN: usize = 300;

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let near = canvas.view().grown(3.0);
    let visible = moment.world.projectiles.iter().filter(|projectile| {
        let at = projectile.at.as_vec2();
        near.contains(if matches!(projectile.flight, Flight::Falling { .. }) { at.with_y(near.centre().y) } else { at })
    });
    for projectile in visible.take(MAX_SHOWN) {
        fly(canvas, moment, projectile);
    }
}

fn fly(canvas: &mut Canvas, moment: &Moment, projectile: &Projectile) {
    let (at, age) = (moment.between(projectile.was_at, projectile.at), projectile.age.0 as f32 - moment.lag());
    let way = projectile.velocity.as_vec2().normalize_or(Vec2::X);
    let streak = Motif::Streak.at(at - way * 0.6).turned(way.to_angle()).stretched((age / 8.0).clamp(0.0, 1.3), 1.0);
    match (projectile.flight, projectile.kind) {
        (Flight::Falling { sky, depth }, kind) if kind != ProjectileKind::Lightning => {
            bosses::falling(canvas, moment, projectile, at, (sky as f32, (sky - depth) as f32));
        }
        (Flight::Falling { .. }, _) if projectile.delay.0 > 0 => lightning::cloud(canvas, at, 0.6),
        _ if projectile.delay.0 > 0 => {}
        (_, ProjectileKind::Wave) => bosses::wave(canvas, moment, at, way.x, projectile.id.into()),
        (Flight::Falling { sky, depth }, _) => {
            let (view, end) = (canvas.view(), (sky - depth) as f32);
            if end < view.max.y && sky as f32 > view.min.y {
                lightning::bolt(canvas, projectile.id, at, sky as f32, end, age);
            }
        }
        (_, ProjectileKind::Lightning) => {
            let flown = projectile.velocity.as_vec2() * age / labrys_core::TICK_RATE as f32;
            lightning::thrown(canvas, moment, at - flown, at, 1.0);
        }
        (Flight::Tumbling { angle, .. }, _) => canvas.stamp(Motif::Boulder.at(at).turned(angle as f32)),
        (_, ProjectileKind::Gaze) => {
            for (progress, _) in moment.particle_loop(3, 18.0, projectile.id.into()) {
                let colour = zones::MUD.faded(fade_out(progress));
                canvas.arc(at - way * progress * 1.3, 0.35 * (1.0 - progress), 1.0, 0.05, colour);
            }
            canvas.stamp(Motif::Eye.at(at));
        }
        (_, ProjectileKind::Fire) => {
            let flicker = 1.0 + 0.15 * (age / 2.0).sin();
            let flame = Motif::Flame.at(at + way * 0.3).stretched(0.95, 1.2 * flicker);
            canvas.stamp(flame.turned(way.to_angle() + FRAC_PI_2));
        }
        _ => {
            canvas.stamp(streak.tinted(canvas.palette.dust));
            canvas.stamp(Motif::Arrow.at(at).sized(1.15).turned(way.to_angle()));
        }
    }
}
