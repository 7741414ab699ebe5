//! The player's way through a level: pickups, checkpoints, secrets, the exit, respawning and the camera.

use super::{Stage, aftermath, ground, placing};
use crate::config::PickupKind;
use crate::geometry::first_contact;
use crate::level::BlockKind;
use crate::world::{Body, Camera, Checkpoint, Enemy, Happening, Pickup, Player, Progress, Roster, Seam};
use crate::{Button, Buttons, Vec2, World};

/// Ticks after a death in which jump does nothing, so that the death can be seen.
const MOURNING: u32 = 45;
/// The share of its gap that the camera closes in a tick.
const CAMERA_EASE: f64 = 0.07;
/// From the hero's feet to the centre of the view, when they face right.
const CAMERA_LEAD: Vec2 = Vec2::new(1.5, 2.5);
/// How far a jump rises before the camera follows.
const CAMERA_SLACK: f64 = 3.5;

pub(super) fn advance(player: &mut Player, pickups: &mut Roster<Pickup>, progress: &mut Progress, stage: &mut Stage) {
    if progress.completed.is_some() {
        return;
    }
    progress.clock.0 += 1;
    if !player.actor.alive() {
        return;
    }
    let (start, by) = player.actor.body.path();
    for pickup in pickups.iter_mut() {
        if pickup.taken.is_none() && first_contact(start, by, pickup.rect()).is_some() {
            offer(pickup, player, stage);
        }
    }

    if player.actor.body.grounded && !player.actor.burning.running() {
        player.footing = player.actor.body.at;
    }
    let (actor, body) = (&player.actor, &player.actor.body);
    let marks = |kind| matches!(kind, BlockKind::Checkpoint | BlockKind::Secret | BlockKind::Exit);
    let entered =
        stage.terrain.around(&body.nearby).filter(|(_, block)| marks(block.kind) && ground::crossed(body, block));
    for (id, block) in entered.map(|(id, block)| (id, *block)).collect::<smallvec::SmallVec<[_; 2]>>() {
        match block.kind {
            BlockKind::Checkpoint if progress.checkpoint.block != Some(id) => {
                let at = placing::safe_ground(block.area, player, stage.terrain).unwrap_or(progress.checkpoint.at);
                let (gauge, tick) = (player.sprint.gauge, stage.tick);
                progress.checkpoint = Checkpoint { block: Some(id), at, gauge, reached: tick, tick };
                stage.emit_at(actor.name, at, Happening::CheckpointReached);
            }
            BlockKind::Checkpoint if !start.overlaps(block.area) => {
                (progress.checkpoint.gauge, progress.checkpoint.tick) = (player.sprint.gauge, stage.tick);
            }
            BlockKind::Secret => {
                progress.secrets += 1;
                stage.clear(id, actor.name, Happening::SecretFound);
            }
            BlockKind::Exit if progress.completed.is_none() => {
                progress.completed = Some(stage.tick);
                stage.emit(actor, Happening::LevelComplete);
            }
            _ => {}
        }
    }
}

fn offer(pickup: &mut Pickup, player: &mut Player, stage: &mut Stage) {
    let config = stage.config.player();
    let (health, full) = (&mut player.actor.health, config.health.get());
    match pickup.kind {
        PickupKind::SprintRefill => player.sprint.gauge = config.sprint.max.get(),
        PickupKind::Healing if *health >= full => return,
        PickupKind::Healing => *health = (*health + config.healing.get()).min(full),
        PickupKind::Key => {}
    }
    pickup.taken = Some(stage.tick);
    stage.emit_at(player.actor.name, pickup.at, Happening::PickedUp { pickup: pickup.kind, name: pickup.name });
}

pub(super) fn respawn_if_asked(world: &mut World, buttons: Buttons) {
    let Some(player) = &mut world.player else { return };
    let mourned = player.actor.died.is_some_and(|died| world.tick - died >= MOURNING);
    if mourned && buttons.without(player.held).has(Button::Jump) {
        player.held = buttons;
        respawn(world);
    }
}

/// Takes the world back to how the last checkpoint left it, with the living enemies at their posts.
pub(crate) fn respawn(world: &mut World) {
    let (Checkpoint { at, gauge, reached, tick, .. }, seed) = (world.progress.checkpoint, world.seed);
    world.projectiles.clear();
    let (stage, cast) = &mut world.split();
    for pickup in cast.pickups.iter_mut() {
        let saved = if pickup.kind == PickupKind::SprintRefill { reached } else { tick };
        pickup.taken.take_if(|taken| *taken > saved);
    }
    for enemy in cast.enemies.iter_mut().filter(|enemy| enemy.actor.died.is_none_or(|died| died > tick)) {
        super::enemy::switch(enemy, None, crate::world::ChargeEnding::TargetGone, stage);
        let first = stage.config.form_at(enemy.form, u32::MAX);
        *enemy = Enemy::new(enemy.actor.name, first, enemy.post, stage.config, seed, stage.tick);
    }
    world.terrain.restore_since(tick, &aftermath::unlocked_doors(world));
    let (stage, cast) = &mut world.split();
    cast.enemies.iter_mut().for_each(|enemy| placing::place(&mut enemy.actor, stage));
    let (held, died) = cast.player.as_ref().map_or((Buttons::NONE, None), |player| (player.held, player.actor.died));
    cast.progress.seams.extend(died.map(|source| Seam { tick: stage.tick, source }));
    let player = cast.player.insert(Player { held, ..Player::new(stage.config.player(), at, gauge, stage.tick) });
    placing::place(&mut player.actor, stage);
    stage.emit(&player.actor, Happening::Respawned);
    world.camera = camera_on(&player.actor.body);
}

pub(crate) fn camera_on(body: &Body) -> Camera {
    let at = body.at + CAMERA_LEAD * Vec2::new(body.facing.sign(), 1.0);
    Camera { at, was_at: at }
}

pub(super) fn follow_with_camera(world: &mut World) {
    let camera = &mut world.camera;
    camera.was_at = camera.at;
    let Some(Player { actor, .. }) = &world.player else { return };
    // Leading by the speed makes up for the lag, so that a sprint or a fall shows what lies ahead.
    let lead = Vec2::new(actor.body.velocity.x, (actor.body.velocity.y + 12.0).min(0.0)) * 0.25;
    let mut goal = camera_on(&actor.body).at + lead.clamp_length_max(4.0);
    if !actor.body.grounded {
        goal.y = camera.at.y.clamp(goal.y - CAMERA_SLACK, goal.y);
    }
    camera.at += (goal - camera.at) * CAMERA_EASE;
}
