//! Tilesets: the class, the properties, the size and the collision shapes of each tile.

use super::element::Element;
use super::properties::Given;
use super::shape::{Outline, Shape};
use crate::Refusal;
use crate::base::refusal::refuse;
use glam::{Vec2, vec2};
use std::collections::HashMap;
use std::rc::Rc;

/// The top bits of a tile number. The fourth turns a hexagon, and Tiled may leave it set in any map.
const FLIP_ACROSS: u32 = 1 << 31;
const FLIP_DOWN: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const FLAGS: u32 = 0b1111 << 28;

pub(super) struct Tileset {
    name: String,
    /// What is drawn is moved by this many pixels.
    pub offset: Vec2,
    /// The point of a tile object that its position gives, as shares of its size from its upper left corner.
    pub anchor: Vec2,
    /// Whether a layer draws its tiles at the size of the map's grid.
    pub fits_grid: bool,
    /// Tiles with lower ids exist even if the tileset says nothing of them.
    count: u32,
    described: HashMap<u32, Tile>,
    plain: Tile,
}

#[derive(Default)]
pub(super) struct Tile {
    pub class: String,
    pub properties: Given,
    /// In pixels.
    pub size: Vec2,
    /// The class and outline of each collision shape, in shares of the tile's size from its upper left corner.
    pub shapes: Vec<(String, Outline)>,
}

impl Tileset {
    pub fn read(set: &Element) -> Result<Self, Refusal> {
        let size = pair(Some(set), "tilewidth", "tileheight", Vec2::ONE)?.max(Vec2::ONE);
        let tile = |tile: &Element| {
            let id = tile.whole("id")?.unwrap_or(0);
            Ok((id, Tile::read(tile, size).map_err(|refusal| refusal.about(format!("tile {id}")))?))
        };
        let alignment = set.get("objectalignment").filter(|&word| word != "unspecified").unwrap_or("bottomleft");
        let share = |low, high| {
            if alignment.contains(low) {
                0.0
            } else if alignment.contains(high) {
                1.0
            } else {
                0.5
            }
        };
        Ok(Self {
            name: set.name().into(),
            offset: pair(set.child("tileoffset"), "x", "y", Vec2::ZERO)?,
            anchor: vec2(share("left", "right"), share("top", "bottom")),
            fits_grid: set.get("tilerendersize") == Some("grid"),
            // Old versions of Tiled give no count.
            count: set.whole("tilecount")?.unwrap_or(u32::MAX),
            described: set.all("tile").map(tile).collect::<Result<_, Refusal>>()?,
            plain: Tile { size, ..Tile::default() },
        })
    }
}

impl Tile {
    fn read(tile: &Element, usual_size: Vec2) -> Result<Self, Refusal> {
        let image = pair(tile.child("image"), "width", "height", usual_size)?;
        let size = pair(Some(tile), "width", "height", image)?.max(Vec2::ONE);
        let shape = |object: &Element| {
            let outline = Shape::read(object, &Shape::default())?.outline();
            Ok((object.class().unwrap_or_default().into(), outline.map(|point| point / size)))
        };
        let objects = tile.all("objectgroup").flat_map(|group| group.all("object"));
        let mut shapes: Vec<(String, Outline)> = objects.map(shape).collect::<Result<_, Refusal>>()?;
        shapes.retain(|(_, outline)| outline.points.iter().any(|&point| point != outline.points[0]));
        Ok(Self { class: tile.class().unwrap_or_default().into(), properties: Given::of(tile), size, shapes })
    }
}

fn pair(owner: Option<&Element>, x: &str, y: &str, usual: Vec2) -> Result<Vec2, Refusal> {
    let Some(owner) = owner else { return Ok(usual) };
    Ok(vec2(owner.pixels(x)?.unwrap_or(usual.x), owner.pixels(y)?.unwrap_or(usual.y)))
}

/// The tilesets of a map or a template, each with the number of its first tile, in rising order.
#[derive(Default)]
pub(super) struct Tilesets(pub Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    pub fn find(&self, number: u32) -> Result<PlacedTile, Refusal> {
        let plain = number & !FLAGS;
        let Some((first, set)) = self.0[..self.0.partition_point(|&(first, _)| first <= plain)].last() else {
            refuse!("tile number {plain} is in no tileset");
        };
        let tile = PlacedTile { set: set.clone(), id: plain - first, flags: number & FLAGS };
        if tile.id >= set.count && !set.described.contains_key(&tile.id) {
            refuse!("there is no {tile}");
        }
        Ok(tile)
    }
}

/// Whether a cell with this number holds no tile.
pub(super) fn is_blank(number: u32) -> bool {
    number & !FLAGS == 0
}

/// A tile, and how it is flipped.
#[derive(Clone)]
pub(super) struct PlacedTile {
    pub set: Rc<Tileset>,
    id: u32,
    flags: u32,
}

impl PlacedTile {
    pub fn tile(&self) -> &Tile {
        self.set.described.get(&self.id).unwrap_or(&self.set.plain)
    }

    /// A size of the tile, after its flips.
    pub fn turned(&self, size: Vec2) -> Vec2 {
        if self.flags & FLIP_DIAGONAL == 0 { size } else { vec2(size.y, size.x) }
    }

    /// Where its flips take a point, in shares of its size.
    pub fn flipped(&self, point: Vec2) -> Vec2 {
        let (point, mirror) =
            (self.turned(point), |flag, share: f32| if self.flags & flag == 0 { share } else { 1.0 - share });
        vec2(mirror(FLIP_ACROSS, point.x), mirror(FLIP_DOWN, point.y))
    }
}

impl std::fmt::Display for PlacedTile {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "tile {} of tileset \"{}\"", self.id, self.set.name)
    }
}
