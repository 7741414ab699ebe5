//! Reads Tiled maps. docs/levels.md describes what a map may hold.
//!
//! The `tiled` crate reads neither JSON nor old tilesets, and stops at a file's first mistake.

mod cells;
mod devices;
mod element;
mod files;
mod furnish;
mod heading;
mod json;
mod meaning;
mod merger;
mod names;
mod object;
mod properties;
mod report;
mod roles;
mod shape;
mod steps;
mod tiles;
mod tileset;

pub(crate) use meaning::classes;

use super::{Block, BlockKind, Level, check_area, check_point};
use crate::base::refusal::refuse;
use crate::{Rect, Refusal, Vec2, limits, text};
use element::Element;
use files::{Files, Read};
use meaning::{Inherited, NOTE, Vocabulary};
use object::Object;
use report::{Place, Report};
use roles::Found;
use shape::Outline;
use std::path::Path;
use tileset::Tilesets;

/// Sky above the highest thing in an infinite map.
const HEADROOM: f64 = 8.0;

/// All that reading a map gave.
pub(crate) struct Reading {
    /// As much of it as could be read.
    pub level: Level,
    /// Each of these refuses the map.
    pub problems: Vec<Refusal>,
    /// What was left out, or is not played as it is drawn.
    pub notes: Vec<Refusal>,
}

impl Reading {
    /// The level, or else the first problem.
    pub fn into_level(self) -> Result<Level, Refusal> {
        let more = self.problems.len().saturating_sub(1);
        let Some(mut first) = self.problems.into_iter().next() else { return Ok(self.level) };
        if more > 0 {
            first.cause += &format!(" (and {more} more, which `labrys-inspect check` lists)");
        }
        Err(first)
    }
}

/// Which of Tiled's files this is: `map`, `tileset` or `template`. One that ends in `.json` is looked into.
pub(crate) fn file_sort(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "tmx" | "tmj" => Some("map"),
        "tsx" | "tsj" => Some("tileset"),
        "tx" | "tj" => Some("template"),
        "json" => json::root_tag(&text::read(path).ok()?),
        _ => None,
    }
}

pub(crate) fn is_map(path: &Path) -> bool {
    file_sort(path) == Some("map")
}

/// Reads the map at `path`, fetching its files through `read`. `kinds` are the classes that are enemies.
pub(super) fn read(path: &Path, read: Read, kinds: impl Iterator<Item = &'static str>) -> Reading {
    let mut reader = Reader {
        path,
        files: Files::new(read),
        vocabulary: Vocabulary::new(kinds),
        tilesets: Tilesets::default(),
        infinite: false,
        claimed_cells: 0,
        claimed_blocks: 0,
        blocks: Vec::new(),
        objects: Vec::new(),
        report: Report::default(),
    };
    let level = reader.level().map_err(|refusal| reader.report.refuse(refusal)).unwrap_or_else(|()| Level::arena(1.0));
    let notes = reader.report.notes().map(|note| note.in_file(path)).collect();
    Reading {
        level,
        notes,
        problems: reader.report.problems.into_iter().map(|problem| problem.in_file(path)).collect(),
    }
}

/// Turns a layer's pixels, whose y points down, into units.
#[derive(Clone, Copy)]
struct Frame {
    /// Where the layer's pixel (0, 0) is.
    origin: Vec2,
    /// Pixels in a tile.
    tile: Vec2,
}

impl Frame {
    fn point(self, pixel: glam::Vec2) -> Vec2 {
        self.origin + Vec2::new(pixel.x.into(), (-pixel.y).into()) / self.tile
    }

    fn outline(self, pixels: &Outline) -> Outline<Vec2> {
        pixels.map(|pixel| self.point(pixel))
    }
}

/// What a layer passes on to all that is in it.
struct Layer {
    /// How a message names it.
    label: String,
    frame: Frame,
    meaning: Option<Inherited>,
}

struct Reader<'r> {
    path: &'r Path,
    files: Files<'r>,
    vocabulary: Vocabulary,
    tilesets: Tilesets,
    infinite: bool,
    claimed_cells: usize,
    claimed_blocks: usize,
    /// Those of the tile layers.
    blocks: Vec<Block>,
    objects: Vec<Found>,
    report: Report,
}

impl Reader<'_> {
    /// It fails only where nothing more can be read. Other problems go to the report.
    fn level(&mut self) -> Result<Level, Refusal> {
        let map = self.files.open(self.path, "map")?;
        if let Some(other) = map.get("orientation").filter(|&orientation| orientation != "orthogonal") {
            refuse!("the map is {other:.20}, but must be orthogonal");
        }
        let whole = |key| map.bounded(key, 0.0).map(f64::from).map_err(|refusal| refusal.about("the map's size"));
        let (size, tile) =
            (Vec2::new(whole("width")?, whole("height")?), Vec2::new(whole("tilewidth")?, whole("tileheight")?));
        if tile.min_element() == 0.0 {
            refuse!("the map's tiles must be at least 1 pixel wide and high");
        }
        self.infinite = matches!(map.get("infinite"), Some("1" | "true"));
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let heading = heading::read(&map, &name, &mut self.report);
        for mention in map.all("tileset") {
            if self.report.keep("tileset", self.files.add_tileset(mention, self.path, &mut self.tilesets)).is_none() {
                // Its tiles become scenery, so that each is not a problem of its own.
                let first = mention.attributes.iter().filter(|(key, _)| key == "firstgid").cloned().collect();
                let blank = Element { attributes: first, ..Element::default() };
                self.files.add_tileset(&blank, self.path, &mut self.tilesets).ok();
            }
        }
        let frame = Frame { origin: Vec2::Y * size.y, tile };
        self.add_layers(&map, &Layer { label: String::new(), frame, meaning: None });

        let bounds = if self.infinite { self.extent() } else { Rect { min: Vec2::ZERO, max: size } };
        let mut level = Level { bounds, blocks: std::mem::take(&mut self.blocks), ..heading };
        furnish::furnish(&self.objects, &mut level, &mut self.report);
        self.report.keep("the map's size", check_area(bounds));
        if self.report.problems.is_empty() {
            level.check()?;
        }
        if level.blocks.iter().all(|block| block.kind != BlockKind::Exit) {
            self.report.note(Place::layer("the map"), "it has no `exit`, so it cannot be finished");
        }
        Ok(level)
    }

    fn add_layers(&mut self, group: &Element, outer: &Layer) {
        let is_layer = |child: &&Element| ["layer", "objectgroup", "imagelayer", "group"].contains(&child.tag.as_str());
        for element in group.children.iter().filter(is_layer) {
            let label = format!("layer \"{}\"", element.name());
            let added = self.add_layer(element, label.clone(), outer);
            self.report.keep(label, added);
        }
    }

    fn add_layer(&mut self, element: &Element, label: String, outer: &Layer) -> Result<(), Refusal> {
        let meaning = self.vocabulary.of_layer(element, Place::layer(&label), &mut self.report);
        if meaning.as_ref().is_some_and(|meaning| text::same_word(&meaning.class, NOTE)) {
            return Ok(());
        }
        let offset = |key| element.pixels(key).map(Option::unwrap_or_default);
        let origin = outer.frame.point(glam::vec2(offset("offsetx")?, offset("offsety")?));
        check_point(origin).map_err(|refusal| refusal.about("offset"))?;
        let layer = Layer { label, frame: Frame { origin, ..outer.frame }, meaning: meaning.or(outer.meaning.clone()) };
        match element.tag.as_str() {
            "layer" => {
                let chunks = cells::read(element, self.infinite, &mut self.claimed_cells)?;
                self.add_tiles(&chunks, &layer)?;
            }
            "objectgroup" => {
                for element in element.all("object") {
                    let place = Place { layer: &layer.label, within: &object::label(element) };
                    let added = self.object(element).and_then(|object| self.add_object(&object, &layer, place));
                    self.report.keep(place, added);
                }
            }
            "group" => self.add_layers(element, &layer),
            _ => self.report.note(Place::layer(&layer.label), "an image layer is scenery"),
        }
        Ok(())
    }

    fn object(&mut self, element: &Element) -> Result<Object, Refusal> {
        let template = element.get("template").map(|file| self.files.template(self.path.with_file_name(file)));
        Ok(Object::read(element, &template.transpose()?.unwrap_or_default(), &self.tilesets)?.inherit_from_tile())
    }

    fn claim_blocks(&mut self, count: usize) -> Result<(), Refusal> {
        self.claimed_blocks += count;
        if self.claimed_blocks > limits::BLOCKS {
            refuse!(Limit: "more blocks than the limit of {}", limits::BLOCKS);
        }
        Ok(())
    }

    /// The box around everything, with sky above it.
    fn extent(&self) -> Rect {
        let areas = self.blocks.iter().map(|block| block.area).chain(self.objects.iter().filter_map(Found::range));
        let Rect { min, max } = areas.reduce(Rect::union).unwrap_or_default();
        Rect { min: min.floor(), max: max.ceil() + Vec2::Y * HEADROOM }
    }
}
