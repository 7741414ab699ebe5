//! The drawings of landmarks, baked like a layer of scenery at the size of their boxes.

use super::scenery::LayerImage;
use super::{ArtCache, SceneryLayer, load_sheet};
use crate::Palette;
use labrys_core::level::Landmark;
use labrys_figures::Sheet;
use std::sync::Arc;

/// Each drawing's name and its pixels to a unit, and what was baked from it.
pub type LandmarkCache = Vec<((String, u32), Option<Arc<SceneryLayer>>)>;

impl ArtCache {
    /// `None` if there is no such drawing.
    pub fn landmark(&mut self, landmark: &Landmark, palette: &Palette, density: u32) -> Option<Arc<SceneryLayer>> {
        let known = self.baked.landmarks.iter().find(|((name, size), _)| (name, *size) == (&landmark.name, density));
        if let Some((_, layer)) = known {
            return layer.clone();
        }
        // The name may come from a stranger's recording, so it must be one of ours before it is part of a path.
        let sheet = Landmark::new(&landmark.name, landmark.area)
            .and_then(|landmark| load_sheet(&landmark.file(), &palette.landmark()));
        let image = sheet.ok().and_then(|Sheet(tree)| LayerImage::new(&tree, density as f32));
        let layer = image.map(|image| Arc::new(image.store(&mut self.atlas)));
        self.baked.landmarks.push(((landmark.name.clone(), density), layer.clone()));
        layer
    }
}
