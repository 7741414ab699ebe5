//! A figure's SVG files, and the parts in them.

use glam::Vec2;

use crate::error::Fault;
use crate::format::{Reader, read_text};
use crate::palette::Palette;
use crate::sheet::{Sheet, Sprite};

/// In pixels. A thin stroke can spill over the first.
const MARGIN: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    /// Its top left and bottom right, in heights from the pivot.
    pub corners: [Vec2; 2],
}

pub(crate) struct Art {
    /// Paths and their text. A later file's part hides an earlier one's.
    files: Vec<(String, String)>,
    height: f32,
}

/// The art, parsed in one palette.
pub(crate) struct Painted {
    sheets: Vec<Sheet>,
    height: f32,
}

impl Art {
    pub fn read(paths: &[String], height: f32, reader: Reader) -> Result<Self, Fault> {
        let read = |path: &String| Ok((path.clone(), read_text(path, reader)?));
        Ok(Self { files: paths.iter().map(read).collect::<Result<_, Fault>>()?, height })
    }

    pub fn paint(&self, palette: &Palette) -> Result<Painted, Fault> {
        let parse = |(path, svg): &(String, String)| Sheet::new(svg, palette).map_err(|error| Fault::file(path, error));
        Ok(Painted { sheets: self.files.iter().map(parse).collect::<Result<_, _>>()?, height: self.height })
    }
}

impl Painted {
    fn sheet_with(&self, name: &str) -> Result<&Sheet, Fault> {
        let holds = |sheet: &&Sheet| sheet.0.node_by_id(name).is_some();
        self.sheets.iter().rfind(holds).ok_or_else(|| Fault::unknown("part", name))
    }

    pub fn part(&self, name: &str) -> Result<Part, Fault> {
        let corners = self.sheet_with(name)?.corners(name);
        let corners = corners.ok_or_else(|| Fault::invalid(name, "to be a group with something to draw"))?;
        Ok(Part { name: name.into(), corners: corners.map(|corner| corner * Vec2::new(1.0, -1.0) / self.height) })
    }

    pub fn rasterise(&self, part: &Part, pixels_per_height: f32) -> Result<Sprite, Fault> {
        let sprite = self.sheet_with(&part.name)?.cut_out(&part.name, pixels_per_height / self.height, MARGIN);
        sprite.ok_or_else(|| Fault::invalid(&part.name, "a size from 1 to 8192 pixels"))
    }
}
