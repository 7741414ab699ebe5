//! Everything behind the terrain.

use crate::Colour;
use crate::art::Panorama;
use crate::canvas::{Area, Canvas};
use glam::{Affine2, Vec2};

/// The share of the camera's movement that each layer keeps up with, from the back.
const PARALLAX: [f32; 3] = [0.1, 0.26, 0.5];
/// Each layer is drawn down to this far below its floor.
const FOOTING: f32 = 1.0;
/// The most that the nearest layer sinks or rises as the camera climbs or falls, so that it stays in sight.
const TRAVEL: f32 = 3.5;

/// Where the scenery is seen from.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// How far the camera has come from the start of the level.
    pub travelled: Vec2,
    /// How far the floor is below the middle of the screen at the start.
    pub floor: f32,
}

/// Draws the layers and the surface of the pot.
pub fn draw(canvas: &mut Canvas, outlook: Outlook) {
    let lens = canvas.lens;
    canvas.lens = lens.on_screen();
    let view = canvas.view();
    let climbed = TRAVEL * (outlook.travelled.y / (4.0 * TRAVEL)).tanh() / PARALLAX[2];
    let bottoms = PARALLAX.map(|share| view.centre().y + outlook.floor + FOOTING + climbed * share);
    for (depth, layer) in canvas.studio.baked.scenery.clone().iter().enumerate() {
        let hidden_from = bottoms.get(depth + 1).copied().unwrap_or(view.max.y);
        repeat(canvas, layer, Vec2::new(-outlook.travelled.x * PARALLAX[depth], bottoms[depth]), hidden_from);
    }
    canvas.spread(canvas.studio.baked.wash, view, canvas.palette.shade);
    canvas.lens = lens;
}

/// Repeats a layer across the screen. `corner` is its bottom left.
fn repeat(canvas: &mut Canvas, layer: &Panorama, corner: Vec2, hidden_from: f32) {
    let (view, lens) = (canvas.view(), canvas.lens);
    let zoom = lens.scale / layer.density;
    let size = layer.size * zoom;
    let corner = lens.to_screen(corner);
    let top = corner.y.round() - size.y;
    let [above, below] = layer.beyond;
    let beyond = [(above, view.min.y, top / lens.scale), (below, corner.y.round() / lens.scale, hidden_from)];
    for (colour, from, to) in beyond.into_iter().filter(|(_, from, to)| from < to) {
        canvas.fill(Area::band(view, from, to), colour.unwrap_or(Colour::WHITE.faded(0.0)));
    }
    // In sixteenths of a pixel, which a GPU holds exactly, so that no crack opens between two pieces.
    let first = (corner.x.rem_euclid(size.x) * 16.0).round() / 16.0 - size.x;
    for lap in 0..((lens.screen.x - first) / size.x).ceil() as u32 {
        let placing =
            Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, Vec2::new(first + lap as f32 * size.x, top));
        for &piece in &layer.pieces {
            canvas.place(piece, placing, Colour::WHITE);
        }
    }
}
