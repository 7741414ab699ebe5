use super::render_target::RenderTarget;
use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, LinearColor, Mesh, MeshData, Sampler,
    Vertex,
};
use labrys_picture::{Atlas, DrawMode, Picture, Quad, Size};
use std::ops::Range;

/// Draws a picture in a few calls. Each is a mesh, because a software GPU is slow at instances.
#[derive(Default)]
pub(super) struct Batch {
    /// The uploaded atlas, and its revision.
    texture: Option<(Image, u64)>,
    render_target: Option<RenderTarget>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Batch {
    pub fn draw(&mut self, graphics: &mut GraphicsContext, picture: &Picture, atlas: &Atlas) -> GameResult {
        let Size { width, height } = atlas.size();
        self.texture.take_if(|(_, revision)| *revision != atlas.revision());
        let upload = || Image::from_pixels(graphics, atlas.pixels(), ImageFormat::Rgba8Unorm, width, height);
        let texture = self.texture.get_or_insert_with(|| (upload(), atlas.revision())).0.clone();

        self.vertices.clear();
        self.vertices.extend(picture.quads.iter().flat_map(|quad| corners(quad, [width as f32, height as f32])));
        let quads = picture.quads.len();
        let unindexed = (self.indices.len() / 6) as u32..quads as u32;
        self.indices.extend(unindexed.flat_map(|quad| [0, 2, 1, 2, 3, 1].map(|corner| 4 * quad + corner)));

        graphics.begin_frame()?;
        let render_target = self.render_target.get_or_insert_with(|| RenderTarget::new(graphics));
        let image = render_target.image(graphics);
        // ggez takes a colour to be sRGB and converts it, so it is converted the other way first.
        let [r, g, b, a] = picture.clear.premultiplied();
        let mut canvas = Canvas::from_image(graphics, image.clone(), Color::from(LinearColor { r, g, b, a }));
        for (mode, run) in runs(picture) {
            let data = MeshData {
                vertices: &self.vertices[4 * run.start..4 * run.end],
                indices: &self.indices[..6 * run.len()],
            };
            canvas.set_sampler(if mode == DrawMode::Smooth {
                Sampler::linear_clamp()
            } else {
                Sampler::nearest_clamp()
            });
            canvas.set_blend_mode(if mode == DrawMode::Opaque { BlendMode::REPLACE } else { BlendMode::PREMULTIPLIED });
            canvas.draw_textured_mesh(Mesh::from_data(graphics, data), texture.clone(), DrawParam::new());
        }
        canvas.finish(graphics)?;
        render_target.present(graphics, &image)?;
        graphics.end_frame()
    }
}

/// The quads in stretches of one finish. A stretch too small to be worth a call of its own is drawn smooth.
fn runs(picture: &Picture) -> Vec<(DrawMode, Range<usize>)> {
    const FEWEST_PIXELS: f32 = 25_000.0;
    let mut runs: Vec<(DrawMode, Range<usize>)> = Vec::new();
    for quads in picture.quads.chunk_by(|one, next| one.mode == next.mode) {
        let mode =
            if quads.iter().map(Quad::area).sum::<f32>() < FEWEST_PIXELS { DrawMode::Smooth } else { quads[0].mode };
        let start = runs.last().map_or(0, |(_, run)| run.end);
        match runs.last_mut() {
            Some((last, run)) if *last == mode => run.end += quads.len(),
            _ => runs.push((mode, start..start + quads.len())),
        }
    }
    runs
}

fn corners(quad: &Quad, atlas: [f32; 2]) -> [Vertex; 4] {
    let color = quad.tint.premultiplied();
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|share: [f32; 2]| Vertex {
        position: [0, 1].map(|axis| quad.origin[axis] + share[0] * quad.across[axis] + share[1] * quad.down[axis]),
        uv: [0, 1].map(|axis| (quad.source[axis] + share[axis] * quad.source[2 + axis]) / atlas[axis]),
        color,
    })
}
