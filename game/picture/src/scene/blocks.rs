//! The level's blocks: which are rock, and the built things among them.

use super::moment::settle;
use super::piece::{Piece, SURROUNDINGS};
use super::{Moment, zones};
use crate::Colour;
use crate::area::Area;
use crate::canvas::{Canvas, Style};
use crate::motif::Motif;
use crate::palette::{CREAM, GLAZE, GOLD};
use glam::Vec2;
use labrys_core::config::PickupKind;
use labrys_core::level::BlockKind;

const URN_HEIGHT: f32 = 1.4;

/// What the actors stand in front of.
pub fn draw_behind(canvas: &mut Canvas, moment: &Moment, pieces: &[Piece]) {
    for &piece in pieces {
        match (piece.kind, piece.gone) {
            (BlockKind::Platform, _) => platform(canvas, piece.area),
            (BlockKind::Cracked, None) => {
                canvas.tile(Motif::Masonry, piece.area.min, piece.area, Colour::WHITE);
                canvas.outline(piece.area, GLAZE);
            }
            (BlockKind::Urn, None) => urns(canvas, piece.area),
            (BlockKind::Door, _) => door(canvas, moment, piece),
            (BlockKind::Secret, Some(gone)) => {
                canvas.tile(Motif::Ashlar, Vec2::ZERO, piece.area, canvas.palette.rock.faded(1.0 - 0.6 * gone));
            }
            (BlockKind::Checkpoint, _) => zones::checkpoint(canvas, moment, piece),
            (BlockKind::Exit, _) => zones::exit(canvas, moment, piece.area),
            (BlockKind::Haste, _) => zones::wind(canvas, moment, piece.area),
            _ => {}
        }
    }
}

/// What the actors wade through.
pub fn draw_in_front(canvas: &mut Canvas, moment: &Moment, pieces: &[Piece]) {
    for piece in pieces {
        match piece.kind {
            BlockKind::Hazard => zones::hazard(canvas, moment, piece.area),
            BlockKind::Slow => zones::mire(canvas, moment, piece.area),
            _ => {}
        }
    }
}

/// The boxes that look like solid rock.
pub fn rock(moment: &Moment, pieces: &[Piece], view: Area) -> Vec<Area> {
    let (bounds, limit) = (Area::from(moment.world.terrain.bounds()), view.grown(SURROUNDINGS));
    let solid = pieces.iter().filter(|piece| piece.kind == BlockKind::Solid || piece.is_hidden());
    // A window may show more than the level, so rock that reaches the level's edge goes on beyond it.
    let extend = |Area { min, max }| Area {
        min: Vec2::select(min.cmple(bounds.min), limit.min, min),
        max: Vec2::select(max.cmpge(bounds.max), limit.max, max),
    };
    solid.filter_map(|piece| extend(piece.area).meet(limit)).collect()
}

/// A faint owl is all that gives a secret away.
pub fn draw_owls(canvas: &mut Canvas, moment: &Moment, pieces: &[Piece]) {
    let glint = 0.2 + 0.12 * (moment.now / 25.0).sin();
    for piece in pieces.iter().filter(|piece| piece.is_hidden()) {
        canvas.stamp(Motif::Owl.at(piece.area.centre()).sized(1.2).tinted(canvas.palette.trim.faded(glint)));
    }
}

fn platform(canvas: &mut Canvas, area: Area) {
    let plank = area.band(area.max.y - 0.34, area.max.y);
    if area.size().x >= 1.5 {
        canvas.stamp(Motif::Corbel.at(area.max - Vec2::X * 0.2).stretched(-1.0, 1.0));
        canvas.stamp(Motif::Corbel.at(area.point(0.0, 1.0) + Vec2::X * 0.2));
    }
    canvas.tile(Motif::Plank, area.point(0.0, 1.0), plank, Colour::WHITE);
}

/// As many urns as fill the area.
fn urns(canvas: &mut Canvas, area: Area) {
    let count = (area.size() / Vec2::new(1.0, URN_HEIGHT)).round().max(Vec2::ONE);
    let cell = area.size() / count;
    let Some(seen) = area.meet(canvas.view().grown(1.0)) else { return };
    let (first, end) =
        (((seen.min - area.min) / cell).as_uvec2(), ((seen.max - area.min) / cell).ceil().min(count).as_uvec2());
    for (column, row) in (first.y..end.y).flat_map(|row| (first.x..end.x).map(move |column| (column, row))) {
        let base = area.min + cell * Vec2::new(column as f32 + 0.5, row as f32);
        let tall = cell.y / URN_HEIGHT;
        canvas.stamp(Motif::Urn.at(base).stretched((cell.x * 1.1).min(tall * 1.3), tall));
    }
}

/// A gate that rises, and shows what it still waits for.
fn door(canvas: &mut Canvas, moment: &Moment, Piece { id, area, gone, .. }: Piece) {
    let lift = Vec2::Y * area.size().y * settle(gone.unwrap_or(0.0));
    let Some(leaf) = Area::between(area.min + lift, area.max + lift).meet(area) else { return };
    canvas.tile(Motif::Gate, area.min + lift, leaf, Colour::WHITE);
    canvas.outline(leaf, GLAZE);

    let world = moment.world;
    let awaited = world.terrain.doors().iter().filter(|door| door.0 == id).flat_map(|door| &door.1);
    let pickups = awaited.clone().filter_map(|&name| world.pickups.get(name)).filter(|pickup| pickup.taken.is_none());
    let foes = awaited.filter(|&&name| world.actor(name).is_some_and(|actor| actor.alive())).count();
    let token = pickups.clone().next().map_or(PickupKind::Key, |pickup| pickup.kind);
    let mut centre = area.centre().with_y(area.centre().y.min(area.min.y + 2.2));
    for (motif, count) in [(zones::emblem(token), pickups.count()), (Motif::Skull, foes)] {
        if count > 0 {
            canvas.stamp(Motif::Medallion.at(centre).sized(1.1));
            canvas.stamp(motif.at(centre).sized(1.05));
            if count > 1 {
                canvas.write_rimmed(
                    &count.to_string(),
                    centre + Vec2::new(0.28, -0.4),
                    Style::LABEL.coloured(CREAM),
                    GLAZE,
                );
            }
            canvas.stamp(Motif::Star.at(centre + 0.42).sized((moment.now / 20.0).sin().max(0.0) * 0.7).tinted(GOLD));
            centre.y -= 1.25;
        }
    }
}
