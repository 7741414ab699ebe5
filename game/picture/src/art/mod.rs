//! The art, and baking it into the atlas at the size at which it is drawn.

mod atlas;
mod fonts;
mod illustrations;
mod landmarks;
mod scenery;
mod vignette;

pub use atlas::{Atlas, Sprite};
pub use fonts::{Face, Glyph};
pub use illustrations::Illustration;
pub use scenery::SceneryLayer;
pub use vignette::vignette_areas;

use crate::{Motif, Palette};
use atlas::LONGEST_SIDE;
use fonts::Fonts;
use glam::{UVec2, Vec2};
use labrys_core::{Refusal, level::Act, text};
use labrys_figures::{Figure, Inks, Sheet};
use scenery::LayerImage;
use std::collections::HashMap;
use std::panic::resume_unwind;
use std::sync::Arc;
use strum::VariantArray;

/// Units of an SVG file to one unit of the world.
const UNIT: f32 = 100.0;
/// Clear pixels round a motif or a letter.
const MARGIN: f32 = 1.0;
/// The layers of an act's scenery, from the back.
const LAYERS: [&str; 3] = ["far", "middle", "near"];
/// Lines are baked in thicknesses that double, from 1 pixel.
const THICKNESSES: u32 = 6;
/// Text up to this many pixels tall gets its whole alphabet at once, which saves uploads later.
const SMALL_TEXT: u32 = 48;

/// The sources of the art, and what has been baked from them.
pub struct ArtCache {
    sheets: Vec<Sheet>,
    fonts: Fonts,
    pub atlas: Atlas,
    pub baked: Baked,
}

/// What the atlas holds.
#[derive(Default)]
pub struct Baked {
    /// The act and the pixels to a unit that it is for.
    key: Option<(Act, u32)>,
    pub solid: Sprite,
    pub vignette: Sprite,
    pub lines: Vec<Sprite>,
    pub motifs: Vec<Sprite>,
    pub scenery: Arc<[SceneryLayer]>,
    illustrations: illustrations::IllustrationCache,
    landmarks: landmarks::LandmarkCache,
    glyphs: HashMap<(char, Face, u32), Glyph>,
    figures: Vec<(String, Inks, u32, Arc<[Sprite]>)>,
}

impl ArtCache {
    pub fn load() -> Result<Self, Refusal> {
        let sheets = ["ornament", "effects", "icons"]
            .map(|name| load_sheet(&format!("scenery/{name}.svg"), &Inks::BLACK_FIGURE));
        Ok(Self {
            sheets: sheets.into_iter().collect::<Result<_, _>>()?,
            fonts: Fonts::load()?,
            atlas: Atlas::new(1, 0),
            baked: Baked::default(),
        })
    }

    /// Readies the atlas for an act at a scale. It starts over if it was for another, or has overflowed.
    pub fn prepare(&mut self, act: Act, scale: u32) -> Result<(), Refusal> {
        if self.baked.key == Some((act, scale)) && !self.atlas.overflowed {
            return Ok(());
        }
        let width = (scale * 40).next_power_of_two().clamp(1024, LONGEST_SIDE);
        self.atlas = Atlas::new(width, self.atlas.revision() + 1);
        self.baked = Baked { key: Some((act, scale)), ..Baked::default() };
        // The scenery is most of the work, so its layers are rendered beside the rest.
        std::thread::scope(|threads| {
            let layers = [0, 1, 2].map(|depth| threads.spawn(move || render_layer(act, depth, scale as f32)));
            self.bake_shapes();
            self.bake_motifs(act, scale as f32)?;
            let rendered = layers.into_iter().map(|layer| layer.join().unwrap_or_else(|panic| resume_unwind(panic)));
            let stored = rendered.map(|layer| Ok(layer?.store(&mut self.atlas)));
            self.baked.scenery = stored.collect::<Result<_, Refusal>>()?;
            Ok(())
        })
    }

    fn bake_shapes(&mut self) {
        let mut block =
            |height, border| self.atlas.store_mask(UVec2::new(4, height), Vec2::ZERO, |_, _| 1.0).inset(border);
        self.baked.solid = block(4, Vec2::ONE);
        // A line takes in the clear gutter above and below it, which smooths its edges.
        self.baked.lines = (0..THICKNESSES).map(|power| block(1 << power, Vec2::new(1.0, -0.5))).collect();
        self.baked.vignette = vignette::bake(&mut self.atlas);
    }

    fn bake_motifs(&mut self, act: Act, scale: f32) -> Result<(), Refusal> {
        let props = load_sheet("scenery/props.svg", &Palette::of(act).figures)?;
        let bake = |motif: &Motif| {
            let id: &str = motif.into();
            let found = self.sheets.iter().chain([&props]).find_map(|sheet| sheet.cut_out(id, scale / UNIT, MARGIN));
            let image = found.ok_or_else(|| missing(&format!("the motif {id}")))?;
            Ok(self.atlas.store(&image))
        };
        self.baked.motifs = Motif::VARIANTS.iter().map(bake).collect::<Result<_, Refusal>>()?;
        Ok(())
    }

    /// A letter of a face whose capitals are `height` pixels tall.
    pub fn glyph(&mut self, letter: char, face: Face, height: u32) -> Glyph {
        let letter = self.fonts.cache_key(letter);
        if let Some(&glyph) = self.baked.glyphs.get(&(letter, face, height)) {
            return glyph;
        }
        let last = if face == Face::Inscription { 'Z' } else { '~' };
        let mut bake = |letter| {
            let glyph = self.baked.glyphs.entry((letter, face, height));
            *glyph.or_insert_with(|| self.fonts.bake(letter, face, height as f32, &mut self.atlas))
        };
        if height <= SMALL_TEXT {
            (' '..=last).for_each(|letter| _ = bake(letter));
        }
        bake(letter)
    }

    pub fn forget_figures(&mut self) {
        self.baked.figures.clear();
    }

    /// The parts of a figure that is `height` pixels tall.
    pub fn figure(&mut self, figure: &Figure, inks: &Inks, height: u32) -> Arc<[Sprite]> {
        let wanted = (figure.name(), inks, height);
        if let Some((.., parts)) = self.baked.figures.iter().find(|old| (old.0.as_str(), &old.1, old.2) == wanted) {
            return parts.clone();
        }
        let images = figure.rasterise(inks, height as f32).unwrap_or_default();
        let parts: Arc<[Sprite]> = images.iter().map(|image| self.atlas.store(image)).collect();
        self.baked.figures.push((figure.name().into(), *inks, height, parts.clone()));
        parts
    }
}

fn render_layer(act: Act, depth: usize, scale: f32) -> Result<LayerImage, Refusal> {
    let path = format!("scenery/{act}/{}.svg", LAYERS[depth]);
    let Sheet(tree) = load_sheet(&path, &Palette::of(act).scenery(depth))?;
    LayerImage::new(&tree, scale).ok_or_else(|| missing(&path))
}

/// Loads an SVG file, with `inks` in place of the colours that it is drawn in.
fn load_sheet(path: &str, inks: &Inks) -> Result<Sheet, Refusal> {
    let bytes = labrys_assets::read(path).ok_or_else(|| missing(path))?;
    text::decode(&bytes).and_then(|svg| Sheet::new(&svg, inks)).map_err(|refusal| refusal.in_file(path))
}

fn missing(art: &str) -> Refusal {
    Refusal::new(format!("{art} is missing"))
}
