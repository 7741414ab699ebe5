//! An SVG file of the game's art. A hundred of its units make one unit of the world.

use crate::PictureError;
use labrys_core::text;
use labrys_figures::{Palette as Inks, Sheet};

pub const UNIT: f32 = 100.0;
/// Clear pixels round a motif or a letter.
pub const MARGIN: f32 = 1.0;

/// The file with these inks in place of those that it is drawn in.
pub fn inked(path: &str, inks: &Inks) -> Result<Sheet, PictureError> {
    let bytes = labrys_assets::read(path).ok_or_else(|| PictureError::Missing(path.into()))?;
    let sheet = text::decode(&bytes).and_then(|svg| Sheet::new(&svg, inks).map_err(labrys_core::Refusal::new));
    Ok(sheet.map_err(|refusal| refusal.in_file(path))?)
}
