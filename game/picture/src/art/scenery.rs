//! A layer of scenery: one wide drawing that repeats, cut into pieces so that its empty sky costs nothing to draw.

use super::vignette::grain;
use super::{Atlas, Sprite, UNIT};
use crate::Colour;
use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::Tree;

/// Pixels to a unit beyond which scenery is not baked any finer.
const MAX_DENSITY: f32 = 96.0;
/// The grid that it is cut along, in pixels.
const CELL: UVec2 = UVec2::new(6, 12);
const MAX_CELLS_IN_A_PIECE: usize = 64;
/// A solid stretch this long is worth a piece of its own, which needs no blending.
const FEWEST_SOLID_CELLS: usize = 8;
/// How far the grain moves a colour, out of 255.
const GRAIN: f32 = 5.5;

pub struct SceneryLayer {
    /// Their offsets are from the top left corner of the whole.
    pub pieces: Vec<Sprite>,
    /// In its own pixels.
    pub size: Vec2,
    /// Its own pixels to a unit.
    pub density: f32,
    /// The height of the rows at its bottom that hide all that is behind them, in units.
    pub opaque_height: f32,
    /// The colours that fill the screen above and below it.
    pub beyond: [Option<Colour>; 2],
}

/// A layer that is not yet in the atlas.
pub struct LayerImage {
    image: Pixmap,
    density: f32,
    /// The first pixel of each piece, and the one past its last.
    cuts: Vec<[UVec2; 2]>,
}

impl LayerImage {
    pub fn new(tree: &Tree, scale: f32) -> Option<Self> {
        let density = scale.min(MAX_DENSITY);
        let zoom = density / UNIT;
        let size = (Vec2::new(tree.size().width(), tree.size().height()) * zoom).round().as_uvec2();
        let mut image = Pixmap::new(size.x, size.y)?;
        resvg::render(tree, Transform::from_scale(zoom, zoom), &mut image.as_mut());

        add_grain(&mut image);

        let (mut cuts, width) = (Vec::new(), size.x as usize);
        for (top, band) in (0_u32..).step_by(CELL.y as usize).zip(image.pixels().chunks(width * CELL.y as usize)) {
            let mut alphas = vec![0; width];
            for row in band.chunks(width) {
                alphas.iter_mut().zip(row).for_each(|(column, pixel)| *column |= pixel.alpha());
            }
            // A pixel more on each side, because filtering spreads an edge that far.
            let used =
                |&left: &u32| (left + size.x - 1..=left + size.x + CELL.x).any(|x| alphas[x as usize % width] > 0);
            let cells: Vec<u32> = (0..size.x).step_by(CELL.x as usize).filter(used).collect();
            let rows = top.saturating_sub(1)..(top + CELL.y + 1).min(size.y);
            let solid = |left: u32| {
                let row =
                    |y| (left + size.x - 1..=left + size.x + CELL.x).map(move |x| (y * size.x + x % size.x) as usize);
                rows.clone().flat_map(row).all(|index| image.pixels()[index].is_opaque())
            };
            let mut cells: Vec<_> = cells.into_iter().map(|left| (left, solid(left))).collect();
            let alike = |a: &(u32, bool), b: &(u32, bool)| a.0 + CELL.x == b.0 && a.1 == b.1;
            for run in cells.chunk_by_mut(alike).filter(|run| run.len() < FEWEST_SOLID_CELLS) {
                run.iter_mut().for_each(|cell| cell.1 = false);
            }
            let runs = cells.chunk_by(alike).flat_map(|run| run.chunks(MAX_CELLS_IN_A_PIECE));
            cuts.extend(
                runs.map(|run| [UVec2::new(run[0].0, top), (UVec2::new(run[run.len() - 1].0, top) + CELL).min(size)]),
            );
        }
        Some(Self { image, density, cuts })
    }

    pub fn store(&self, atlas: &mut Atlas) -> SceneryLayer {
        let (pixels, size) = (self.image.pixels(), UVec2::new(self.image.width(), self.image.height()));
        let pixel = |x: u32, y: u32| pixels[(y.min(size.y - 1) * size.x + x % size.x) as usize];
        let store = |&[corner, end]: &[UVec2; 2]| {
            let with_border = |x: u32, y: u32| pixel(corner.x + x + size.x - 1, (corner.y + y).saturating_sub(1));
            atlas.store_with(end - corner + 2, corner.as_vec2() - 1.0, with_border).inset(Vec2::ONE)
        };
        let solid_rows = pixels.rchunks(size.x as usize).take_while(|row| row.iter().all(|pixel| pixel.is_opaque()));
        let mut pieces: Vec<_> = self.cuts.iter().map(store).collect();
        // They do not overlap, so those that need no blending can be drawn together.
        pieces.sort_by_key(|piece| piece.opaque);
        SceneryLayer {
            pieces,
            size: size.as_vec2(),
            density: self.density,
            opaque_height: solid_rows.count().saturating_sub(1) as f32 / self.density,
            beyond: [pixel(0, 0), pixel(0, size.y)].map(opaque),
        }
    }
}

/// Gives the scenery the grain of clay. It fades out at the top and the bottom, where plain colour takes over.
fn add_grain(image: &mut Pixmap) {
    let (width, height) = (image.width(), image.height());
    for (y, row) in (0..).zip(image.data_mut().chunks_mut(4 * width as usize)) {
        let depth = GRAIN * (y.min(height - 1 - y) as f32 / 30.0).min(1.0);
        for (x, [red, green, blue, _]) in (0..).zip(row.as_chunks_mut().0).filter(|(_, pixel)| pixel[3] == u8::MAX) {
            let change = (grain(x, y) * depth) as i8;
            for part in [red, green, blue] {
                *part = part.saturating_add_signed(change);
            }
        }
    }
}

fn opaque(pixel: PremultipliedColorU8) -> Option<Colour> {
    pixel.is_opaque().then(|| [pixel.red(), pixel.green(), pixel.blue()].into())
}
