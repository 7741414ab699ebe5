//! The grain of the clay, and the vignette.

use super::{Atlas, Sprite};
use crate::Area;
use glam::{FloatExt, UVec2, Vec2};
use std::sync::LazyLock;

const SIZE: UVec2 = UVec2::new(640, 360);
/// The side of the tile that the grain repeats over, in pixels.
const TILE: u32 = 256;
/// The middle of the light, and the radii of the oval that is wholly lit, as shares of the screen.
const LIGHT: Vec2 = Vec2::new(0.5, 0.56);
const LIT: Vec2 = Vec2::new(0.46, 0.53);
/// The steps in which the edge of that oval is followed.
const BANDS: u32 = 16;

static GRAIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chance = fastrand::Rng::with_seed(1);
    let specks: Vec<f32> = (0..TILE * TILE).map(|_| chance.f32() - 0.5).collect();
    // Noise that changes smoothly over cells of this size, and repeats with the tile.
    let smooth = |pixel: UVec2, cell: UVec2| {
        let (corner, share) = (pixel / cell, (pixel % cell).as_vec2() / cell.as_vec2());
        let speck = |x, y| ((corner + UVec2::new(x, y)) % (TILE / cell)).dot(UVec2::new(1, TILE));
        let row = |y| specks[speck(0, y) as usize].lerp(specks[speck(1, y) as usize], share.x);
        row(0).lerp(row(1), share.y)
    };
    let mix = |(index, speck): (u32, &f32)| {
        let pixel = UVec2::new(index % TILE, index / TILE);
        0.8 * smooth(pixel, UVec2::splat(16)) + 0.6 * smooth(pixel, UVec2::new(64, 2)) + speck
    };
    (0..).zip(&specks).map(mix).collect()
});

/// Noise of blotches, horizontal streaks and specks, from about -1 to 1.
pub fn grain(x: u32, y: u32) -> f32 {
    GRAIN[(y % TILE * TILE + x % TILE) as usize]
}

pub fn bake(atlas: &mut Atlas) -> Sprite {
    let opacity = |x: u32, y: u32| {
        let beyond = ((UVec2::new(x, y).as_vec2() / SIZE.as_vec2() - LIGHT) / LIT).length() - 1.0;
        if beyond > 0.0 { 1.3 * beyond * beyond.sqrt() * (1.0 + 0.16 * grain(x, y)) } else { 0.0 }
    };
    Sprite { plain: true, ..atlas.store_mask(SIZE, Vec2::ZERO, opacity).inset(Vec2::ONE) }
}

/// Boxes of pixels that hold all of the vignette, so that the clear middle of the screen need not be drawn.
pub fn vignette_areas(screen: Vec2) -> impl Iterator<Item = Area> {
    (0..BANDS).flat_map(move |band| {
        let [top, bottom] = [band, band + 1].map(|edge| edge as f32 / BANDS as f32);
        let furthest = (top - LIGHT.y).abs().max((bottom - LIGHT.y).abs()) / LIT.y;
        let clear = LIT.x * (1.0 - furthest * furthest).max(0.0).sqrt();
        let pixel = |x, y| (Vec2::new(x, y) * screen).round();
        [[0.0, LIGHT.x - clear], [LIGHT.x + clear, 1.0]]
            .map(|[from, to]| Area::between(pixel(from, top), pixel(to, bottom)))
    })
}
