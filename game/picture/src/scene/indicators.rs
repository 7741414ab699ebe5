//! What an actor's state looks like: warnings before every attack, and the marks of effects.

use super::culling::VisibleEnemy;
use super::moment::{ease_out, facing, fade_out, seed_of};
use super::{Moment, bosses, lightning, zones};
use crate::palette::{CREAM, GLAZE, GOLD, LIGHTNING, STONE, STORM};
use crate::{Area, Canvas, Colour, Motif};
use glam::Vec2;
use labrys_core::Timer;
use labrys_core::config::{ProjectileKind, RangedConfig};
use labrys_core::world::{Actor, Aim, EffectSource, Phase, Player, Stance, Swing, Task};
use std::f32::consts::{PI, TAU};

/// Ticks for which a wounded enemy shows its health.
const HEALTH_SHOWN: f32 = 150.0;
/// More rings than this could not be told apart.
const MAX_RINGS: usize = 12;

pub fn frozen_by(actor: &Actor) -> Option<EffectSource> {
    let freezing = actor.effects.list().iter().rev().find(|effect| effect.multiplier == 0.0);
    freezing.filter(|_| actor.alive()).map(|effect| effect.source)
}

pub fn progress(moment: &Moment, timer: Timer) -> f32 {
    ((timer.elapsed().0 as f32 - moment.lag()) / timer.length.0.max(1) as f32).max(0.0)
}

/// Dust and streaks, behind the figure.
pub fn trail(canvas: &mut Canvas, moment: &Moment, actor: &Actor, area: Area) {
    let (facing, seed, dust) = (facing(actor), seed_of(&actor.name), canvas.palette.dust);
    let (feet, size, pose) = (area.point(0.5, 0.0), area.size(), actor.animation.now);
    let begun = (pose.age.0 as f32 / 8.0).min(1.0);
    if matches!(pose.stance, Stance::Rush | Stance::Sprint | Stance::Dash) {
        for (progress, mut rng) in moment.particle_loop(5, 12.0, seed) {
            let at = feet + Vec2::new(-facing * (size.x * 0.4 + progress * 1.1), size.y * rng.range(0.12, 0.9));
            let streak = Motif::Streak.at(at).stretched(facing * rng.range(0.6, 1.0) * size.y * begun, 1.0);
            canvas.stamp(streak.tinted(dust.faded(fade_out(progress))));
        }
    }
    let (count, reach) = match pose.stance {
        Stance::Rush => (5, -2.4),
        Stance::ChargeWindup => (3, -1.2),
        Stance::Sprint => (3, -2.0),
        Stance::Rear => (4, 1.3),
        _ => (0, 0.0),
    };
    for (progress, mut rng) in moment.particle_loop(count, 24.0, seed).filter(|_| actor.body.grounded) {
        let way = if pose.stance == Stance::Rear { rng.spread(1.0).signum() } else { facing };
        let bulk = (0.3 + 0.5 * progress) * size.y.sqrt() * 0.75 * begun;
        let at = feet + Vec2::new(way * reach * (0.2 + progress), bulk * 0.2 + progress * rng.range(0.0, 0.5));
        canvas.stamp(Motif::Puff.at(at).sized(bulk).stretched(way, 1.0).tinted(dust.faded(fade_out(progress))));
    }
}

/// Warnings and health, in front of the figure.
pub fn enemy(canvas: &mut Canvas, moment: &Moment, &VisibleEnemy { enemy, area }: &VisibleEnemy) {
    let (actor, kind) = (&enemy.actor, moment.world.kind_of(enemy));
    let (facing, size) = (facing(actor), area.size());
    let crown = area.point(0.5, 1.15) + Vec2::Y * 0.55;
    match actor.animation.now.stance {
        Stance::Stunned => stars(canvas, moment, area, enemy.stun),
        Stance::Poised => alarm(canvas, crown, progress(moment, enemy.charge.timer()).powi(4)),
        Stance::Recover | Stance::ChargeWindup => {
            for (progress, _) in moment.particle_loop(2, 36.0, seed_of(&actor.name)) {
                let at = area.point(0.5, 0.62 - 0.1 * progress)
                    + Vec2::X * facing * (size.y * 0.5 + 0.6 * ease_out(progress));
                let breath = Motif::Puff.at(at).sized(0.2 + 0.35 * progress).stretched(facing, 1.0);
                canvas.stamp(breath.tinted(canvas.palette.dust.faded(1.0 - progress)));
            }
        }
        Stance::MeleeStrike if actor.animation.now.age.0 < 8 => {
            let reach = kind.melee.as_ref().map_or(1.0, |melee| melee.range.get().min(6.0) as f32);
            slash(canvas, area, facing, reach, actor.animation.now.age.0 as f32 / 8.0, canvas.palette.danger);
        }
        _ => {}
    }
    for (task, _, timer) in enemy.threats().filter(|&(_, phase, _)| phase == Phase::Windup) {
        windup(canvas, moment, &VisibleEnemy { enemy, area }, task, progress(moment, timer));
    }
    if let Some(hit) = actor.last_hit.filter(|_| kind.boss.is_none()) {
        let opacity = ((HEALTH_SHOWN - moment.since(hit.tick)) / 20.0).clamp(0.0, 1.0);
        let bar = Area::around(crown - Vec2::Y * 0.42, 1.2, 0.1);
        canvas.fill(bar.grown(0.04), GLAZE.faded(opacity));
        canvas.gauge(bar, actor.health as f32 / kind.health.get() as f32, CREAM.faded(opacity));
    }
}

/// The warning of the attack that is being wound up.
fn windup(canvas: &mut Canvas, moment: &Moment, &VisibleEnemy { enemy, area }: &VisibleEnemy, task: Task, filled: f32) {
    let (kind, facing) = (moment.world.kind_of(enemy), facing(&enemy.actor));
    if task != Task::Charge {
        // Attacks that run side by side each have a place of their own, as heads would.
        let (ahead, up) = match task {
            Task::Melee if kind.attacks_at_once => (0.95, 0.4),
            Task::Ranged if kind.attacks_at_once => (0.62, 1.05),
            Task::Special if kind.attacks_at_once => (-0.2, 1.25),
            _ => (0.0, 1.15),
        };
        alarm(canvas, area.point(0.5 + facing * ahead, up) + Vec2::Y * 0.55, filled);
    }
    match task {
        Task::Melee => {
            let (range, feet) =
                (kind.melee.as_ref().map_or(0.0, |melee| melee.range.get() as f32), area.point(0.5, 0.0));
            let reach = Vec2::new(facing * range * ease_out(filled * 1.5), 0.12);
            canvas.fill(Area::between(feet, feet + reach), canvas.palette.danger);
            canvas.stamp(Motif::Pointer.at(feet + reach).stretched(facing * 0.9, 0.9).tinted(canvas.palette.danger));
        }
        Task::Ranged => kind.ranged.iter().for_each(|ranged| aim(canvas, moment, area, facing, ranged, filled)),
        Task::Special => {
            let Some((_, attack)) = enemy.special(kind) else { return };
            bosses::windup(canvas, moment, area, attack, filled);
            if attack.leap.is_none() {
                aim(canvas, moment, area, facing, &attack.shot, filled);
            }
        }
        // A charge's warning is on the floor, behind the figures.
        Task::Charge | Task::Chase | Task::Wander => {}
    }
}

/// An exclamation mark in a ring that closes as the attack comes.
pub fn alarm(canvas: &mut Canvas, centre: Vec2, filled: f32) {
    let (centre, size) = (centre + Vec2::Y * 0.1, ease_out(filled * 6.0 + 0.3));
    canvas.stamp(Motif::Disc.at(centre).sized(2.3 * size).tinted(canvas.palette.danger));
    canvas.arc(centre, 0.37 * size, filled, 0.08, GOLD);
    canvas.stamp(Motif::Alarm.at(centre).sized(0.72 * size));
}

/// The projectile that is being readied, and the line that it will fly along.
fn aim(canvas: &mut Canvas, moment: &Moment, area: Area, facing: f32, ranged: &RangedConfig, drawn: f32) {
    // The mouth of a beast that is longer than it is tall is beyond the front of its box.
    let muzzle = match area.size() {
        size if size.x > 1.2 * size.y => area.point(0.5 + 0.55 * facing, 0.85),
        size => area.point(0.5, 0.62) + Vec2::X * facing * size.y * 0.45,
    };
    match ranged.projectile {
        ProjectileKind::Lightning => return lightning::crackle(canvas, moment, area.point(0.5, 1.1), 0.4 + drawn, 0),
        ProjectileKind::Wave => return bosses::wave_warning(canvas, area.point(0.5, 0.0), drawn),
        ProjectileKind::Fire if ranged.falls => {
            return zones::flame(canvas, moment.now, area.point(0.5, 1.6), 1.5 * drawn, 0);
        }
        _ if ranged.falls => {
            return canvas.arc(area.point(0.5, 0.9), 0.6 + 2.4 * drawn, 1.0, 0.1, canvas.palette.danger);
        }
        ProjectileKind::Boulder => return,
        ProjectileKind::Gaze => canvas.stamp(Motif::Eye.at(muzzle).stretched(1.0, drawn)),
        ProjectileKind::Fire => zones::flame(canvas, moment.now, muzzle - Vec2::Y * 0.3, drawn, 0),
        ProjectileKind::Arrow => {}
    }
    let target =
        moment.world.player.as_ref().filter(|_| ranged.aimed).map(|player| moment.area(&player.actor.body).centre());
    // A shot never goes behind the shooter.
    let ahead = |line: Vec2| line.with_x(line.x.abs() * facing).try_normalize();
    let way = target.and_then(|target| ahead(target - muzzle)).unwrap_or(Vec2::X * facing);
    for step in 1..=8 {
        let lit = (drawn * 9.0 - step as f32).clamp(0.0, 1.0);
        let dot = Motif::Pointer.at(muzzle + way * (0.3 + step as f32 * 0.42)).turned(way.to_angle());
        canvas.stamp(dot.sized(0.65 * lit).tinted(canvas.palette.danger));
    }
}

fn stars(canvas: &mut Canvas, moment: &Moment, area: Area, stun: Timer) {
    let left = 1.0 - progress(moment, stun);
    for place in 0..(left * 5.0).ceil() as u32 {
        let orbit = Vec2::from_angle(moment.now / 9.0 + place as f32 * TAU / 5.0);
        let star = Motif::Star.at(area.point(0.5, 1.15) + orbit * Vec2::new(0.85, 0.2)).sized(0.95 - 0.25 * orbit.y);
        canvas.stamp(star.sized(1.4).tinted(GLAZE));
        canvas.stamp(star.tinted(GOLD));
    }
}

/// The sweep of a blade.
fn slash(canvas: &mut Canvas, area: Area, facing: f32, reach: f32, progress: f32, colour: Colour) {
    let arc = Motif::Slash.at(area.point(0.5, 0.55)).stretched(facing * reach / 1.8, area.size().y / 1.7);
    let arc = arc.turned(facing * (0.3 - 0.55 * ease_out(progress)));
    canvas.stamp(arc.tinted(colour.faded(fade_out(progress * progress.abs()))));
}

pub fn axe(canvas: &mut Canvas, moment: &Moment) {
    let Some(Player { actor, swing: Some(swing), .. }) = &moment.world.player else { return };
    if let Some(ticks) = swing.timer.elapsed().0.checked_sub(Swing::LIVE.start) {
        let reach = (actor.body.size.x / 2.0 + moment.world.config.player().axe.reach.get()) as f32;
        let progress = (ticks as f32 - moment.lag()) / (Swing::LIVE.len() + 2) as f32;
        let (area, colour) = (moment.area(&actor.body), canvas.palette.dust);
        let up = match swing.aim {
            Aim::Ahead => return slash(canvas, area, facing(actor), reach, progress, colour),
            Aim::Up => 1.0,
            Aim::Down => -1.0,
        };
        // Either sweep starts in front of him.
        let reach = reach + (area.size().y - area.size().x) / 2.0;
        let arc = Motif::Slash.at(area.centre()).stretched(reach / 1.8, -up * facing(actor) * 0.75);
        let turn = up * (PI / 2.0 - facing(actor) * (0.3 - 0.55 * ease_out(progress)));
        canvas.stamp(arc.turned(turn).tinted(colour.faded(fade_out(progress * progress.abs()))));
    }
}

/// The hero's stun, and the lightning that his axe waits for or holds.
pub fn hero(canvas: &mut Canvas, moment: &Moment) {
    let Some(player) = moment.world.player.as_ref().filter(|player| player.actor.alive()) else { return };
    let area = moment.area(&player.actor.body);
    if player.stun.running() {
        stars(canvas, moment, area, player.stun);
    }
    let above = area.point(0.5, 1.0) + Vec2::Y * 0.95;
    if player.holds_bolt {
        lightning::ball(canvas, moment, above - Vec2::X * facing(&player.actor) * 0.1);
    } else if player.raised {
        for (progress, _) in moment.particle_loop(2, 30.0, 0) {
            let (radius, opacity) = (1.0 - 0.6 * progress, (progress * PI).sin());
            canvas.arc(above, radius, 1.0, 0.1, STORM.faded(opacity));
            canvas.arc(above, radius, 1.0, 0.045, LIGHTNING.faded(opacity));
        }
    }
}

/// A shell and a shrinking ring for each freeze, drips for slowness, and wings for haste.
pub fn effects(canvas: &mut Canvas, moment: &Moment, actor: &Actor, area: Area) {
    if !actor.alive() {
        return;
    }
    let (feet, size, facing) = (area.point(0.5, 0.0), area.size(), facing(actor));
    match frozen_by(actor) {
        Some(EffectSource::Petrify) => canvas.stamp(Motif::Cracks.at(feet).sized(size.y / 1.7).tinted(GLAZE)),
        Some(_) => {
            let shell = Motif::Shell.at(feet).stretched((size.x / 0.9).max(size.y / 1.7), size.y / 1.7);
            canvas.stamp(shell.stretched(1.09, 1.035).tinted(STORM));
            canvas.stamp(shell.tinted(LIGHTNING));
            lightning::crackle(canvas, moment, area.centre(), size.y * 0.7, seed_of(&actor.name));
        }
        None if actor.effects.product() < 1.0 => {
            for (fallen, mut rng) in moment.particle_loop(3, 34.0, 0) {
                let drip = area.point(rng.range(0.0, 1.0), 0.6 * (1.0 - fallen * fallen));
                canvas.stamp(Motif::Drop.at(drip).sized(0.7 * (fallen * PI).sin()).tinted(zones::MUD));
            }
        }
        None if actor.effects.product() > 1.0 => {
            let wing = Motif::Wing.at(feet + Vec2::new(-facing * 0.3, 0.3)).stretched(facing * 0.75, 0.75);
            canvas.stamp(wing.turned(0.3 * (moment.now / 2.5).sin()));
        }
        None => {}
    }
    if frozen_by(actor).is_some() && actor.name != labrys_core::PLAYER {
        // The top of its box, which the hero can stand on.
        let ledge = area.band(area.max.y - 0.1, area.max.y);
        canvas.rounded_box(ledge.grown(0.05), STORM);
        canvas.rounded_box(ledge, LIGHTNING);
    }
    for effect in actor.effects.list().iter().rev().filter(|effect| effect.multiplier == 0.0).take(MAX_RINGS) {
        let left = effect.timer.map_or(1.0, |timer| 1.0 - progress(moment, timer));
        let (outline, core) = if effect.source == EffectSource::Petrify { (GLAZE, STONE) } else { (STORM, LIGHTNING) };
        let radius = size.y * (0.2 + 0.95 * left);
        canvas.arc(area.centre(), radius, 1.0, 0.12, outline);
        canvas.arc(area.centre(), radius, 1.0, 0.055, core);
    }
}
