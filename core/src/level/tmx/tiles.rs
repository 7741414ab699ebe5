//! What each tile of a layer is in the level.

use super::cells::{self, Chunk};
use super::meaning::{NOTE, terrain};
use super::merger::Merger;
use super::report::Place;
use super::shape::Outline;
use super::steps::{self, STEPPED};
use super::tileset::{Tile, is_blank};
use super::{Layer, Reader};
use crate::level::{Block, BlockKind, check_point};
use crate::{Refusal, text};
use glam::{Vec2, vec2};
use std::collections::HashMap;

/// The share of its tile that a platform fills, from the top.
const PLATFORM_HEIGHT: f32 = 0.375;

impl Reader<'_> {
    pub(super) fn add_tiles(&mut self, chunks: &[Chunk], layer: &Layer) -> Result<(), Refusal> {
        let (mut merger, mut known) = (Merger::new(layer.frame.origin), HashMap::new());
        for (column, row, number) in cells::filled(chunks).filter(|&(.., number)| !is_blank(number)) {
            let parts = known.entry(number).or_insert_with(|| {
                let place = Place { layer: &layer.label, within: &format!("column {column}, row {row}") };
                let parts = self.parts_of(number, layer, place);
                self.report.keep(place, parts).unwrap_or_default()
            });
            let added = merger.add(column, row, parts, &mut self.blocks);
            self.claim_blocks(added)?;
            if self.report.is_full() {
                break;
            }
        }
        let added = merger.finish(&mut self.blocks);
        self.claim_blocks(added)
    }

    /// The blocks of a tile, in units from the lower left corner of its cell.
    fn parts_of(&mut self, number: u32, layer: &Layer, place: Place) -> Result<Vec<Block>, Refusal> {
        let placed = self.tilesets.find(number)?;
        let (tile, named) = (placed.tile(), |refusal: Refusal| refusal.about(&placed));
        let own = self.vocabulary.own(&tile.class, &tile.properties).map_err(named)?;
        if own.is_some_and(|class| text::same_word(class, NOTE)) {
            return Ok(Vec::new());
        }
        tile.properties.report(&self.vocabulary.marks, place, &mut self.report);
        if let Some(class) = own.filter(|class| terrain(class).is_none()) {
            self.report.note(place, format!("a `{class}` is an object, so as the class of a tile it has no effect"));
        }
        let inherited = || terrain(layer.meaning.as_ref()?.class_for(&tile.properties)?);
        let (kind, grid) = (own.and_then(terrain).or_else(inherited), layer.frame.tile.as_vec2());
        let size = if placed.set.fits_grid { grid } else { tile.size };
        let shapes = match kind {
            Some(kind) if tile.shapes.is_empty() => vec![(kind, usual_shape(kind))],
            _ => self.collision_shapes(tile, kind).map_err(named)?,
        };
        if kind.is_none() && shapes.is_empty() {
            self.report
                .note(place, "this tile is scenery; a class such as `solid` on it or its layer makes it terrain");
        }
        let (offset, size) = (placed.set.offset * size / tile.size, placed.turned(size));
        let in_cell = |point| {
            let from_corner = (placed.flipped(point) - Vec2::Y) * size + offset;
            (from_corner * vec2(1.0, -1.0)).as_dvec2() / layer.frame.tile
        };
        let mut parts = Vec::new();
        for (kind, outline) in shapes {
            let outline = outline.map(in_cell);
            outline.points.iter().copied().try_for_each(check_point).map_err(named)?;
            let (boxes, rough) = steps::boxes(&outline);
            if rough {
                self.report.note(place, STEPPED);
            }
            self.claim_blocks(boxes.len().saturating_sub(1))?;
            parts.extend(boxes.into_iter().map(|area| Block { kind, area }));
        }
        Ok(parts)
    }

    /// Each is of the tile's kind, unless it has a class of ours.
    pub(super) fn collision_shapes(
        &self,
        tile: &Tile,
        kind: Option<BlockKind>,
    ) -> Result<Vec<(BlockKind, Outline)>, Refusal> {
        let mut shapes = Vec::new();
        for (class, outline) in &tile.shapes {
            let own = self.vocabulary.own(class, &Default::default())?;
            shapes.extend(own.map_or(kind, terrain).map(|kind| (kind, outline.clone())));
        }
        Ok(shapes)
    }
}

/// What a tile with no collision shapes fills.
fn usual_shape(kind: BlockKind) -> Outline {
    let (top, bottom) = match kind {
        BlockKind::Platform => (0.0, PLATFORM_HEIGHT),
        BlockKind::Crumbling => (0.0, 0.5),
        BlockKind::Hazard | BlockKind::Slow | BlockKind::Haste => (0.5, 1.0),
        _ => (0.0, 1.0),
    };
    Outline::rectangle(vec2(0.0, top), vec2(1.0, bottom))
}
