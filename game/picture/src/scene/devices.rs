//! Lifts, ferries, plates and crumbling floors.

use super::blocks::VisibleBlock;
use super::indicators::progress;
use super::moment::{Random, ease_out, fade_out};
use super::{Moment, columns};
use crate::palette::{CREAM, GLAZE, GOLD};
use crate::{Area, Canvas, Colour, Motif};
use glam::Vec2;
use labrys_core::Timer;
use labrys_core::level::{Column, DeviceState, Leg, Lift, LiftPlan, Mechanism, Plate};
use labrys_core::world::EventKind;

/// The distance between the beads that show a lift's path.
const BEAD_SPACING: f32 = 0.5;
const MAX_BEADS: u32 = 2_000;
/// Ticks for which a crumbled slab falls, and in which one comes back.
const FALL_TICKS: f32 = 30.0;
const RETURN_TICKS: f32 = 12.0;

pub fn draw(canvas: &mut Canvas, moment: &Moment, block: VisibleBlock) {
    let (terrain, index) = (&moment.world.terrain, moment.world.terrain.device_index(block.id));
    let Some((device, plan)) = terrain.devices().get(index).zip(moment.world.level.devices.get(index)) else {
        // A bridge that the map began with.
        let (area, hinge) = (block.area, block.area.point(0.0, 1.0));
        return columns::shaft(canvas, hinge, Vec2::X, 1.0, Vec2::new(area.size().y, area.size().x));
    };
    match (&device.state, &plan.mechanism) {
        (DeviceState::Lift(state), Mechanism::Lift(config)) => {
            let behind = state.moved.as_vec2() * moment.lag();
            let area = Area::between(block.area.min - behind, block.area.max - behind);
            if config.ferry {
                ferry(canvas, moment, area, state);
            } else {
                path(canvas, Area::from(plan.area).centre(), config);
                lift(canvas, moment, area, state);
            }
        }
        (DeviceState::Plate(state), _) => plate(canvas, moment, block.area, *state),
        (DeviceState::Column(state), _) => columns::draw(canvas, moment, index, plan, state),
        (DeviceState::Lift(_), _) => {}
    }
}

/// The marks that go over the terrain.
pub fn warnings(canvas: &mut Canvas, moment: &Moment) {
    for (device, plan) in moment.world.terrain.devices().iter().zip(&moment.world.level.devices) {
        match device.state {
            DeviceState::Column(Column::Rocking { way, timer }) => {
                columns::warning(canvas, plan, way, progress(moment, timer));
            }
            DeviceState::Column(Column::Falling { way, .. }) => columns::warning(canvas, plan, way, 1.0),
            _ => {}
        }
    }
}

fn path(canvas: &mut Canvas, start: Vec2, config: &LiftPlan) {
    let ink = canvas.palette.ink.faded(0.55);
    canvas.stamp(Motif::Rosette.at(start).sized(0.8).tinted(ink));
    for (from, to) in config.legs().map(|(from, to)| (start + from.as_vec2(), start + to.as_vec2())) {
        let beads = ((from.distance(to) / BEAD_SPACING) as u32).min(MAX_BEADS);
        for bead in 1..beads {
            canvas.stamp(Motif::Disc.at(from.lerp(to, bead as f32 / beads as f32)).sized(0.25).tinted(ink));
        }
        canvas.stamp(Motif::Rosette.at(to).sized(0.8).tinted(ink));
    }
}

fn is_moving(lift: &Lift) -> bool {
    matches!(lift.leg, Leg::Going | Leg::Returning)
}

/// A gilded slab on wings, which beat while it moves and flutter just before.
fn lift(canvas: &mut Canvas, moment: &Moment, area: Area, state: &Lift) {
    let soon = state.pause.running() && state.pause.left.0 < 24;
    let beat = match () {
        () if is_moving(state) => 0.4 * (moment.now / 4.0).sin(),
        () if soon => 0.12 * (moment.now / 1.5).sin(),
        () => 0.0,
    };
    for (end, side) in [(0.0, 1.0), (1.0, -1.0)] {
        let wing = Motif::Wing.at(area.point(end, 0.3) - Vec2::X * side * 0.12).stretched(side * 1.7, 1.7);
        canvas.stamp(wing.turned(side * (0.55 + beat)));
    }
    let deck = area.band(area.max.y - 0.44, area.max.y);
    canvas.tile(Motif::Deck, area.point(0.0, 1.0), deck, Colour::WHITE);
}

/// A boat with a prow and an eye at each end, and a wake while it moves.
fn ferry(canvas: &mut Canvas, moment: &Moment, area: Area, state: &Lift) {
    let (top, prow) = (area.max.y, (area.size().x / 2.0).min(0.8));
    let hull = Area::between(Vec2::new(area.min.x + prow, top - 0.72), Vec2::new(area.max.x - prow, top));
    canvas.tile(Motif::Hull, hull.point(0.0, 1.0), hull, Colour::WHITE);
    for (end, side) in [(0.0, -1.0), (1.0, 1.0)] {
        canvas.stamp(Motif::Prow.at(hull.point(end, 1.0)).stretched(side, 1.0));
    }
    let way = (state.moved.x as f32).signum();
    for (age, mut rng) in moment.particle_loop(4, 36.0, 0).filter(|_| state.moved.x != 0.0) {
        let at = area.point(0.5 - way * 0.45, 0.0) + Vec2::new(-way * 1.6 * age, rng.spread(0.12) - 0.1);
        let curl = Motif::Puff.at(at).sized(0.35 + 0.3 * age).stretched(-way, 1.0);
        canvas.stamp(curl.tinted(canvas.palette.dust.faded(fade_out(age))));
    }
}

fn plate(canvas: &mut Canvas, moment: &Moment, area: Area, state: Plate) {
    let top = area.min.y + if state == Plate::Up { 0.3 } else { 0.1 };
    if state != Plate::Up {
        canvas.stamp(Motif::Glow.at(area.point(0.5, 0.5)).stretched(area.size().x * 1.4, 1.2).tinted(GOLD.faded(0.7)));
    }
    canvas.fill(area.grown(-0.1).band(area.min.y, top), GLAZE);
    let slab = area.band(top - 0.2, top);
    canvas.tile(Motif::PlateTop, slab.point(0.0, 1.0), slab, Colour::WHITE);
    canvas.outline(slab, GLAZE);
    if let Plate::Holding(timer) = state {
        countdown(canvas, moment, area.point(0.5, 0.0) + Vec2::Y * 1.0, timer);
    }
}

/// A plate's sign, in a ring that runs out with its time.
pub fn countdown(canvas: &mut Canvas, moment: &Moment, centre: Vec2, timer: Timer) {
    canvas.stamp(Motif::Disc.at(centre).sized(4.6).tinted(GLAZE));
    canvas.stamp(Motif::PlateSign.at(centre));
    canvas.arc(centre, 0.56, 1.0 - progress(moment, timer), 0.14, CREAM);
}

/// Cracked slabs that shake, drop, and leave a dotted line until they are back.
pub fn crumbling(canvas: &mut Canvas, moment: &Moment, VisibleBlock { id, area, .. }: VisibleBlock) {
    let terrain = &moment.world.terrain;
    let timer = terrain.crumbles().iter().find(|crumble| crumble.id == id).map(|crumble| crumble.timer);
    let (elapsed, fallen) = (timer.map(|it| progress(moment, it)), terrain.cleared_at(id).map(|it| moment.since(it)));
    let returned = moment
        .events
        .iter()
        .rev()
        .find(|event| event.kind == EventKind::FloorReturned && area.contains(event.at.as_vec2()));
    let size = returned.map_or(1.0, |event| 0.6 + 0.4 * ease_out(moment.since(event.tick) / RETURN_TICKS));
    let Some(visible) = area.intersect(canvas.view().grown(4.0)) else { return };
    let width = area.size().x / area.size().x.round().max(1.0);
    let [first, end] = [visible.min.x, visible.max.x].map(|x| ((x - area.min.x) / width).round() as u32);
    for place in first..end {
        let top = area.point(0.0, 1.0) + Vec2::X * width * (place as f32 + 0.5);
        let mut rng = Random::new([top.x.to_bits().into()]);
        let slab = |at: Vec2| Motif::Slab.at(at).stretched(width, 1.0);
        match (fallen, elapsed) {
            (Some(age), _) => {
                let ink = canvas.palette.ink.faded(0.2 + 0.5 * elapsed.unwrap_or(0.0));
                for dot in [-0.33, 0.0, 0.33] {
                    canvas.stamp(Motif::Disc.at(top + Vec2::new(dot * width, -0.06)).sized(0.22).tinted(ink));
                }
                let dropped = slab(top - Vec2::Y * 0.006 * age * age).turned(rng.spread(0.04) * age);
                canvas.stamp(dropped.faded(fade_out(age / FALL_TICKS)));
            }
            (None, Some(strain)) => {
                let shake = (moment.now * 1.3 + rng.spread(3.0)).sin() * (0.4 + strain);
                canvas.stamp(slab(top + Vec2::new(0.03 * shake, -0.05 * strain)).turned(0.06 * shake));
            }
            (None, None) => canvas.stamp(slab(top).sized(size)),
        }
    }
}
