//! Signs such as `Ariadne: Follow the thread`, which show as that speaker's line while the hero is near.

use crate::art::Illustration;
use crate::palette::{CREAM, GLAZE, WINE};
use crate::{Area, Canvas, Colour, Moment, Style};
use glam::Vec2;
use labrys_core::level::Sign;

/// How far the hero may be from a sign, across and up, for its line to show in full.
const RANGE: Vec2 = Vec2::new(6.0, 6.5);
/// The distance beyond that over which it fades.
const FADE: f32 = 1.5;
const TEXT_WIDTH: f32 = 8.5;
/// The radius of the portrait.
const PORTRAIT: f32 = 1.0;
/// The height that the HUD takes at the top of the view.
const HUD_HEIGHT: f32 = 2.4;

/// A name, the file and group of its portrait, and that group's size and offset in the portrait.
type Speaker = (&'static str, &'static str, &'static str, f32, [f32; 2]);

const ICONS: &str = "story/icons.svg";
const SPEAKERS: [Speaker; 7] = [
    ("Ariadne", ICONS, "ariadne", 1.05, [0.1, 0.02]),
    ("Asterion", "figures/asterion/parts.svg", "head", 1.4, [-0.12, -0.48]),
    ("Athena", ICONS, "athena", 1.0, [0.12, -0.12]),
    ("Charon", ICONS, "charon", 1.05, [0.06, 0.0]),
    ("Hades", ICONS, "hades", 1.05, [0.05, -0.04]),
    ("Hermes", ICONS, "hermes", 1.05, [0.03, -0.08]),
    ("Zeus", "figures/zeus/parts.svg", "head", 2.3, [-0.04, -0.3]),
];

fn parse(sign: &Sign) -> Option<(&'static Speaker, &str)> {
    let (name, line) = sign.text.split_once(':')?;
    Some((SPEAKERS.iter().find(|speaker| speaker.0.eq_ignore_ascii_case(name.trim()))?, line.trim()))
}

/// Whether a sign is someone's line.
pub fn is_spoken(sign: &Sign) -> bool {
    parse(sign).is_some()
}

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let Some(hero) = moment.world.player.as_ref().map(|player| moment.area(&player.actor.body).centre()) else {
        return;
    };
    for sign in &moment.world.level.signs {
        let at = sign.at.as_vec2();
        let opacity = (1.0 - ((hero - at).abs() - RANGE).max_element() / FADE).min(1.0);
        if opacity > 0.0
            && canvas.view().grown(RANGE.x + FADE).contains(at)
            && !moment.is_in_secret(at)
            && let Some((speaker, line)) = parse(sign)
        {
            speech_box(canvas, moment, speaker, line, at - Vec2::Y * 0.4 * (1.0 - opacity), opacity);
        }
    }
}

fn speech_box(canvas: &mut Canvas, moment: &Moment, speaker: &Speaker, line: &str, at: Vec2, opacity: f32) {
    let &(name, file, id, size, offset) = speaker;
    let words = canvas.wrap(line, moment.scene.keys, Style::STRONG.coloured(GLAZE).faded(opacity).within(TEXT_WIDTH));
    let inside = words.size().max(Vec2::new(2.6, 0.65));
    let whole = inside + Vec2::new(2.0 * PORTRAIT + 0.75, 1.0);

    // It slides along to stay in view, so that a long line can be read from either side.
    let view = canvas.view().grown(-0.3);
    let centre = at.min(view.max - whole / 2.0 - Vec2::Y * HUD_HEIGHT).max(view.min + whole / 2.0);
    let portrait = centre - Vec2::X * (whole.x / 2.0 - PORTRAIT);
    let plate = Area::between(portrait - Vec2::Y * whole.y / 2.0, centre + whole / 2.0);
    canvas.fill(plate, CREAM.faded(opacity));
    canvas.outline(plate, GLAZE.faded(opacity));
    canvas.outline(plate.grown(-0.09), WINE.faded(opacity));

    let corner = Vec2::new(portrait.x + PORTRAIT + 0.3, plate.max.y - 0.46);
    canvas.write(name, corner, Style { height: 0.3, ..Style::LABEL }.coloured(WINE).faded(opacity));
    canvas.write_paragraph(&words, corner + Vec2::new(words.size().x / 2.0, -0.28 - inside.y / 2.0));
    let tint = Colour::WHITE.faded(opacity);
    canvas.illustrate(Illustration::icon("tondo"), portrait, PORTRAIT, tint);
    canvas.illustrate(Illustration::new(file, id), portrait + Vec2::from(offset), size, tint);
    canvas.illustrate(Illustration::icon("tondoRim"), portrait, PORTRAIT, tint);
}
