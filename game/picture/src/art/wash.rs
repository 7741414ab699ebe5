//! The surface of the pot: a vignette, the rings left by the wheel, and grain. It is one image, to be drawn once.

use super::{Atlas, Sprite};
use glam::{UVec2, Vec2};

const SIZE: UVec2 = UVec2::new(768, 432);
/// The side of the table of random numbers that the noise repeats over.
const TABLE: usize = 128;

pub fn bake(atlas: &mut Atlas) -> Sprite {
    let mut chance = fastrand::Rng::with_seed(1);
    let table: Vec<f32> = (0..TABLE * TABLE).map(|_| chance.f32() - 0.5).collect();
    let speck = |x: usize, y: usize| table[y % TABLE * TABLE + x % TABLE];
    let noise = |point: Vec2| {
        let (x, y) = (point.x as usize, point.y as usize);
        let row = |y| speck(x, y) + (speck(x + 1, y) - speck(x, y)) * (point.x - x as f32);
        row(y) + (row(y + 1) - row(y)) * (point.y - y as f32)
    };
    let opacity = |x: u32, y: u32| {
        let point = UVec2::new(x, y).as_vec2();
        let from_light = (point / SIZE.as_vec2() - Vec2::new(0.5, 0.54)) * Vec2::new(1.7, 1.5);
        let vignette = from_light.length_squared();
        let mottle = noise(point / 23.0) * 0.05 + noise(point / Vec2::new(150.0, 1.7)) * 0.04;
        0.04 + 0.5 * vignette * vignette.sqrt()
            + (mottle + speck(x as usize, y as usize) * 0.07) * (1.0 - 0.3 * vignette)
    };
    atlas.store_mask(SIZE, Vec2::ZERO, opacity).inset(Vec2::ONE)
}
