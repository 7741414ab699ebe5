use super::{Block, BlockKind, Crumble, Device, DeviceState, Door, Level, Mechanism};
use crate::geometry::{Index, first_contact, topple};
use crate::{Name, Rect, Tick, Vec2, limits};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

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
    /// In the order of [`Level::devices`].
    pub(crate) devices: Vec<Device>,
    pub(crate) crumbles: Vec<Crumble>,
}

#[derive(Debug, Clone, Serialize)]
struct Layout {
    blocks: Vec<Block>,
    bounds: Rect,
    doors: Vec<(BlockId, Vec<Name>)>,
    /// The first device's block. The others follow it.
    first_device: u32,
    /// The places in `doors` of those that wait for a device, and so may open or close in any tick.
    #[serde(skip)]
    driven_doors: Vec<usize>,
    /// For each device that is a column, its shaft in each tick of a fall to the right.
    #[serde(skip)]
    falls: Vec<Vec<Vec2>>,
    /// It has each device everywhere that it can be.
    #[serde(skip)]
    index: Index,
}

impl Terrain {
    pub(crate) fn new(level: &Level) -> Self {
        let mut blocks = level.blocks.clone();
        let mut doors = Vec::new();
        for door in &level.doors {
            doors.push((BlockId(blocks.len() as u32), door.opened_by.clone()));
            blocks.push(Block { kind: BlockKind::Door, area: door.area });
        }
        let first_device = blocks.len() as u32;
        let devices: Vec<_> =
            level.devices.iter().zip(first_device..).map(|(plan, id)| Device::new(plan, BlockId(id))).collect();
        blocks.extend(level.devices.iter().map(|plan| Block { kind: plan.block_kind(), area: plan.range() }));
        for x in [level.bounds.min.x - 2.0, level.bounds.max.x] {
            let area = Rect::new(x, -limits::COORDINATE, 2.0, 3.0 * limits::COORDINATE);
            blocks.push(Block { kind: BlockKind::Solid, area });
        }
        let index = Index::new(blocks.iter().map(|block| block.area));
        let driven = |door: &Door| devices.iter().any(|device| door.opened_by.contains(&device.name));
        let driven_doors = (0..doors.len()).filter(|&door| driven(&level.doors[door])).collect();
        let falls = (level.devices.iter())
            .map(|plan| if let Mechanism::Column(_) = plan.mechanism { topple(plan.area.size()) } else { Vec::new() })
            .collect();
        let layout = Layout { blocks, bounds: level.bounds, doors, first_device, driven_doors, falls, index };
        Self { layout: Arc::new(layout), cleared: BTreeMap::new(), devices, crumbles: Vec::new() }
    }

    /// The terrain of a new version of the level. Added blocks stay, and so does the state of those left unchanged.
    pub(crate) fn reloaded(&self, old: &Level, new: &Level) -> Self {
        let mut terrain = Self::new(new);
        self.blocks()
            .iter()
            .skip(old.blocks.len() + old.doors.len() + old.devices.len() + SIDE_WALLS)
            .for_each(|&block| terrain.add(block));
        for (device, plan) in terrain.devices.iter_mut().zip(&new.devices) {
            if let Some(index) = old.devices.iter().position(|other| other == plan) {
                *device = Device { id: device.id, ..self.devices[index].clone() };
                terrain.cleared.extend(self.cleared_at(self.devices[index].id).map(|tick| (device.id, tick)));
            }
        }
        for (&id, &tick) in &self.cleared {
            let gone = self.block(id);
            let same = terrain.within(gone.area).find(|(_, block)| *block == gone).map(|(id, _)| (id, tick));
            terrain.cleared.extend(same.filter(|_| !gone.kind.is_device() && gone.kind != BlockKind::Crumbling));
        }
        terrain
    }

    /// The level's bounds, grown to hold any block added since.
    pub fn bounds(&self) -> Rect {
        self.layout.bounds
    }

    /// Every block, gone or not. A block's index is its [`BlockId`]. A device's covers everywhere that it can be.
    pub fn blocks(&self) -> &[Block] {
        &self.layout.blocks
    }

    /// A block where it is now.
    #[inline]
    pub fn block(&self, id: BlockId) -> &Block {
        match self.devices.get(self.device_index(id)) {
            Some(device) => &device.block,
            None => &self.layout.blocks[id.0 as usize],
        }
    }

    /// The place in [`Terrain::devices`] of a block's device. Any other block's is out of range.
    #[inline]
    pub fn device_index(&self, id: BlockId) -> usize {
        id.0.wrapping_sub(self.layout.first_device) as usize
    }

    /// The lifts, plates and columns, in the order of [`Level::devices`].
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    /// The device with this name.
    pub fn device(&self, name: Name) -> Option<&Device> {
        self.devices.iter().find(|device| device.name == name)
    }

    /// The direction of a column's shaft in each tick of a fall to the right, by its place among the devices.
    pub fn fall(&self, device: usize) -> &[Vec2] {
        &self.layout.falls[device]
    }

    /// The crumbling floors that shake or are gone.
    pub fn crumbles(&self) -> &[Crumble] {
        &self.crumbles
    }

    pub(crate) fn driven_doors(&self) -> &[usize] {
        &self.layout.driven_doors
    }

    /// The blocks that touch `area`, gone or not, and the devices that can come to touch it.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (BlockId, &Block)> {
        self.layout.index.near(area).into_iter().map(|number| (BlockId(number), self.block(BlockId(number))))
    }

    /// The tick in which a block was smashed, opened or found. Then it is gone.
    pub fn cleared_at(&self, id: BlockId) -> Option<Tick> {
        self.cleared.get(&id).copied()
    }

    /// Each door, in the order of [`Level::doors`], with what it waits for.
    pub fn doors(&self) -> &[(BlockId, Vec<Name>)] {
        &self.layout.doors
    }

    /// The blocks that touch `area` and are not gone.
    pub(crate) fn standing(&self, area: Rect) -> impl Iterator<Item = (BlockId, &Block)> {
        self.within(area).filter(|&(id, block)| self.stands(id, block))
    }

    pub(super) fn stands(&self, id: BlockId, block: &Block) -> bool {
        block.kind == BlockKind::Solid || !self.cleared.contains_key(&id)
    }

    /// The share of the move, from 0 to 1, after which `mover` first meets a wall.
    pub(crate) fn first_wall(&self, mover: Rect, by: Vec2) -> Option<f64> {
        first_wall(self.standing(mover.swept(by)).map(|(_, block)| block), mover, by)
    }

    /// Adds a block. What actors remember of the terrain there is then out of date.
    pub(crate) fn add(&mut self, block: Block) {
        let layout = Arc::make_mut(&mut self.layout);
        layout.index.insert(layout.blocks.len() as u32, block.area);
        layout.blocks.push(block);
        layout.bounds = layout.bounds.union(block.area);
    }

    pub(crate) fn clear(&mut self, id: BlockId, tick: Tick) {
        self.cleared.insert(id, tick);
    }

    pub(crate) fn restore(&mut self, id: BlockId) {
        self.cleared.remove(&id);
    }

    /// Sends every lift to its start, mends every crumbling floor, and undoes what other devices did after `tick`.
    pub(crate) fn reset_moving_parts(&mut self, tick: Tick, level: &Level) {
        for (device, plan) in self.devices.iter_mut().zip(&level.devices) {
            if device.since > tick || matches!(device.state, DeviceState::Lift(_)) {
                *device = Device::new(plan, device.id);
            }
        }
        self.crumbles.clear();
        let blocks = &self.layout.blocks;
        self.cleared.retain(|id, _| blocks[id.0 as usize].kind != BlockKind::Crumbling);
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

    /// The blocks that are gone.
    pub(crate) fn cleared(&self) -> impl Iterator<Item = &Block> {
        self.cleared.keys().map(|&id| self.block(id))
    }

    pub(crate) fn cleared_count(&self) -> usize {
        self.cleared.len()
    }
}

/// The share of the move, from 0 to 1, after which `mover` first meets a wall among these blocks.
pub(crate) fn first_wall<'b>(blocks: impl Iterator<Item = &'b Block>, mover: Rect, by: Vec2) -> Option<f64> {
    let walls = blocks.filter(|block| block.kind.is_wall());
    walls.filter_map(|wall| first_contact(mover, by, wall.area)).min_by(f64::total_cmp)
}
