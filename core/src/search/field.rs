//! Roughly how many ticks it is from each tile to a place, through the empty space of a level.

use crate::level::{BlockId, BlockKind, Level};
use crate::{Button, Rect, Vec2, World};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A walk crosses a tile in about this many ticks.
pub(super) const TICKS_A_TILE: f64 = 10.0;
/// What it costs to enter a door or cracked masonry, so that a route has only those that it needs.
pub(super) const GATE: f64 = 1500.0;
const MOST_CELLS: f64 = 250_000.0;

#[derive(Clone, Copy, Default)]
struct Cell {
    solid: bool,
    harmful: bool,
    floor: bool,
    gate: Option<BlockId>,
    /// Whether a jump from the floor below gets this high.
    in_reach: bool,
}

/// A level as square cells.
pub(super) struct Grid {
    corner: Vec2,
    side: f64,
    width: usize,
    cells: Vec<Cell>,
}

/// The ticks from each cell of a grid.
pub(super) struct Field(Vec<u32>);

impl Grid {
    pub fn new(world: &World) -> Self {
        let bounds = world.terrain.bounds();
        let size = bounds.size() + Vec2::Y * 8.0;
        let side = (size.x * size.y / MOST_CELLS).sqrt().max(size.max_element() / MOST_CELLS).ceil();
        let [width, height] = (size / side).ceil().to_array().map(|cells| cells as usize);
        let mut grid = Self { corner: bounds.min, side, width, cells: vec![Cell::default(); width * height] };
        for (index, block) in world.terrain.blocks().iter().enumerate() {
            let id = BlockId(index as u32);
            let standing = world.terrain.cleared_at(id).is_none() || block.kind == BlockKind::Door;
            let area = if block.kind.is_wall() {
                block.area.grown(-0.49 * side.min(block.area.size().min_element()))
            } else {
                block.area
            };
            for place in grid.cells_in(area).filter(|_| standing && block.area.overlaps_in_x(bounds)) {
                let cell = &mut grid.cells[place];
                cell.solid |= block.kind == BlockKind::Solid && block.area.size().min_element() >= side / 2.0;
                cell.harmful |= block.kind == BlockKind::Hazard;
                cell.floor |= block.kind.is_floor() && block.kind != BlockKind::Door;
                cell.gate = cell.gate.or(matches!(block.kind, BlockKind::Door | BlockKind::Cracked).then_some(id));
            }
        }
        // A wall that reaches the top of the map is not meant to be passed over.
        for place in grid.place_of(Vec2::new(bounds.min.x, bounds.max.y + side / 2.0)).max(width)..grid.cells.len() {
            let below = grid.cells[place - width];
            (grid.cells[place].solid, grid.cells[place].gate) = (below.solid, below.gate);
        }
        let reach = (jump_height(world) / side) as usize + 1;
        for place in 0..grid.cells.len() {
            let mut below = (0..=reach).filter_map(|rows| place.checked_sub(rows * width));
            grid.cells[place].in_reach = below.any(|below| grid.cells[below].floor);
        }
        grid
    }

    fn place_of(&self, at: Vec2) -> usize {
        let [column, row] = ((at - self.corner) / self.side).to_array().map(|cell| cell as usize);
        row.min(self.cells.len() / self.width - 1) * self.width + column.min(self.width - 1)
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (first, last, width) =
            (self.place_of(area.min + 1e-3), self.place_of(area.max.max(area.min + 2e-3) - 1e-3), self.width);
        (first / width..=last / width)
            .flat_map(move |row| (first % width..=last % width).map(move |column| row * width + column))
    }

    /// Each open cell beside this one, with the ticks of a step between the two: from it, or to it.
    fn neighbours(&self, place: usize) -> impl Iterator<Item = (usize, [u32; 2])> {
        let column = place % self.width;
        let beside = [place.checked_sub(1).filter(|_| column > 0), (column + 1 < self.width).then_some(place + 1)];
        let all = beside.into_iter().chain([place.checked_sub(self.width), Some(place + self.width)]).flatten();
        let open = all.filter(|&other| self.cells.get(other).is_some_and(|cell| !cell.solid));
        open.map(move |other| (other, [self.step(other, place), self.step(place, other)]))
    }

    fn step(&self, from: usize, to: usize) -> u32 {
        let (left, entered) = (self.cells[from], self.cells[to]);
        let ticks = match (to == from + self.width, from == to + self.width) {
            (true, _) if entered.in_reach => 1.2 * TICKS_A_TILE,
            (true, _) => GATE / 4.0,
            (_, true) => 0.3 * TICKS_A_TILE,
            _ if entered.in_reach => TICKS_A_TILE,
            _ => 1.3 * TICKS_A_TILE,
        };
        let gate = if entered.gate.is_some() && entered.gate != left.gate { GATE } else { 0.0 };
        (ticks * self.side + gate) as u32 + if entered.harmful { 20 } else { 0 }
    }

    pub fn field(&self, places: &[Rect]) -> Field {
        let mut ticks = vec![u32::MAX; self.cells.len()];
        let mut queue: BinaryHeap<_> =
            places.iter().flat_map(|&area| self.cells_in(area)).map(|cell| Reverse((0, cell))).collect();
        while let Some(Reverse((so_far, place))) = queue.pop() {
            if ticks[place] == u32::MAX {
                ticks[place] = so_far;
                let open = self.neighbours(place).filter(|&(other, _)| ticks[other] == u32::MAX);
                queue.extend(
                    open.map(|(other, [step, _])| Reverse((so_far.saturating_add(step).min(u32::MAX - 1), other))),
                );
            }
        }
        Field(ticks)
    }

    /// The ticks from these feet, or `None` if no empty space leads from there.
    pub fn ticks(&self, field: &Field, feet: Vec2) -> Option<f64> {
        let own = self.place_of(feet + Vec2::Y * 0.5);
        let middle = self.corner.x + ((own % self.width) as f64 + 0.5) * self.side;
        let by = |(place, _): (usize, _)| {
            let x = middle + (place as f64 - own as f64) * self.side;
            let gate = if self.cells[place].gate != self.cells[own].gate { GATE } else { 0.0 };
            (field.0[place] != u32::MAX).then(|| f64::from(field.0[place]) + gate + (x - feet.x).abs() * TICKS_A_TILE)
        };
        let beside = self.neighbours(own).filter(|(place, _)| place.abs_diff(own) == 1);
        beside.chain([(own, [0; 2])]).filter_map(by).min_by(f64::total_cmp)
    }

    /// The gates on the way from these feet, in order, each with the ticks that are left once inside it.
    pub fn gates(&self, field: &Field, feet: Vec2) -> Vec<(BlockId, f64)> {
        let onward = |&place: &usize| {
            let lower = self.neighbours(place).filter(|&(other, _)| field.0[other] < field.0[place]);
            lower.min_by_key(|&(other, [_, step])| field.0[other].saturating_add(step)).map(|(other, _)| other)
        };
        let way = std::iter::successors(Some(self.place_of(feet + Vec2::Y * 0.5)), onward);
        let mut gates: Vec<_> =
            way.filter_map(|place| Some((self.cells[place].gate?, f64::from(field.0[place])))).collect();
        gates.dedup_by_key(|(gate, _)| *gate);
        gates
    }
}

/// How high this config's hero jumps, found by trying it.
fn jump_height(world: &World) -> f64 {
    let Ok(mut arena) = World::new(Level::arena(10.0).into(), world.config.clone(), 0) else { return 0.0 };
    let heights = (0..90).map(|_| {
        arena.step(Button::Jump.into());
        arena.centre().y
    });
    heights.fold(0.0, f64::max)
}
