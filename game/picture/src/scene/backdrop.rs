//! Everything behind the terrain.

use crate::art::{SceneryLayer, Sprite, vignette_areas};
use crate::{Area, Canvas, Colour, Viewport};
use glam::Vec2;
use labrys_core::level::Landmark;

/// The share of the camera's movement that each layer keeps up with, from the back.
const PARALLAX: [f32; 3] = [0.1, 0.26, 0.5];
/// Each layer is drawn down to this far below its floor.
const FOOTING: f32 = 1.0;
/// The most that the nearest layer sinks or rises as the camera climbs or falls, so that it stays in sight.
const MAX_SINK: f32 = 2.5;
const MAX_RISE: f32 = 0.5;
/// The size of every landmark's drawing, in units.
const LANDMARK: Vec2 = Vec2::new(24.0, 14.0);

/// The camera position that the parallax follows.
#[derive(Clone, Copy)]
pub struct Parallax {
    /// How far the camera has come from the start of the level.
    pub travelled: Vec2,
    /// How far the floor is below the middle of the screen at the start.
    pub floor: f32,
}

/// The pixels that rock does not hide, or a few more, as boxes side by side. Only they need a backdrop.
pub struct BackdropClip(Vec<Area>);

impl BackdropClip {
    pub fn around(rock: &[Area], viewport: Viewport) -> Self {
        let screen = Area::between(Vec2::ZERO, viewport.screen);
        let mut rock: Vec<Area> = rock.iter().filter_map(|&area| viewport.snap(area).intersect(screen)).collect();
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

    /// Stretches a sprite over these pixels, where rock does not hide them.
    pub fn stretch(&self, canvas: &mut Canvas, sprite: Sprite, pixels: Area, tint: Colour) {
        for &window in &self.0 {
            canvas.stretch_within(sprite, pixels, window, tint);
        }
    }

    pub fn fill(&self, canvas: &mut Canvas, pixels: Area, colour: Colour) {
        self.stretch(canvas, canvas.art.baked.solid, pixels, colour);
    }

    fn above(&self, y: f32) -> Self {
        Self(self.0.iter().filter_map(|column| column.intersect(column.band(-1.0, y.max(0.0)))).collect())
    }
}

/// Draws the layers, the landmarks and the vignette.
pub fn draw(canvas: &mut Canvas, parallax: Parallax, landmarks: &[Landmark], clip: &BackdropClip) {
    let (Viewport { screen, scale, .. }, layers) = (canvas.viewport, canvas.art.baked.scenery.clone());
    let travel = if parallax.travelled.y > 0.0 { MAX_SINK } else { MAX_RISE };
    let climbed = travel * (parallax.travelled.y * PARALLAX[2] / travel).tanh() / PARALLAX[2];
    let bottoms = PARALLAX.map(|share| (screen.y / 2.0 + (parallax.floor + FOOTING + climbed * share) * scale).round());
    for (depth, layer) in layers.iter().enumerate() {
        let nearer = layers.iter().zip(bottoms).skip(depth + 1);
        let hidden_from =
            nearer.map(|(layer, bottom)| (bottom - layer.opaque_height * scale).ceil()).fold(screen.y, f32::min);
        let corner = Vec2::new(-parallax.travelled.x * PARALLAX[depth] * scale, bottoms[depth]);
        repeat(canvas, layer, corner, &clip.above(hidden_from));
    }
    landmarks.iter().for_each(|landmark| draw_landmark(canvas, landmark, clip));
    let edges = vignette_areas(screen).flat_map(|band| clip.0.iter().filter_map(move |column| column.intersect(band)));
    let shaded = BackdropClip(edges.collect());
    shaded.stretch(canvas, canvas.art.baked.vignette, Area::between(Vec2::ZERO, screen), canvas.palette.shade);
}

/// It is baked even while it is out of sight, so that play does not stall when it comes into view.
fn draw_landmark(canvas: &mut Canvas, landmark: &Landmark, clip: &BackdropClip) {
    let area = Area::from(landmark.area);
    let density = ((area.size() / LANDMARK).min_element() * canvas.viewport.scale).round();
    let Some(layer) = canvas.art.landmark(landmark, canvas.palette, density as u32) else { return };
    let zoom = density / layer.density;
    let origin = (canvas.viewport.to_screen(area.point(0.5, 0.0)) - layer.size * zoom * Vec2::new(0.5, 1.0)).round();
    let screen = Area::between(Vec2::ZERO, canvas.viewport.screen);
    if screen.intersect(Area::between(origin, origin + layer.size * zoom)).is_some() {
        layer.pieces.iter().for_each(|&piece| draw_piece(canvas, piece, origin, zoom, clip));
    }
}

fn draw_piece(canvas: &mut Canvas, piece: Sprite, origin: Vec2, zoom: f32, clip: &BackdropClip) {
    let pixels = Area::between(origin + piece.offset * zoom, origin + (piece.offset + piece.size) * zoom);
    clip.stretch(canvas, piece, pixels, Colour::WHITE);
}

/// Repeats a layer across the screen. `corner` is the pixel of its bottom left.
fn repeat(canvas: &mut Canvas, layer: &SceneryLayer, corner: Vec2, clip: &BackdropClip) {
    let (screen, zoom) = (Area::between(Vec2::ZERO, canvas.viewport.screen), canvas.viewport.scale / layer.density);
    let size = layer.size * zoom;
    let top = corner.y - size.y;
    let beyond = [screen.band(top.min(0.0), top), screen.band(corner.y, screen.max.y.max(corner.y))];
    for (pixels, colour) in beyond.into_iter().zip(layer.beyond) {
        colour.into_iter().for_each(|colour| clip.fill(canvas, pixels, colour));
    }
    // In whole pixels, so that no crack opens between two pieces and none needs filtering.
    let first = corner.x.rem_euclid(size.x).round() - size.x;
    for &piece in &layer.pieces {
        for lap in 0..((screen.max.x - first) / size.x).ceil() as u32 {
            draw_piece(canvas, piece, Vec2::new(first + lap as f32 * size.x, top), zoom, clip);
        }
    }
}
