//! Large drawings behind the terrain. The rules never read them.

use crate::{Rect, Refusal, text};
use serde::{Deserialize, Serialize};

const FOLDER: &str = "scenery/landmarks";

/// A drawing that stands on the bottom edge of a box, as large as fits in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Landmark {
    /// The drawing's name. One that this release lacks is left out of the picture.
    pub name: String,
    /// Its box.
    pub area: Rect,
}

impl Landmark {
    /// How many a level may have. The game keeps them all in its texture.
    pub const LIMIT: usize = 8;

    /// The landmark with the drawing that `name` means, in any letter case.
    pub fn new(name: &str, area: Rect) -> Result<Self, Refusal> {
        let files = labrys_assets::list(FOLDER);
        let names = files.iter().filter_map(|file| file.rsplit('/').next()?.strip_suffix(".svg"));
        Ok(Self { name: text::choose("landmark", name, names)?.into(), area })
    }

    /// The path of its drawing in the assets.
    pub fn file(&self) -> String {
        format!("{FOLDER}/{}.svg", self.name)
    }
}
