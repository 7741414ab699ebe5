use glam::Vec2;

/// An upright box, in units or in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    pub fn between(one: Vec2, other: Vec2) -> Self {
        Self { min: one.min(other), max: one.max(other) }
    }

    pub fn around(centre: Vec2, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point that is these shares of the way from `min` to `max`.
    pub fn point(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * Vec2::new(x, y)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// A share of its width, from the left.
    pub fn filled(self, share: f32) -> Self {
        Self { max: self.point(share.clamp(0.0, 1.0), 1.0), ..self }
    }

    /// Its whole width, from one y to another.
    pub fn band(self, from: f32, to: f32) -> Self {
        Self::between(self.min.with_y(from), self.max.with_y(to))
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && self.max.cmpge(point).all()
    }

    /// Its overlap with another, if any.
    pub fn intersect(self, other: Self) -> Option<Self> {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        shared.min.cmplt(shared.max).all().then_some(shared)
    }
}

impl From<labrys_core::Rect> for Area {
    fn from(rect: labrys_core::Rect) -> Self {
        Self { min: rect.min.as_vec2(), max: rect.max.as_vec2() }
    }
}

impl From<Area> for labrys_core::Rect {
    fn from(area: Area) -> Self {
        Self { min: area.min.as_dvec2(), max: area.max.as_dvec2() }
    }
}
