//! What a boss's rules look like: its roar, its chain, its ties to its herd, and where it and its shots will land.

use super::deaths::Death;
use super::indicators::progress;
use super::moment::{ease_out, facing, fade_out};
use super::{Moment, lightning, warnings, zones};
use crate::palette::{CREAM, GLAZE, GOLD, LIGHTNING, STORM};
use crate::{Area, Canvas, Motif};
use glam::Vec2;
use labrys_core::config::{ProjectileKind, SpecialAttack};
use labrys_core::world::{Enemy, Projectile};
use std::f32::consts::TAU;

const LINK: f32 = 0.42;
/// Enough to reach past the edge of any window.
const MOST_LINKS: u32 = 90;

/// All that lies behind the figures.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let near = canvas.view().grown(30.0);
    let living = moment.world.enemies.iter().filter(|enemy| enemy.actor.alive());
    for enemy in moment.world.enemies.iter().filter(|enemy| near.contains(enemy.actor.body.at.as_vec2())) {
        let kind = moment.world.kind_of(enemy);
        if let Some(tick) = enemy.actor.died {
            if kind.boss.as_ref().is_some_and(|boss| boss.chain.is_some()) && moment.since(tick) < Death::Boss.delay() {
                chain(canvas, moment, enemy, 1.0);
            }
            continue;
        }
        if let Some((leap, (_, attack))) = enemy.attacking_leap().zip(enemy.special(kind)) {
            let (mark, radius) = (leap.to.as_vec2(), attack.leap.as_ref().map_or(0.0, |it| it.radius.get() as f32));
            canvas.fill(Area::new(mark.x - radius, mark.y, 2.0 * radius, 0.14), canvas.palette.danger);
            warnings::mark(canvas, mark, progress(moment, leap.timer));
        }
        let Some(boss) = &kind.boss else { continue };
        if enemy.roar.running() {
            roar(canvas, moment, enemy);
        }
        if kind.flies() && kind.ranged.as_ref().is_some_and(|ranged| ranged.projectile == ProjectileKind::Lightning) {
            thundercloud(canvas, moment, moment.area(&enemy.actor.body));
        }
        if boss.chain.is_some() {
            chain(canvas, moment, enemy, 1.0 - enemy.actor.health as f32 / kind.health.get() as f32);
        }
        if let Some(herd) = boss.herd.as_ref().filter(|herd| herd.damage.get() > 0 && !enemy.asleep) {
            for member in living.clone().filter(|member| herd.includes(member.kind)) {
                tie(canvas, moment, moment.area(&member.actor.body).point(0.5, 0.8), enemy);
            }
        }
    }
}

/// Rings of strokes that spread from its head.
fn roar(canvas: &mut Canvas, moment: &Moment, boss: &Enemy) {
    const STROKES: u32 = 22;
    let mouth = moment.area(&boss.actor.body).point(0.5, 0.85);
    let strength = (boss.roar.elapsed().min(boss.roar.left).0 as f32 / 8.0).min(1.0);
    for (spread, mut rng) in moment.particle_loop(2, 34.0, 0) {
        for stroke in 0..STROKES {
            let way = Vec2::from_angle(TAU * (stroke as f32 + rng.spread(0.3)) / STROKES as f32);
            let colour = if stroke % 2 == 0 { canvas.palette.danger } else { canvas.palette.dust };
            let from = mouth + way * (1.3 + spread * rng.range(5.0, 6.5));
            let thickness = 0.16 * strength * (1.0 - 0.6 * spread);
            canvas.line(from, from + way * (0.5 + 1.3 * spread), thickness, colour.faded(strength * fade_out(spread)));
        }
    }
}

/// What a flying caster of bolts stands on.
fn thundercloud(canvas: &mut Canvas, moment: &Moment, area: Area) {
    let feet = area.point(0.5, 0.0);
    for (aside, size) in [(-0.75_f32, 0.8), (0.75, 0.8), (0.0, 1.1)] {
        let drift = Vec2::new(aside, 0.06 * (moment.now / 14.0 + 3.0 * aside).sin() - 0.25);
        canvas.stamp(Motif::Cloud.at(feet + drift).sized(size));
    }
    lightning::crackle(canvas, moment, feet - Vec2::Y * 0.3, 1.3, 3);
}

/// It drags on the floor at first, and rises as it grows taut.
fn chain(canvas: &mut Canvas, moment: &Moment, boss: &Enemy, taut: f32) {
    let area = moment.area(&boss.actor.body);
    let collar = area.point(0.5 + 0.2 * facing(&boss.actor), 0.6);
    let back = boss.home.x as f32 - collar.x;
    let link = |place: u32| {
        let along = place as f32 * LINK;
        let sag = (collar.y - area.min.y - 0.15) * (1.0 - taut * taut) * ease_out(along / 5.0);
        let shake = 0.08 * (moment.now / 3.0 - along).sin() * (boss.actor.body.velocity.x as f32).abs().min(1.0);
        collar + Vec2::new(along.copysign(back), shake - sag)
    };
    for place in 0..((back.abs() / LINK) as u32).min(MOST_LINKS) {
        let (from, to, thickness) = (link(place), link(place + 1), if place % 2 == 0 { 0.24 } else { 0.1 });
        canvas.line(from, to, thickness + 0.08, GLAZE);
        canvas.line(from.lerp(to, 0.08), from.lerp(to, 0.92), thickness, GOLD);
        if place % 2 == 0 {
            canvas.line(from.lerp(to, 0.25), from.lerp(to, 0.75), 0.09, GLAZE);
        }
    }
}

/// A thread from one of the herd to the boss, with sparks that climb it.
fn tie(canvas: &mut Canvas, moment: &Moment, from: Vec2, boss: &Enemy) {
    let to = moment.area(&boss.actor.body).centre();
    canvas.line(from, to, 0.1, STORM.faded(0.6));
    canvas.line(from, to, 0.04, LIGHTNING);
    for (progress, _) in moment.particle_loop(3, 70.0, 0) {
        canvas.stamp(Motif::Star.at(from.lerp(to, progress)).sized(1.1).tinted(STORM));
        canvas.stamp(Motif::Star.at(from.lerp(to, progress)).sized(0.7).tinted(LIGHTNING));
    }
}

/// What a named attack shows besides its shot's own warning.
pub fn windup(canvas: &mut Canvas, moment: &Moment, area: Area, attack: &SpecialAttack, filled: f32) {
    if attack.revives {
        canvas.arc(area.centre(), 3.5 - 2.0 * filled, 1.0, 0.1, GOLD.faded(filled));
        lightning::crackle(canvas, moment, area.centre(), 2.0, 2);
    }
    if attack.leap.is_some() {
        for step in 0..(filled * 4.0) as u32 {
            let arrow = Motif::Chevron.at(area.point(0.5, 1.5) + Vec2::Y * (0.6 + 0.5 * step as f32));
            canvas.stamp(arrow.turned(std::f32::consts::FRAC_PI_2).sized(1.3).tinted(canvas.palette.danger));
        }
    }
}

/// Chevrons that spread along the floor both ways, as a wave will.
pub fn wave_warning(canvas: &mut Canvas, feet: Vec2, filled: f32) {
    for (step, way) in (1..=(filled * 8.0) as u32).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
        let chevron = Motif::Chevron.at(feet + Vec2::new(way * (0.7 + 0.55 * step as f32), 0.3));
        canvas.stamp(chevron.stretched(way * 1.2, 1.2).tinted(canvas.palette.danger));
    }
}

/// A crest of broken floor, with dust behind it.
pub fn wave(canvas: &mut Canvas, moment: &Moment, centre: Vec2, way: f32, seed: u64) {
    let foot = centre - Vec2::Y * Projectile::WAVE_SIDE as f32 / 2.0;
    for (progress, mut rng) in moment.particle_loop(4, 20.0, seed) {
        let puff = Motif::Puff.at(foot + Vec2::new(-way * (0.4 + 1.6 * progress), rng.range(0.1, 0.4)));
        canvas.stamp(puff.sized(0.8 - 0.3 * progress).tinted(canvas.palette.dust.faded(fade_out(progress))));
    }
    for (back, height) in [(0.75_f32, 0.45_f32), (0.35, 0.75), (-0.1, 1.05)] {
        let (base, height) = (foot - Vec2::X * way * back, height * (0.92 + 0.08 * (moment.now / 2.0 + back).sin()));
        let tip = base + Vec2::new(way * 0.35, height);
        let outline = [base - Vec2::X * way * 0.3, tip, base + Vec2::X * way * 0.3];
        canvas.line(base, base.lerp(tip, 0.65), 0.34, canvas.palette.danger);
        canvas.path(&outline, 0.19, GLAZE);
        canvas.path(&outline, 0.09, CREAM);
    }
}

/// A stone or a flame that falls from `sky` to `end`, and the mark where it will land.
pub fn falling(canvas: &mut Canvas, moment: &Moment, shot: &Projectile, at: Vec2, (sky, end): (f32, f32)) {
    let (floor, fallen, danger) = (at.with_y(end), (sky - at.y) / (sky - end).max(0.1), canvas.palette.danger);
    let shaft = Area::between(floor - Vec2::X * 0.4, at + Vec2::X * 0.4);
    canvas.fill(shaft, danger.faded(0.08 + 0.2 * fallen));
    canvas.fill(Area::new(floor.x - 0.55, floor.y, 1.1, 0.14), danger);
    canvas.stamp(Motif::Pointer.at(floor + Vec2::Y * 0.45).turned(-std::f32::consts::FRAC_PI_2).tinted(danger));
    match shot.kind {
        _ if shot.delay.0 > 0 => {}
        ProjectileKind::Fire => zones::flame(canvas, moment.now, at - Vec2::Y * 0.4, 1.4, shot.id.into()),
        ProjectileKind::Gaze => canvas.stamp(Motif::Eye.at(at)),
        ProjectileKind::Arrow => canvas.stamp(Motif::Arrow.at(at).turned(-std::f32::consts::FRAC_PI_2)),
        _ => canvas.stamp(Motif::Boulder.at(at).turned(at.y / 2.0)),
    }
}
