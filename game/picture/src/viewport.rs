//! From units to pixels.

use crate::{Area, Size};
use glam::Vec2;
use labrys_core::World;

/// The least that any window shows, in units.
const MIN_VIEW: Vec2 = Vec2::new(World::VIEW.0.x as f32, World::VIEW.0.y as f32);
const LARGEST_SCALE: u32 = 288;

/// Whole pixels to a unit and a whole-pixel origin, so that ornament is sharp and tiles meet without seams.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub screen: Vec2,
    pub scale: f32,
    origin: Vec2,
    axes: Vec2,
}

impl Viewport {
    /// The space of the HUD and the menus, from the top left corner with y down.
    pub fn fitting(size: Size) -> Self {
        let fits = (Vec2::new(size.width as f32, size.height as f32) / MIN_VIEW).min_element() as u32;
        // In steps of four a quarter of a unit is whole pixels, and a dragged window is seldom baked again.
        Self::new(size, if fits < 16 { fits } else { fits / 4 * 4 })
    }

    pub fn new(size: Size, scale: u32) -> Self {
        let scale = scale.clamp(1, LARGEST_SCALE) as f32;
        let screen = Vec2::new(size.width as f32, size.height as f32);
        Self { screen, scale, origin: Vec2::ZERO, axes: Vec2::splat(scale) }
    }

    /// The space of the world, with y up and this point in the middle.
    pub fn centred_on(self, centre: Vec2) -> Self {
        let axes = Vec2::new(self.scale, -self.scale);
        Self { origin: (self.screen / 2.0 - centre * axes).round(), axes, ..self }
    }

    /// The same scale, from the top left corner with y down.
    pub fn on_screen(self) -> Self {
        Self { origin: Vec2::ZERO, axes: Vec2::splat(self.scale), ..self }
    }

    /// The centre nearest to `wanted` that shows nothing outside `bounds`, or as little as can be.
    pub fn fit(self, wanted: Vec2, bounds: Area) -> Vec2 {
        let play = ((bounds.size() - self.screen / self.scale) / 2.0).max(Vec2::ZERO);
        wanted.max(bounds.centre() - play).min(bounds.centre() + play)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.origin + point * self.axes
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.axes
    }

    /// The whole pixels of an area.
    pub fn snap(self, area: Area) -> Area {
        Area::between(self.to_screen(area.min).round(), self.to_screen(area.max).round())
    }

    /// What the screen shows, in units.
    pub fn view(self) -> Area {
        Area::between(self.to_units(Vec2::ZERO), self.to_units(self.screen))
    }
}
