//! The vase that the secrets are shards of, beside the story that it tells.

use super::Page;
use super::rows::ROW;
use crate::art::Illustration;
use crate::canvas::Tint;
use crate::palette::{ASH, CLAY, CREAM, GLAZE, GOLD, SOOT, WINE};
use crate::{Align, Area, Colour, Hit, Motif, Shard, Style};
use glam::Vec2;
use labrys_core::world::Stance;
use labrys_figures::{Inks, Motion, Phase};

const FILE: &str = "story/vase.svg";
const SIZE: f32 = 1.0;
/// The height of a shard's line.
const LINE: f32 = 0.78;

impl Page<'_, '_> {
    pub fn vase(&mut self, shards: &[Shard]) {
        let panel = Area::around(self.centre(), 23.4, 13.4);
        self.canvas.plate(panel, 1.0);
        self.pieced_vase(shards, panel.point(0.0, 0.5) + Vec2::X * 4.7);

        let text = Area::between(panel.min + Vec2::new(9.3, 2.5), panel.max - 0.45);
        self.heading(text.point(0.5, 0.0) - Vec2::Y * 1.5, text.size().x);
        let caption = Style::SMALL.aligned(Align::Centre).coloured(CLAY).within(text.size().x);
        self.canvas.write(&self.menu.caption, text.point(0.5, 0.0) - Vec2::Y * 0.55, caption);
        for (item, shard) in shards.iter().enumerate() {
            let top = text.min.y + item as f32 * LINE;
            let line = text.band(top, top + LINE);
            self.target(line, Hit::Item(item));
            if item == self.menu.selected {
                self.canvas.fill(line.grown(-0.04), WINE);
            }
            let start = line.point(0.0, 0.5) + Vec2::X * 0.45;
            let tint = Colour::WHITE.faded(if shard.found { 1.0 } else { 0.16 });
            self.canvas.illustrate(Illustration::icon("shard"), start, 0.6, tint);
            let colour = if shard.found { CREAM } else { ASH.mixed(CREAM, 0.3) };
            let style = Style { height: 0.27, ..Style::BODY }.coloured(colour).within(line.size().x - 1.0);
            self.canvas.write(&shard.text, start + Vec2::X * 0.5, style);
        }
        for (index, row) in self.menu.rows.iter().enumerate() {
            self.row(
                Area::around(text.point(0.5, 1.0) - Vec2::Y * ROW / 2.0, 7.0, ROW),
                row,
                shards.len() + index,
                true,
            );
        }
    }

    /// Draws the whole vase, and masks the shards that are missing.
    fn pieced_vase(&mut self, shards: &[Shard], centre: Vec2) {
        let whole = shards.iter().all(|shard| shard.found);
        self.canvas
            .stamp(Motif::Glow.at(centre).stretched(9.0, 12.0).tinted(if whole { GOLD } else { WINE }.faded(0.5)));
        self.canvas.illustrate(Illustration::new(FILE, "vase"), centre, SIZE, Colour::WHITE);
        self.kneeling_asterion(centre + Vec2::new(2.0, 2.12) * SIZE);
        let mut overlay = |part: &str, index: usize, colour: Colour| {
            self.canvas.illustrate(Illustration::new(FILE, format!("{part}{}", index + 1)), centre, SIZE, colour);
        };
        let missing = shards.iter().enumerate().filter(|(_, shard)| !shard.found);
        missing.clone().for_each(|(index, _)| overlay("shard", index, SOOT.mixed(GLAZE, 0.55)));
        missing.for_each(|(index, _)| overlay("crack", index, ASH));
        if self.menu.selected < shards.len() {
            overlay("crack", self.menu.selected, GOLD.mixed(CREAM, 0.5));
        }
    }

    /// He is drawn from his rig, without his axe, at the moment of his fall when he is on his knees.
    fn kneeling_asterion(&mut self, feet: Vec2) {
        const HEIGHT: f32 = 3.3 * SIZE;
        let Some(baked) = self.canvas.bake_figure("asterion", HEIGHT, &Inks::BLACK_FIGURE) else { return };
        let kneeling = Motion::new(Phase { stance: Stance::Dead, age: 15.0, length: None }, HEIGHT);
        let parts = baked.figure.pose(&kneeling).filter(|placed| baked.figure.parts()[placed.part].name != "weapon");
        self.canvas.parts(&baked, parts, feet, -1.0, Tint::None);
    }
}
