//! A figure's SVG files. A part is a group with an id, and its pivot is that group's origin.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, Node, Options, Resolvers, Tree};

use crate::error::Fault;
use crate::format::Reader;
use crate::geometry::Bounds;
use crate::palette::Palette;

/// Clear pixels round a sprite, so that filtering fades its edge out.
const MARGIN: f32 = 2.0;
const LARGEST_SPRITE: f32 = 8192.0;

#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    /// In heights from the pivot.
    pub bounds: Bounds,
}

/// A part in pixels, premultiplied by alpha, top row first.
pub struct Sprite {
    pub pixmap: Pixmap,
    /// The quad that the whole pixmap covers, in heights from the pivot.
    pub bounds: Bounds,
}

pub(crate) struct Art {
    /// Paths and their text. A later file's part hides an earlier one's.
    files: Vec<(String, String)>,
    height: f32,
}

/// The art, parsed in one palette.
pub(crate) struct Painted {
    trees: Vec<Tree>,
    height: f32,
}

impl Art {
    pub fn read(paths: &[String], height: f32, reader: Reader) -> Result<Self, Fault> {
        let read = |path: &String| Ok((path.clone(), reader(path).ok_or_else(|| Fault::Unreadable(path.clone()))?));
        Ok(Self { files: paths.iter().map(read).collect::<Result<_, Fault>>()?, height })
    }

    pub fn paint(&self, palette: &Palette) -> Result<Painted, Fault> {
        let parse = |(path, svg): &(String, String)| {
            Tree::from_str(&palette.recolour(svg), &Options::default(), &Resolvers::default())
                .map_err(|error| Fault::Svg { path: path.clone(), error })
        };
        Ok(Painted { trees: self.files.iter().map(parse).collect::<Result<_, _>>()?, height: self.height })
    }
}

impl Painted {
    fn find(&self, name: &str) -> Result<(&Node, &Group), Fault> {
        match self.trees.iter().rev().find_map(|tree| tree.node_by_id(name)) {
            Some(node @ Node::Group(group)) => Ok((node, group)),
            _ => Err(Fault::unknown("part", name)),
        }
    }

    pub fn part(&self, name: &str) -> Result<Part, Fault> {
        let area = self.find(name)?.1.layer_bounding_box().ok_or_else(|| blank(name))?;
        let [left, right, bottom, top] =
            [area.left(), area.right(), -area.bottom(), -area.top()].map(|length| length / self.height);
        Ok(Part { name: name.into(), bounds: Bounds { left, right, bottom, top } })
    }

    pub fn rasterise(&self, part: &Part, pixels_per_height: f32) -> Result<Sprite, Fault> {
        let (node, group) = self.find(&part.name)?;
        let [left, bottom] =
            [part.bounds.left, part.bounds.bottom].map(|edge| (edge * pixels_per_height).floor() - MARGIN);
        let [right, top] = [part.bounds.right, part.bounds.top].map(|edge| (edge * pixels_per_height).ceil() + MARGIN);
        let fits = pixels_per_height > 0.0 && (right - left).max(top - bottom) <= LARGEST_SPRITE;
        let mut pixmap = (fits.then(|| Pixmap::new((right - left) as u32, (top - bottom) as u32)).flatten())
            .ok_or_else(|| Fault::invalid(&part.name, "a size from 1 to 8192 pixels"))?;

        // resvg would place the group as it lies in the file and then crop to it. Both are undone here.
        let (unplace, crop) =
            (group.transform().invert().zip(node.abs_layer_bounding_box())).ok_or_else(|| blank(&part.name))?;
        let scale = pixels_per_height / self.height;
        let to_pixels = Transform::from_row(scale, 0.0, 0.0, scale, -left, top);
        resvg::render_node(node, to_pixels.pre_concat(unplace).pre_translate(crop.x(), crop.y()), &mut pixmap.as_mut());

        let [left, right, bottom, top] = [left, right, bottom, top].map(|edge| edge / pixels_per_height);
        Ok(Sprite { pixmap, bounds: Bounds { left, right, bottom, top } })
    }
}

fn blank(part: &str) -> Fault {
    Fault::invalid(part, "something to draw")
}
