//! Reads Tiled maps. docs/levels.md describes what a map may hold.

mod cells;
mod devices;
mod objects;
mod properties;
mod screen;
mod tiles;

pub(crate) use objects::classes;

use super::{Act, Block, Crumbling, Level, check_area};
use crate::base::refusal::refuse;
use crate::base::text;
use crate::config::Gifts;
use crate::{Rect, Refusal, Vec2};
use objects::Objects;
use properties::Properties;
use screen::Screen;
use std::io::Cursor;
use std::path::Path;
use tiled::{Layer, LayerType, Map};

/// The class of a layer or object that is only for the map's maker.
const NOTE: &str = "note";
/// Sky above the highest thing in an infinite map.
const HEADROOM: f64 = 8.0;

type Read<'r> = &'r dyn Fn(&Path) -> Result<Vec<u8>, Refusal>;

/// Loads the map at `path`, fetching it and its tilesets through `read`.
pub(super) fn load(path: &Path, read: Read) -> Result<Level, Refusal> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    parse(path, read).and_then(|map| convert(&map, &name)).map_err(|refusal| refusal.in_file(path))
}

struct Files<'r> {
    read: Read<'r>,
    screen: Screen,
}

impl tiled::ResourceReader for Files<'_> {
    type Resource = Cursor<Vec<u8>>;
    type Error = Refusal;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Refusal> {
        let screened = text::decode(&(self.read)(path)?).and_then(|xml| self.screen.pass(&xml));
        screened.map(Cursor::new).map_err(|refusal| refusal.in_file(path))
    }
}

fn parse(path: &Path, read: Read) -> Result<Map, Refusal> {
    let mut loader = tiled::Loader::with_reader(Files { read, screen: Screen::default() });
    loader.load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path: file, err } => match err.downcast::<Refusal>() {
            Ok(refusal) if file == path => *refusal,
            Ok(refusal) => Refusal::new(refusal),
            Err(other) => Refusal::new(other),
        },
        other => Refusal::new(other),
    })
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
    fn point(self, x: f32, y: f32) -> Vec2 {
        self.origin + Vec2::new(x.into(), (-y).into()) / self.tile
    }
}

/// What the layers hold.
#[derive(Default)]
struct Contents {
    blocks: Vec<Block>,
    objects: Objects,
}

impl Contents {
    fn add_layer(&mut self, layer: Layer, outer: Frame) -> Result<(), Refusal> {
        if text::same_word(&layer.user_type, NOTE) {
            return Ok(());
        }
        let place = format!("layer \"{}\"", layer.name);
        let here = |refusal: Refusal| refusal.about(&place);
        Properties::new(&layer.properties, &[]).map_err(here)?;
        let frame = Frame { origin: outer.point(layer.offset_x, layer.offset_y), ..outer };
        super::check_point(frame.origin).map_err(|refusal| here(refusal.about("offset")))?;
        match layer.layer_type() {
            LayerType::Tiles(tiles) => tiles::merge(&tiles, frame.origin, &mut self.blocks).map_err(here),
            LayerType::Objects(objects) => objects.objects().try_for_each(|one| self.objects.add(one, frame, &place)),
            LayerType::Group(group) => group.layers().try_for_each(|inner| self.add_layer(inner, frame)),
            LayerType::Image(_) => refuse!("{place}: the game draws no image layers; give it the class `{NOTE}`"),
        }
    }

    /// The box around everything, with sky above it.
    fn extent(&self) -> Rect {
        let areas = self.blocks.iter().map(|block| block.area).chain(self.objects.areas());
        let Rect { min, max } = areas.reduce(Rect::union).unwrap_or_default();
        Rect { min: min.floor(), max: max.ceil() + Vec2::Y * HEADROOM }
    }
}

fn convert(map: &Map, name: &str) -> Result<Level, Refusal> {
    if map.orientation != tiled::Orientation::Orthogonal {
        refuse!("the map is {}, but must be orthogonal", map.orientation);
    }
    if map.tile_width == 0 || map.tile_height == 0 {
        refuse!("the map's tiles must be at least 1 pixel wide and high");
    }
    let heading = heading(map, name).map_err(|refusal| refusal.about("map properties"))?;
    let tile = Vec2::new(map.tile_width.into(), map.tile_height.into());
    let frame = Frame { origin: Vec2::Y * f64::from(map.height), tile };
    let mut contents = Contents::default();
    map.layers().try_for_each(|layer| contents.add_layer(layer, frame))?;

    let bounds =
        if map.infinite() { contents.extent() } else { Rect::new(0.0, 0.0, map.width.into(), map.height.into()) };
    let mut level = Level { bounds, blocks: contents.blocks, ..heading };
    contents.objects.furnish(&mut level)?;
    check_area(bounds).map_err(|refusal| refusal.about("the map's size"))?;
    level.check()?;
    Ok(level)
}

/// An empty level with what the map's own properties say.
fn heading(map: &Map, name: &str) -> Result<Level, Refusal> {
    let properties = Properties::new(&map.properties, &["title", "act", "gifts", "crumbleDelay", "crumbleGone"])?;
    let mut gifts = Gifts::default();
    for word in properties::words(properties.text("gifts")?.unwrap_or_default()) {
        let gift = text::choose("gift", word, ["horns", "stormAxe"].into_iter())?;
        gifts = gifts.with(text::variant("gift", gift)?);
    }
    let usual = Crumbling::default();
    Ok(Level {
        name: name.into(),
        title: properties::tidy(properties.text("title")?.unwrap_or(name)),
        act: properties.word("act", Act::Labyrinth)?,
        gifts,
        crumbling: Crumbling {
            delay: properties.number("crumbleDelay", usual.delay.get())?,
            gone: properties.number("crumbleGone", usual.gone.get())?,
        },
        ..Level::arena(1.0)
    })
}
