//! The way in.

use crate::area::Area;
use crate::art::Studio;
use crate::canvas::Canvas;
use crate::lens::Lens;
use crate::palette::Palette;
use crate::scene::{self, Moment};
use crate::{Atlas, Message, Picture, Pixmap, Scene, Size, Target, View, hud, menu, raster};
use labrys_core::Rect;
use labrys_core::level::Act;
use labrys_figures::Figures;

/// The art that ships with the game is damaged.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Figure(#[from] labrys_figures::FigureError),
    #[error("{0} is missing")]
    Missing(String),
    #[error(transparent)]
    File(#[from] labrys_core::Refusal),
    #[error(transparent)]
    Font(#[from] ab_glyph::InvalidFont),
}

/// Paints views. It remembers only baked art, which never changes what a view looks like.
pub struct Painter {
    studio: Studio,
    figures: Figures,
    fault: Option<PictureError>,
}

impl Painter {
    pub fn new() -> Result<Self, PictureError> {
        Ok(Self { studio: Studio::load()?, figures: Figures::load()?, fault: None })
    }

    /// The picture of a view. It bakes whatever art the atlas lacks.
    pub fn paint(&mut self, view: &View, size: Size) -> Picture {
        let scene = view.scene.filter(|_| !view.menu.is_some_and(|menu| menu.layout.has_own_stage()));
        let act = scene.map(|scene| scene.world.level.act).or(view.menu.map(|menu| menu.act));
        self.compose(act.unwrap_or(Act::Labyrinth), size, Lens::fitting(size), |canvas| {
            if let Some(scene) = &scene {
                let (moment, screen) = (Moment::new(scene), canvas.lens);
                canvas.lens = moment.lens(screen);
                scene::draw(canvas, &moment);
                let seen = std::mem::replace(&mut canvas.lens, screen).view();
                scene
                    .hud
                    .filter(|_| view.menu.is_none())
                    .into_iter()
                    .for_each(|hud| hud::draw(canvas, &moment, hud, seen));
            }
            let answers = view.menu.map(|menu| menu::draw(canvas, menu, scene.is_some()));
            view.message.into_iter().for_each(|message| hud::message(canvas, message));
            answers.unwrap_or_default()
        })
    }

    /// The atlas of the last picture.
    pub fn atlas(&self) -> &Atlas {
        &self.studio.atlas
    }

    /// What was found wrong with the art while it was baked. Each picture since then says so too.
    pub fn fault(&self) -> Option<&PictureError> {
        self.fault.as_ref()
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
        let lens = Lens::new(size, scale).centred_on(Area::from(part).centre());
        let picture = self.compose(scene.world.level.act, size, lens, |canvas| {
            scene::draw(canvas, &Moment::new(scene));
            Default::default()
        });
        raster::draw(&picture, self.atlas())
    }

    fn compose(
        &mut self,
        act: Act,
        size: Size,
        lens: Lens,
        draw: impl Fn(&mut Canvas) -> (Vec<Target>, usize),
    ) -> Picture {
        let palette = Palette::of(act);
        let mut picture = Picture { size, clear: palette.ground, quads: Vec::new(), targets: Vec::new(), scroll: 0 };
        if size.width == 0 || size.height == 0 {
            return picture;
        }
        // If old art has filled the atlas, it is emptied and the picture is painted again.
        for _ in 0..2 {
            self.fault = self.studio.prepare(act, lens.scale as u32).err().or(self.fault.take());
            let mut canvas =
                Canvas { studio: &mut self.studio, figures: &self.figures, palette, lens, quads: Vec::new() };
            (picture.targets, picture.scroll) = draw(&mut canvas);
            if let Some(fault) = &self.fault {
                canvas.lens = lens.on_screen();
                hud::message(&mut canvas, Message { text: &fault.to_string(), bad: true, opacity: 1.0 });
            }
            picture.quads = canvas.quads;
            if !self.studio.atlas.overflowed() {
                break;
            }
        }
        picture
    }
}
