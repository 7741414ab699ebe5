//! Points, boxes and transforms, with y up.

pub(crate) type Point = [f32; 2];

/// A box around a part, whose pivot is the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
}

/// Takes `[x, y]` to `origin + x * x_axis + y * y_axis`. The axes are at right angles, but may be stretched or mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine {
    pub x_axis: [f32; 2],
    pub y_axis: [f32; 2],
    pub origin: [f32; 2],
}

impl Affine {
    pub fn apply(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + x * self.x_axis[axis] + y * self.y_axis[axis])
    }
}

/// Where a bone is and which way it is turned, in radians anticlockwise.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub origin: Point,
    pub angle: f32,
    sin: f32,
    cos: f32,
}

impl Frame {
    pub const GROUND: Self = Self { origin: [0.0; 2], angle: 0.0, sin: 0.0, cos: 1.0 };

    pub fn new(origin: Point, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self { origin, angle, sin, cos }
    }

    pub fn apply(&self, point: Point) -> Point {
        self.affine([1.0; 2], 1.0).apply(point)
    }

    /// The frame with its axes stretched, in a space where one of its units is `unit` long.
    pub fn affine(&self, [wide, tall]: [f32; 2], unit: f32) -> Affine {
        Affine {
            x_axis: [self.cos * wide, self.sin * wide],
            y_axis: [-self.sin * tall, self.cos * tall],
            origin: self.origin.map(|length| length * unit),
        }
    }
}

/// Eases 0..1 in and out.
pub(crate) fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
