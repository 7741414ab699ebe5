use serde::Serialize;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

/// What a pickup gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum PickupKind {
    /// Fills the sprint gauge.
    SprintRefill,
    /// Restores health. It waits for a player who needs it.
    Healing,
    /// Opens the doors that name it.
    Key,
    /// Gives the hero a charge of his own.
    Horns,
    /// Lets the axe catch lightning.
    StormAxe,
}
