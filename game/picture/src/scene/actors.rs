//! The figures: living, hit, frozen, shattered, and ghosts.

use super::culling::{VisibleEnemy, enemies_in_view};
use super::moment::{Random, facing, fade_out, seed_of};
use super::{Moment, contour, indicators};
use crate::Motif;
use crate::canvas::{BakedFigure, Canvas, Tint};
use crate::palette::{FROZEN, PETRIFIED};
use glam::{Affine2, Vec2};
use labrys_core::World;
use labrys_core::world::{Actor, EffectSource, Pose, Stance};
use labrys_figures::{Motion, Phase, Placed};
use std::collections::HashMap;

/// Ticks for which a hit lights a figure.
const FLASH: f32 = 5.0;
/// Ticks from a death until the figure shatters, and then for which its pieces fly.
pub const SHATTER_DELAY: f32 = 5.0;
const SHATTER_TICKS: f32 = 50.0;

/// Baked figures by name and height, looked up once for each picture.
#[derive(Default)]
pub struct FigureCache<'a>(HashMap<(labrys_core::Name, u64), Option<BakedFigure<'a>>>);

impl<'a> FigureCache<'a> {
    /// Bakes every figure of the level at once, so that none holds up the frame in which it first comes into view.
    pub fn preload(canvas: &mut Canvas<'a>, world: &World) -> Self {
        const LARGEST_LEVEL: usize = 100;
        let mut figures = Self::default();
        for enemy in world.enemies.iter().take(LARGEST_LEVEL) {
            figures.get(canvas, world.kind_of(enemy).figure, &enemy.actor);
        }
        figures
    }

    fn get(&mut self, canvas: &mut Canvas<'a>, figure: labrys_core::Name, actor: &Actor) -> Option<&BakedFigure<'a>> {
        let height = actor.body.size.y;
        let entry = self.0.entry((figure, height.to_bits()));
        entry.or_insert_with(|| canvas.tintable_figure(&figure, height as f32)).as_ref()
    }

    pub fn enemy(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, visible: &VisibleEnemy) {
        let VisibleEnemy { enemy, area } = visible;
        let actor = &enemy.actor;
        let Some(baked) = self.get(canvas, moment.world.kind_of(enemy).figure, actor) else { return };
        match actor.died.map(|tick| moment.since(tick) - SHATTER_DELAY) {
            Some(broken) if broken >= 0.0 => shatter(canvas, moment, baked, actor, broken),
            _ => pose_living(canvas, moment, baked, actor, contour::dimming(canvas, contour::overlap(moment, visible))),
        }
        indicators::effects(canvas, moment, actor, *area);
    }

    pub fn player(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, enemies: &[VisibleEnemy]) {
        let Some(player) = &moment.world.player else { return };
        let (actor, area) = (&player.actor, moment.area(&player.actor.body));
        let Some(baked) = self.get(canvas, moment.world.config.player().figure, actor) else { return };
        if player.dashing() {
            let facing = facing(actor);
            let progress = (player.dash.timer().elapsed().0 as f32 / 8.0).min(1.0);
            for echo in [3.0, 2.0, 1.0] {
                let (feet, fade) = (area.point(0.5, 0.0) - Vec2::X * facing * echo * 0.5 * progress, 0.3 / echo);
                let tint = Tint::Silhouette(canvas.palette.dust.faded(fade));
                canvas.pose(baked, &motion(moment, actor), feet, facing, tint);
            }
        }
        let overlap = enemies.iter().map(|enemy| contour::overlap(moment, enemy)).fold(0.0, f32::max);
        contour::draw(canvas, baked, &motion(moment, actor), moment.feet(&actor.body), facing(actor), overlap);
        pose_living(canvas, moment, baked, actor, Tint::None);
        indicators::effects(canvas, moment, actor, area);
    }

    /// The living actors of another world, or its player alone, as pale silhouettes.
    pub fn ghosts(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, world: &World, with_enemies: bool) {
        let visible = if with_enemies { enemies_in_view(moment, world, canvas.view()) } else { Vec::new() };
        let enemies = visible.iter().map(|visible| (world.kind_of(visible.enemy).figure, &visible.enemy.actor));
        let player = world.player.iter().map(|player| (world.config.player().figure, &player.actor));
        for (figure, actor) in enemies.chain(player).filter(|(_, actor)| actor.alive()) {
            if let Some(baked) = self.get(canvas, figure, actor) {
                pose(canvas, moment, baked, actor, Tint::Silhouette(canvas.palette.dust.faded(0.42)));
            }
        }
    }
}

fn pose(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, actor: &Actor, tint: Tint) {
    let feet = moment.feet(&actor.body);
    canvas.pose(baked, &motion(moment, actor), feet, facing(actor), tint);
}

/// A figure as it is now: flashing from a hit, or in frozen or stone inks.
fn pose_living(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, actor: &Actor, tint: Tint) {
    let faded = actor.last_hit.map(|hit| moment.since(hit.tick) / FLASH);
    let faded = faded.filter(|&faded| faded < 1.0 && moment.scene.comfort.flashes);
    let flash = faded.map(|faded| canvas.palette.hit_flash.faded(fade_out(faded) * 0.9));
    let inks = indicators::frozen_by(actor).map(|by| if by == EffectSource::Petrify { &PETRIFIED } else { &FROZEN });
    let held = inks.map(|inks| canvas.repainted(baked, inks));
    pose(canvas, moment, held.as_ref().unwrap_or(baked), actor, flash.map_or(tint, Tint::Over));
}

/// Each part flies off, and a heap of shards stays.
fn shatter(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, actor: &Actor, age: f32) {
    let (feet, height) = (moment.feet(&actor.body), actor.body.size.y as f32);
    let progress = age / SHATTER_TICKS;
    if actor.body.grounded {
        canvas.stamp(Motif::Sherds.at(feet).sized((progress * 2.0 - 0.6).clamp(0.0, 1.0) * (height / 2.0).min(1.6)));
    }
    if progress >= 1.0 {
        return;
    }
    let floor = moment.floor_below(feet, 8.0).map_or(f32::MIN, |floor| (floor.y - feet.y) / height + 0.05);
    let mut rng = Random::new([seed_of(&actor.name)]);
    let fly = |placed: Placed| {
        let part = placed.transform;
        let thrown = Vec2::new(rng.spread(1.1) + part.translation.x, rng.range(0.8, 2.4)) * progress;
        let at = part.translation + thrown - Vec2::Y * 4.2 * progress * progress;
        let (size, angle) = (Vec2::splat(fade_out(progress)), rng.spread(7.0) * progress);
        let tumble = Affine2::from_scale_angle_translation(size, angle, at.with_y(at.y.max(floor)));
        Placed { transform: tumble * Affine2::from_mat2(part.matrix2), ..placed }
    };
    let dying = Motion::new(Phase { stance: Stance::Dead, age: SHATTER_DELAY, length: None }, height);
    canvas.parts(baked, baked.figure.pose(&dying).map(fly), feet, facing(actor), Tint::None);
}

fn motion(moment: &Moment, Actor { name, body, animation, effects, .. }: &Actor) -> Motion {
    let phase = |pose: Pose, lag: f32| Phase {
        stance: pose.stance,
        age: (pose.age.0 as f32 - lag).max(0.0),
        length: pose.length.map(|length| length.0 as f32),
    };
    let unwalked = (body.at.x - body.was_at.x).abs() * f64::from(moment.lag());
    Motion {
        current: phase(animation.now, moment.lag()),
        previous: Some(phase(animation.before, 0.0)),
        height: body.size.y as f32,
        stride: (animation.stride - unwalked) as f32,
        velocity: body.velocity.as_vec2().into(),
        tick: if effects.frozen() { 0 } else { u64::from(moment.world.tick) + seed_of(name) % 1000 },
    }
}
