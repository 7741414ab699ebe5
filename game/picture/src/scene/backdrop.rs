//! Everything behind the terrain.

use crate::Colour;
use crate::area::Area;
use crate::art::{Panorama, Sprite, rim};
use crate::canvas::Canvas;
use crate::lens::Lens;
use glam::Vec2;

/// The share of the camera's movement that each layer keeps up with, from the back.
const PARALLAX: [f32; 3] = [0.1, 0.26, 0.5];
/// Each layer is drawn down to this far below its floor.
const FOOTING: f32 = 1.0;
/// The most that the nearest layer sinks or rises as the camera climbs or falls, so that it stays in sight.
const SINKING: f32 = 2.5;
const RISING: f32 = 0.5;

/// Where the scenery is seen from.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// How far the camera has come from the start of the level.
    pub travelled: Vec2,
    /// How far the floor is below the middle of the screen at the start.
    pub floor: f32,
}

/// The pixels that rock does not hide, or a few more, as boxes side by side. Only they need a backdrop.
pub struct Air(Vec<Area>);

impl Air {
    pub fn around(rock: &[Area], lens: Lens) -> Self {
        let screen = Area::between(Vec2::ZERO, lens.screen);
        let mut rock: Vec<Area> = rock.iter().filter_map(|&area| lens.snap(area).meet(screen)).collect();
        rock.sort_by(|a, b| a.min.y.total_cmp(&b.min.y));
        let mut sides: Vec<f32> = rock.iter().chain([&screen]).flat_map(|area| [area.min.x, area.max.x]).collect();
        sides.sort_by(f32::total_cmp);
        sides.dedup();
        let open = |sides: &[f32]| {
            let column = rock.iter().filter(|area| area.min.x <= sides[0] && area.max.x >= sides[1]);
            let top =
                column.clone().fold(0.0, |top: f32, area| if area.min.y <= top { top.max(area.max.y) } else { top });
            let bottom = column
                .rfold(screen.max.y, |bottom, area| if area.max.y >= bottom { bottom.min(area.min.y) } else { bottom });
            (top < bottom).then(|| Area::new(sides[0], top, sides[1] - sides[0], bottom - top))
        };
        let mut columns: Vec<Area> = sides.windows(2).filter_map(open).collect();
        columns.dedup_by(|next, last| {
            let joined = next.min == last.point(1.0, 0.0) && next.max.y == last.max.y;
            last.max.x = if joined { next.max.x } else { last.max.x };
            joined
        });
        Self(columns)
    }

    /// Stretches a sprite over these pixels, where they are in the air.
    pub fn spread(&self, canvas: &mut Canvas, sprite: Sprite, pixels: Area, tint: Colour) {
        for &window in &self.0 {
            canvas.spread_within(sprite, pixels, window, tint);
        }
    }

    fn above(&self, y: f32) -> Self {
        Self(self.0.iter().filter_map(|column| column.meet(column.band(-1.0, y.max(0.0)))).collect())
    }
}

/// Draws the layers and the surface of the pot.
pub fn draw(canvas: &mut Canvas, outlook: Outlook, air: &Air) {
    let (Lens { screen, scale, .. }, layers) = (canvas.lens, canvas.studio.baked.scenery.clone());
    let travel = if outlook.travelled.y > 0.0 { SINKING } else { RISING };
    let climbed = travel * (outlook.travelled.y * PARALLAX[2] / travel).tanh() / PARALLAX[2];
    let bottoms = PARALLAX.map(|share| (screen.y / 2.0 + (outlook.floor + FOOTING + climbed * share) * scale).round());
    for (depth, layer) in layers.iter().enumerate() {
        let nearer = layers.iter().zip(bottoms).skip(depth + 1);
        let hidden_from =
            nearer.map(|(layer, bottom)| (bottom - layer.footing * scale).ceil()).fold(screen.y, f32::min);
        let corner = Vec2::new(-outlook.travelled.x * PARALLAX[depth] * scale, bottoms[depth]);
        repeat(canvas, layer, corner, &air.above(hidden_from));
    }
    let shaded = Air(rim(screen).flat_map(|band| air.0.iter().filter_map(move |column| column.meet(band))).collect());
    shaded.spread(canvas, canvas.studio.baked.wash, Area::between(Vec2::ZERO, screen), canvas.palette.shade);
}

/// Repeats a layer across the screen. `corner` is the pixel of its bottom left.
fn repeat(canvas: &mut Canvas, layer: &Panorama, corner: Vec2, air: &Air) {
    let (screen, zoom) = (Area::between(Vec2::ZERO, canvas.lens.screen), canvas.lens.scale / layer.density);
    let size = layer.size * zoom;
    let top = corner.y - size.y;
    let beyond = [screen.band(top.min(0.0), top), screen.band(corner.y, screen.max.y.max(corner.y))];
    for (pixels, colour) in beyond.into_iter().zip(layer.beyond).filter_map(|(pixels, colour)| Some((pixels, colour?)))
    {
        air.spread(canvas, canvas.studio.baked.solid, pixels, colour);
    }
    // In whole pixels, so that no crack opens between two pieces and none needs filtering.
    let first = corner.x.rem_euclid(size.x).round() - size.x;
    for &piece in &layer.pieces {
        for lap in 0..((screen.max.x - first) / size.x).ceil() as u32 {
            let origin = Vec2::new(first + lap as f32 * size.x, top);
            let pixels = Area::between(origin + piece.offset * zoom, origin + (piece.offset + piece.size) * zoom);
            air.spread(canvas, piece, pixels, Colour::WHITE);
        }
    }
}
