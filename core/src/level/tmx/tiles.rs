//! Merges a tile layer into few blocks, so that nothing snags on a seam.

use crate::base::refusal::refuse;
use crate::base::text;
use crate::level::{Block, BlockKind};
use crate::{Rect, Refusal, Vec2, limits};
use std::collections::HashMap;
use tiled::{ChunkData, LayerTile, TileLayer};

/// The height of a hazard and of slow or hastening ground, which lie in the bottom of their cells.
const ZONE_HEIGHT: f64 = 0.5;
/// The thickness of a platform, which lies in the top of its cell.
const PLATFORM_HEIGHT: f64 = 0.375;

/// Adds a layer's blocks. `origin` is the upper left corner of its cell (0, 0).
pub(super) fn merge(layer: &TileLayer, origin: Vec2, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
    let mut merger = Merger { origin, blocks, kinds: HashMap::new(), run: None, above: HashMap::new() };
    match layer {
        TileLayer::Finite(layer) => {
            for row in 0..layer.height() as i32 {
                (0..layer.width() as i32)
                    .try_for_each(|column| merger.add(column, row, layer.get_tile(column, row)))?;
            }
        }
        TileLayer::Infinite(layer) => {
            const SIDE: i32 = ChunkData::WIDTH as i32;
            let mut chunks: Vec<_> = layer.chunks().collect();
            chunks.sort_by_key(|&((x, y), _)| (y, x));
            for band in chunks.chunk_by(|(one, _), (other, _)| one.1 == other.1) {
                for (row, ((x, y), chunk)) in (0..SIDE).flat_map(|row| band.iter().map(move |chunk| (row, chunk))) {
                    let add = |column| merger.add(x * SIDE + column, y * SIDE + row, chunk.get_tile(column, row));
                    (0..SIDE).try_for_each(add)?;
                }
            }
        }
    }
    merger.end_run()
}

/// Neighbouring cells of one kind in one row.
#[derive(Clone, Copy)]
struct Run {
    kind: BlockKind,
    row: i32,
    start: i32,
    end: i32,
}

/// Takes cells in reading order. A run joins the block above it if both have the same sides.
struct Merger<'b> {
    origin: Vec2,
    blocks: &'b mut Vec<Block>,
    /// The kind of each tile seen, by tileset and id.
    kinds: HashMap<(usize, u32), BlockKind>,
    run: Option<Run>,
    /// The latest run to start in each column, and its block.
    above: HashMap<i32, (Run, usize)>,
}

impl Merger<'_> {
    fn add(&mut self, column: i32, row: i32, tile: Option<LayerTile>) -> Result<(), Refusal> {
        let Some(tile) = tile else { return Ok(()) };
        let kind = self.kind_of(tile).map_err(|refusal| refusal.about(format!("column {column}, row {row}")))?;
        let alone = matches!(kind, BlockKind::Urn | BlockKind::Crumbling);
        match &mut self.run {
            Some(run) if (run.kind, run.row, run.end) == (kind, row, column) && !alone => run.end += 1,
            _ => {
                self.end_run()?;
                self.run = Some(Run { kind, row, start: column, end: column + 1 });
            }
        }
        Ok(())
    }

    fn kind_of(&mut self, tile: LayerTile) -> Result<BlockKind, Refusal> {
        let key = (tile.tileset_index(), tile.id());
        if let Some(&kind) = self.kinds.get(&key) {
            return Ok(kind);
        }
        let place = format!("tile {} of tileset \"{}\"", tile.id(), tile.get_tileset().name);
        let Some(tile) = tile.get_tile() else { refuse!("there is no {place}") };
        if tile.user_type.is_empty() {
            refuse!("{place} has no class; give it one, such as `solid`");
        }
        let kind: BlockKind =
            text::variant("tile class", tile.user_type.trim()).map_err(|refusal| refusal.about(&place))?;
        if kind == BlockKind::Door {
            refuse!("{place}: a door is an object, so that it can have `openedBy`");
        }
        if kind.is_device() {
            refuse!("{place}: a {kind} is an object, so that it can have a name");
        }
        self.kinds.insert(key, kind);
        Ok(kind)
    }

    fn end_run(&mut self) -> Result<(), Refusal> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let (lift, height) = match run.kind {
            BlockKind::Platform => (1.0 - PLATFORM_HEIGHT, PLATFORM_HEIGHT),
            BlockKind::Crumbling => (0.5, 0.5),
            BlockKind::Hazard | BlockKind::Slow | BlockKind::Haste => (0.0, ZONE_HEIGHT),
            _ => (0.0, 1.0),
        };
        let cells = Rect::new(run.start.into(), f64::from(-run.row - 1) + lift, (run.end - run.start).into(), height);
        let area = cells.moved(self.origin);
        let stacks = height == 1.0 && run.kind != BlockKind::Urn;
        match self.above.get_mut(&run.start) {
            Some((last, block)) if stacks && (last.kind, last.row + 1, last.end) == (run.kind, run.row, run.end) => {
                self.blocks[*block].area.min.y = area.min.y;
                *last = run;
            }
            _ if self.blocks.len() >= limits::BLOCKS => {
                refuse!(Limit: "more blocks than the limit of {}", limits::BLOCKS)
            }
            _ => {
                self.above.insert(run.start, (run, self.blocks.len()));
                self.blocks.push(Block { kind: run.kind, area });
            }
        }
        Ok(())
    }
}
