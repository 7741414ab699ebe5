use super::{EPSILON, Vec2};
use serde::{Deserialize, Serialize};

/// An upright box.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The lower left corner.
    pub min: Vec2,
    /// The upper right corner.
    pub max: Vec2,
}

impl Rect {
    /// A box by its lower left corner and size.
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    /// A box by the centre of its bottom edge.
    pub fn standing(feet: Vec2, size: Vec2) -> Self {
        Self { min: Vec2::new(feet.x - size.x / 2.0, feet.y), max: Vec2::new(feet.x + size.x / 2.0, feet.y + size.y) }
    }

    /// A box by its centre.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The centre of the bottom edge.
    pub fn feet(self) -> Vec2 {
        Vec2::new(self.centre().x, self.min.y)
    }

    /// The same box somewhere else.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The box with a margin on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether they share an area. Touching edges do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.overlaps_in_x(other) && self.overlaps_in_y(other)
    }

    /// Whether all of `other` is inside.
    pub fn contains(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && self.max.cmpge(other.max).all()
    }

    /// The smallest box that holds this one all along a move.
    pub(crate) fn swept(self, by: Vec2) -> Self {
        self.union(self.moved(by))
    }

    pub(crate) fn overlaps_in_x(self, other: Self) -> bool {
        self.min.x < other.max.x - EPSILON && self.max.x > other.min.x + EPSILON
    }

    pub(crate) fn overlaps_in_y(self, other: Self) -> bool {
        self.min.y < other.max.y - EPSILON && self.max.y > other.min.y + EPSILON
    }
}
