//! The entry point: paints a view.

use crate::art::ArtCache;
use crate::scene::{self, Moment};
use crate::{
    Area, Atlas, Canvas, Message, Palette, Picture, Pixmap, Scene, Size, Target, View, Viewport, hud, menu, raster,
};
use labrys_core::config::ConfigFiles;
use labrys_core::level::Act;
use labrys_core::{Rect, Refusal};
use labrys_figures::Figures;

/// A mistake in the art that ships with the game.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct PictureError(#[from] Refusal);

/// Paints views. It remembers only baked art, which never changes what a view looks like.
pub struct Painter {
    art: ArtCache,
    figures: Figures,
    error: Option<PictureError>,
}

impl Painter {
    pub fn new() -> Result<Self, PictureError> {
        Ok(Self { art: ArtCache::load()?, figures: Figures::load()?, error: None })
    }

    /// Takes the figures of a mod, and gives the mistakes in them. A figure with one stays as it was.
    pub fn load_figures(&mut self, files: &ConfigFiles) -> Vec<Refusal> {
        self.art.forget_figures();
        self.figures.reload(files)
    }

    /// The picture of a view. It bakes whatever art the atlas lacks.
    pub fn paint(&mut self, view: &View, size: Size) -> Picture {
        let scene = view.scene.filter(|_| !view.menu.is_some_and(|menu| menu.layout.has_own_backdrop()));
        let act = scene.map(|scene| scene.world.level.act).or(view.menu.map(|menu| menu.act));
        self.build(act.unwrap_or(Act::Labyrinth), size, Viewport::fitting(size), |canvas| {
            if let Some(scene) = &scene {
                let (moment, screen) = (Moment::new(scene), canvas.viewport);
                canvas.viewport = moment.viewport(screen);
                scene::draw(canvas, &moment);
                let visible = std::mem::replace(&mut canvas.viewport, screen).view();
                if let (Some(hud), None) = (scene.hud, view.menu) {
                    hud::draw(canvas, &moment, hud, visible);
                }
            }
            let targets = view.menu.map(|menu| menu::draw(canvas, menu, scene.is_some()));
            view.message.into_iter().for_each(|message| hud::message(canvas, message));
            targets.unwrap_or_default()
        })
    }

    /// The atlas of the last picture.
    pub fn atlas(&self) -> &Atlas {
        &self.art.atlas
    }

    /// What was found wrong with the art while it was baked. Each picture since then says so too.
    pub fn error(&self) -> Option<&PictureError> {
        self.error.as_ref()
    }

    /// Paints a view and draws it on the CPU. `None` if the size is empty or too large.
    pub fn render(&mut self, view: &View, size: Size) -> Option<Pixmap> {
        let picture = raster::fits(size).then(|| self.paint(view, size))?;
        raster::draw(&picture, self.atlas())
    }

    /// Draws any part of a scene's world on the CPU, with no HUD, at `scale` pixels to a unit.
    pub fn survey(&mut self, scene: &Scene, part: Rect, scale: u32) -> Option<Pixmap> {
        let pixels = (part.size() * f64::from(scale)).ceil().as_uvec2();
        let size = Some(Size { width: pixels.x, height: pixels.y }).filter(|&size| raster::fits(size))?;
        let viewport = Viewport::new(size, scale).centred_on(Area::from(part).centre());
        let picture = self.build(scene.world.level.act, size, viewport, |canvas| {
            scene::draw(canvas, &Moment::new(scene));
            (Vec::new(), 0)
        });
        raster::draw(&picture, self.atlas())
    }

    fn build(
        &mut self,
        act: Act,
        size: Size,
        viewport: Viewport,
        draw: impl Fn(&mut Canvas) -> (Vec<Target>, usize),
    ) -> Picture {
        let palette = Palette::of(act);
        let mut picture = Picture { size, clear: palette.ground, quads: Vec::new(), targets: Vec::new(), scroll: 0 };
        if size.width == 0 || size.height == 0 {
            return picture;
        }
        // If old art has filled the atlas, it is emptied and the picture is painted again.
        for _ in 0..2 {
            self.error = self.art.prepare(act, viewport.scale as u32).err().map(PictureError).or(self.error.take());
            let mut canvas =
                Canvas { art: &mut self.art, figures: &self.figures, palette, viewport, quads: Vec::new() };
            (picture.targets, picture.scroll) = draw(&mut canvas);
            if let Some(error) = &self.error {
                canvas.viewport = viewport.on_screen();
                hud::message(&mut canvas, Message { text: &error.to_string(), bad: true, opacity: 1.0 });
            }
            picture.quads = canvas.quads;
            if !self.art.atlas.overflowed {
                break;
            }
        }
        picture
    }
}
