//! The picture of Labrys: a pure function from a [`View`] to a list of quads cut from one [`Atlas`].
//!
//! A window draws a [`Picture`] in a few batches. It clears to [`Picture::clear`], uploads the atlas whenever
//! [`Atlas::revision`] has changed, and draws the quads in order with linear filtering and *premultiplied* blending,
//! with no conversion from or to sRGB. [`Painter::render`] does the same on the CPU.
//!
//! Screen positions are physical pixels from the top left corner, with y down.

mod area;
mod art;
mod canvas;
mod colour;
mod hud;
mod menu;
mod motif;
mod painter;
mod palette;
mod picture;
mod raster;
mod scene;
mod view;
mod viewport;

use area::Area;
use canvas::{Align, Canvas, Style};
use motif::Motif;
use palette::Palette;
use scene::Moment;
use viewport::Viewport;

pub use art::Atlas;
pub use colour::Colour;
pub use menu::{Award, Card, Frieze, Hint, Layout, Medal, Menu, Row, Shard, Stat, Value};
pub use painter::{Painter, PictureError};
pub use picture::{DrawMode, Hit, Picture, Quad, Size, Target};
pub use resvg::tiny_skia::Pixmap;
pub use view::{Comfort, Hud, Keys, Message, Scene, View, clock_text};
