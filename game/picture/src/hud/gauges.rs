//! Health, the sprint gauge, the threads, the clock and a boss's health.

use crate::palette::{ASH, BLOOD, CLAY, CREAM, GLAZE, GOLD, LIGHTNING};
use crate::{Align, Area, Canvas, Colour, Moment, Motif, Style, clock_text};
use glam::Vec2;
use labrys_core::world::{Actor, Charge, Enemy, EventKind, Player};
use labrys_core::{Ticks, config::BossConfig};

pub const MARGIN: f32 = 0.3;
/// The size of the hero's plate, and the height of a bar on it.
const PLATE: Vec2 = Vec2::new(6.5, 1.75);
const BAR: f32 = 0.32;
/// Ticks for which lost health stays on a bar.
const DAMAGE_SHOWN_TICKS: f32 = 40.0;
/// More threads than this are shown as a number.
const MAX_THREAD_ICONS: u32 = 6;

pub fn hero(canvas: &mut Canvas, moment: &Moment, player: &Player) {
    let Player { actor, sprint, .. } = player;
    let config = moment.world.config.player();
    let widest = config.health.get().max(actor.health).max(config.sprint.max.get()).max(100).to_string();
    let number = canvas.measure(&widest, Style::LABEL);
    let plate = Area::new(MARGIN, MARGIN, PLATE.x, PLATE.y);
    canvas.plate(plate, 1.0);
    let mut row = |y: f32, icon: Motif, size: f32, value: u32, colour: Colour| {
        let left = plate.min + Vec2::new(0.6, y);
        canvas.stamp(icon.at(left).sized(size));
        let style = Style::LABEL.aligned(Align::Right).coloured(colour);
        canvas.write(&value.to_string(), left.with_x(plate.max.x - 0.26), style);
        Area::new(left.x + 0.48, left.y - BAR / 2.0, (PLATE.x - 1.55 - number).max(1.0), BAR)
    };
    let low = actor.alive() && actor.health <= config.health.get() / 4;
    let beat = if low { 0.12 * (moment.now / 6.0).sin() } else { 0.0 };
    let health_bar = row(0.54, Motif::Heart, 0.82 + beat, actor.health, CREAM);
    let sprint_bar = row(1.21, Motif::Sandal, 0.78, sprint.gauge, if sprint.gauge == 0 { BLOOD } else { CREAM });

    health(canvas, moment, health_bar, actor, config.health.get());
    let share = sprint.gauge as f32 / config.sprint.max.get().max(1) as f32;
    canvas.gauge(sprint_bar, share, if sprint.active { CREAM } else { GOLD });
    notch(canvas, sprint_bar, (1..10).map(|tenth| tenth as f32 / 10.0));
    if sprint.gauge == 0 {
        empty_gauge(canvas, moment, sprint_bar);
    }
    threads(canvas, moment, plate.point(0.0, 1.0) + Vec2::new(0.45, 0.42));
    gifts(canvas, moment, player, plate.max + Vec2::new(-0.5, 0.5));
}

/// The hero's gifts, from right to left. Horns that cannot be used now are faint, and an axe with a bolt has a ring.
fn gifts(canvas: &mut Canvas, moment: &Moment, player: &Player, mut at: Vec2) {
    let (gifts, cost) = (moment.world.progress.gifts, moment.world.config.player().horns.cost.get());
    let ready = player.sprint.gauge >= cost && !matches!(player.charge, Charge::Cooldown(_));
    let all = [(gifts.storm_axe, Motif::StormAxe, true, player.holds_bolt), (gifts.horns, Motif::Horns, ready, false)];
    for (_, motif, usable, ringed) in all.into_iter().filter(|&(has, ..)| has) {
        canvas.stamp(Motif::Disc.at(at).sized(2.4).tinted(GLAZE));
        canvas.stamp(motif.at(at).sized(0.8).faded(if usable { 1.0 } else { 0.35 }));
        if ringed {
            canvas.arc(at, 0.44, 1.0, 0.07, LIGHTNING);
        }
        at.x -= 1.0;
    }
}

/// A health bar on which recent damage shows, and drains away.
fn health(canvas: &mut Canvas, moment: &Moment, bar: Area, actor: &Actor, most: u32) {
    let wounds = moment.events.iter().filter(|event| event.entity == actor.name).map(|event| match event.kind {
        EventKind::Damaged { damage, .. } => {
            damage as f32 * (2.0 - 2.0 * moment.since(event.tick) / DAMAGE_SHOWN_TICKS).clamp(0.0, 1.0)
        }
        _ => 0.0,
    });
    let (left, most) = (actor.health as f32, most as f32);
    canvas.gauge(bar, (left + wounds.sum::<f32>()) / most, CREAM);
    let filled = bar.filled(left / most);
    canvas.fill(filled, BLOOD);
    let rule = bar.point(0.0, 0.2).y;
    canvas.fill(filled.band(rule, rule + canvas.whole_pixels(0.03)), CREAM.faded(0.3));
}

fn notch(canvas: &mut Canvas, bar: Area, shares: impl Iterator<Item = f32>) {
    for share in shares {
        let top = bar.point(share, 0.0);
        canvas.fill(Area::new(top.x, top.y, canvas.whole_pixels(0.04), bar.size().y), GLAZE);
    }
}

/// A dying flame and smoke, which show that the sprint gauge is empty.
fn empty_gauge(canvas: &mut Canvas, moment: &Moment, bar: Area) {
    let wick = bar.point(0.03, 1.0);
    for (progress, mut rng) in moment.particle_loop(1, 26.0, 0) {
        canvas.stamp(Motif::Flame.at(wick).sized(rng.range(0.25, 0.45) * (1.0 - progress * progress)));
    }
    for (progress, mut rng) in moment.particle_loop(3, 70.0, 1) {
        let smoke = Motif::Puff
            .at(wick + Vec2::new(0.25 + 1.3 * progress, rng.spread(0.06) - 0.16))
            .sized(0.2 + 0.2 * progress);
        canvas.stamp(smoke.tinted(CREAM.faded(0.5 * (1.0 - progress))));
    }
}

fn threads(canvas: &mut Canvas, moment: &Moment, first: Vec2) {
    let (left, all) = (moment.world.threads_left(), moment.world.config.player().thread.uses.get());
    let shown = if all > MAX_THREAD_ICONS { 1 } else { all };
    for place in 0..shown {
        let at = first + Vec2::X * 0.72 * place as f32;
        canvas.stamp(Motif::Disc.at(at).sized(1.75).tinted(GLAZE));
        if place < left {
            canvas.stamp(Motif::ThreadBall.at(at));
        } else {
            canvas.arc(at, 0.19, 1.0, 0.035, ASH);
        }
    }
    if all > MAX_THREAD_ICONS {
        canvas.write_outlined(&left.to_string(), first + Vec2::X * 0.5, Style::LABEL, GLAZE);
    }
}

pub fn clock(canvas: &mut Canvas, moment: &Moment, best: Option<Ticks>) {
    let text = clock_text(moment.world.progress.clock);
    let best = best.map(|best| format!("best {}", clock_text(best)));
    let width =
        canvas.measure(&text, Style::LABEL).max(canvas.measure(best.as_deref().unwrap_or(""), Style::SMALL)) + 0.7;
    let plate = Area::new(canvas.view().max.x - MARGIN - width, MARGIN, width, if best.is_some() { 1.4 } else { 0.95 });
    canvas.plate(plate, 1.0);
    let top = plate.point(0.5, 0.0);
    canvas.write(&text, top + Vec2::Y * 0.475, Style::LABEL.aligned(Align::Centre));
    if let Some(best) = best {
        canvas.write(&best, top + Vec2::Y * 0.98, Style::SMALL.aligned(Align::Centre).coloured(GOLD));
    }
}

/// The health of a boss, with a notch where each phase begins.
pub fn boss(canvas: &mut Canvas, moment: &Moment, enemy: &Enemy, boss: &BossConfig, plate: Area) {
    canvas.plate(plate, 1.0);
    let bar = Area::new(plate.min.x + 0.4, plate.max.y - 0.58, plate.size().x - 0.8, 0.3);
    let line = Vec2::new(bar.min.x, plate.min.y + 0.45);
    canvas.write(&boss.title, line, Style::LABEL.within(bar.size().x - 2.0));
    health(canvas, moment, bar, &enemy.actor, moment.world.kind_of(enemy).health.get());
    notch(canvas, bar, boss.phases.iter().map(|phase| phase.below.get() as f32));
    let phases = (boss.phases.len() as u32 + 1).min(6);
    for phase in 1..=phases {
        let at = line.with_x(bar.max.x - 0.2 - 0.5 * (phases - phase) as f32);
        let (motif, size) = if phase <= enemy.boss_phase() { (Motif::Rosette, 0.9) } else { (Motif::Disc, 0.4) };
        canvas.stamp(motif.at(at).sized(size).tinted(if phase == enemy.boss_phase() { GOLD } else { CLAY }));
    }
}
