//! An object of a map, with what it inherits from its template and its tile.

use super::element::Element;
use super::properties::Given;
use super::shape::{Outline, Shape};
use super::tileset::{PlacedTile, Tilesets, is_blank};
use crate::Refusal;
use glam::Vec2;

#[derive(Default)]
pub(super) struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub properties: Given,
    pub shape: Shape,
    pub tile: Option<PlacedTile>,
}

impl Object {
    pub fn read(object: &Element, template: &Self, tilesets: &Tilesets) -> Result<Self, Refusal> {
        let tile = object.whole("gid")?.filter(|&number| !is_blank(number)).map(|number| tilesets.find(number));
        Ok(Self {
            id: object.whole("id")?.unwrap_or(0),
            name: object.get("name").unwrap_or(&template.name).trim().into(),
            class: object.class().unwrap_or(&template.class).into(),
            properties: Given::of(object).over(&template.properties),
            shape: Shape::read(object, &template.shape)?,
            tile: tile.transpose()?.or_else(|| template.tile.clone()),
        })
    }

    /// Takes from its tile the class, properties and size that it lacks.
    pub fn inherit_from_tile(mut self) -> Self {
        if let Some(tile) = self.tile.as_ref().map(PlacedTile::tile) {
            if self.class.is_empty() {
                self.class = tile.class.clone();
            }
            if self.shape.size == Vec2::ZERO {
                self.shape.size = tile.size;
            }
            self.properties = self.properties.over(&tile.properties);
        }
        self
    }

    /// All of it, in its layer's pixels.
    pub fn outline(&self) -> Outline {
        let whole = Outline::rectangle(Vec2::ZERO, Vec2::ONE);
        self.tile.as_ref().map_or_else(|| self.shape.outline(), |tile| self.on_tile(tile, &whole))
    }

    /// From shares of its tile to its layer's pixels.
    pub fn on_tile(&self, tile: &PlacedTile, part: &Outline) -> Outline {
        let shift = tile.set.offset / tile.tile().size - tile.set.anchor;
        part.map(|point| self.shape.place((tile.flipped(point) + shift) * self.shape.size))
    }
}

/// How a message names an object. Old versions of Tiled give it no id.
pub(super) fn label(object: &Element) -> String {
    let side = |key| object.get(key).unwrap_or("0");
    let place = object.get("id").map_or_else(|| format!("at pixel {:.12}, {:.12}", side("x"), side("y")), String::from);
    let name = object.get("name").map_or(String::new(), |name| format!(" \"{name}\""));
    format!("object {place}{name}")
}
