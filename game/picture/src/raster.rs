//! Draws a picture on the CPU as a GPU would. tiny-skia cannot tint an image, so the sampling is done here.

use crate::colour::to_byte;
use crate::{Atlas, Picture, Pixmap, Quad, Size};
use glam::{Mat2, Vec2, Vec3, Vec4};

/// The most pixels in a picture: 8K, with room to spare.
const MAX_PIXELS: u64 = 1 << 26;

pub fn fits(size: Size) -> bool {
    (1..=MAX_PIXELS).contains(&(u64::from(size.width) * u64::from(size.height)))
}

pub fn draw(picture: &Picture, atlas: &Atlas) -> Option<Pixmap> {
    let mut image = Pixmap::new(picture.size.width, picture.size.height)?;
    let mut blended = vec![Vec3::from(picture.clear.rgb); image.pixels().len()];
    let texture = Texture::new(atlas);
    for quad in &picture.quads {
        fill(&mut blended, picture.size, quad, &texture);
    }
    for (pixel, blended) in image.data_mut().as_chunks_mut().0.iter_mut().zip(blended) {
        *pixel = blended.extend(1.0).to_array().map(to_byte);
    }
    Some(image)
}

fn fill(blended: &mut [Vec3], size: Size, quad: &Quad, texture: &Texture) {
    let [origin, across, down] = [quad.origin, quad.across, quad.down].map(Vec2::from);
    let to_quad = Mat2::from_cols(across, down).inverse();
    let screen = Vec2::new(size.width as f32, size.height as f32);
    let first = (origin + across.min(Vec2::ZERO) + down.min(Vec2::ZERO)).floor().min(screen).as_uvec2();
    let end = (origin + across.max(Vec2::ZERO) + down.max(Vec2::ZERO)).ceil().min(screen).as_uvec2();
    let tint = Vec4::from(quad.tint.premultiplied());
    let [left, top, width, height] = quad.source;
    // Whole texels are kept apart from fractions, so that where an image lies in the atlas cannot change a pixel.
    let corner = Vec2::new(left, top).floor() - 1.0;
    let start = Vec2::new(left, top) - corner - 0.5;
    for y in first.y..end.y {
        for x in first.x..end.x {
            let share = to_quad * (Vec2::new(x as f32, y as f32) + 0.5 - origin);
            if share.cmpge(Vec2::ZERO).all() && share.cmplt(Vec2::ONE).all() {
                let colour = texture.sample(corner, start + share * Vec2::new(width, height)) * tint;
                let pixel = &mut blended[(y * size.width + x) as usize];
                *pixel = colour.truncate() + *pixel * (1.0 - colour.w);
            }
        }
    }
}

struct Texture<'a> {
    texels: &'a [[u8; 4]],
    width: isize,
}

impl<'a> Texture<'a> {
    fn new(atlas: &'a Atlas) -> Self {
        Self { texels: atlas.pixels().as_chunks().0, width: atlas.size().width as isize }
    }

    fn sample(&self, corner: Vec2, offset: Vec2) -> Vec4 {
        let (x, y) = (offset.x as isize, offset.y as isize);
        let index = (corner.y as isize + y) * self.width + corner.x as isize + x;
        let row = |index| self.texel(index).lerp(self.texel(index + 1), offset.x - x as f32);
        row(index).lerp(row(index + self.width), offset.y - y as f32)
    }

    fn texel(&self, index: isize) -> Vec4 {
        Vec4::from(self.texels.get(index as usize).copied().unwrap_or_default().map(f32::from)) / 255.0
    }
}
