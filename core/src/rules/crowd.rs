//! A broad phase over the living enemies. It is built within a tick, by the first rush or shot that needs it.

use crate::geometry::first_contact;
use crate::world::{Enemy, Facing, Roster};
use crate::{Rect, Vec2};

/// With no more enemies than this, looking at each is quicker than sorting them into cells.
const FEW: usize = 32;
const NONE: u32 = u32::MAX;
const SMALLEST_CELL: f64 = 2.0;

/// Enemies of one kind that face one way. A rush passes through its own herd.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Herd {
    kind: u32,
    facing: Facing,
}

impl Herd {
    pub fn of(enemy: &Enemy) -> Self {
        Self { kind: enemy.kind_id.slot(), facing: enemy.actor.body.facing }
    }
}

/// A box on its way through one tick.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub start: Rect,
    pub by: Vec2,
    /// The enemies that it passes through.
    pub herd: Option<Herd>,
}

struct Entry {
    /// All that the enemy covered in its last move.
    area: Rect,
    herd: Herd,
    place: u32,
    /// The next entry in the same bucket.
    next: u32,
}

/// The entries of one cell that face one way, and of any other cell with the same hash.
#[derive(Clone, Copy)]
struct Bucket {
    first: u32,
    /// The kind of all of them, if they have only one, so that a herd is passed over at once.
    kind: u32,
}

#[derive(Default)]
pub(super) struct Crowd {
    built: bool,
    entries: Vec<Entry>,
    /// Empty if there are few entries.
    buckets: Vec<Bucket>,
    /// The box round all the entries.
    bounds: Option<Rect>,
    /// The width and height that no entry exceeds.
    largest: Vec2,
    cells_per_unit: Vec2,
}

impl Crowd {
    /// The share of the sweep after which it first meets a living enemy that `hits` accepts, and that enemy's place.
    pub fn first_hit(
        &mut self,
        sweep: Sweep,
        enemies: &Roster<Enemy>,
        hits: impl Fn(&Enemy) -> bool,
    ) -> Option<(f64, usize)> {
        if !self.built {
            self.build(enemies);
        }
        let (area, mut first) = (sweep.start.swept(sweep.by), None::<(f64, usize)>);
        if !self.bounds?.overlaps(area) {
            return None;
        }
        // The part of the sweep in which something could still be met sooner.
        let mut sooner = area;
        // Tells whether the search is over, because nothing can be met sooner than at once.
        let mut meets = |entry: &Entry| {
            if !entry.area.overlaps(sooner) || Some(entry.herd) == sweep.herd {
                return false;
            }
            let enemy = enemies.at(entry.place as usize).filter(|enemy| enemy.actor.alive() && hits(enemy));
            let Some((start, by)) = enemy.map(|enemy| enemy.actor.body.path()) else { return false };
            let Some(share) = first_contact(sweep.start, sweep.by - by, start) else { return false };
            if first.is_none_or(|(soonest, _)| share < soonest) {
                first = Some((share, entry.place as usize));
                sooner = sweep.start.swept(sweep.by * share);
            }
            share == 0.0
        };
        let ([left, bottom], [right, top]) = (self.cell(area.min - self.largest), self.cell(area.max));
        if self.buckets.is_empty() || (right - left + 1) * (top - bottom + 1) > self.entries.len() as i64 {
            self.entries.iter().any(meets);
            return first;
        }
        for row in bottom..=top {
            for column in left..=right {
                for facing in [Facing::Left, Facing::Right] {
                    let Bucket { first: mut next, kind } = self.buckets[self.bucket([column, row], facing)];
                    if Some(Herd { kind, facing }) == sweep.herd {
                        continue;
                    }
                    while let Some(entry) = self.entries.get(next as usize) {
                        if meets(entry) {
                            return first;
                        }
                        next = entry.next;
                    }
                }
            }
        }
        first
    }

    fn build(&mut self, enemies: &Roster<Enemy>) {
        self.built = true;
        self.entries.reserve(enemies.len());
        for (place, enemy) in enemies.places().filter(|(_, enemy)| enemy.actor.alive()) {
            let (start, by) = enemy.actor.body.path();
            let area = start.swept(by);
            self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.union(area)));
            self.largest = self.largest.max(area.size());
            self.entries.push(Entry { area, herd: Herd::of(enemy), place: place as u32, next: NONE });
        }
        if self.entries.len() <= FEW {
            return;
        }
        self.cells_per_unit = (2.0 * self.largest).max(Vec2::splat(SMALLEST_CELL)).recip();
        self.buckets = vec![Bucket { first: NONE, kind: NONE }; 2 * self.entries.len().next_power_of_two()];
        for index in 0..self.entries.len() {
            let Entry { area, herd, .. } = self.entries[index];
            let place = self.bucket(self.cell(area.min), herd.facing);
            let Bucket { first, kind } = self.buckets[place];
            let kind = if first == NONE || kind == herd.kind { herd.kind } else { NONE };
            (self.entries[index].next, self.buckets[place]) = (first, Bucket { first: index as u32, kind });
        }
    }

    /// Cutting toward 0 makes the cells beside the axes twice as wide, which loses nothing.
    fn cell(&self, point: Vec2) -> [i64; 2] {
        (point * self.cells_per_unit).to_array().map(|cells| (cells as i32).into())
    }

    fn bucket(&self, [column, row]: [i64; 2], facing: Facing) -> usize {
        const ROW: i64 = 0x9E37_79B1;
        (2 * (column + row * ROW) + facing as i64) as usize & (self.buckets.len() - 1)
    }
}
