//! The level's blocks: platforms, masonry, urns, doors and secrets.

use super::moment::ease_out;
use super::{Moment, zones};
use crate::palette::{GLAZE, GOLD};
use crate::{Area, Canvas, Colour, Motif, Style};
use glam::Vec2;
use labrys_core::config::PickupKind;
use labrys_core::level::{Block, BlockId, BlockKind};

const URN_HEIGHT: f32 = 1.4;
/// Ornament depends on the rock this far beyond the view.
const SURROUNDINGS: f32 = 5.0;
/// Ticks in which a door opens or a secret wall fades.
const OPEN_TICKS: f32 = 30.0;

/// A block near the view.
#[derive(Clone, Copy)]
pub struct VisibleBlock {
    pub id: BlockId,
    pub kind: BlockKind,
    pub area: Area,
    /// The progress of its smashing, opening or fading, from 0 to 1, once that has begun.
    pub progress: Option<f32>,
}

impl VisibleBlock {
    fn is_hidden(&self) -> bool {
        self.kind == BlockKind::Secret && self.progress.is_none()
    }
}

pub fn near(moment: &Moment, view: Area) -> Vec<VisibleBlock> {
    let terrain = &moment.world.terrain;
    let block = |(id, block): (BlockId, &Block)| {
        let progress = terrain.cleared_at(id).map(|tick| (moment.since(tick) / OPEN_TICKS).min(1.0));
        VisibleBlock { id, kind: block.kind, area: block.area.into(), progress }
    };
    terrain.within(view.grown(SURROUNDINGS).into()).map(block).collect()
}

/// The blocks that are drawn behind the actors.
pub fn draw_behind(canvas: &mut Canvas, moment: &Moment, blocks: &[VisibleBlock]) {
    for &block in blocks {
        match (block.kind, block.progress) {
            (BlockKind::Platform, _) => platform(canvas, block.area),
            (BlockKind::Cracked, None) => {
                canvas.tile(Motif::Masonry, block.area.min, block.area, Colour::WHITE);
                canvas.outline(block.area, GLAZE);
            }
            (BlockKind::Urn, None) => urns(canvas, block.area),
            (BlockKind::Door, _) => door(canvas, moment, block),
            (BlockKind::Secret, Some(progress)) => {
                canvas.tile(Motif::Ashlar, Vec2::ZERO, block.area, canvas.palette.rock.faded(1.0 - 0.6 * progress));
            }
            (BlockKind::Checkpoint, _) => zones::checkpoint(canvas, moment, block),
            (BlockKind::Exit, _) => zones::exit(canvas, moment, block.area),
            (BlockKind::Haste, _) => zones::wind(canvas, moment, block.area),
            _ => {}
        }
    }
}

/// The blocks that are drawn in front of the actors.
pub fn draw_in_front(canvas: &mut Canvas, moment: &Moment, blocks: &[VisibleBlock]) {
    for block in blocks {
        match block.kind {
            BlockKind::Hazard => zones::hazard(canvas, moment, block.area),
            BlockKind::Slow => zones::mire(canvas, moment, block.area),
            _ => {}
        }
    }
}

/// The boxes that look like solid rock.
pub fn rock(moment: &Moment, blocks: &[VisibleBlock], view: Area) -> Vec<Area> {
    let (bounds, limit) = (Area::from(moment.world.terrain.bounds()), view.grown(SURROUNDINGS));
    let solid = blocks.iter().filter(|block| block.kind == BlockKind::Solid || block.is_hidden());
    // A window may show more than the level, so rock that reaches the level's edge goes on beyond it.
    let extend = |Area { min, max }| Area {
        min: Vec2::select(min.cmple(bounds.min), limit.min, min),
        max: Vec2::select(max.cmpge(bounds.max), limit.max, max),
    };
    solid.filter_map(|block| extend(block.area).intersect(limit)).collect()
}

/// Marks each hidden secret with a faint owl.
pub fn draw_owls(canvas: &mut Canvas, moment: &Moment, blocks: &[VisibleBlock]) {
    let glint = 0.2 + 0.12 * (moment.now / 25.0).sin();
    for block in blocks.iter().filter(|block| block.is_hidden()) {
        canvas.stamp(Motif::Owl.at(block.area.centre()).sized(1.2).tinted(canvas.palette.trim.faded(glint)));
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
    let Some(visible) = area.intersect(canvas.view().grown(1.0)) else { return };
    let (first, end) =
        (((visible.min - area.min) / cell).as_uvec2(), ((visible.max - area.min) / cell).ceil().min(count).as_uvec2());
    for (column, row) in (first.y..end.y).flat_map(|row| (first.x..end.x).map(move |column| (column, row))) {
        let base = area.min + cell * Vec2::new(column as f32 + 0.5, row as f32);
        let tall = cell.y / URN_HEIGHT;
        canvas.stamp(Motif::Urn.at(base).stretched((cell.x * 1.1).min(tall * 1.3), tall));
    }
}

/// A gate that rises, and shows what it still waits for.
fn door(canvas: &mut Canvas, moment: &Moment, VisibleBlock { id, area, progress, .. }: VisibleBlock) {
    let lift = Vec2::Y * area.size().y * ease_out(progress.unwrap_or(0.0));
    let Some(leaf) = Area::between(area.min + lift, area.max + lift).intersect(area) else { return };
    canvas.tile(Motif::Gate, area.min + lift, leaf, Colour::WHITE);
    canvas.outline(leaf, GLAZE);

    let world = moment.world;
    let awaited = world.terrain.doors().iter().filter(|door| door.0 == id).flat_map(|door| &door.1);
    let pickups = awaited.clone().filter_map(|&name| world.pickups.get(name)).filter(|pickup| pickup.taken.is_none());
    let enemies = awaited.filter(|&&name| world.actor(name).is_some_and(|actor| actor.alive())).count();
    let token = pickups.clone().next().map_or(PickupKind::Key, |pickup| pickup.kind);
    let mut centre = area.centre().with_y(area.centre().y.min(area.min.y + 2.2));
    for (motif, count) in [(zones::icon(token), pickups.count()), (Motif::Skull, enemies)] {
        if count > 0 {
            canvas.stamp(Motif::Medallion.at(centre).sized(1.1));
            canvas.stamp(motif.at(centre).sized(1.05));
            if count > 1 {
                canvas.write_outlined(&count.to_string(), centre + Vec2::new(0.28, -0.4), Style::LABEL, GLAZE);
            }
            canvas.stamp(Motif::Star.at(centre + 0.42).sized((moment.now / 20.0).sin().max(0.0) * 0.7).tinted(GOLD));
            centre.y -= 1.25;
        }
    }
}
