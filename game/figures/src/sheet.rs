//! An SVG file in one palette, from which sprites are cut. Each is a group with an id, whose origin is its pivot.

use glam::Vec2;
use labrys_core::Refusal;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, Node, Options, Resolvers, Tree};

use crate::inks::Inks;

const LARGEST_SPRITE: f32 = 8192.0;

pub struct Sheet(pub Tree);

pub struct Sprite {
    /// Premultiplied by alpha, top row first.
    pub pixmap: Pixmap,
    /// From its pivot to its top left corner, in pixels with y down.
    pub offset: Vec2,
}

impl Sheet {
    pub fn new(svg: &str, inks: &Inks) -> Result<Self, Refusal> {
        let mut resolvers = Resolvers::default();
        // The file may be a stranger's, so an `<image>` in it opens no other.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        Tree::from_str(&inks.recolour(svg), &Options::default(), &resolvers).map(Self).map_err(Refusal::new)
    }

    /// The top left and bottom right corners of a group, from its pivot. `None` if there is none, or it is blank.
    pub(crate) fn corners(&self, id: &str) -> Option<[Vec2; 2]> {
        corners(self.group(id)?.1)
    }

    /// A group, at `zoom` pixels to a unit of the file, with `margin` clear pixels round it so that filtering fades its
    /// edge out. `None` also if no texture could have that size.
    pub fn cut_out(&self, id: &str, zoom: f32, margin: f32) -> Option<Sprite> {
        let (node, group) = self.group(id)?;
        let [first, last] = corners(group)?;
        let offset = (first * zoom).floor() - margin;
        let size = (last * zoom).ceil() + margin - offset;
        let fits = zoom > 0.0 && size.max_element() <= LARGEST_SPRITE;
        let mut pixmap = fits.then(|| Pixmap::new(size.x as u32, size.y as u32))??;

        // resvg would place the group as it lies in the file and then crop to it. Both are undone here.
        let crop = node.abs_layer_bounding_box()?;
        let placing = Transform::from_row(zoom, 0.0, 0.0, zoom, -offset.x, -offset.y)
            .pre_concat(group.transform().invert()?)
            .pre_translate(crop.x(), crop.y());
        resvg::render_node(node, placing, &mut pixmap.as_mut())?;
        Some(Sprite { pixmap, offset })
    }

    fn group(&self, id: &str) -> Option<(&Node, &Group)> {
        let node @ Node::Group(group) = self.0.node_by_id(id)? else { return None };
        Some((node, group))
    }
}

fn corners(group: &Group) -> Option<[Vec2; 2]> {
    let area = group.layer_bounding_box()?;
    Some([Vec2::new(area.left(), area.top()), Vec2::new(area.right(), area.bottom())])
}
