//! A layer of scenery: one wide drawing that repeats, cut into pieces so that its empty sky costs nothing to draw.

use super::drawing::UNIT;
use super::{Atlas, Sprite};
use crate::Colour;
use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::Tree;

/// Pixels to a unit beyond which pale scenery gains nothing.
const FINEST: f32 = 96.0;
/// The grid that it is cut along, in pixels.
const CELL: UVec2 = UVec2::new(8, 30);
const MOST_CELLS_IN_A_PIECE: usize = 48;

#[derive(Default)]
pub struct Panorama {
    /// Their offsets are from the top left corner of the whole.
    pub pieces: Vec<Sprite>,
    /// In its own pixels.
    pub size: Vec2,
    /// Its own pixels to a unit.
    pub density: f32,
    /// The colours that go on for ever above and below it.
    pub beyond: [Option<Colour>; 2],
}

impl Panorama {
    pub fn bake(tree: &Tree, scale: f32, atlas: &mut Atlas) -> Option<Self> {
        let density = scale.min(FINEST);
        let zoom = density / UNIT;
        let size = (Vec2::new(tree.size().width(), tree.size().height()) * zoom).round().as_uvec2();
        let mut image = Pixmap::new(size.x, size.y)?;
        resvg::render(tree, Transform::from_scale(zoom, zoom), &mut image.as_mut());
        let pixel = |x: u32, y: u32| image.pixels()[(y.min(size.y - 1) * size.x + x % size.x) as usize];

        let mut pieces = Vec::new();
        for top in (0..size.y).step_by(CELL.y as usize) {
            let bottom = (top + CELL.y).min(size.y);
            // A pixel more on each side, because filtering spreads an edge that far.
            let inked = |left: u32| {
                let columns = left + size.x - 1..=left + size.x + CELL.x;
                (top..bottom).any(|y| columns.clone().any(|x| pixel(x, y).alpha() > 0))
            };
            let cells: Vec<u32> = (0..size.x).step_by(CELL.x as usize).filter(|&left| inked(left)).collect();
            for run in cells.chunk_by(|a, b| a + CELL.x == *b).flat_map(|run| run.chunks(MOST_CELLS_IN_A_PIECE)) {
                let corner = UVec2::new(run[0], top);
                let end = UVec2::new((run[run.len() - 1] + CELL.x).min(size.x), bottom);
                let with_border = |x: u32, y: u32| pixel(corner.x + x + size.x - 1, (corner.y + y).saturating_sub(1));
                pieces.push(atlas.store_with(end - corner + 2, corner.as_vec2() - 1.0, with_border).inset(Vec2::ONE));
            }
        }
        let beyond = [pixel(0, 0), pixel(0, size.y)].map(opaque);
        Some(Self { pieces, size: size.as_vec2(), density, beyond })
    }
}

fn opaque(pixel: PremultipliedColorU8) -> Option<Colour> {
    pixel.is_opaque().then(|| [pixel.red(), pixel.green(), pixel.blue()].into())
}
