//! The level's blocks: platforms, masonry, urns and secrets.

use super::{Moment, devices, doors, river, rubble, zones};
use crate::palette::GLAZE;
use crate::{Area, Canvas, Colour, Motif};
use glam::Vec2;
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
    if moment.world.level.river {
        river::draw_behind(canvas, moment, blocks);
    }
    for &block in blocks {
        match (block.kind, block.progress) {
            (BlockKind::Platform, _) => platform(canvas, block.area),
            (BlockKind::Cracked, None) => {
                canvas.tile(Motif::Masonry, block.area.min, block.area, Colour::WHITE);
                canvas.outline(block.area, GLAZE);
            }
            (BlockKind::Cracked, Some(_)) => {
                let age = moment.world.terrain.cleared_at(block.id).map_or(0.0, |tick| moment.since(tick));
                rubble::draw(canvas, moment, block.area, age);
            }
            (BlockKind::Urn, None) => urns(canvas, block.area),
            (BlockKind::Door, _) => doors::draw(canvas, moment, block),
            (BlockKind::Crumbling, _) => devices::crumbling(canvas, moment, block),
            (BlockKind::Lift | BlockKind::Plate | BlockKind::Column | BlockKind::Bridge, _) => {
                devices::draw(canvas, moment, block);
            }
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
    let river = moment.world.level.river;
    if river {
        river::draw_in_front(canvas, moment, blocks);
    }
    for block in blocks {
        match block.kind {
            BlockKind::Hazard if !river => zones::hazard(canvas, moment, block.area),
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
