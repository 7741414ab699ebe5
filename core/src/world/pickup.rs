use super::Named;
use crate::config::PickupKind;
use crate::{Name, Rect, Tick, Vec2};
use serde::Serialize;

/// Something that the player takes by touching it.
#[derive(Debug, Clone, Serialize)]
pub struct Pickup {
    /// Its name in expressions and events.
    pub name: Name,
    /// What it gives.
    pub kind: PickupKind,
    /// The centre of its base.
    pub at: Vec2,
    /// The tick in which it was taken.
    pub taken: Option<Tick>,
}

impl Pickup {
    /// The box to touch.
    pub fn rect(&self) -> Rect {
        Rect::standing(self.at, Vec2::new(0.8, 1.0))
    }
}

impl Named for Pickup {
    fn name(&self) -> Name {
        self.name
    }
}
