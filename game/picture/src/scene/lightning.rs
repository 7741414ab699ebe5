//! Bolts, their warnings, and the flash.

use super::backdrop::BackdropClip;
use super::moment::{Random, ease_out, fade_out};
use crate::palette::{LIGHTNING, STORM};
use crate::{Area, Canvas, Moment, Motif};
use glam::Vec2;
use labrys_core::Clock;
use labrys_core::world::{Event, EventKind};
use labrys_core::{TICK_RATE, Tick};
use std::f32::consts::TAU;

/// A zap flashes only after this long without one, so no second holds more than three flashes.
const MIN_FLASH_GAP: Tick = TICK_RATE / 3 + 1;
const FLASH_TICKS: f32 = 12.0;
/// Ticks for which a spent bolt glows.
const AFTERGLOW: f32 = 16.0;
/// The height of one zig or zag.
const JAG: f32 = 0.62;

/// A bolt that is falling from `sky`, and will fall as far as `end`.
pub fn bolt(canvas: &mut Canvas, id: u32, tip: Vec2, sky: f32, end: f32, age: f32) {
    let column = Area::between(tip - Vec2::X * 0.15, Vec2::new(tip.x + 0.15, end));
    canvas.fill(column, STORM.mixed(LIGHTNING, 0.5).faded(0.25));
    canvas.line(tip, tip.with_y(end), 0.07, STORM);
    canvas.line(tip, tip.with_y(end), 0.03, LIGHTNING);
    fork(canvas, id, tip, sky, 1.0, 1.0);
    cloud(canvas, tip.with_y(sky), ease_out(age / 8.0 + 0.3));
}

/// What is left of a bolt after the event of its expiry.
pub fn afterglow(canvas: &mut Canvas, moment: &Moment, id: u32, expiry: &Event) {
    let (progress, tip) = (moment.since(expiry.tick) / AFTERGLOW, expiry.at.as_vec2());
    if progress < 1.0 {
        let gathered = moment.events.iter().find(|event| event.kind == EventKind::BoltGathered { id });
        let just_before = |event: &&&Event| event.kind == EventKind::BoltThrown && event.tick <= expiry.tick;
        if let (None, Some(throw)) = (gathered, moment.events.iter().rfind(just_before)) {
            return thrown(canvas, moment, throw.at.as_vec2() + Vec2::Y * 0.85, tip, fade_out(progress));
        }
        let sky = gathered.map_or(canvas.view().max.y, |event| event.at.y as f32);
        fork(canvas, id, tip, sky, 1.7 * (1.0 - progress), fade_out(progress));
        cloud(canvas, tip.with_y(sky), fade_out(progress));
    }
}

/// A cloud is kept on the screen and below the HUD, to warn of a bolt that starts above them.
fn cloud_level(canvas: &Canvas, sky: f32) -> f32 {
    sky.min(canvas.view().max.y - 2.4)
}

pub fn cloud(canvas: &mut Canvas, at: Vec2, size: f32) {
    canvas.stamp(Motif::Cloud.at(at.with_y(cloud_level(canvas, at.y))).sized(size));
}

fn fork(canvas: &mut Canvas, id: u32, tip: Vec2, sky: f32, weight: f32, opacity: f32) {
    let (top, bottom) = (cloud_level(canvas, sky) - JAG / 2.0, canvas.view().min.y - 2.0);
    let [first, last] = [top, tip.y.max(bottom)].map(|y| ((sky - y) / JAG) as u32);
    let mut trunk = Vec::new();
    for jag in first..=last {
        let mut rng = Random::new([id.into(), jag.into()]);
        let side = if jag % 2 == 0 { 1.0 } else { -1.0 };
        let joint = Vec2::new(tip.x + side * rng.range(0.06, 0.34), sky - jag as f32 * JAG + rng.range(0.0, 0.3));
        trunk.push(joint);
        if rng.range(0.0, 1.0) < 0.4 {
            let grown = (joint.y - tip.y).min(1.0) * rng.range(0.6, 1.1);
            let twig = [[0.0, 0.0], [0.55, -0.35], [0.45, -0.7], [1.05, -1.25]];
            stroke(canvas, &twig.map(|[x, y]| joint + Vec2::new(side * x, y) * grown), 0.05 * weight, opacity);
        }
    }
    trunk.push(tip);
    stroke(canvas, &trunk, 0.13 * weight, opacity);
    canvas.stamp(Motif::Star.at(tip).sized(1.6 * weight).tinted(LIGHTNING.faded(opacity)));
}

/// A pale blue line with a dark outline, which shows on white ground too.
fn stroke(canvas: &mut Canvas, points: &[Vec2], thickness: f32, opacity: f32) {
    canvas.path(points, thickness + 0.11, STORM.faded(opacity));
    canvas.path(points, thickness, LIGHTNING.faded(opacity));
}

/// The bolt that the storm axe holds.
pub fn ball(canvas: &mut Canvas, moment: &Moment, centre: Vec2) {
    canvas.stamp(Motif::Glow.at(centre).sized(1.8).tinted(LIGHTNING.faded(0.7)));
    canvas.stamp(Motif::Disc.at(centre).sized(2.5).tinted(STORM));
    canvas.stamp(Motif::StormAxe.at(centre).sized(0.85));
    crackle(canvas, moment, centre, 0.8, 1);
}

/// A bolt that the storm axe has let go, from where it left to its tip.
pub fn thrown(canvas: &mut Canvas, moment: &Moment, from: Vec2, tip: Vec2, opacity: f32) {
    const LONGEST: f32 = 20.0;
    let (back, length) = (from - tip).normalize_and_length();
    let mut rng = Random::new([moment.now as u64 / 6]);
    let joint = |jag: u32| {
        let side = if jag.is_multiple_of(2) { 1.0 } else { -1.0 };
        tip + back * (jag as f32 * JAG).min(length) + back.perp() * side * rng.range(0.08, 0.3) * jag.min(1) as f32
    };
    let joints: Vec<_> = (0..=(length.min(LONGEST) / JAG) as u32).map(joint).collect();
    stroke(canvas, &joints, 0.14 * opacity, opacity);
    canvas.stamp(Motif::Star.at(tip).sized(2.2).tinted(LIGHTNING.faded(opacity)));
}

/// Small sparks that jump about a point.
pub fn crackle(canvas: &mut Canvas, moment: &Moment, centre: Vec2, radius: f32, seed: u64) {
    for (_, mut rng) in moment.particle_loop(3, 14.0, seed) {
        let way = Vec2::from_angle(rng.range(0.0, TAU));
        let zigzag = [[0.55, 0.0], [0.75, 0.12], [0.82, -0.1], [1.1, 0.04]];
        stroke(canvas, &zigzag.map(|point| centre + way.rotate(point.into()) * radius), 0.04, 1.0);
    }
}

/// Lights the sky behind the terrain.
pub fn flash(canvas: &mut Canvas, moment: &Moment, clip: &BackdropClip) {
    let scene = moment.scene;
    if !scene.comfort.flashes || scene.speed > 1.0 || matches!(scene.clock, Clock::Rewinding(_)) {
        return;
    }
    let zaps = |ticks| scene.log.during(ticks).filter(|event| event.kind == EventKind::Zap).map(|event| event.tick);
    let recent = zaps(moment.world.tick.saturating_sub(FLASH_TICKS as Tick)..=moment.world.tick).next();
    if let Some(tick) = recent.filter(|&tick| zaps(tick.saturating_sub(MIN_FLASH_GAP)..=tick).next() == Some(tick)) {
        let left = (1.0 - moment.since(tick) / FLASH_TICKS).max(0.0);
        let screen = Area::between(Vec2::ZERO, canvas.viewport.screen);
        clip.fill(canvas, screen, canvas.palette.flash.faded(0.35 * left * left));
    }
}
