//! The debug overlay: boxes, ranges, names and tasks.

use super::culling::VisibleEnemy;
use crate::palette::GLAZE;
use crate::{Align, Area, Canvas, Colour, Moment, Motif, Style};
use glam::Vec2;
use labrys_core::world::{Enemy, Task};
use std::f32::consts::{PI, TAU};

// Colours that the art never uses, so that the overlay cannot be taken for the game.
const BOX: Colour = Colour::hex(0x35E08A);
const HARM: Colour = Colour::hex(0xFF4FD8);
const REACH: Colour = Colour::hex(0x3FA9FF);
const LINE: f32 = 0.035;
/// In a larger crowd, only the selected actor is labelled and has its ranges drawn.
const MAX_DETAILED: usize = 30;

pub fn draw(canvas: &mut Canvas, moment: &Moment, visible: &[VisibleEnemy]) {
    let world = moment.world;
    for &VisibleEnemy { enemy, area } in visible.iter().filter(|visible| visible.enemy.actor.alive()) {
        canvas.outline(area, BOX);
        if visible.len() <= MAX_DETAILED || moment.scene.selected == Some(enemy.actor.name) {
            ranges(canvas, moment, enemy, area.point(0.5, 0.0));
            let text = format!("{}  {}", enemy.actor.name, activity(enemy));
            label(canvas, &text, area.point(0.5, 1.0) + Vec2::Y * 0.3, BOX);
        }
    }
    for projectile in &world.projectiles {
        canvas.outline(projectile.rect().into(), HARM);
    }
    for pickup in world.pickups.iter().filter(|pickup| pickup.taken.is_none()) {
        canvas.outline(pickup.rect().into(), REACH);
    }
    if let Some(player) = &world.player {
        let (actor, area) = (&player.actor, moment.area(&player.actor.body));
        canvas.outline(area, BOX);
        player.blade(world.config.player()).into_iter().for_each(|blade| canvas.outline(blade.into(), HARM));
        let text = format!("{}  {:.2}, {:.2}", actor.name, actor.body.at.x, actor.body.at.y);
        label(canvas, &text, area.point(0.5, 0.0) - Vec2::Y * 0.35, BOX);
    }
}

/// Points at the selected actor from either side, whether or not the overlay is on.
pub fn selection(canvas: &mut Canvas, moment: &Moment) {
    let Some(actor) = moment.scene.selected.and_then(|name| moment.world.actor(name)) else { return };
    let area = moment.area(&actor.body).grown(0.5);
    for (x, turn) in [(0.0, 0.0), (1.0, PI)] {
        let pointer = Motif::Pointer.at(area.point(x, 0.5)).turned(turn);
        canvas.stamp(pointer.sized(1.6).tinted(GLAZE));
        canvas.stamp(pointer.sized(1.1).tinted(BOX));
    }
}

/// Such as `charge: windup 42`.
fn activity(enemy: &Enemy) -> String {
    match enemy.task.map(|task| (task, enemy.phase(task))) {
        _ if enemy.stun.running() => format!("stunned {}", enemy.stun.left),
        Some((task, (phase, timer))) if Task::attacks().any(|attack| attack == task) => {
            format!("{}: {} {}", task.name(), <&str>::from(phase), timer.left)
        }
        task => task.map_or("no task", |(task, _)| task.name()).into(),
    }
}

fn ranges(canvas: &mut Canvas, moment: &Moment, enemy: &Enemy, feet: Vec2) {
    let kind = moment.world.kind_of(enemy);
    let radii = [
        ("aggro", kind.charge.as_ref().map(|charge| charge.aggro_radius), HARM),
        ("melee", kind.melee.as_ref().map(|melee| melee.range), BOX),
        ("ranged", kind.ranged.as_ref().map(|ranged| ranged.range), REACH),
    ];
    for (name, radius, colour) in radii {
        let Some(radius) = radius.map(|radius| radius.get() as f32) else { continue };
        canvas.arc(feet, radius, 1.0, LINE, colour);
        let direction = Vec2::from_angle(TAU * 0.06) * Vec2::new(enemy.actor.body.facing.sign() as f32, 1.0);
        label(canvas, &format!("{name} {radius}"), feet + direction * radius, colour);
    }
    if let Some(target) = enemy.charge.target().map(|target| target.as_vec2()) {
        canvas.line(feet, target, LINE, HARM);
        canvas.stamp(Motif::Star.at(target).tinted(HARM));
    }
}

fn label(canvas: &mut Canvas, text: &str, at: Vec2, colour: Colour) {
    let style = Style::SMALL.aligned(Align::Centre).coloured(colour);
    let width = canvas.measure(text, style);
    canvas.fill(Area::around(at, width + 0.2, 0.46), GLAZE.faded(0.94));
    canvas.write(text, at, style);
}
