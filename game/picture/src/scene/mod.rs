//! The world, painted from back to front.

mod actors;
pub mod backdrop;
mod blocks;
mod bosses;
mod camera;
mod columns;
mod contour;
mod culling;
mod deaths;
mod devices;
mod doors;
mod indicators;
mod lightning;
mod moment;
mod offscreen;
mod overlay;
mod particles;
mod projectiles;
mod river;
mod rubble;
mod speech;
pub mod terrain;
mod thread;
mod warnings;
mod zones;

pub use moment::Moment;

use crate::{Area, Canvas, Motif};
use actors::FigureCache;
use backdrop::{BackdropClip, Parallax};
use blocks::VisibleBlock;
use culling::VisibleEnemy;
use glam::Vec2;
use labrys_core::Clock;

/// Paints through the canvas's viewport, which must be the world's.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let (scene, view) = (moment.scene, canvas.view());
    let bounds = Area::from(moment.world.terrain.bounds());
    let blocks = blocks::near(moment, view);
    let rock = blocks::rock(moment, &blocks, view);
    let clip = BackdropClip::around(&rock, canvas.viewport);
    backdrop::draw(canvas, parallax(canvas, moment, bounds), &moment.world.level.landmarks, &clip);
    lightning::flash(canvas, moment, &clip);
    pit_shadow(canvas, bounds, &clip);

    blocks::draw_behind(canvas, moment, &blocks);
    warnings::draw(canvas, moment);
    bosses::draw(canvas, moment);
    zones::pickups(canvas, moment);
    terrain::draw(canvas, &rock);
    blocks::draw_owls(canvas, moment, &blocks);
    zones::signs(canvas, moment);
    speech::draw(canvas, moment);
    devices::warnings(canvas, moment);

    let visible = culling::enemies_in_view(moment, moment.world, view);
    draw_actors(canvas, moment, &visible, &blocks);
    for visible in visible.iter().filter(|visible| visible.enemy.actor.alive()) {
        indicators::enemy(canvas, moment, visible);
    }
    indicators::hero(canvas, moment);
    projectiles::draw(canvas, moment);
    particles::draw(canvas, moment);
    offscreen::draw(canvas, moment);

    if let Clock::Rewinding(back) = scene.clock {
        thread::draw(canvas, moment, back);
    }
    if scene.overlay {
        overlay::draw(canvas, moment, &visible);
    }
    overlay::selection(canvas, moment);
}

/// The actors, and the blocks in front of them.
fn draw_actors(canvas: &mut Canvas, moment: &Moment, visible: &[VisibleEnemy], blocks: &[VisibleBlock]) {
    let mut figures = FigureCache::preload(canvas, moment.world);
    moment.scene.compared.into_iter().for_each(|world| figures.ghosts(canvas, moment, world, true));
    moment.scene.ghost.into_iter().for_each(|world| figures.ghosts(canvas, moment, world, false));
    for visible in visible {
        indicators::trail(canvas, moment, &visible.enemy.actor, visible.area);
        figures.enemy(canvas, moment, visible);
    }
    if let Some(player) = &moment.world.player {
        indicators::trail(canvas, moment, &player.actor, moment.area(&player.actor.body));
    }
    indicators::axe(canvas, moment);
    // A dead hero is drawn in front of hazards, so that the player sees what killed him.
    if moment.world.player.as_ref().is_some_and(|player| player.actor.alive()) {
        figures.player(canvas, moment, visible);
        blocks::draw_in_front(canvas, moment, blocks);
    } else {
        blocks::draw_in_front(canvas, moment, blocks);
        figures.player(canvas, moment, visible);
    }
}

/// The scenery stands on the floor on which the level starts, and each level shows a different part of it.
fn parallax(canvas: &Canvas, moment: &Moment, bounds: Area) -> Parallax {
    let level = &moment.world.level;
    let start = level.start.as_vec2();
    let first_centre = canvas.viewport.fit(start + Vec2::Y * 3.2, bounds);
    let stretch = (moment::seed_of(&level.name) % 400) as f32;
    let centre = canvas.view().centre();
    Parallax {
        travelled: Vec2::new(centre.x + stretch, centre.y - first_centre.y),
        floor: (first_centre.y - start.y).max(3.8),
    }
}

/// Darkness at the bottom of the level, where a fall kills.
fn pit_shadow(canvas: &mut Canvas, bounds: Area, clip: &BackdropClip) {
    let (view, bottom) = (canvas.view(), bounds.min.y);
    let fade = canvas.sprite(Motif::Fade).inset(Vec2::splat(2.0));
    for (sprite, end) in [(fade, bottom + 2.0), (canvas.art.baked.solid, bottom.min(view.min.y))] {
        clip.stretch(canvas, sprite, canvas.viewport.snap(view.band(bottom, end)), canvas.palette.shade);
    }
}
