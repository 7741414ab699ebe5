//! A scene with its recent events, from which particles and shake are worked out.

use crate::{Area, Scene};
use glam::Vec2;
use labrys_core::level::BlockKind;
use labrys_core::world::{Actor, Body, Enemy, Event, EventKind};
use labrys_core::{Rect, Tick, World};

/// Ticks for which anything is drawn after an event.
const EVENT_TICKS: Tick = 100;
/// Loops start over after an hour, before `f32` grows too coarse for them.
const LOOP_TICKS: Tick = 216_000;
/// Wider than any window shows, in units.
const SECRET_RANGE: f64 = 160.0;

pub struct Moment<'a> {
    pub scene: &'a Scene<'a>,
    pub world: &'a World,
    /// The time in ticks, for looping animations.
    pub now: f32,
    /// Oldest first.
    pub events: Vec<&'a Event>,
    /// The secret places near the camera that have not been found.
    secrets: Vec<Area>,
}

impl<'a> Moment<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let tick = scene.world.tick;
        let mut events: Vec<_> = scene.log.during(tick.saturating_sub(EVENT_TICKS)..=tick).collect();
        let is_cut = |event: &&Event| matches!(event.kind, EventKind::Respawned | EventKind::ThreadPulled { .. });
        events.drain(..events.iter().rposition(is_cut).unwrap_or(0));
        let terrain = &scene.world.terrain;
        let near = terrain.within(Rect::around(scene.world.camera.at, labrys_core::Vec2::splat(SECRET_RANGE)));
        let unfound = near.filter(|&(id, block)| block.kind == BlockKind::Secret && terrain.cleared_at(id).is_none());
        let secrets = unfound.map(|(_, block)| block.area.into()).collect();
        Self { scene, world: scene.world, now: (tick % LOOP_TICKS) as f32 + scene.blend as f32, events, secrets }
    }

    /// Whether a point is in a secret place that has not been found.
    pub fn is_in_secret(&self, point: Vec2) -> bool {
        self.secrets.iter().any(|secret| secret.contains(point))
    }

    /// The living boss that has been woken from its sleep, whose fight goes on however far away it is.
    pub fn woken_boss(&self) -> Option<&'a Enemy> {
        let sleeps = |enemy| self.world.kind_of(enemy).boss.as_ref().is_some_and(|boss| boss.wakes_within.is_some());
        self.world.enemies.iter().find(|&enemy| enemy.actor.alive() && !enemy.asleep && sleeps(enemy))
    }

    /// How far the picture is behind the end of the tick, from 0 to 1.
    pub fn lag(&self) -> f32 {
        1.0 - self.scene.blend as f32
    }

    /// Ticks since a tick.
    pub fn since(&self, tick: Tick) -> f32 {
        (self.world.tick.saturating_sub(tick) as f32 - self.lag()).max(0.0)
    }

    pub fn between(&self, was_at: labrys_core::Vec2, at: labrys_core::Vec2) -> Vec2 {
        was_at.lerp(at, self.scene.blend).as_vec2()
    }

    pub fn feet(&self, body: &Body) -> Vec2 {
        self.between(body.was_at, body.at)
    }

    /// Where a body's box is drawn.
    pub fn area(&self, body: &Body) -> Area {
        let (feet, size) = (self.feet(body), body.size.as_vec2());
        Area::new(feet.x - size.x / 2.0, feet.y, size.x, size.y)
    }

    /// The top of the first floor below a point, within `depth`.
    pub fn floor_below(&self, point: Vec2, depth: f32) -> Option<Vec2> {
        let (terrain, shaft) = (&self.world.terrain, Area::new(point.x - 0.05, point.y - depth, 0.1, depth + 0.1));
        let floors = terrain
            .within(shaft.into())
            .filter(|(id, block)| block.kind.is_floor() && terrain.cleared_at(*id).is_none())
            .filter(|(_, block)| block.area.overlaps(shaft.into()));
        let tops = floors.map(|(_, block)| block.area.max.y as f32).filter(|&top| top <= shaft.max.y);
        tops.reduce(f32::max).map(|top| point.with_y(top))
    }

    /// `count` evenly staggered particles that each restart after `life` ticks: each one's progress and random numbers.
    pub fn particle_loop(&self, count: u32, life: f32, seed: u64) -> impl Iterator<Item = (f32, Random)> + use<> {
        let now = self.now;
        (0..count).map(move |place| {
            let laps = now / life + place as f32 / count as f32 + (seed % 97) as f32 / 97.0;
            (laps.fract(), Random::new([seed, place.into(), laps as u64]))
        })
    }
}

/// Random numbers that depend only on what they are made from.
pub struct Random(fastrand::Rng);

impl Random {
    pub fn new<const N: usize>(seeds: [u64; N]) -> Self {
        let mix = |mixed: u64, seed: u64| fastrand::Rng::with_seed(mixed ^ seed).u64(..);
        Self(fastrand::Rng::with_seed(seeds.into_iter().fold(0, mix)))
    }

    pub fn of(event: &Event) -> Self {
        Self::new([event.tick.into(), event.at.x.to_bits(), event.at.y.to_bits()])
    }

    pub fn range(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.f32()
    }

    /// From `-most` to `most`.
    pub fn spread(&mut self, most: f32) -> f32 {
        self.range(-most, most)
    }
}

/// 1 for right and -1 for left.
pub fn facing(actor: &Actor) -> f32 {
    actor.body.facing.sign() as f32
}

/// A number for a name that is the same in every run.
pub fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(131).wrapping_add(byte.into()))
}

/// Starts fast and comes to rest at 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Stays near 1, and falls to 0 at the end.
pub fn fade_out(progress: f32) -> f32 {
    1.0 - progress.clamp(0.0, 1.0).powi(3)
}
