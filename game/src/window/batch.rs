use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, LinearColor, Mesh, MeshData, Vertex,
};
use labrys_picture::{Atlas, Picture, Quad, Size};

/// Draws a picture in one call. It is one mesh, because a software GPU is slow at instances.
#[derive(Default)]
pub(super) struct Batch {
    /// The uploaded atlas, and its revision.
    texture: Option<(Image, u64)>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Batch {
    pub fn draw(&mut self, graphics: &mut GraphicsContext, picture: &Picture, atlas: &Atlas) -> GameResult {
        let Size { width, height } = atlas.size();
        self.texture.take_if(|(_, revision)| *revision != atlas.revision());
        let upload = || Image::from_pixels(graphics, atlas.pixels(), ImageFormat::Rgba8UnormSrgb, width, height);
        let texture = self.texture.get_or_insert_with(|| (upload(), atlas.revision())).0.clone();

        self.vertices.clear();
        self.vertices.extend(picture.quads.iter().flat_map(|quad| corners(quad, [width as f32, height as f32])));
        let quads = picture.quads.len();
        let unindexed = (self.indices.len() / 6) as u32..quads as u32;
        self.indices.extend(unindexed.flat_map(|quad| [0, 2, 1, 2, 3, 1].map(|corner| 4 * quad + corner)));

        graphics.begin_frame()?;
        let mut canvas = Canvas::from_frame(graphics, Color::from(picture.clear.premultiplied()));
        if quads > 0 {
            let data = MeshData { vertices: &self.vertices, indices: &self.indices[..6 * quads] };
            canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
            canvas.draw_textured_mesh(Mesh::from_data(graphics, data), texture, DrawParam::new());
        }
        canvas.finish(graphics)?;
        graphics.end_frame()
    }
}

fn corners(quad: &Quad, atlas: [f32; 2]) -> [Vertex; 4] {
    let color = LinearColor::from(Color::from(quad.tint.premultiplied())).into();
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|share: [f32; 2]| Vertex {
        position: [0, 1].map(|axis| quad.origin[axis] + share[0] * quad.across[axis] + share[1] * quad.down[axis]),
        uv: [0, 1].map(|axis| (quad.source[axis] + share[axis] * quad.source[2 + axis]) / atlas[axis]),
        color,
    })
}
