//! The figures: living, hit, frozen, and ghosts.

use super::culling::{VisibleEnemy, enemies_in_view};
use super::moment::{facing, fade_out, seed_of};
use super::{Moment, contour, deaths, indicators};
use crate::canvas::{BakedFigure, Canvas, Tint};
use crate::palette::{FROZEN, PETRIFIED};
use glam::Vec2;
use labrys_core::World;
use labrys_core::world::{Actor, EffectSource, Enemy, Phase as AttackPhase, Pose, Task};
use labrys_figures::{Gesture, Inks, Motion, Phase};
use std::collections::HashMap;

/// Ticks for which a hit lights a figure.
const FLASH: f32 = 5.0;
/// Ticks for which a gesture goes on after its windup.
const FOLLOW_THROUGH: f32 = 36.0;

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
        if let Some(tick) = actor.died {
            return deaths::draw(canvas, moment, baked, enemy, moment.since(tick));
        }
        let motion = Motion { gestures: gestures(moment, enemy), ..motion(moment, actor) };
        let dimming = contour::dimming(canvas, contour::overlap(moment, visible));
        pose_living(canvas, moment, baked, actor, &motion, dimming);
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
        let overlap = enemies.iter().map(|enemy| contour::overlap(moment, enemy));
        let overlap = overlap.fold(if actor.alive() { contour::column_overlap(moment, area) } else { 0.0 }, f32::max);
        contour::draw(canvas, baked, &motion(moment, actor), moment.feet(&actor.body), facing(actor), overlap);
        pose_living(canvas, moment, baked, actor, &motion(moment, actor), Tint::None);
        indicators::effects(canvas, moment, actor, area);
    }

    /// The living actors of another world, or its player alone, as pale silhouettes.
    pub fn ghosts(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, world: &World, with_enemies: bool) {
        let visible = if with_enemies { enemies_in_view(moment, world, canvas.view()) } else { Vec::new() };
        let enemies = visible.iter().map(|visible| (world.kind_of(visible.enemy).figure, &visible.enemy.actor));
        let player = world.player.iter().map(|player| (world.config.player().figure, &player.actor));
        for (figure, actor) in enemies.chain(player).filter(|(_, actor)| actor.alive()) {
            if let Some(baked) = self.get(canvas, figure, actor) {
                let tint = Tint::Silhouette(canvas.palette.dust.faded(0.42));
                canvas.pose(baked, &motion(moment, actor), moment.feet(&actor.body), facing(actor), tint);
            }
        }
    }
}

/// The tint of a figure that has just been hit.
pub fn hit_flash(canvas: &Canvas, moment: &Moment, actor: &Actor) -> Option<Tint> {
    let faded = actor.last_hit.map(|hit| moment.since(hit.tick) / FLASH);
    let faded = faded.filter(|&faded| faded < 1.0 && moment.scene.comfort.flashes);
    faded.map(|faded| Tint::Over(canvas.palette.hit_flash.faded(fade_out(faded) * 0.9)))
}

pub fn frozen_inks(by: EffectSource) -> &'static Inks {
    if by == EffectSource::Petrify { &PETRIFIED } else { &FROZEN }
}

/// A figure as it is now: flashing from a hit, or in frozen or stone inks.
fn pose_living(canvas: &mut Canvas, moment: &Moment, baked: &BakedFigure, actor: &Actor, motion: &Motion, tint: Tint) {
    let held = indicators::frozen_by(actor).map(|by| canvas.repainted(baked, frozen_inks(by)));
    let tint = hit_flash(canvas, moment, actor).unwrap_or(tint);
    canvas.pose(held.as_ref().unwrap_or(baked), motion, moment.feet(&actor.body), facing(actor), tint);
}

/// How far an enemy is through each attack that may have a gesture.
fn gestures(moment: &Moment, enemy: &Enemy) -> [Option<f32>; 3] {
    let mut times = [None; 3];
    let tasks = [(Gesture::Melee, Task::Melee), (Gesture::Ranged, Task::Ranged), (Gesture::Special, Task::Special)];
    for (gesture, task) in tasks.into_iter().filter(|_| !enemy.is_statue()) {
        times[gesture as usize] = match enemy.phase(task) {
            (AttackPhase::Windup, timer) => Some(indicators::progress(moment, timer)),
            (AttackPhase::Cooldown, timer) => {
                let followed = (timer.elapsed().0 as f32 - moment.lag()) / FOLLOW_THROUGH;
                (followed < 1.0).then_some(1.0 + followed)
            }
            _ => None,
        };
    }
    times
}

pub fn motion(moment: &Moment, Actor { name, body, animation, effects, .. }: &Actor) -> Motion {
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
        gestures: [None; 3],
    }
}
