//! Gates that rise and fall, and show what they wait for.

use super::blocks::VisibleBlock;
use super::moment::ease_out;
use super::{Moment, devices, zones};
use crate::palette::{GLAZE, GOLD};
use crate::{Area, Canvas, Colour, Motif, Style};
use glam::Vec2;
use labrys_core::level::{BlockKind, DeviceState, Plate};
use labrys_core::world::EventKind;
use labrys_core::{Name, World};

/// Ticks in which a gate drops. It is shut from the first of them, so they are few.
const CLOSE_TICKS: f32 = 5.0;

pub fn draw(canvas: &mut Canvas, moment: &Moment, VisibleBlock { id, area, progress, .. }: VisibleBlock) {
    let world = moment.world;
    let closed =
        |event: &&&labrys_core::world::Event| event.kind == EventKind::DoorClosed && area.contains(event.at.as_vec2());
    let dropping = moment.events.iter().rfind(closed).map(|event| 1.0 - moment.since(event.tick) / CLOSE_TICKS);
    let lift = Vec2::Y * area.size().y * progress.map_or(dropping.unwrap_or(0.0).max(0.0), ease_out);
    if let Some(leaf) = Area::between(area.min + lift, area.max + lift).intersect(area) {
        canvas.tile(Motif::Gate, area.min + lift, leaf, Colour::WHITE);
        canvas.outline(leaf, GLAZE);
    }

    let awaited = world.terrain.doors().iter().filter(|door| door.0 == id).flat_map(|door| &door.1).copied();
    let mut centre = area.centre().with_y(area.centre().y.min(area.min.y + 2.2));
    if progress.is_some() {
        let holding = awaited.filter_map(|name| match world.terrain.device(name)?.state {
            DeviceState::Plate(Plate::Holding(timer)) => Some(timer),
            _ => None,
        });
        if let Some(timer) = holding.min_by_key(|timer| timer.left) {
            devices::countdown(canvas, moment, centre + Vec2::Y * 0.8, timer);
        }
        return;
    }
    let mut signs: Vec<_> = awaited.filter(|&name| !world.is_done(name)).map(|name| sign_of(name, world)).collect();
    signs.sort_by_key(|&motif| motif as usize);
    for alike in signs.chunk_by(|one, other| one == other) {
        canvas.stamp(Motif::Medallion.at(centre).sized(1.1));
        canvas.stamp(alike[0].at(centre).sized(1.05));
        if alike.len() > 1 {
            canvas.write_outlined(&alike.len().to_string(), centre + Vec2::new(0.28, -0.4), Style::LABEL, GLAZE);
        }
        canvas.stamp(Motif::Star.at(centre + 0.42).sized((moment.now / 20.0).sin().max(0.0) * 0.7).tinted(GOLD));
        centre.y -= 1.25;
    }
}

fn sign_of(name: Name, world: &World) -> Motif {
    match world.terrain.device(name).map(|device| device.block.kind) {
        Some(BlockKind::Plate) => Motif::PlateSign,
        Some(BlockKind::Lift) => Motif::Wing,
        Some(_) => Motif::ColumnSign,
        None => world.pickups.get(name).map_or(Motif::Skull, |pickup| zones::icon(pickup.kind)),
    }
}
