//! The world, painted from back to front.

mod actors;
pub mod backdrop;
mod blocks;
mod camera;
mod crowd;
mod lightning;
mod moment;
mod overlay;
mod particles;
mod piece;
mod projectiles;
mod tells;
pub mod terrain;
mod thread;
mod warnings;
mod zones;

pub use moment::Moment;

use crate::area::Area;
use crate::canvas::Canvas;
use crate::motif::Motif;
use actors::Cast;
use backdrop::{Air, Outlook};
use glam::Vec2;
use labrys_core::runner::Clock;

/// Paints through the canvas's lens, which is the world's.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let (scene, view) = (moment.scene, canvas.view());
    let bounds = Area::from(moment.world.terrain.bounds());
    let pieces = piece::near(moment, view);
    let rock = blocks::rock(moment, &pieces, view);
    let air = Air::around(&rock, canvas.lens);
    backdrop::draw(canvas, outlook(canvas, moment, bounds), &air);
    lightning::flash(canvas, moment, &air);
    abyss(canvas, bounds, &air);

    blocks::draw_behind(canvas, moment, &pieces);
    warnings::draw(canvas, moment);
    zones::pickups(canvas, moment);
    terrain::draw(canvas, &rock);
    blocks::draw_owls(canvas, moment, &pieces);
    zones::signs(canvas, moment);

    let seen = crowd::enemies_in_view(moment, moment.world, view);
    draw_actors(canvas, moment, &seen, &pieces);
    for seen in seen.iter().filter(|seen| seen.enemy.actor.alive()) {
        tells::enemy(canvas, moment, seen);
    }
    projectiles::draw(canvas, moment);
    particles::draw(canvas, moment);

    if let Clock::Rewinding(back) = scene.clock {
        thread::draw(canvas, moment, back);
    }
    if scene.overlay {
        overlay::draw(canvas, moment, &seen);
    }
    overlay::selection(canvas, moment);
}

/// The actors, and what they wade through.
fn draw_actors(canvas: &mut Canvas, moment: &Moment, seen: &[crowd::Seen], pieces: &[piece::Piece]) {
    let mut cast = Cast::gather(canvas, moment.world);
    moment.scene.compared.into_iter().for_each(|world| cast.ghosts(canvas, moment, world, true));
    moment.scene.rival.into_iter().for_each(|world| cast.ghosts(canvas, moment, world, false));
    for seen in seen {
        tells::wake(canvas, moment, &seen.enemy.actor, seen.area);
        cast.enemy(canvas, moment, seen);
    }
    if let Some(player) = &moment.world.player {
        tells::wake(canvas, moment, &player.actor, moment.area(&player.actor.body));
    }
    tells::axe(canvas, moment);
    // A pit of fire would hide a fallen hero, and with him the cause of his fall.
    if moment.world.player.as_ref().is_some_and(|player| player.actor.alive()) {
        cast.player(canvas, moment);
        blocks::draw_in_front(canvas, moment, pieces);
    } else {
        blocks::draw_in_front(canvas, moment, pieces);
        cast.player(canvas, moment);
    }
}

/// The scenery stands on the floor on which the level starts, and each level meets a different stretch of it.
fn outlook(canvas: &Canvas, moment: &Moment, bounds: Area) -> Outlook {
    let level = &moment.world.level;
    let start = level.start.as_vec2();
    let first_centre = canvas.lens.fit(start + Vec2::Y * 3.2, bounds);
    let stretch = (moment::seed_of(&level.name) % 400) as f32;
    let centre = canvas.view().centre();
    Outlook {
        travelled: Vec2::new(centre.x + stretch, centre.y - first_centre.y),
        floor: (first_centre.y - start.y).max(3.8),
    }
}

/// Darkness at the bottom of the level, where a fall kills.
fn abyss(canvas: &mut Canvas, bounds: Area, air: &Air) {
    let (view, bottom) = (canvas.view(), bounds.min.y);
    let fade = canvas.sprite(Motif::Fade).inset(Vec2::splat(2.0));
    for (sprite, end) in [(fade, bottom + 2.0), (canvas.studio.baked.solid, bottom.min(view.min.y))] {
        air.spread(canvas, sprite, canvas.lens.snap(view.band(bottom, end)), canvas.palette.shade);
    }
}
