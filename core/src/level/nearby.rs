//! What an actor remembers of the terrain round it. It only saves asking again, and never changes a result.

use super::{Block, BlockId, BlockKind, Terrain};
use crate::{Rect, Vec2};
use smallvec::SmallVec;

/// How far beyond an actor its list of blocks reaches, so that it stays valid for the next second or so.
const MARGIN: f64 = 2.5;
/// How far to each side open floor is looked for.
const OPEN_REACH: f64 = 16.0;
/// The gap kept between open floor and any block, so that no contact is left to a rounding.
const CLEARANCE: f64 = 0.01;
/// Where no open floor was found, it is not looked for again within this distance.
const RETRY_DISTANCE: f64 = 0.5;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Nearby {
    /// A stretch of solid floor as high as the actor, which no other block can ever touch. It may have no width.
    open: Rect,
    /// The broad phase's last question and its answer.
    area: Rect,
    blocks: SmallVec<[u32; 4]>,
}

impl Nearby {
    /// Whether a box stands on open floor all along a sideways step, so that the terrain cannot act on it.
    #[inline]
    pub fn is_open(&self, rect: Rect, step: f64) -> bool {
        rect.min.y == self.open.min.y
            && rect.min.x + step.min(0.0) >= self.open.min.x
            && rect.max.x + step.max(0.0) <= self.open.max.x
    }
}

impl Terrain {
    /// Makes `nearby` cover `area`.
    pub(crate) fn refresh_nearby(&self, nearby: &mut Nearby, area: Rect) {
        if !nearby.area.contains(area) {
            nearby.area = area.grown(MARGIN);
            nearby.blocks = self.within(nearby.area).map(|(id, _)| id.0).collect();
        }
    }

    /// The blocks in `nearby` that are not gone.
    pub(crate) fn around<'t>(&'t self, nearby: &'t Nearby) -> impl Iterator<Item = (BlockId, &'t Block)> + Clone {
        let blocks = nearby.blocks.iter().map(|&number| (BlockId(number), self.block(BlockId(number))));
        blocks.filter(|&(id, block)| self.stands(id, block))
    }

    /// Looks for open floor round a box that stands, unless that has been done from about here.
    pub(crate) fn find_open_floor(&self, nearby: &mut Nearby, rect: Rect) {
        let (known, feet) = (nearby.open, rect.feet());
        if known.min.y == feet.y && (known.min.x - RETRY_DISTANCE..=known.max.x + RETRY_DISTANCE).contains(&feet.x) {
            return;
        }
        let band = Rect { min: rect.min - Vec2::X * OPEN_REACH, max: rect.max + Vec2::X * OPEN_REACH }.grown(CLEARANCE);
        let (mut left, mut right, mut on_solid) = (band.min.x, band.max.x, false);
        // Blocks that are gone count too, and devices wherever they can be, so that the answer lasts.
        for Block { kind, area } in self.within(band).map(|(id, _)| self.blocks()[id.0 as usize]) {
            let level = kind == BlockKind::Solid && area.max.y == feet.y;
            if level && !on_solid && (area.min.x..=area.max.x).contains(&feet.x) {
                (left, right, on_solid) = (left.max(area.min.x), right.min(area.max.x), true);
            } else if area.overlaps(band) && !level {
                if area.centre().x < feet.x { left = left.max(area.max.x) } else { right = right.min(area.min.x) }
            }
        }
        let (left, right) = (left + CLEARANCE, right - CLEARANCE);
        let (left, right) = if on_solid && left < feet.x && feet.x < right { (left, right) } else { (feet.x, feet.x) };
        nearby.open = Rect { min: rect.min.with_x(left), max: rect.max.with_x(right) };
    }

    /// Whether no wall stands between two points, of which the first is in the actor that remembers `nearby`.
    pub(crate) fn clear_line(&self, nearby: &Nearby, from: Vec2, to: Vec2) -> bool {
        let line = Rect { min: from.min(to), max: from.max(to) };
        let has_no_wall = |area: Rect| {
            area.contains(line)
                && !self.around(nearby).any(|(_, block)| block.kind.is_wall() && block.area.overlaps(line))
        };
        (nearby.open.size().x > 0.0 && nearby.open.contains(line))
            || has_no_wall(nearby.area)
            || self.first_wall(Rect::around(from, Vec2::ZERO), to - from).is_none()
    }
}
