//! The named parts of a level that move: lifts, plates and columns, as a map describes them.

use super::{BlockKind, check_area, check_point};
use crate::base::name::check_name;
use crate::base::refusal::refuse;
use crate::config::{CRUMBLE_DELAY, CRUMBLE_GONE, Period, Points, Positive, Seconds};
use crate::{Name, Rect, Refusal, Vec2};
use serde::{Deserialize, Serialize};

const FASTEST_LIFT: f64 = 30.0;
const MOST_PATH_POINTS: usize = 1_000;
const TALLEST_COLUMN: f64 = 40.0;

/// A lift, a plate or a column, as a level starts with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DevicePlan {
    /// Its name in expressions, events and `openedBy`.
    pub name: Name,
    /// Where it starts.
    pub area: Rect,
    /// What it is.
    #[serde(flatten)]
    pub mechanism: Mechanism,
}

/// What a device is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mechanism {
    Lift(LiftPlan),
    Plate(PlatePlan),
    Column(ColumnPlan),
}

/// A floor that travels along a path.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LiftPlan {
    /// The corners of its path after the start, as offsets from there. If the last is 0, it goes round and round.
    pub path: Vec<Vec2>,
    /// In units a second.
    pub speed: Positive,
    /// How long it waits at each end.
    pub pause: Seconds,
    /// It leaves its start only while all of these are done. `player` is done while the hero stands on it.
    pub started_by: Vec<Name>,
    /// When it leaves the far end.
    pub returns: Returns,
    /// Whether it is drawn as a boat.
    pub ferry: bool,
}

/// When a lift leaves the far end of its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Returns {
    Always,
    /// Once what started it no longer holds.
    Released,
    Never,
}

/// A switch in the floor, which any living actor holds down.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlatePlan {
    /// How long it stays down after it is left.
    pub hold: Seconds,
    /// Whether it stays down for good.
    pub latch: bool,
}

/// A column that a rush topples.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ColumnPlan {
    /// What it deals to each actor that it falls on.
    pub damage: Points,
    /// The way that it falls.
    pub falls: Falls,
    /// Whether it stays as a floor, or breaks.
    pub bridge: bool,
}

/// The way that a column falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Falls {
    /// The way that the rush ran.
    Away,
    /// On to whoever rushed.
    Back,
    Left,
    Right,
}

impl DevicePlan {
    pub(super) fn block_kind(&self) -> BlockKind {
        match self.mechanism {
            Mechanism::Lift(_) => BlockKind::Lift,
            Mechanism::Plate(_) => BlockKind::Plate,
            Mechanism::Column(_) => BlockKind::Column,
        }
    }

    /// Everywhere that its block can be.
    pub(super) fn range(&self) -> Rect {
        match &self.mechanism {
            Mechanism::Lift(lift) => lift.path.iter().map(|&to| self.area.moved(to)).fold(self.area, Rect::union),
            Mechanism::Plate(_) => self.area,
            Mechanism::Column(_) => self.area.union(self.lying(-1.0)).union(self.lying(1.0)),
        }
    }

    /// The corner that a column turns about as it falls to the left (-1) or the right (1).
    pub fn hinge(&self, way: f64) -> Vec2 {
        self.area.feet() - Vec2::X * way * self.area.size().x / 2.0
    }

    /// Where a column lies after such a fall: level with the floor that it stood on.
    pub fn lying(&self, way: f64) -> Rect {
        let (hinge, size) = (self.hinge(way), self.area.size());
        let tip = hinge + Vec2::new(way * size.y, -size.x);
        Rect { min: hinge.min(tip), max: hinge.max(tip) }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        check_area(self.area)?;
        let size = self.area.size();
        match &self.mechanism {
            Mechanism::Lift(lift) if lift.speed.get() > FASTEST_LIFT => {
                refuse!(Limit: "its `speed` is above the limit of {FASTEST_LIFT}")
            }
            Mechanism::Lift(lift) if lift.path.len() > MOST_PATH_POINTS => {
                refuse!(Limit: "its path has more points than the limit of {MOST_PATH_POINTS}")
            }
            Mechanism::Lift(lift) => {
                lift.path.iter().try_for_each(|&to| check_point(self.area.min + to))?;
                if lift.length() == 0.0 {
                    refuse!("its path has no length");
                }
            }
            Mechanism::Column(_) if size.y < 2.0 * size.x || size.y > TALLEST_COLUMN => {
                refuse!("a column is at least twice as tall as it is wide, and at most {TALLEST_COLUMN} tall")
            }
            Mechanism::Column(_) | Mechanism::Plate(_) => {}
        }
        Ok(())
    }
}

impl LiftPlan {
    /// Each straight stretch of its path, as offsets from the start.
    pub fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        [Vec2::ZERO].into_iter().chain(self.path.iter().copied()).zip(self.path.iter().copied())
    }

    /// The length of its path.
    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// Whether its path ends where it starts.
    pub fn is_loop(&self) -> bool {
        self.path.last() == Some(&Vec2::ZERO)
    }

    /// The offset from its start at a distance along its path.
    pub(crate) fn offset(&self, mut distance: f64) -> Vec2 {
        for (from, to) in self.legs() {
            let length = from.distance(to);
            if distance < length {
                return from + (to - from) * (distance / length);
            }
            distance -= length;
        }
        self.path.last().copied().unwrap_or_default()
    }
}

/// The timing of a level's crumbling floors.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Crumbling {
    /// From the first step on one until it falls.
    pub delay: Period,
    /// From then until it is back. At 0 only a respawn brings it back.
    pub gone: Seconds,
}

impl Default for Crumbling {
    fn default() -> Self {
        Self { delay: CRUMBLE_DELAY, gone: CRUMBLE_GONE }
    }
}
