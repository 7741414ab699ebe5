//! The numbers that make a pose.

use glam::Vec2;

pub(crate) const MAX_BONES: usize = 32;

/// How one bone departs from its rest: degrees anticlockwise, a shift in x and y, and its part's stretch in x and y.
#[derive(Clone, Copy)]
pub(crate) struct Joint(pub [f32; 5]);

impl Joint {
    pub const REST: Self = Self([0.0, 0.0, 0.0, 1.0, 1.0]);

    pub fn radians(&self) -> f32 {
        self.0[0].to_radians()
    }

    pub fn shifted(&self, point: Vec2) -> Vec2 {
        point + Vec2::new(self.0[1], self.0[2])
    }

    pub fn stretch(&self) -> Vec2 {
        Vec2::new(self.0[3], self.0[4])
    }

    /// Adds to as many of the numbers as `change` has.
    pub fn add(&mut self, change: &[f32], weight: f32) {
        self.0.iter_mut().zip(change).for_each(|(value, change)| *value += change * weight);
    }

    pub fn blend(&mut self, other: &Self, weight: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(value, other)| *value += (other - *value) * weight);
    }
}

/// A joint for each bone, by the bone's index.
#[derive(Clone)]
pub(crate) struct Pose {
    pub joints: [Joint; MAX_BONES],
    /// How strongly the bones that sway by themselves do so.
    pub sway: f32,
}

impl Pose {
    pub const REST: Self = Self { joints: [Joint::REST; MAX_BONES], sway: 1.0 };

    pub fn blend(&mut self, other: &Self, weight: f32) {
        self.joints.iter_mut().zip(&other.joints).for_each(|(joint, other)| joint.blend(other, weight));
        self.sway += (other.sway - self.sway) * weight;
    }
}

/// Eases 0..1 in and out.
pub(crate) fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
