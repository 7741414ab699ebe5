//! An SVG file of the game's art. A hundred of its units make one unit of the world.

use crate::PictureError;
use glam::Vec2;
use labrys_figures::Palette as Inks;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Resolvers, Tree};

pub const UNIT: f32 = 100.0;
/// Clear pixels round a shape, so that filtering fades its edge out.
const MARGIN: f32 = 1.0;

pub struct Drawing {
    path: String,
    text: String,
}

impl Drawing {
    pub fn read(path: &str) -> Result<Self, PictureError> {
        let text = labrys_assets::read(path).and_then(|bytes| String::from_utf8(bytes.into_owned()).ok());
        Ok(Self { path: path.into(), text: text.ok_or_else(|| PictureError::Missing(path.into()))? })
    }

    /// The drawing with these inks in place of the five that it is drawn in.
    pub fn inked(&self, inks: &Inks) -> Result<Tree, PictureError> {
        let codes = |inks: &Inks| {
            [inks.glaze, inks.clay, inks.cream, inks.wine, inks.gold].map(|[r, g, b]| format!("#{r:02X}{g:02X}{b:02X}"))
        };
        let swaps = codes(&Inks::BLACK_FIGURE).into_iter().zip(codes(inks)).filter(|(drawn, wanted)| drawn != wanted);
        let rules = swaps
            .map(|(drawn, wanted)| format!("[fill='{drawn}']{{fill:{wanted}}} [stroke='{drawn}']{{stroke:{wanted}}} "));
        let options = Options { style_sheet: Some(rules.collect()), ..Options::default() };
        Tree::from_str(&self.text, &options, &Resolvers::default())
            .map_err(|error| PictureError::Svg { path: self.path.clone(), error })
    }
}

/// The group with this id at `scale` pixels to a unit, and the way from the group's origin to the top left pixel.
pub fn cut_out(tree: &Tree, id: &str, scale: f32) -> Option<(Pixmap, Vec2)> {
    let node @ Node::Group(group) = tree.node_by_id(id)? else { return None };
    let (bounds, on_sheet, zoom) = (group.layer_bounding_box()?, node.abs_layer_bounding_box()?, scale / UNIT);
    let offset = (Vec2::new(bounds.left(), bounds.top()) * zoom).floor() - MARGIN;
    let size = (Vec2::new(bounds.right(), bounds.bottom()) * zoom).ceil() + MARGIN - offset;
    let mut image = Pixmap::new(size.x as u32, size.y as u32)?;
    let placing = Transform::from_row(zoom, 0.0, 0.0, zoom, -offset.x, -offset.y)
        .pre_concat(group.transform().invert()?)
        .pre_translate(on_sheet.x(), on_sheet.y());
    resvg::render_node(node, placing, &mut image.as_mut())?;
    Some((image, offset))
}
