//! Levels: what a world starts from.

mod campaign;
mod device;
mod landmark;
mod nearby;
mod state;
mod terrain;
mod tmx;

pub use campaign::{CAMPAIGN, PROVING_GROUND, built_in_levels};
pub use device::{ColumnPlan, Crumbling, DevicePlan, Falls, LiftPlan, Mechanism, PlatePlan, Returns};
pub use landmark::Landmark;
pub(crate) use nearby::Nearby;
pub use state::{Column, Crumble, Device, DeviceState, Leg, Lift, Plate};
pub(crate) use terrain::first_wall;
pub use terrain::{BlockId, Terrain};
pub(crate) use tmx::{classes, file_sort, is_map};

use crate::base::refusal::refuse;
use crate::config::{Amount, Coordinate, Gifts, Side};
use crate::{Name, Rect, Refusal, Vec2, limits};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

/// A place to play in. A recording stores all of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Level {
    /// The built-in level's name, or the stem of the map's file.
    pub name: String,
    /// What players call it.
    pub title: String,
    /// Chooses the palette and the music.
    pub act: Act,
    /// What the camera may show. Walls close its sides, and falling out of its bottom kills.
    pub bounds: Rect,
    /// Where the player's feet start.
    pub start: Vec2,
    /// Terrain and zones.
    pub blocks: Vec<Block>,
    /// Doors, each of which becomes a block of [`BlockKind::Door`].
    pub doors: Vec<Door>,
    /// Enemies and pickups.
    pub placements: Vec<Placement>,
    /// Words on the walls.
    pub signs: Vec<Sign>,
    /// Lifts, plates and columns.
    #[serde(default)]
    pub devices: Vec<DevicePlan>,
    /// The timing of its crumbling floors.
    #[serde(default)]
    pub crumbling: Crumbling,
    /// Enemies further than this from the hero are paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub active_radius: Option<Amount>,
    /// What the hero starts with.
    #[serde(default)]
    pub gifts: Gifts,
    /// Drawings behind the terrain.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<Landmark>,
    /// Whether its hazards are drawn as water and not as fire. No rule reads it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub river: bool,
}

/// A third of the campaign.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumIter, EnumString, VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Act {
    Labyrinth,
    Underworld,
    Olympus,
}

/// A box of terrain, or a zone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// What it does.
    pub kind: BlockKind,
    /// Where it is.
    #[serde(flatten)]
    pub area: Rect,
}

/// What a block does.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum BlockKind {
    /// Stops everything but lightning.
    Solid,
    /// Holds up whoever lands on its top.
    Platform,
    /// Solid until a rush or a boulder smashes it.
    Cracked,
    /// Solid until a rush, a boulder or the axe smashes it.
    Urn,
    /// Solid until it opens.
    Door,
    /// Hurts any actor inside it.
    Hazard,
    /// Slows any actor inside it.
    Slow,
    /// Hastens any actor inside it, and for a while after.
    Haste,
    /// Becomes the place to respawn, at the centre of its bottom edge.
    Checkpoint,
    /// Completes the level.
    Exit,
    /// Looks solid until the player walks in.
    Secret,
    /// A floor that falls soon after it is stood on, and comes back.
    Crumbling,
    /// A floor that travels.
    Lift,
    /// A switch in the floor.
    Plate,
    /// Stops only a rush, which topples it.
    Column,
    /// A column that lies as a floor.
    Bridge,
}

impl BlockKind {
    /// Whether it stops movement from every side.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Solid | Self::Cracked | Self::Urn | Self::Door)
    }

    /// Whether it can be stood on.
    pub fn is_floor(self) -> bool {
        self.is_wall() || matches!(self, Self::Platform | Self::Crumbling | Self::Lift | Self::Bridge)
    }

    /// Whether it is the block of a [`Device`].
    pub fn is_device(self) -> bool {
        matches!(self, Self::Lift | Self::Plate | Self::Column)
    }

    /// Whether a rush or a boulder smashes it.
    pub fn is_brittle(self) -> bool {
        matches!(self, Self::Cracked | Self::Urn)
    }
}

/// A wall that opens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Door {
    /// Where it is.
    pub area: Rect,
    /// It is open while each of these is done: an enemy dead, a pickup taken, or a device [done](Device::done).
    pub opened_by: Vec<Name>,
    /// Whether one of them is enough.
    #[serde(default)]
    pub any: bool,
}

/// An enemy or a pickup that a level starts with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// An enemy kind of the config, or a [`PickupKind`](crate::config::PickupKind).
    pub kind: Name,
    /// Its name in expressions.
    pub name: Name,
    /// The centre of its feet.
    pub at: Vec2,
    /// Where the map has it, such as `layer "actors", object 12`, for messages.
    #[serde(skip)]
    pub origin: String,
}

/// Words on a wall. A button's name in braces, such as `{jump}`, stands for its key.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sign {
    /// The centre of the words.
    pub at: Vec2,
    /// The words.
    pub text: String,
}

impl Level {
    /// A bare floor at y = 0 from x = 0 to `width`, with the player at (2, 0).
    pub fn arena(width: f64) -> Self {
        Self {
            name: "arena".into(),
            title: "Arena".into(),
            act: Act::Labyrinth,
            bounds: Rect::new(0.0, -2.0, width, 22.0),
            start: Vec2::new(2.0_f64.min(width / 2.0), 0.0),
            blocks: vec![Block { kind: BlockKind::Solid, area: Rect::new(0.0, -2.0, width, 2.0) }],
            doors: Vec::new(),
            placements: Vec::new(),
            signs: Vec::new(),
            devices: Vec::new(),
            crumbling: Crumbling::default(),
            active_radius: None,
            gifts: Gifts::default(),
            landmarks: Vec::new(),
            river: false,
        }
    }

    /// The names of its enemies, pickups and devices.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.placements.iter().map(|placement| placement.name).chain(self.devices.iter().map(|device| device.name))
    }

    /// Refuses a level that is beyond a limit. It may come from a stranger's map or recording.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.blocks.len() + self.doors.len() > limits::BLOCKS {
            refuse!(Limit: "the level has more blocks than the limit of {}", limits::BLOCKS);
        }
        if self.devices.len() > limits::DEVICES {
            refuse!(Limit: "the level has more lifts, plates and columns than the limit of {}", limits::DEVICES);
        }
        if self.landmarks.len() > Landmark::LIMIT {
            refuse!(Limit: "the level has more landmarks than the limit of {}", Landmark::LIMIT);
        }
        if let Some(block) = self.blocks.iter().find(|block| block.kind.is_device()) {
            refuse!("a `{}` belongs in `devices`, not in `blocks`", block.kind);
        }
        for (index, device) in self.devices.iter().enumerate() {
            device.check().map_err(|refusal| refusal.about(device.name))?;
            if self.devices[..index].iter().any(|other| other.name == device.name) {
                refuse!("the name `{}` is taken", device.name);
            }
        }
        let blocks = self.blocks.iter().map(|block| block.area);
        let areas = blocks.chain(self.doors.iter().map(|door| door.area)).chain([self.bounds]);
        let areas = areas.chain(self.landmarks.iter().map(|landmark| landmark.area));
        let placed = self.placements.iter().map(|placement| placement.at);
        let mut points = placed.chain(self.signs.iter().map(|sign| sign.at)).chain([self.start]);
        areas.into_iter().try_for_each(check_area)?;
        points.try_for_each(check_point)
    }
}

/// Refuses a point beyond the limit on coordinates.
pub(crate) fn check_point(point: Vec2) -> Result<(), Refusal> {
    Coordinate::try_from(point.x).map_err(|refusal| refusal.about("x"))?;
    Coordinate::try_from(point.y).map_err(|refusal| refusal.about("y"))?;
    Ok(())
}

/// Refuses a box that is empty or reaches beyond the limit on coordinates.
pub(crate) fn check_area(area: Rect) -> Result<(), Refusal> {
    check_point(area.min)?;
    check_point(area.max)?;
    Side::try_from(area.size().x + crate::geometry::EPSILON).map_err(|refusal| refusal.about("width"))?;
    Side::try_from(area.size().y + crate::geometry::EPSILON).map_err(|refusal| refusal.about("height"))?;
    Ok(())
}
