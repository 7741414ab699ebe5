//! Hazards that are drawn as water.

use super::Moment;
use super::blocks::VisibleBlock;
use super::zones::along;
use crate::{Area, Canvas, Colour, Motif};
use glam::Vec2;
use labrys_core::level::BlockKind;
use std::f32::consts::PI;

/// The line along a crest, which tints the whole wave.
pub const FOAM: Colour = Colour::hex(0x9CC4A6);
/// The brightness of the body of [`Motif::Billow`].
const BODY: f32 = 0x4A as f32 / 255.0;
const BLACK: Colour = Colour::hex(0);
/// How far above a hazard's top the nearest waves reach.
pub const CREST: f32 = 0.98;
/// How far down water goes where it has no bed.
const DEPTH: f32 = 4.5;

/// A row of waves.
struct Row {
    /// The height of its crests above the hazard's top.
    crest: f32,
    /// Units a tick.
    speed: f32,
    brightness: f32,
}

const FAR: Row = Row { crest: CREST + 0.36, speed: 0.008, brightness: 0.62 };
/// From the surface down. Each is darker and quicker than the last.
const NEAR: [Row; 4] = [
    Row { crest: CREST, speed: 0.016, brightness: 1.0 },
    Row { crest: CREST - 0.75, speed: 0.022, brightness: 0.68 },
    Row { crest: CREST - 1.5, speed: 0.029, brightness: 0.45 },
    Row { crest: CREST - 2.25, speed: 0.037, brightness: 0.28 },
];

/// The waves behind the ferries.
pub fn draw_behind(canvas: &mut Canvas, moment: &Moment, blocks: &[VisibleBlock]) {
    for water in waters(canvas, moment, blocks) {
        waves(canvas, moment, water, &FAR, water.max.y + CREST - 0.65);
    }
}

/// The waves that hide a keel and whoever sinks, and the mist over them.
pub fn draw_in_front(canvas: &mut Canvas, moment: &Moment, blocks: &[VisibleBlock]) {
    for water in waters(canvas, moment, blocks) {
        for (place, row) in NEAR.iter().enumerate() {
            let hidden_below = NEAR.get(place + 1).map_or(water.min.y, |next| water.max.y + next.crest - 0.8);
            waves(canvas, moment, water, row, hidden_below);
        }
    }
    for block in blocks.iter().filter(|block| block.kind == BlockKind::Hazard) {
        for (base, seed) in along(canvas, block.area, 3.0) {
            for (age, mut rng) in moment.particle_loop(1, 200.0, seed) {
                let at = Vec2::new(base.x + rng.spread(0.5) + age - 0.5, block.area.max.y + CREST + 0.9 * age);
                canvas.stamp(Motif::Gust.at(at).sized(1.2).tinted(FOAM.faded(0.4 * (age * PI).sin())));
            }
        }
    }
}

/// Each visible stretch of water of one depth, from its bed to the hazard's top. The lowest come first.
fn waters(canvas: &Canvas, moment: &Moment, blocks: &[VisibleBlock]) -> Vec<Area> {
    let mut waters: Vec<Area> = Vec::new();
    for area in blocks.iter().filter(|block| block.kind == BlockKind::Hazard).map(|block| block.area) {
        let width = area.size().x / area.size().x.round().max(1.0);
        for (base, _) in along(canvas, area, 1.0) {
            let bed = moment.floor_below(base, DEPTH).map_or(base.y - DEPTH, |floor| floor.y);
            let column = Area::new(base.x - width / 2.0, bed, width, area.max.y - bed);
            let joins = |last: &&mut Area| last.min.y == bed && last.max.abs_diff_eq(column.point(0.0, 1.0), 0.01);
            match waters.last_mut().filter(joins) {
                Some(last) => last.max = column.max,
                None => waters.push(column),
            }
        }
    }
    waters.sort_by(|one, other| one.max.y.total_cmp(&other.max.y));
    waters
}

/// One row, drawn down to `bottom` or the bed.
fn waves(canvas: &mut Canvas, moment: &Moment, water: Area, row: &Row, bottom: f32) {
    let (colour, bottom) = (BLACK.mixed(FOAM, row.brightness), bottom.max(water.min.y));
    let top = water.max.y + row.crest + 0.05 * (moment.now / 30.0 + 4.0 * row.crest).sin();
    let (flowed, solid) = ((moment.now * row.speed) % Motif::Billow.period().x, (top - 0.8).max(bottom));
    if top > bottom {
        canvas.tile(Motif::Billow, Vec2::new(flowed, top), water.band(solid, top), colour);
        canvas.fill(water.band(bottom, solid), BLACK.mixed(colour, BODY));
    }
}
