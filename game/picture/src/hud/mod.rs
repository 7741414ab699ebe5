//! The HUD: gauges, banners and notices.

mod gauges;

use crate::palette::{BLOOD, CLAY, GLAZE, GOLD};
use crate::{Align, Area, Canvas, Hint, Hud, Keys, Message, Moment, Motif, Style};
use gauges::MARGIN;
use glam::Vec2;
use labrys_core::Clock;
use labrys_core::level::{Act, Level};
use labrys_core::world::EventKind;

/// The height of the strip of controls.
pub const STRIP: f32 = 0.85;
/// The width that the gauges take in a top corner.
const CORNER: f32 = 7.1;
/// Ticks for which the level's title shows.
const TITLE_TICKS: f32 = 170.0;
/// Ticks for which a boss's name shows as it wakes.
const ENTRANCE_TICKS: f32 = 98.0;
/// Ticks from a death to its prompt.
const DEATH_PROMPT_DELAY: f32 = 35.0;

/// `world_view` is what the screen shows of the world.
pub fn draw(canvas: &mut Canvas, moment: &Moment, hud: Hud, world_view: Area) {
    let world = moment.world;
    if let Some(player) = &world.player {
        gauges::hero(canvas, moment, player);
    }
    gauges::clock(canvas, moment, hud.best);
    strip(canvas, hud.controls);

    // The middle of the top edge holds the level's title, and later a boss's health. The badge gives way to both.
    let view = canvas.view();
    let slot = Area::around(view.centre().with_y(MARGIN + 0.7), (view.size().x - 2.0 * CORNER).min(14.0), 1.4);
    let title_left = (TITLE_TICKS - world.progress.clock.0 as f32) / 20.0;
    let near = world_view.grown(4.0);
    let present = world
        .enemies
        .iter()
        .filter(|enemy| enemy.actor.alive() && !enemy.asleep && near.contains(enemy.actor.body.at.as_vec2()));
    let boss = present.chain(moment.woken_boss()).find_map(|enemy| Some((enemy, world.kind_of(enemy).boss.as_ref()?)));
    if let Some((enemy, boss)) = boss {
        gauges::boss(canvas, moment, enemy, boss, slot);
        let woke = moment.events.iter().find(|event| event.kind == EventKind::BossWoke);
        woke.into_iter().for_each(|woke| entrance(canvas, &boss.title, moment.since(woke.tick), hud.controls));
    }
    if title_left > 0.0 {
        title(canvas, &world.level, slot, title_left.min(1.0));
    }
    badge(canvas, moment, if boss.is_some() || title_left > 0.0 { slot.max.y + 0.15 } else { MARGIN });

    let died = world.player.as_ref().and_then(|player| player.actor.died);
    if let Some(tick) = died.filter(|_| !matches!(moment.scene.clock, Clock::Rewinding(_))) {
        death_prompt(canvas, moment, ((moment.since(tick) - DEATH_PROMPT_DELAY) / 15.0).clamp(0.0, 1.0));
    }
}

pub fn act_title(act: Act) -> &'static str {
    match act {
        Act::Labyrinth => "The Labyrinth",
        Act::Underworld => "The Underworld",
        Act::Olympus => "Olympus",
    }
}

/// Keys and what they do, along the bottom.
pub fn strip(canvas: &mut Canvas, hints: &[Hint]) {
    if !hints.is_empty() {
        let view = canvas.view();
        let band = view.band(view.max.y - STRIP, view.max.y);
        canvas.fill(band, GLAZE);
        canvas.hints(hints, band.centre());
    }
}

/// Shows that the game is paused, rewinding or at another speed.
fn badge(canvas: &mut Canvas, moment: &Moment, top: f32) {
    let (scene, tick) = (moment.scene, moment.world.tick);
    let text = match scene.clock {
        Clock::Paused => format!("Paused · tick {tick}"),
        Clock::Rewinding(back) => format!("The thread · {:.1}", back.seconds()),
        Clock::Running if scene.speed != 1.0 => format!("Speed {:.0}%", scene.speed * 100.0),
        Clock::Running => return,
    };
    let style = Style::LABEL.aligned(Align::Centre).coloured(GOLD);
    let centre = canvas.view().centre().with_y(top + 0.475);
    let width = canvas.measure(&text, style) + 0.8;
    canvas.plate(Area::around(centre, width, 0.95), 1.0);
    canvas.write(&text, centre, style);
}

fn title(canvas: &mut Canvas, level: &Level, plate: Area, opacity: f32) {
    ivy_plate(canvas, plate, opacity);
    let style = Style { height: 0.5, ..Style::HEADING }.within(plate.size().x - 1.6);
    canvas.write(&level.title, plate.point(0.5, 0.38), style.faded(opacity));
    let style = Style::SMALL.aligned(Align::Centre).coloured(CLAY.faded(opacity));
    canvas.write(act_title(level.act), plate.point(0.5, 0.75), style);
}

/// A boss's name on a band along the bottom, `age` ticks after it woke.
fn entrance(canvas: &mut Canvas, name: &str, age: f32, hints: &[Hint]) {
    let (view, opacity) = (canvas.view(), (age.min(ENTRANCE_TICKS - age) / 12.0).clamp(0.0, 1.0));
    let bottom = view.max.y - if hints.is_empty() { 0.0 } else { STRIP };
    let band = view.band(bottom - 1.6, bottom);
    let style = Style { height: 1.0, ..Style::HEADING }.coloured(GOLD).within(view.size().x - 2.0);
    canvas.plate(band, opacity);
    let width = canvas.write(name, band.centre(), style.faded(opacity));
    for side in [-1.0, 1.0] {
        let inner = band.centre() + Vec2::new(side * (width / 2.0 + 0.7), -0.25);
        let border = Area::between(inner, inner + Vec2::new(side * view.size().x, 0.5));
        canvas.tile(Motif::Meander, inner, border, CLAY.faded(opacity));
    }
}

/// Tells a dead player how to respawn.
fn death_prompt(canvas: &mut Canvas, moment: &Moment, opacity: f32) {
    let thread = if moment.world.threads_left() > 0 { "\nHold {thread} to pull Ariadne's thread" } else { "" };
    let prompt = format!("Press {{jump}} to rise at the checkpoint{thread}");
    let words = canvas.wrap(&prompt, moment.scene.keys, Style::BODY.faded(opacity).within(18.0));
    let plate = Area::around(canvas.view().centre() - Vec2::Y * 2.6, words.size().x + 3.0, 1.8 + words.size().y);
    ivy_plate(canvas, plate, opacity);
    canvas.write("Fallen", plate.point(0.5, 0.0) + Vec2::Y * 0.85, Style::HEADING.faded(opacity));
    canvas.write_paragraph(&words, plate.point(0.5, 1.0) - Vec2::Y * (0.3 + words.size().y / 2.0));
}

fn ivy_plate(canvas: &mut Canvas, plate: Area, opacity: f32) {
    canvas.plate(plate, opacity);
    for x in [plate.min.x + 0.22, plate.max.x - 0.72] {
        let border = Area::new(x, plate.min.y + 0.2, 0.5, plate.size().y - 0.4);
        canvas.tile(Motif::Ivy, border.min, border, CLAY.faded(opacity));
    }
}

/// A notice. A bad one is marked by a sign as well as by its colour.
pub fn message(canvas: &mut Canvas, Message { text, bad, opacity }: Message) {
    let view = canvas.view();
    let words = canvas.wrap(text, &Keys::default(), Style::BODY.faded(opacity).within(view.size().x.min(26.0) - 4.0));
    let size = words.size() + Vec2::new(1.7, 0.45);
    let plate = Area::around(view.centre().with_y(view.max.y - STRIP - 0.2 - size.y / 2.0), size.x, size.y);
    canvas.plate(plate, opacity);
    let mark = plate.point(0.0, 0.5) + Vec2::X * 0.6;
    if bad {
        canvas.stamp(Motif::Disc.at(mark).sized(1.9).tinted(BLOOD.faded(opacity)));
        canvas.stamp(Motif::Alarm.at(mark).sized(0.6).faded(opacity));
    } else {
        canvas.stamp(Motif::Rosette.at(mark).tinted(GOLD.faded(opacity)));
    }
    canvas.write_paragraph(&words, plate.centre() + Vec2::X * 0.35);
}
