//! Merges the tiles of a layer into few blocks, so that nothing snags on a seam.

use crate::level::{Block, BlockKind};
use crate::{Rect, Vec2};
use std::collections::HashMap;

/// Neighbouring cells in one row that have the same part.
#[derive(Clone, Copy)]
struct Run {
    /// From the lower left corner of a cell.
    part: Block,
    row: i32,
    start: i32,
    end: i32,
}

/// Takes cells in reading order. A run joins the block above it if both have the same sides.
pub(super) struct Merger {
    /// The upper left corner of cell (0, 0).
    origin: Vec2,
    /// A run for each part of the last cell.
    runs: Vec<Run>,
    /// The latest run to start in each column, and its block.
    above: HashMap<i32, (Run, usize)>,
}

impl Merger {
    pub fn new(origin: Vec2) -> Self {
        Self { origin, runs: Vec::new(), above: HashMap::new() }
    }

    /// Tells how many blocks it added.
    pub fn add(&mut self, column: i32, row: i32, parts: &[Block], blocks: &mut Vec<Block>) -> usize {
        let before = blocks.len();
        for (index, &part) in parts.iter().enumerate() {
            let new = Run { part, row, start: column, end: column + 1 };
            match self.runs.get_mut(index) {
                Some(run) if (run.part, run.row, run.end) == (part, row, column) && joins(part).x => run.end += 1,
                Some(run) => {
                    let ended = std::mem::replace(run, new);
                    self.end(ended, blocks);
                }
                None => self.runs.push(new),
            }
        }
        blocks.len() - before
    }

    /// Tells how many blocks it added.
    pub fn finish(mut self, blocks: &mut Vec<Block>) -> usize {
        let before = blocks.len();
        std::mem::take(&mut self.runs).into_iter().for_each(|run| self.end(run, blocks));
        blocks.len() - before
    }

    fn end(&mut self, run: Run, blocks: &mut Vec<Block>) {
        let Rect { min, max } = run.part.area;
        let cell = |column: i32| Vec2::new(column.into(), (-run.row - 1).into());
        let area = Rect { min: cell(run.start) + min, max: cell(run.end - 1) + max }.moved(self.origin);
        match self.above.get_mut(&run.start) {
            Some((last, block))
                if joins(run.part).y && (last.part, last.row + 1, last.end) == (run.part, run.row, run.end) =>
            {
                blocks[*block].area.min.y = area.min.y;
                *last = run;
            }
            _ => {
                self.above.insert(run.start, (run, blocks.len()));
                blocks.push(Block { kind: run.part.kind, area });
            }
        }
    }
}

/// Whether a part is one block with the same part of the next cell, across and down.
fn joins(part: Block) -> glam::BVec2 {
    let alone = matches!(part.kind, BlockKind::Urn | BlockKind::Crumbling);
    let reaches = part.area.size().cmpge(Vec2::ONE);
    glam::BVec2::new(reaches.x && !alone, reaches.y && !alone && part.kind != BlockKind::Platform)
}
