use ggez::GameResult;
use ggez::graphics::{GraphicsContext, Image, ScreenImage};

/// An image to draw on whose bytes are blended as they are. The window's own converts from sRGB and back for each
/// quad, which costs a software GPU a third of its time.
pub(super) struct RenderTarget {
    drawn: ScreenImage,
    /// The same bytes, in the window's format.
    shown: Option<Image>,
}

impl RenderTarget {
    pub fn new(graphics: &GraphicsContext) -> Self {
        let plain = graphics.surface_format().remove_srgb_suffix();
        Self { drawn: ScreenImage::new_raw(graphics, plain, 1.0, 1.0, 1), shown: None }
    }

    /// It is as large as the window.
    pub fn image(&mut self, graphics: &GraphicsContext) -> Image {
        self.drawn.image(graphics)
    }

    /// Makes what was drawn the frame that is shown.
    pub fn present(&mut self, graphics: &mut GraphicsContext, drawn: &Image) -> GameResult {
        let (from, format) = (drawn.wgpu().texture(), graphics.surface_format());
        self.shown.take_if(|shown| shown.wgpu().texture().size() != from.size());
        // Only an image that is made from pixels can be copied to.
        let shown = self.shown.get_or_insert_with(|| {
            let blank = vec![0; (format.theoretical_memory_footprint(from.size())) as usize];
            Image::from_pixels(graphics, &blank, format, drawn.width(), drawn.height())
        });
        if let Some(commands) = graphics.commands() {
            commands.copy_texture_to_texture(from.as_image_copy(), shown.wgpu().texture().as_image_copy(), from.size());
        }
        graphics.present(shown)
    }
}
