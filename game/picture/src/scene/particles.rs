//! The particles of each event. A particle has no state: its place is worked out from the event and its age.

use super::deaths::{self, Death};
use super::moment::{Random, ease_out, fade_out};
use super::{Moment, lightning, river};
use crate::palette::{CLAY, CREAM, GLAZE, GOLD, LIGHTNING, WINE};
use crate::{Align, Area, Canvas, Colour, Motif, Style};
use glam::Vec2;
use labrys_core::PLAYER;
use labrys_core::config::{PickupKind, ProjectileKind};
use labrys_core::level::BlockKind;
use labrys_core::world::{Event, EventKind, Weapon};
use std::f32::consts::TAU;

/// The most quads that particles may take, the newest first.
const BUDGET: usize = 2_500;
/// In units per tick squared.
const GRAVITY: f32 = 0.009;

/// The particles of one event.
struct Emitter<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    rng: Random,
    /// In ticks.
    age: f32,
}

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let (near, most) = (canvas.view().grown(5.0), canvas.quads.len() + BUDGET);
    for event in moment.events.iter().rev().filter(|event| near.contains(deaths::place_of(moment, event))) {
        if canvas.quads.len() < most {
            Emitter { canvas, rng: Random::of(event), age: moment.since(event.tick) }.show(moment, event);
        }
    }
}

impl Emitter<'_, '_> {
    fn show(&mut self, moment: &Moment, event: &Event) {
        let (at, palette) = (deaths::place_of(moment, event), self.canvas.palette);
        // Only the few events that need an actor's box pay for finding it.
        let body = || moment.world.actor(event.entity).map(|actor| &actor.body);
        let area = || {
            body()
                .map_or(Area::around(at, 0.5, 0.5), |body| labrys_core::Rect::standing(at.as_dvec2(), body.size).into())
        };
        let front = || area().point(0.5 + 0.5 * body().map_or(0.0, |body| body.facing.sign() as f32), 0.6);
        match event.kind {
            EventKind::Jumped | EventKind::Dashed { .. } => self.dust(at, 2, 0.55),
            EventKind::Landed { speed } => self.dust(at, 4, (speed as f32 / 22.0).clamp(0.3, 1.0)),
            EventKind::ChargeRushStart { .. } => self.dust(at, 4, 1.2),
            EventKind::BoulderBounced { .. } => self.dust(at - Vec2::Y * 0.5, 2, 0.9),
            EventKind::MovementBlocked => {
                self.dust(at, 6, 1.4);
                self.shards(Area::around(front(), 0.3, 1.0), 7, [palette.trim, GLAZE]);
                self.burst(front(), 1.7, CREAM);
            }
            EventKind::Damaged { damage, weapon, attacker, .. } => {
                match weapon {
                    Weapon::Hazard if moment.world.level.river => self.splash(at),
                    Weapon::Column => self.blast(area().point(0.5, 0.95), 16, 0.0, [palette.body(), CREAM]),
                    Weapon::Herd => attacker.and_then(|name| moment.world.actor(name)).into_iter().for_each(|member| {
                        let (from, left) = (moment.area(&member.body).centre(), fade_out(self.age / 26.0));
                        lightning::thrown(self.canvas, moment, from, area().centre(), left);
                    }),
                    _ => {}
                }
                self.shards(area().grown(-0.2), 6, [palette.body(), WINE]);
                self.burst(area().point(0.5, 0.6), 1.15, CREAM);
                let behind = 2.0 * area().centre() - front();
                let aside = (behind.x - at.x).signum() * 0.6;
                let outline = if event.entity == PLAYER { WINE } else { GLAZE };
                self.words(&damage.to_string(), behind + Vec2::new(aside, 0.5), outline);
            }
            EventKind::Guarded => {
                self.sparkle(front(), 5, 1.0, GOLD);
                self.canvas.stamp(Motif::Shield.at(front()).sized(1.3 * fade_out(self.age / 26.0)));
            }
            EventKind::Died => self.death(Death::of(moment, event.entity), area()),
            EventKind::Smashed { block, width, height } => {
                let broken = Area::around(at, width as f32, height as f32);
                let colours = if block == BlockKind::Urn { [palette.body(), CREAM] } else { [WINE, GLAZE] };
                self.shards(broken, (broken.size().element_product() * 10.0).clamp(10.0, 50.0) as u32, colours);
                self.dust(broken.point(0.5, 0.0), 4, 1.2);
            }
            EventKind::ProjectileExpired { id, projectile } => match projectile {
                ProjectileKind::Lightning => lightning::afterglow(self.canvas, moment, id, event),
                ProjectileKind::Boulder => self.shards(Area::around(at, 0.8, 0.8), 10, [palette.body(), CLAY]),
                ProjectileKind::Arrow => self.shards(Area::around(at, 0.1, 0.1), 2, [palette.body(), CREAM]),
                ProjectileKind::Wave => self.dust(at, 2, 0.8),
                ProjectileKind::Gaze | ProjectileKind::Fire => self.sparkle(at, 5, 0.8, GOLD),
            },
            EventKind::Zap => self.sparkle(at, 9, 2.2, LIGHTNING),
            EventKind::HeadOn { .. } => self.ripple(front(), 2.6, GOLD),
            EventKind::Bounced => self.ripple(at - Vec2::Y * 0.6, 1.1, palette.dust),
            EventKind::BoltCaught => self.ripple(area().point(0.5, 1.5), 2.2, LIGHTNING),
            EventKind::PlatePressed { .. } => self.sparkle(at, 6, 1.2, GOLD),
            EventKind::FloorShook => self.shards(Area::around(at - Vec2::Y * 0.3, 0.8, 0.1), 3, [WINE, GLAZE]),
            EventKind::DoorClosed => moment.floor_below(at + Vec2::X, 9.0).into_iter().for_each(|floor| {
                self.dust(floor.with_x(at.x), 4, 1.0);
            }),
            EventKind::ColumnLanded { bridge } => self.column_landing(moment, event, bridge),
            EventKind::Thawed => self.shards(area(), 9, [LIGHTNING, CREAM]),
            EventKind::LeapLanded => self.dust(at, 6, 1.8),
            EventKind::Revived => self.ripple(area().centre(), 2.6, GOLD),
            EventKind::BossPhase { .. } | EventKind::BossWoke => self.ripple(area().centre(), 6.0, palette.danger),
            EventKind::SprintEmpty => self.dust(area().point(0.5, 0.9), 2, 0.6),
            EventKind::PickedUp { pickup: gift @ (PickupKind::Horns | PickupKind::StormAxe), .. } => {
                self.ripple(at + Vec2::Y * 0.85, 3.0, GOLD);
                let words = if gift == PickupKind::Horns { "The horns" } else { "The storm axe" };
                self.words(words, at + Vec2::Y * 2.2, GLAZE);
            }
            EventKind::PickedUp { .. }
            | EventKind::Respawned
            | EventKind::ThreadPulled { .. }
            | EventKind::LevelComplete => self.ripple(at + Vec2::Y * 0.85, 1.8, palette.dust),
            EventKind::CheckpointReached => {
                self.ripple(at + Vec2::Y * 1.6, 2.0, GOLD);
                self.words("Checkpoint", at + Vec2::Y * 2.7, GLAZE);
            }
            EventKind::SecretFound => {
                self.ripple(at, 2.5, GOLD);
                self.words("A shard of the vase", at + Vec2::Y * 0.6, GLAZE);
            }
            _ => {}
        }
    }

    fn death(&mut self, death: Death, area: Area) {
        self.age -= death.delay();
        if self.age < 0.0 {
            return;
        }
        let body = self.canvas.palette.body();
        self.dust(area.point(0.5, 0.0), 4, 1.1);
        match death {
            Death::Plain => self.shards(area, 18, [body, CREAM]),
            Death::Statue(inks, way) => {
                self.ripple(area.centre(), 3.0, inks.cream.into());
                self.blast(area.centre(), 40, way * 0.14, [inks.wine.into(), inks.cream.into()]);
            }
            Death::Boss => {
                self.ripple(area.centre(), 10.0, self.canvas.palette.danger);
                self.blast(area.centre(), 90, 0.0, [body, GOLD]);
            }
        }
    }

    /// A great burst, and large shards that fly out all round. `drift` is added to their speed to the right.
    fn blast(&mut self, at: Vec2, count: u32, drift: f32, colours: [Colour; 2]) {
        let force = (count as f32).sqrt() / 6.0;
        self.burst(at, 1.5 + 2.0 * force, CREAM);
        let Some(progress) = self.progress(52.0) else { return };
        for place in 0..count as usize {
            let thrown = Vec2::from_angle(self.rng.range(-0.4, 3.5)) * self.rng.range(0.05, 0.22) * force;
            let speed = thrown + Vec2::new(drift, 0.04 - GRAVITY * self.age / 2.0);
            let shard = [Motif::Shard, Motif::Sliver][place % 2].at(at + thrown * 4.0 + speed * self.age);
            let size = self.rng.range(0.9, 2.0) * fade_out(progress);
            let tumbling = shard.sized(size).turned(self.rng.spread(0.3) * (self.age + 9.0));
            self.canvas.stamp(tumbling.tinted(colours[usize::from(place % 3 == 2)]));
        }
    }

    /// Drops that leap from the river over a body in it.
    fn splash(&mut self, feet: Vec2) {
        let Some(progress) = self.progress(40.0) else { return };
        for _ in 0..14 {
            let speed = Vec2::new(self.rng.spread(0.05), self.rng.range(0.1, 0.22) - GRAVITY * self.age / 2.0);
            let drop = Motif::Drop.at(feet + Vec2::new(speed.x * 8.0, river::CREST) + speed * self.age);
            self.canvas.stamp(drop.sized(self.rng.range(0.7, 1.3) * fade_out(progress)).tinted(river::FOAM));
        }
    }

    /// Dust all along a column as it lands, and its drums in pieces unless it stays as a bridge.
    fn column_landing(&mut self, moment: &Moment, event: &Event, bridge: bool) {
        let Some(plan) = moment.world.level.devices.iter().find(|plan| plan.name == event.entity) else { return };
        let (foot, middle) = (plan.area.feet().as_vec2(), event.at.as_vec2());
        let drums = (2.0 * foot.distance(middle)).ceil();
        for drum in 1..=drums as u32 {
            let at = foot.lerp(middle, 2.0 * drum as f32 / drums);
            self.dust(at, 2, 1.2);
            if !bridge {
                self.drum(at + Vec2::Y * 0.4, plan.area.size().x as f32);
                self.shards(Area::around(at + Vec2::Y * 0.4, 1.0, 0.8), 9, [self.canvas.palette.body(), WINE]);
            }
        }
    }

    /// One drum of a broken column, which hops and falls away.
    fn drum(&mut self, from: Vec2, width: f32) {
        let Some(progress) = self.progress(40.0) else { return };
        let speed = Vec2::new(self.rng.spread(0.05), self.rng.range(0.06, 0.15) - GRAVITY * self.age / 2.0);
        let (turn, size) = (self.rng.spread(0.12) * (self.age + 6.0), 0.85 * width * fade_out(progress));
        let foot = from + speed * self.age - Vec2::from_angle(turn).perp() * size / 2.0;
        self.canvas.stamp(Motif::Drum.at(foot).sized(size).turned(turn));
    }

    /// The progress through a lifetime of this many ticks, or `None` once it is over.
    fn progress(&self, life: f32) -> Option<f32> {
        Some(self.age / life).filter(|&progress| progress < 1.0)
    }

    /// Curls that roll out to both sides.
    fn dust(&mut self, at: Vec2, count: u32, size: f32) {
        let Some(progress) = self.progress(24.0) else { return };
        for place in 0..count {
            let side = if place % 2 == 0 { 1.0 } else { -1.0 };
            let way = Vec2::new(side * self.rng.range(0.6, 1.6), self.rng.range(0.15, 0.6));
            let puff =
                Motif::Puff.at(at + way * size * (0.25 + ease_out(progress))).sized(size * (0.5 + 0.4 * progress));
            self.canvas.stamp(puff.stretched(side, 1.0).tinted(self.canvas.palette.dust.faded(fade_out(progress))));
        }
    }

    fn shards(&mut self, from: Area, count: u32, colours: [Colour; 2]) {
        let Some(progress) = self.progress(42.0) else { return };
        for place in 0..count as usize {
            let start = from.point(self.rng.range(0.0, 1.0), self.rng.range(0.0, 1.0));
            let speed = Vec2::new(self.rng.spread(0.09), self.rng.range(0.04, 0.17) - GRAVITY * self.age / 2.0);
            let shard = [Motif::Shard, Motif::Sliver][place % 2].at(start + speed * self.age);
            let tumbling = shard
                .sized(self.rng.range(0.6, 1.3) * fade_out(progress))
                .turned(self.rng.spread(0.3) * (self.age + 9.0));
            self.canvas.stamp(tumbling.tinted(colours[usize::from(place % 3 == 2)]));
        }
    }

    /// The star of an impact, which is at its fullest during the hit-stop.
    fn burst(&mut self, at: Vec2, size: f32, colour: Colour) {
        let Some(progress) = self.progress(7.0) else { return };
        let burst = Motif::Burst.at(at).sized(size * (1.0 - progress * progress)).turned(self.rng.spread(1.0));
        self.canvas.stamp(burst.sized(1.2).tinted(self.canvas.palette.danger));
        self.canvas.stamp(burst.tinted(colour));
    }

    fn sparkle(&mut self, at: Vec2, count: u32, reach: f32, colour: Colour) {
        let Some(progress) = self.progress(28.0) else { return };
        for place in 0..count {
            let way = Vec2::from_angle(TAU * (place as f32 + self.rng.spread(0.3)) / count as f32);
            let star = Motif::Star.at(at + way * reach * self.rng.range(0.6, 1.0) * ease_out(progress + 0.05));
            self.canvas.stamp(star.sized(1.0 - progress).tinted(colour));
        }
    }

    fn ripple(&mut self, at: Vec2, reach: f32, colour: Colour) {
        let Some(progress) = self.progress(28.0) else { return };
        let radius = reach * ease_out(progress + 0.05);
        self.canvas.arc(at, radius, 1.0, 0.14 * (1.0 - progress), colour.faded(fade_out(progress)));
        self.sparkle(at, 10, reach * 1.2, colour);
    }

    fn words(&mut self, text: &str, at: Vec2, outline: Colour) {
        let Some(progress) = self.progress(36.0 + 6.0 * text.len() as f32) else { return };
        let style = Style::LABEL.aligned(Align::Centre).faded(fade_out(progress.powi(4)));
        let drift = Vec2::new(self.rng.spread(0.4), 1.0) * ease_out(progress);
        self.canvas.write_outlined(text, at + Vec2::Y * 0.3 + drift, style, outline);
    }
}
