//! The world from the side, in characters.

mod projection;
mod viewport;

use super::Page;
use super::page::below;
use super::theme::{self, BAD, GHOST, GOOD, KEY, NOTE, PLAIN, STRONG, WARNING};
use crate::control::mouse::Target;
use crate::model::lanes::Phase;
use crate::model::roster::nearness;
use crate::model::search::SearchMarks;
use crate::model::state::{State, View};
use labrys_core::config::{PickupKind, ProjectileKind};
use labrys_core::level::{Block, BlockKind};
use labrys_core::search::Trace;
use labrys_core::world::{Actor, Enemy, Facing};
use labrys_core::{Name, PLAYER, Rect as Area, Vec2, World};
use projection::Projection;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use viewport::Viewport;

/// Only this many enemies get a label and a radius, or a crowd would hide the map.
const MOST_LABELLED: usize = 6;
const LEGEND: &str = "@ you · X charge target · ^ hazard · S H K G pickups · : ghost";
const SEARCH_LEGEND: &str = "∙ searched · + nearest try · † simulated death · ! finding · esc clears";

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    if area.is_empty() {
        return;
    }
    let frame = &state.session.frame;
    let world = &*frame.world;
    let zoom = if state.view == View::Map { state.map_zoom } else { 0 };
    let selected = state.session.selected().and_then(|name| world.actor(name));
    let mut projection = Projection::new(world, world.actor(PLAYER.into()), zoom, state.map_bottom, below(area, 1));
    let searched = state.search.as_ref().filter(|marks| marks.escape.is_none());
    let mut note = if searched.is_some() { SEARCH_LEGEND } else { LEGEND }.into();
    if let Some(actor) = selected.filter(|actor| !projection.seen().overlaps(actor.body.rect())) {
        projection = Projection::new(world, selected, zoom, state.map_bottom, below(area, 1));
        note = format!("following {} · esc lets go", actor.name);
    }
    state.map_bottom = projection.seen().min.y;
    page.panel("map", &note, area);
    let is_selected = |enemy: &Enemy| selected.is_some_and(|actor| actor.name == enemy.actor.name);
    let mut view = Viewport { projection, buffer: page.buffer };

    let seen = view.projection.seen();
    let mut enemies: Vec<&Enemy> =
        world.enemies.iter().filter(|enemy| enemy.actor.body.rect().overlaps(seen)).collect();
    enemies.sort_by_cached_key(|enemy| (!is_selected(enemy), nearness(world, enemy)));
    let labelled = || enemies.iter().take(MOST_LABELLED).filter(|enemy| enemy.actor.alive());
    for enemy in labelled() {
        let radius = world.kind_of(enemy).charge.as_ref().map(|charge| charge.aggro_radius.get());
        radius.into_iter().for_each(|radius| view.ring(enemy.actor.body.at, radius, ('·', WARNING.dim())));
    }
    draw_terrain(world, &mut view);
    searched.into_iter().for_each(|marks| draw_search(marks, &mut view));
    for actor in frame.ghost.iter().flat_map(|ghost| ghost.world.actors()).filter(|actor| actor.alive()) {
        view.fill(actor.body.rect(), (':', GHOST));
    }
    let mut places = Vec::new();
    for enemy in enemies.iter().rev() {
        places.push((
            draw_actor(&enemy.actor, initial(enemy.actor.name), enemy_style(enemy), &mut view),
            enemy.actor.name,
        ));
    }
    let mut labels = Vec::new();
    labelled().for_each(|enemy| view.label(enemy.actor.body.rect(), label(enemy, is_selected(enemy)), &mut labels));
    if let Some(player) = &world.player {
        if let Some(blade) = player.blade(world.config.player()) {
            view.fill(blade, ('/', STRONG));
        }
        places.push((draw_actor(&player.actor, '@', KEY, &mut view), player.actor.name));
    }
    draw_threats(world, &mut view);
    places.into_iter().for_each(|(area, name)| page.mark(area, Target::Actor(name)));
}

fn draw_terrain(world: &World, view: &mut Viewport) {
    let standing =
        world.terrain.within(view.projection.seen()).filter(|&(id, _)| world.terrain.cleared_at(id).is_none());
    // Walls go on top of the zones that reach into them.
    let (walls, zones): (Vec<&Block>, Vec<_>) =
        standing.map(|(_, block)| block).partition(|block| block.kind.is_floor());
    for block in zones.into_iter().chain(walls) {
        let look = match block.kind {
            BlockKind::Solid => ('▓', NOTE),
            BlockKind::Platform => ('▔', PLAIN),
            BlockKind::Cracked => ('%', WARNING),
            BlockKind::Urn => ('U', WARNING),
            BlockKind::Door => ('║', WARNING),
            BlockKind::Hazard => ('^', BAD),
            BlockKind::Slow => theme::phase(Phase::Slowed),
            BlockKind::Haste => theme::phase(Phase::Hastened),
            BlockKind::Checkpoint => ('¦', GOOD.dim()),
            BlockKind::Exit => ('E', GOOD),
            BlockKind::Secret => ('░', NOTE),
            BlockKind::Crumbling => ('┄', WARNING),
            BlockKind::Lift => ('═', PLAIN.light_blue()),
            BlockKind::Plate => ('_', WARNING.bold()),
            BlockKind::Column => ('I', WARNING),
            BlockKind::Bridge => ('=', WARNING),
        };
        let fill = if block.kind.is_floor() { Viewport::fill_floor } else { Viewport::fill };
        fill(view, block.area, look);
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.taken.is_none()) {
        let glyph = match pickup.kind {
            PickupKind::SprintRefill => 'S',
            PickupKind::Healing => 'H',
            PickupKind::Key => 'K',
            PickupKind::Horns | PickupKind::StormAxe => 'G',
        };
        view.fill(Area::standing(pickup.at, Vec2::ZERO), (glyph, GOOD.reversed()));
    }
}

fn draw_search(marks: &SearchMarks, view: &mut Viewport) {
    let Trace { visited, nearest } = &marks.trace;
    let layers = [
        (visited, ('∙', GOOD.dim())),
        (nearest, ('+', WARNING)),
        (&marks.deaths, ('†', BAD)),
        (&marks.findings, ('!', BAD.reversed())),
    ];
    for (feet, look) in layers {
        feet.iter().for_each(|&at| _ = view.fill(Area::standing(at, Vec2::ZERO), look));
    }
}

fn initial(name: Name) -> char {
    match name.chars().next() {
        Some(letter) if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase(),
        _ => '?',
    }
}

fn enemy_style(enemy: &Enemy) -> Style {
    threat(enemy).map_or(STRONG, |(phase, _)| theme::phase(phase).1.bold())
}

/// What it is doing that the player must mind, with the ticks left.
fn threat(enemy: &Enemy) -> Option<(Phase, labrys_core::Ticks)> {
    let attack = enemy.threat().and_then(|(_, phase, timer)| Some((Phase::of(phase)?, timer.left)));
    attack.or(enemy.stun.running().then_some((Phase::Stunned, enemy.stun.left)))
}

/// Fills its box, with an arrow for the way that it faces.
fn draw_actor(actor: &Actor, glyph: char, style: Style, view: &mut Viewport) -> Rect {
    if !actor.alive() {
        return view.fill(Area::standing(actor.body.at, Vec2::ZERO), ('x', NOTE));
    }
    let (glyph, style) = if actor.effects.frozen() { theme::phase(Phase::Frozen) } else { (glyph, style) };
    let cells = view.fill(actor.body.rect(), (glyph, style));
    if cells.width > 1 {
        let (x, arrow) = if actor.body.facing == Facing::Left { (cells.x, '<') } else { (cells.right() - 1, '>') };
        view.paint(Rect::new(x, cells.y, 1, 1), (arrow, style));
    }
    cells
}

fn label(enemy: &Enemy, selected: bool) -> Span<'static> {
    let activity = threat(enemy).map_or(String::new(), |(phase, left)| format!(" {} {left}", <&str>::from(phase)));
    let style = enemy_style(enemy).not_bold();
    theme::text(&format!("{}{activity}", enemy.actor.name), if selected { style.reversed() } else { style })
}

fn draw_threats(world: &World, view: &mut Viewport) {
    for target in world.enemies.iter().filter_map(|enemy| enemy.charge.target()) {
        view.fill_floor(Area::standing(target, Vec2::ZERO), ('X', BAD));
    }
    for projectile in &world.projectiles {
        let falls = matches!(projectile.flight, labrys_core::world::Flight::Falling { .. });
        let look = match projectile.kind {
            ProjectileKind::Arrow => (if projectile.velocity.x < 0.0 { '←' } else { '→' }, STRONG),
            ProjectileKind::Lightning => (if falls { '↓' } else { 'Z' }, theme::phase(Phase::Frozen).1.bold()),
            ProjectileKind::Boulder => ('O', STRONG),
            ProjectileKind::Gaze => ('o', GOOD.bold()),
            ProjectileKind::Wave => ('^', BAD),
            ProjectileKind::Fire => ('*', BAD),
        };
        // A bolt that is still above the map shows at its top edge, as a warning.
        let ceiling = if falls { view.projection.seen().max.y - 0.1 } else { f64::MAX };
        let rect = projectile.rect();
        view.fill(rect.moved(Vec2::Y * (ceiling - rect.max.y).min(0.0)), look);
    }
}
