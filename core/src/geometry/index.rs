use super::{Rect, to_aabb};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

/// More than `f32` rounds by at the largest coordinate.
const PADDING: f64 = 0.05;

/// rapier's broad phase over numbered boxes that do not move.
#[derive(Debug, Clone)]
pub(crate) struct Index(Bvh);

impl Index {
    pub fn new(boxes: impl Iterator<Item = Rect>) -> Self {
        let leaves: Vec<_> = boxes.map(|rect| to_aabb(rect.grown(PADDING))).collect();
        Self(Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves))
    }

    pub fn insert(&mut self, number: u32, rect: Rect) {
        self.0.insert(to_aabb(rect.grown(PADDING)), number);
    }

    /// The boxes that may touch `area`, in rising order so that the tree's shape cannot affect play.
    pub fn near(&self, area: Rect) -> smallvec::SmallVec<[u32; 6]> {
        let mut found: smallvec::SmallVec<_> = self.0.intersect_aabb(&to_aabb(area)).collect();
        found.sort_unstable();
        found
    }
}
