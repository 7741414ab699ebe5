use super::{Block, BlockKind, Level};
use crate::geometry::{Index, first_contact};
use crate::{Name, Rect, Tick, Vec2, limits};
use serde::Serialize;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::sync::Arc;

/// How far beyond an actor [`Nearby`] reaches, so that it stays valid for the next second or so.
const NEARBY_MARGIN: f64 = 2.5;

/// The walls that close a level's sides.
const SIDE_WALLS: usize = 2;

/// A block's place in the terrain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct BlockId(pub u32);

/// The blocks of a world, and which of them are gone.
#[derive(Debug, Clone, Serialize)]
pub struct Terrain {
    /// Shared between keyframes, because play never changes it.
    layout: Arc<Layout>,
    cleared: BTreeMap<BlockId, Tick>,
}

#[derive(Debug, Clone, Serialize)]
struct Layout {
    blocks: Vec<Block>,
    bounds: Rect,
    doors: Vec<(BlockId, Vec<Name>)>,
    #[serde(skip)]
    index: Index,
}

/// The broad phase's last answer for one actor. It only saves asking again, and never changes a result.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Nearby {
    area: Rect,
    blocks: SmallVec<[u32; 6]>,
}

impl Terrain {
    pub(crate) fn new(level: &Level) -> Self {
        let mut blocks = level.blocks.clone();
        let mut doors = Vec::new();
        for door in &level.doors {
            doors.push((BlockId(blocks.len() as u32), door.opened_by.clone()));
            blocks.push(Block { kind: BlockKind::Door, area: door.area });
        }
        for x in [level.bounds.min.x - 2.0, level.bounds.max.x] {
            let area = Rect::new(x, -limits::COORDINATE, 2.0, 3.0 * limits::COORDINATE);
            blocks.push(Block { kind: BlockKind::Solid, area });
        }
        let index = Index::new(blocks.iter().map(|block| block.area));
        Self { layout: Arc::new(Layout { blocks, bounds: level.bounds, doors, index }), cleared: BTreeMap::new() }
    }

    /// The terrain of a new version of the level. Added blocks stay, and so does the state of those left unchanged.
    pub(crate) fn reloaded(&self, old: &Level, new: &Level) -> Self {
        let mut terrain = Self::new(new);
        self.blocks()
            .iter()
            .skip(old.blocks.len() + old.doors.len() + SIDE_WALLS)
            .for_each(|&block| terrain.add(block));
        for (id, &tick) in &self.cleared {
            let gone = &self.blocks()[id.0 as usize];
            let same = terrain.within(gone.area).find(|(_, block)| *block == gone).map(|(id, _)| (id, tick));
            terrain.cleared.extend(same);
        }
        terrain
    }

    /// The level's bounds, grown to hold any block added since.
    pub fn bounds(&self) -> Rect {
        self.layout.bounds
    }

    /// Every block, gone or not. A block's index is its [`BlockId`].
    pub fn blocks(&self) -> &[Block] {
        &self.layout.blocks
    }

    /// The blocks that touch `area`, gone or not.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (BlockId, &Block)> {
        self.layout.index.near(area).into_iter().map(|number| (BlockId(number), &self.layout.blocks[number as usize]))
    }

    /// The tick in which a block was smashed, opened or found. Then it is gone.
    pub fn cleared_at(&self, id: BlockId) -> Option<Tick> {
        self.cleared.get(&id).copied()
    }

    /// Each door, with the enemies and pickups that it waits for.
    pub fn doors(&self) -> &[(BlockId, Vec<Name>)] {
        &self.layout.doors
    }

    /// The blocks that touch `area` and are not gone.
    pub(crate) fn standing(&self, area: Rect) -> impl Iterator<Item = (BlockId, &Block)> {
        self.within(area).filter(|&(id, block)| self.stands(id, block))
    }

    /// Makes `nearby` cover `area`.
    pub(crate) fn refresh_nearby(&self, nearby: &mut Nearby, area: Rect) {
        if !nearby.area.contains(area) {
            nearby.area = area.grown(NEARBY_MARGIN);
            nearby.blocks = self.layout.index.near(nearby.area);
        }
    }

    /// The blocks in `nearby` that are not gone.
    pub(crate) fn around<'t>(&'t self, nearby: &'t Nearby) -> impl Iterator<Item = (BlockId, &'t Block)> + Clone {
        let blocks = nearby.blocks.iter().map(|&number| (BlockId(number), &self.layout.blocks[number as usize]));
        blocks.filter(|&(id, block)| self.stands(id, block))
    }

    fn stands(&self, id: BlockId, block: &Block) -> bool {
        block.kind == BlockKind::Solid || !self.cleared.contains_key(&id)
    }

    /// The share of the move, from 0 to 1, after which `mover` first meets a wall.
    pub(crate) fn first_wall(&self, mover: Rect, by: Vec2) -> Option<f64> {
        let walls = self.standing(mover.swept(by)).filter(|(_, block)| block.kind.is_wall());
        walls.filter_map(|(_, wall)| first_contact(mover, by, wall.area)).min_by(f64::total_cmp)
    }

    /// Whether no wall stands between two points.
    pub(crate) fn clear_line(&self, from: Vec2, to: Vec2) -> bool {
        self.first_wall(Rect::around(from, Vec2::ZERO), to - from).is_none()
    }

    /// Adds a block. Every [`Nearby`] that it touches is then out of date.
    pub(crate) fn add(&mut self, block: Block) {
        let layout = Arc::make_mut(&mut self.layout);
        layout.index.insert(layout.blocks.len() as u32, block.area);
        layout.blocks.push(block);
        layout.bounds = layout.bounds.union(block.area);
    }

    pub(crate) fn clear(&mut self, id: BlockId, tick: Tick) {
        self.cleared.insert(id, tick);
    }

    /// Puts back what was smashed or opened after `tick`, apart from the doors in `open`. A secret stays found.
    pub(crate) fn restore_since(&mut self, tick: Tick, open: &[BlockId]) {
        let blocks = &self.layout.blocks;
        let stays = |id: &BlockId| blocks[id.0 as usize].kind == BlockKind::Secret || open.binary_search(id).is_ok();
        self.cleared.retain(|id, &mut when| when <= tick || stays(id));
    }

    pub(crate) fn secrets_found(&self) -> u32 {
        self.cleared.keys().filter(|id| self.blocks()[id.0 as usize].kind == BlockKind::Secret).count() as u32
    }

    pub(crate) fn cleared_count(&self) -> usize {
        self.cleared.len()
    }
}
