//! The surface of the pot: its grain, and the vignette.

use super::{Atlas, Sprite};
use crate::canvas::Area;
use glam::{UVec2, Vec2};
use std::sync::LazyLock;

const SIZE: UVec2 = UVec2::new(640, 360);
/// The side of the table of random numbers that the grain repeats over.
const TABLE: usize = 128;
/// The middle of the light, and the radii of the oval that is wholly lit, as shares of the screen.
const LIGHT: Vec2 = Vec2::new(0.5, 0.56);
const LIT: Vec2 = Vec2::new(0.46, 0.53);
/// The steps in which the edge of that oval is followed.
const BANDS: u32 = 16;

static SPECKS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chance = fastrand::Rng::with_seed(1);
    (0..TABLE * TABLE).map(|_| chance.f32() - 0.5).collect()
});

/// Blotches, the rings left by the wheel, and specks: from about -1 to 1.
pub fn grain(x: u32, y: u32) -> f32 {
    let specks = &SPECKS[..];
    let speck = |x: usize, y: usize| specks[y % TABLE * TABLE + x % TABLE];
    let smooth = |point: Vec2| {
        let (x, y) = (point.x as usize, point.y as usize);
        let row = |y| speck(x, y) + (speck(x + 1, y) - speck(x, y)) * (point.x - x as f32);
        row(y) + (row(y + 1) - row(y)) * (point.y - y as f32)
    };
    let point = UVec2::new(x, y).as_vec2();
    0.8 * smooth(point / 19.0) + 0.6 * smooth(point / Vec2::new(120.0, 2.0)) + speck(x as usize, y as usize)
}

pub fn bake(atlas: &mut Atlas) -> Sprite {
    let opacity = |x: u32, y: u32| {
        let beyond = ((UVec2::new(x, y).as_vec2() / SIZE.as_vec2() - LIGHT) / LIT).length() - 1.0;
        if beyond > 0.0 { 1.3 * beyond * beyond.sqrt() * (1.0 + 0.16 * grain(x, y)) } else { 0.0 }
    };
    atlas.store_mask(SIZE, Vec2::ZERO, opacity).inset(Vec2::ONE)
}

/// Boxes of pixels that hold all of the vignette, so that the clear middle of the screen need not be drawn.
pub fn rim(screen: Vec2) -> impl Iterator<Item = Area> {
    (0..BANDS).flat_map(move |band| {
        let [top, bottom] = [band, band + 1].map(|edge| edge as f32 / BANDS as f32);
        let furthest = (top - LIGHT.y).abs().max((bottom - LIGHT.y).abs()) / LIT.y;
        let clear = LIT.x * (1.0 - furthest * furthest).max(0.0).sqrt();
        let pixel = |x, y| (Vec2::new(x, y) * screen).round();
        [[0.0, LIGHT.x - clear], [LIGHT.x + clear, 1.0]]
            .map(|[from, to]| Area::between(pixel(from, top), pixel(to, bottom)))
    })
}
