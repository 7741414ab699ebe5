//! The figures: living, struck, frozen, shattered, and ghosts.

use super::crowd::{Seen, enemies_in_view};
use super::moment::{Dice, linger, seed_of};
use super::{Moment, tells};
use crate::canvas::{Canvas, Coat, Puppet};
use crate::motif::Motif;
use crate::palette::{FROZEN, PETRIFIED};
use glam::{Affine2, Vec2};
use labrys_core::World;
use labrys_core::world::{Actor, EffectSource, Pose, Stance};
use labrys_figures::{Motion, Phase};
use std::collections::HashMap;

/// Ticks for which a hit lights a figure.
const FLASH: f32 = 5.0;
/// Ticks for which the dead reel before they break, and then for which their pieces fly.
pub const REELING: f32 = 5.0;
const SCATTERING: f32 = 50.0;

/// Puppets by figure and height, found once for each picture.
#[derive(Default)]
pub struct Cast<'a>(HashMap<(labrys_core::Name, u64), Option<Puppet<'a>>>);

impl<'a> Cast<'a> {
    /// Bakes every figure of the level at once, so that none holds up the frame in which it first comes into view.
    pub fn gather(canvas: &mut Canvas<'a>, world: &World) -> Self {
        const LARGEST_LEVEL: usize = 100;
        let mut cast = Self::default();
        for enemy in world.enemies.iter().take(LARGEST_LEVEL) {
            cast.puppet(canvas, world.kind_of(enemy).figure, &enemy.actor);
        }
        cast
    }

    fn puppet(&mut self, canvas: &mut Canvas<'a>, figure: labrys_core::Name, actor: &Actor) -> Option<&Puppet<'a>> {
        let height = actor.body.size.y;
        self.0
            .entry((figure, height.to_bits()))
            .or_insert_with(|| canvas.coated_puppet(&figure, height as f32))
            .as_ref()
    }

    pub fn enemy(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, Seen { enemy, area }: &Seen) {
        let actor = &enemy.actor;
        let Some(puppet) = self.puppet(canvas, moment.world.kind_of(enemy).figure, actor) else { return };
        match actor.died.map(|tick| moment.since(tick) - REELING) {
            Some(broken) if broken >= 0.0 => shatter(canvas, moment, puppet, actor, broken),
            _ => pose_living(canvas, moment, puppet, actor),
        }
        if actor.alive() {
            tells::effects(canvas, moment, actor, *area);
        }
    }

    pub fn player(&mut self, canvas: &mut Canvas<'a>, moment: &Moment) {
        let Some(player) = &moment.world.player else { return };
        let (actor, area) = (&player.actor, moment.area(&player.actor.body));
        let Some(puppet) = self.puppet(canvas, moment.world.config.player().figure, actor) else { return };
        if player.dashing() {
            let facing = actor.body.facing.sign() as f32;
            let gone = (player.dash.timer().elapsed().0 as f32 / 8.0).min(1.0);
            for echo in [3.0, 2.0, 1.0] {
                let (feet, fade) = (area.point(0.5, 0.0) - Vec2::X * facing * echo * 0.5 * gone, 0.3 / echo);
                canvas.pose(puppet, &motion(moment, actor), feet, facing, Coat::Only(canvas.palette.dust.faded(fade)));
            }
        }
        pose_living(canvas, moment, puppet, actor);
        if actor.alive() {
            tells::effects(canvas, moment, actor, area);
        }
    }

    /// The living actors of another world, or its player alone, as pale silhouettes.
    pub fn ghosts(&mut self, canvas: &mut Canvas<'a>, moment: &Moment, world: &World, with_enemies: bool) {
        let seen = if with_enemies { enemies_in_view(moment, world, canvas.view()) } else { Vec::new() };
        let enemies = seen.iter().map(|seen| (world.kind_of(seen.enemy).figure, &seen.enemy.actor));
        let player = world.player.iter().map(|player| (world.config.player().figure, &player.actor));
        for (figure, actor) in enemies.chain(player).filter(|(_, actor)| actor.alive()) {
            if let Some(puppet) = self.puppet(canvas, figure, actor) {
                pose(canvas, moment, puppet, actor, Coat::Only(canvas.palette.dust.faded(0.42)));
            }
        }
    }
}

fn pose(canvas: &mut Canvas, moment: &Moment, puppet: &Puppet, actor: &Actor, coat: Coat) {
    let feet = moment.between(actor.body.was_at, actor.body.at);
    canvas.pose(puppet, &motion(moment, actor), feet, actor.body.facing.sign() as f32, coat);
}

/// A figure as it is now: lit by a hit, or in the inks of what holds it.
fn pose_living(canvas: &mut Canvas, moment: &Moment, puppet: &Puppet, actor: &Actor) {
    let struck = actor.last_hit.map(|hit| moment.since(hit.tick) / FLASH).filter(|&faded| faded < 1.0);
    let flash =
        struck.filter(|_| moment.scene.comfort.flashes).map(|faded| canvas.palette.struck.faded(linger(faded) * 0.9));
    let inks = tells::frozen_by(actor).map(|source| if source == EffectSource::Petrify { &PETRIFIED } else { &FROZEN });
    let held = inks.map(|inks| canvas.repainted(puppet, inks));
    pose(canvas, moment, held.as_ref().unwrap_or(puppet), actor, flash.map_or(Coat::None, Coat::Over));
}

/// Each part flies off as a piece of the pot, and leaves a heap.
fn shatter(canvas: &mut Canvas, moment: &Moment, puppet: &Puppet, actor: &Actor, age: f32) {
    let (feet, height) = (moment.between(actor.body.was_at, actor.body.at), actor.body.size.y as f32);
    let progress = age / SCATTERING;
    if actor.body.grounded {
        canvas.stamp(Motif::Sherds.at(feet).sized((progress * 2.0 - 0.6).clamp(0.0, 1.0) * (height / 2.0).min(1.6)));
    }
    if progress >= 1.0 {
        return;
    }
    let floor = moment.floor_below(feet, 8.0).map_or(f32::MIN, |floor| (floor.y - feet.y) / height + 0.05);
    let mut dice = Dice::new([seed_of(&actor.name)]);
    let fly = |part: Affine2| {
        let thrown = Vec2::new(dice.spread(1.1) + part.translation.x, dice.within(0.8, 2.4)) * progress;
        let at = part.translation + thrown - Vec2::Y * 4.2 * progress * progress;
        let tumble = Affine2::from_scale_angle_translation(
            Vec2::splat(linger(progress)),
            dice.spread(7.0) * progress,
            at.with_y(at.y.max(floor)),
        );
        tumble * Affine2::from_mat2(part.matrix2)
    };
    let reeling = Motion::new(Phase { stance: Stance::Dead, age: REELING, length: None }, height);
    canvas.pose_apart(puppet, &reeling, feet, actor.body.facing.sign() as f32, Coat::None, fly);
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
