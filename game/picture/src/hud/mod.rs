//! What lies over the world: gauges, banners and notices.

mod gauges;

use crate::art::Motif;
use crate::canvas::{Align, Area, Canvas, Style};
use crate::palette::{BLOOD, CLAY, CREAM, GLAZE, GOLD};
use crate::scene::Moment;
use crate::{Hint, Hud, Keys, Message};
use gauges::MARGIN;
use glam::Vec2;
use labrys_core::level::Act;
use labrys_core::runner::Clock;

/// The height of the strip of controls.
pub const STRIP: f32 = 0.85;
/// Ticks for which the level's title shows.
const TITLE_TICKS: f32 = 170.0;
/// Ticks from a death to its prompt.
const MOURNING: f32 = 35.0;

/// `world_view` is what the screen shows of the world.
pub fn draw(canvas: &mut Canvas, moment: &Moment, hud: Hud, world_view: Area) {
    let world = moment.world;
    if let Some(player) = &world.player {
        gauges::hero(canvas, moment, player);
    }
    gauges::clock(canvas, moment, hud.best);
    strip(canvas, hud.controls);
    let bottom = canvas.view().max.y - if hud.controls.is_empty() { MARGIN } else { STRIP + 0.1 };
    let near = world_view.grown(4.0);
    let present = world.enemies.iter().filter(|enemy| enemy.actor.alive() && near.holds(enemy.actor.body.at.as_vec2()));
    if let Some((enemy, boss)) = present.filter_map(|enemy| Some((enemy, world.kind_of(enemy).boss.as_ref()?))).next() {
        gauges::boss(canvas, moment, enemy, boss, bottom);
    }
    badge(canvas, moment);
    match world.player.as_ref().and_then(|player| player.actor.died) {
        Some(_) if matches!(moment.scene.clock, Clock::Rewinding(_)) => {}
        Some(tick) => {
            let thread = if world.threads_left() > 0 { "\nHold {thread} to pull the thread" } else { "" };
            let prompt = format!("Press {{jump}} to rise at the checkpoint{thread}");
            banner(canvas, "Shattered", &prompt, moment.scene.keys, (moment.since(tick) - MOURNING) / 15.0);
        }
        None => {
            let opacity = (TITLE_TICKS - world.progress.clock.0 as f32) / 20.0;
            banner(canvas, &world.level.title, act_title(world.level.act), moment.scene.keys, opacity);
        }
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

/// Says that time is not running as usual.
fn badge(canvas: &mut Canvas, moment: &Moment) {
    let (scene, tick) = (moment.scene, moment.world.tick);
    let text = match scene.clock {
        Clock::Paused => format!("Paused · tick {tick}"),
        Clock::Rewinding(back) => format!("The thread · {:.1}", back.seconds()),
        Clock::Running if scene.speed != 1.0 => format!("Speed {:.0}%", scene.speed * 100.0),
        Clock::Running => return,
    };
    let style = Style::LABEL.aligned(Align::Centre).coloured(GOLD);
    let centre = canvas.view().centre().with_y(MARGIN + 0.475);
    let width = canvas.measure(&text, style) + 0.8;
    canvas.plate(Area::around(centre, width, 0.95), 1.0);
    canvas.write(&text, centre, style);
}

/// An inscription with some words below it, high on the screen.
fn banner(canvas: &mut Canvas, heading: &str, words: &str, keys: &Keys, opacity: f32) {
    let opacity = opacity.min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let style = Style::HEADING.within(18.0).faded(opacity);
    let prose = canvas.compose(words, keys, Style::BODY.coloured(CLAY.mixed(CREAM, 0.5).faded(opacity)).within(18.0));
    let width = (canvas.measure(heading, style).max(prose.size().x) + 3.0).round();
    let plate = Area::new(canvas.view().centre().x - width / 2.0, 2.3, width, 1.75 + prose.size().y);
    canvas.plate(plate, opacity);
    canvas.write(heading, plate.point(0.5, 0.0) + Vec2::Y * 0.85, style);
    canvas.print(&prose, plate.point(0.5, 1.0) - Vec2::Y * (0.28 + prose.size().y / 2.0));
    for x in [plate.min.x + 0.25, plate.max.x - 0.75] {
        let border = Area::new(x, plate.min.y + 0.2, 0.5, plate.size().y - 0.4);
        canvas.tile(Motif::Ivy, border.min, border, CLAY.faded(opacity));
    }
}

/// A notice. A bad one is marked by a sign as well as by its colour.
pub fn message(canvas: &mut Canvas, Message { text, bad, opacity }: Message) {
    let view = canvas.view();
    let prose =
        canvas.compose(text, &Keys::default(), Style::BODY.faded(opacity).within(view.size().x.min(26.0) - 4.0));
    let size = prose.size() + Vec2::new(1.7, 0.45);
    let plate = Area::around(view.centre().with_y(view.max.y - STRIP - 0.2 - size.y / 2.0), size.x, size.y);
    canvas.plate(plate, opacity);
    let mark = plate.point(0.0, 0.5) + Vec2::X * 0.6;
    if bad {
        canvas.stamp(Motif::Disc.at(mark).sized(1.9).tinted(BLOOD.faded(opacity)));
        canvas.stamp(Motif::Alarm.at(mark).sized(0.6).faded(opacity));
    } else {
        canvas.stamp(Motif::Rosette.at(mark).tinted(GOLD.faded(opacity)));
    }
    canvas.print(&prose, plate.centre() + Vec2::X * 0.35);
}
