//! How an enemy breaks: as a pot, as a statue under a rush, or as a boss.

use super::actors::{frozen_inks, hit_flash, motion};
use super::moment::{Random, ease_out, facing, fade_out, seed_of};
use crate::canvas::{BakedFigure, Tint};
use crate::palette::GOLD;
use crate::{Canvas, Moment, Motif};
use glam::{Affine2, Vec2};
use labrys_core::Name;
use labrys_core::world::{EffectSource, Enemy, Event, EventKind, Stance};
use labrys_figures::{Inks, Motion, Phase, Placed};
use std::f32::consts::TAU;

/// Ticks for which the pieces fly.
const FLIGHT: f32 = 50.0;
const RAYS: u32 = 14;
/// How far back to look for what froze a statue, in ticks.
const LONGEST_FREEZE: labrys_core::Tick = 600;

/// The way in which an actor breaks.
#[derive(Clone, Copy)]
pub enum Death {
    Plain,
    /// It was frozen in these inks, and hit by a rush that ran this way: 1 for right and -1 for left.
    Statue(&'static Inks, f32),
    Boss,
}

impl Death {
    pub fn of(moment: &Moment, name: Name) -> Self {
        let Some(enemy) = moment.world.enemies.get(name) else { return Self::Plain };
        if moment.world.kind_of(enemy).boss.is_some() {
            return Self::Boss;
        }
        Self::statue(moment, enemy).unwrap_or(Self::Plain)
    }

    fn statue(moment: &Moment, Enemy { actor, .. }: &Enemy) -> Option<Self> {
        let mut at_death = moment.events.iter().filter(|event| Some(event.tick) == actor.died);
        let broken = at_death.clone().find(|event| event.kind == EventKind::Shattered && event.entity == actor.name)?;
        let rush = at_death
            .find(|event| matches!(event.kind, EventKind::TouchAttackHit { target, .. } if target == actor.name));
        let mut frozen_by =
            moment.scene.log.during(broken.tick.saturating_sub(LONGEST_FREEZE)..=broken.tick).filter_map(|event| {
                match event.kind {
                    EventKind::ApplySpeedEffect { source, multiplier: 0.0, .. } if event.entity == actor.name => {
                        Some(source)
                    }
                    _ => None,
                }
            });
        let way = rush.map_or(0.0, |rush| (broken.at.x - rush.at.x).signum() as f32);
        Some(Self::Statue(frozen_inks(frozen_by.next_back().unwrap_or(EffectSource::Lightning)), way))
    }

    /// Ticks from the death until the figure breaks.
    pub fn delay(self) -> f32 {
        match self {
            Self::Plain => 5.0,
            Self::Statue(..) => 0.0,
            Self::Boss => 44.0,
        }
    }

    /// What it looks to be doing after this many ticks. A boss sinks slowly.
    fn phase(self, age: f32) -> Phase {
        let (stance, age) = match self {
            Self::Plain => (Stance::Dead, age),
            Self::Statue(..) => (Stance::Frozen, age),
            Self::Boss => (Stance::Dead, age / 4.0),
        };
        Phase { stance, age, length: None }
    }
}

/// The boss that died in this event, if one did.
pub fn boss_of<'a>(moment: &Moment<'a>, event: &Event) -> Option<&'a Enemy> {
    let enemy = (event.kind == EventKind::Died).then(|| moment.world.enemies.get(event.entity))?;
    enemy.filter(|enemy| moment.world.kind_of(enemy).boss.is_some())
}

/// Where an event is shown. A boss may fall a long way between its death and its breaking.
pub fn place_of(moment: &Moment, event: &Event) -> Vec2 {
    boss_of(moment, event).map_or(event.at.as_vec2(), |boss| moment.feet(&boss.actor.body))
}

/// An enemy that died `age` ticks ago.
pub fn draw(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, enemy: &Enemy, age: f32) {
    let (actor, broken) = (&enemy.actor, |death: Death| age - death.delay());
    let (feet, height) = (moment.feet(&actor.body), actor.body.size.y as f32);
    // The long dead are only heaps, and need no search of the events.
    let death = if broken(Death::Boss) < FLIGHT { Death::of(moment, actor.name) } else { Death::Plain };
    let progress = broken(death) / FLIGHT;
    if matches!(death, Death::Boss) {
        rays(canvas, moment.area(&actor.body).centre(), age / death.delay());
    }
    if progress < 0.0 {
        let strain = if matches!(death, Death::Boss) { age / death.delay() } else { 0.0 };
        let tint = hit_flash(canvas, moment, actor).unwrap_or(Tint::Over(GOLD.faded(0.7 * strain.powi(3))));
        let dying = Motion { current: death.phase(age), ..motion(moment, actor) };
        return canvas.pose(baked, &dying, feet + Vec2::X * 0.1 * strain * (age * 1.7).sin(), facing(actor), tint);
    }
    if actor.body.grounded {
        canvas.stamp(Motif::Sherds.at(feet).sized((progress * 2.0 - 0.6).clamp(0.0, 1.0) * (height / 2.0).min(1.6)));
    }
    if progress < 1.0 {
        pieces(canvas, moment, baked, enemy, death, progress);
    }
}

/// Each part flies off.
fn pieces(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, enemy: &Enemy, death: Death, progress: f32) {
    let actor = &enemy.actor;
    let (feet, height) = (moment.feet(&actor.body), actor.body.size.y as f32);
    let (baked, force, push) = match death {
        Death::Plain => (baked.clone(), 1.0, 0.0),
        Death::Statue(inks, way) => (canvas.repainted(baked, inks), 1.3, way * facing(actor) * 2.0),
        Death::Boss => (baked.clone(), 2.0, 0.0),
    };
    let floor = moment.floor_below(feet, 8.0).map_or(f32::MIN, |floor| (floor.y - feet.y) / height + 0.05);
    let mut rng = Random::new([seed_of(&actor.name)]);
    let fly = |placed: Placed| {
        let part = placed.transform;
        let speed = Vec2::new(rng.spread(1.1) + part.translation.x, rng.range(0.8, 2.4)) * force + Vec2::X * push;
        let at = part.translation + speed * progress - Vec2::Y * 4.2 * force * progress * progress;
        let (size, angle) = (Vec2::splat(fade_out(progress)), rng.spread(7.0) * progress);
        let tumble = Affine2::from_scale_angle_translation(size, angle, at.with_y(at.y.max(floor)));
        Placed { transform: tumble * Affine2::from_mat2(part.matrix2), ..placed }
    };
    let last = Motion::new(death.phase(death.delay()), height);
    canvas.parts(&baked, baked.figure.pose(&last).map(fly), feet, facing(actor), Tint::None);
}

/// Light that breaks out of a boss ray by ray, and spreads and fades once `strain` has passed 1.
fn rays(canvas: &mut Canvas, centre: Vec2, strain: f32) {
    let (mut rng, spent) = (Random::new([0]), (strain - 1.0).max(0.0));
    for ray in 0..RAYS {
        // Steps of 5 rays, so that those which come one after another are far apart.
        let angle = TAU * (ray * 5) as f32 / RAYS as f32 + rng.spread(0.1) + 0.2 * strain;
        let length = ease_out((strain - 0.8 * ray as f32 / RAYS as f32) * 5.0) * rng.range(1.1, 1.8) * (1.0 + spent);
        let colour = if ray % 2 == 0 { canvas.palette.dust } else { canvas.palette.danger };
        canvas.stamp(Motif::Ray.at(centre).sized(length).turned(angle).tinted(colour.faded(1.0 - spent)));
    }
}
