use labrys_core::world::Actor;
use labrys_core::{Rect as Area, Vec2, World};
use ratatui::layout::Rect;

/// Maps units of the world to cells of the screen.
pub struct Projection {
    area: Rect,
    /// The same in columns and rows.
    pub size: Vec2,
    /// Columns and rows for a unit. A cell is about twice as tall as it is wide.
    pub scale: Vec2,
    /// The upper left corner, in whole cells from the world's origin.
    corner: Vec2,
}

impl Projection {
    /// `bottom` is the height of the lower edge last time. It stays if it can, so the ground holds still in a jump.
    pub fn new(world: &World, followed: Option<&Actor>, zoom: i32, bottom: f64, area: Rect) -> Self {
        let scale = Vec2::new(2.0, 1.0) * 2_f64.powi(zoom + i32::from(area.height >= 32));
        let size = Vec2::new(area.width.into(), area.height.into());
        let body = followed.map_or(Area::around(world.camera.at, Vec2::ONE), |actor| actor.body.rect());
        let (feet, head) = ((body.feet() * scale).round(), (body.max.y * scale.y).round());
        let bounds = world.terrain.bounds();
        let (least, most) = (bounds.min * scale - Vec2::X * 2.0, bounds.max * scale + Vec2::X * 2.0);
        let left = (feet.x - size.x / 2.0).min(most.x - size.x).max(least.x);

        let (last, ideal) = (bottom * scale.y, feet.y - (size.y / 5.0).floor().max(1.0));
        let stands_high = followed.is_some_and(|actor| actor.body.grounded) && ideal - last > size.y / 3.0;
        let bottom = if stands_high { ideal } else { last.max(head - size.y).min(ideal) }.max(least.y);
        Self { area, size, scale, corner: Vec2::new(left.round(), bottom.round() + size.y) }
    }

    /// The part of the world that shows.
    pub fn seen(&self) -> Area {
        let min = self.corner - Vec2::Y * self.size.y;
        Area { min: min / self.scale, max: (min + self.size) / self.scale }
    }

    /// Columns and rows from the upper left corner.
    pub fn cell(&self, point: Vec2) -> Vec2 {
        (point * self.scale - self.corner) * Vec2::new(1.0, -1.0)
    }

    /// The part of a block of cells that is on screen.
    pub fn clip(&self, from: Vec2, to: Vec2) -> Rect {
        let [from, to] = [from, to].map(|cell| cell.clamp(Vec2::ZERO, self.size));
        Rect::new(
            self.area.x + from.x as u16,
            self.area.y + from.y as u16,
            (to.x - from.x) as u16,
            (to.y - from.y) as u16,
        )
    }

    /// Whole cells for a box. Their number depends only on its size, so that it does not flicker as it moves.
    pub fn cover(&self, area: Area) -> (Vec2, Vec2) {
        let size = (area.size() * self.scale + Vec2::X * 0.25).round().max(Vec2::ONE);
        let feet = self.cell(area.feet());
        let from = Vec2::new(feet.x - size.x / 2.0, feet.y).round() - Vec2::Y * size.y;
        (from, from + size)
    }

    /// Whole cells for a floor, from its top down, so that whoever stands on it is drawn just above.
    pub fn cover_floor(&self, area: Area) -> (Vec2, Vec2) {
        let from = self.cell(Vec2::new(area.min.x, area.max.y)).round();
        (from, self.cell(Vec2::new(area.max.x, area.min.y)).round().max(from + 1.0))
    }
}
