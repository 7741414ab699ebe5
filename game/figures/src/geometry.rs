//! Frames of bones, with y up.

use glam::{Affine2, Vec2};

/// Where a bone is and which way it is turned, in radians anticlockwise.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub angle: f32,
    pub placing: Affine2,
}

impl Frame {
    pub const GROUND: Self = Self { angle: 0.0, placing: Affine2::IDENTITY };

    pub fn new(origin: Vec2, angle: f32) -> Self {
        Self { angle, placing: Affine2::from_angle_translation(angle, origin) }
    }

    pub fn apply(&self, point: Vec2) -> Vec2 {
        self.placing.transform_point2(point)
    }
}

/// Eases 0..1 in and out.
pub(crate) fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
