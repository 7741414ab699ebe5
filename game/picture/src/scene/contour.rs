//! Keeps the hero in sight against a monster or a column of his own colours: he gets a pale contour, and the monster is dimmed.

use super::culling::VisibleEnemy;
use crate::canvas::{BakedFigure, Tint};
use crate::palette::GLAZE;
use crate::{Area, Canvas, Colour, Moment};
use glam::Vec2;
use labrys_core::level::BlockKind;
use labrys_figures::Motion;
use std::f32::consts::TAU;

/// Each band's distance from the figure, in units, and its colour, outermost first. The dark ones show on pale art.
const BANDS: [(f32, Colour); 3] = [(0.135, GLAZE), (0.1, Colour::hex(0xFFF6E0)), (0.012, GLAZE)];
/// A band is made of this many shifted silhouettes.
const COPIES: u32 = 12;
/// The gap between two boxes at which their figures begin to touch.
const TOUCHING: f32 = 0.5;
/// How far a monster behind the hero is mixed with the colour of the ground.
const DIMMING: f32 = 0.27;

/// How much a living enemy is behind the living hero, from 0 to 1. It rises gradually, so that nothing flickers.
pub fn overlap(moment: &Moment, VisibleEnemy { enemy, area }: &VisibleEnemy) -> f32 {
    let hero = moment.world.player.as_ref().filter(|player| player.actor.alive() && enemy.actor.alive());
    hero.map_or(0.0, |hero| (1.0 - gap(moment.area(&hero.actor.body), *area) / TOUCHING).clamp(0.0, 1.0))
}

/// The same for the columns that stand behind a box, which have the colours of a figure too.
pub fn column_overlap(moment: &Moment, hero: Area) -> f32 {
    let near = moment.world.terrain.within(hero.into());
    let standing =
        near.filter(|&(id, block)| block.kind == BlockKind::Column && moment.world.terrain.cleared_at(id).is_none());
    standing.map(|(_, block)| (-gap(hero, block.area.into()) / TOUCHING).clamp(0.0, 1.0)).fold(0.0, f32::max)
}

fn gap(one: Area, other: Area) -> f32 {
    (one.min - other.max).max(other.min - one.max).max_element()
}

/// The tint of an enemy with this overlap.
pub fn dimming(canvas: &Canvas, overlap: f32) -> Tint {
    Tint::Over(canvas.palette.ground.faded(DIMMING * overlap))
}

/// Draws the contour. The figure itself goes over it.
pub fn draw(canvas: &mut Canvas, baked: &BakedFigure, motion: &Motion, feet: Vec2, facing: f32, overlap: f32) {
    let parts: Vec<_> = baked.figure.pose(motion).collect();
    for (distance, colour) in BANDS.into_iter().filter(|_| overlap > 0.0) {
        for copy in 0..COPIES {
            let shift = Vec2::from_angle(TAU * copy as f32 / COPIES as f32) * distance * overlap;
            canvas.parts(baked, parts.iter().copied(), feet + shift, facing, Tint::Silhouette(colour));
        }
    }
}
