//! The state of a level's moving parts in one tick.

use super::{Block, BlockId, DevicePlan, Mechanism};
use crate::{Name, Tick, Ticks, Timer, Vec2};
use serde::Serialize;

/// A lift, a plate or a column as it is now.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Device {
    /// Its name in expressions and events.
    pub name: Name,
    /// Its place in the terrain.
    pub id: BlockId,
    /// What and where it is now.
    pub block: Block,
    /// What it is doing.
    pub state: DeviceState,
    /// When it left the state that it started in. A respawn undoes that if the checkpoint is older.
    pub since: Tick,
}

/// What a device is doing.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum DeviceState {
    Lift(Lift),
    Plate(Plate),
    Column(Column),
}

/// Where a lift is on its path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Lift {
    /// The part of its trip.
    pub leg: Leg,
    /// Its distance from the start, along the path.
    pub travelled: f64,
    /// While it runs, the lift stays at an end.
    pub pause: Timer,
    /// Its move in this tick.
    pub moved: Vec2,
}

/// The parts of a lift's trip.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Leg {
    #[default]
    Waiting,
    Going,
    Arrived,
    Returning,
}

/// The phases of a plate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Plate {
    Up,
    /// This actor stands on it, or latched it.
    Down(Name),
    /// Left, and down until the timer runs out.
    Holding(Timer),
}

/// The phases of a column. A `way` is -1 for a fall to the left and 1 for one to the right.
#[derive(Debug, Clone, PartialEq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Column {
    Standing,
    /// Hit, and harmless until the timer runs out.
    Rocking {
        way: f64,
        timer: Timer,
    },
    Falling {
        way: f64,
        timer: Timer,
        /// Whom it has hit. It hits each actor once.
        struck: Vec<Name>,
    },
    Fallen {
        way: f64,
    },
    Broken {
        way: f64,
    },
}

impl Column {
    /// The warning between the blow and the fall.
    pub const ROCKING: Ticks = Ticks(24);
}

impl Device {
    /// Every word that [`Device::phase`] gives.
    pub const PHASES: &[&str] = &[
        "waiting",
        "going",
        "arrived",
        "returning",
        "up",
        "down",
        "holding",
        "standing",
        "rocking",
        "falling",
        "fallen",
        "broken",
    ];

    pub(super) fn new(plan: &DevicePlan, id: BlockId) -> Self {
        let state = match plan.mechanism {
            Mechanism::Lift(_) => DeviceState::Lift(Lift::default()),
            Mechanism::Plate(_) => DeviceState::Plate(Plate::Up),
            Mechanism::Column(_) => DeviceState::Column(Column::Standing),
        };
        Self { name: plan.name, id, block: Block { kind: plan.block_kind(), area: plan.area }, state, since: 0 }
    }

    /// What it is doing, in a word.
    pub fn phase(&self) -> &'static str {
        match &self.state {
            DeviceState::Lift(lift) => lift.leg.into(),
            DeviceState::Plate(plate) => plate.into(),
            DeviceState::Column(column) => column.into(),
        }
    }

    /// The timer of that phase.
    pub fn timer(&self) -> Timer {
        match self.state {
            DeviceState::Lift(lift) => lift.pause,
            DeviceState::Plate(Plate::Holding(timer))
            | DeviceState::Column(Column::Rocking { timer, .. } | Column::Falling { timer, .. }) => timer,
            DeviceState::Plate(_) | DeviceState::Column(_) => Timer::default(),
        }
    }

    /// Whether a door or a lift that waits for it need wait no longer: it has arrived, is down, or has fallen.
    pub fn done(&self) -> bool {
        match &self.state {
            DeviceState::Lift(lift) => lift.leg == Leg::Arrived,
            DeviceState::Plate(plate) => *plate != Plate::Up,
            DeviceState::Column(column) => matches!(column, Column::Fallen { .. } | Column::Broken { .. }),
        }
    }
}

/// A crumbling floor that has been stood on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Crumble {
    /// Its block.
    pub id: BlockId,
    /// The time until it falls or, once it is cleared, until it is back.
    pub timer: Timer,
}
