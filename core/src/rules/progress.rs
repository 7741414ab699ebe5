//! The player's progress through a level: pickups, checkpoints, secrets, the exit and respawning.

use super::charge::Charger;
use super::{TickContext, camera, doors, ground, placement};
use crate::config::PickupKind;
use crate::geometry::first_contact;
use crate::level::BlockKind;
use crate::world::{ChargeEnding, Checkpoint, EventKind, Pickup, Player, Progress, Roster, TimeJump};
use crate::{Button, Buttons, World};

/// Ticks after a death in which jump does nothing, so that the death can be seen.
const RESPAWN_DELAY: u32 = 45;

pub(super) fn advance(
    player: &mut Player,
    pickups: &mut Roster<Pickup>,
    progress: &mut Progress,
    context: &mut TickContext,
) {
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
            offer(pickup, player, progress, context);
        }
    }

    if player.actor.body.grounded && !player.actor.burning.running() {
        player.last_ground = player.actor.body.at;
    }
    let (actor, body) = (&player.actor, &player.actor.body);
    let marks = |kind| matches!(kind, BlockKind::Checkpoint | BlockKind::Secret | BlockKind::Exit);
    let entered =
        context.terrain.around(&body.nearby).filter(|(_, block)| marks(block.kind) && ground::crossed(body, block));
    for (id, block) in entered.map(|(id, block)| (id, *block)).collect::<smallvec::SmallVec<[_; 2]>>() {
        match block.kind {
            BlockKind::Checkpoint if progress.checkpoint.block != Some(id) => {
                let at = placement::safe_ground(block.area, player, context.terrain).unwrap_or(progress.checkpoint.at);
                let (gauge, tick) = (player.sprint.gauge, context.tick);
                progress.checkpoint = Checkpoint { block: Some(id), at, gauge, reached: tick, tick };
                context.emit_at(actor.name, at, EventKind::CheckpointReached);
            }
            BlockKind::Checkpoint if !start.overlaps(block.area) => {
                (progress.checkpoint.gauge, progress.checkpoint.tick) = (player.sprint.gauge, context.tick);
            }
            BlockKind::Secret => {
                progress.secrets += 1;
                context.clear(id, actor.name, EventKind::SecretFound);
            }
            BlockKind::Exit if progress.completed.is_none() => {
                progress.completed = Some(context.tick);
                context.emit(actor, EventKind::LevelComplete);
            }
            _ => {}
        }
    }
}

fn offer(pickup: &mut Pickup, player: &mut Player, progress: &mut Progress, context: &mut TickContext) {
    let config = context.config.player();
    let (health, full) = (&mut player.actor.health, config.health.get());
    match pickup.kind {
        PickupKind::SprintRefill => player.sprint.gauge = config.sprint.max.get(),
        PickupKind::Healing if *health >= full => return,
        PickupKind::Healing => *health = (*health + config.healing.get()).min(full),
        PickupKind::Key => {}
        PickupKind::Horns | PickupKind::StormAxe => progress.gifts = progress.gifts.with(pickup.kind),
    }
    pickup.taken = Some(context.tick);
    context.emit_at(player.actor.name, pickup.at, EventKind::PickedUp { pickup: pickup.kind, name: pickup.name });
}

pub(super) fn respawn_if_asked(world: &mut World, buttons: Buttons) {
    let Some(player) = &mut world.player else { return };
    let waited = player.actor.died.is_some_and(|died| world.tick - died >= RESPAWN_DELAY);
    if waited && buttons.without(player.held).has(Button::Jump) {
        player.held = buttons;
        respawn(world);
    }
}

/// Takes the world back to how the last checkpoint left it, with the living enemies back at their homes.
pub(crate) fn respawn(world: &mut World) {
    let (Checkpoint { at, gauge, reached, tick, .. }, seed) = (world.progress.checkpoint, world.seed);
    world.projectiles.clear();
    let (context, entities) = &mut world.split();
    if let Some(player) = entities.player {
        Charger::hero(player, context).end(ChargeEnding::Stopped, context);
    }
    for pickup in entities.pickups.iter_mut() {
        let saved = match pickup.kind {
            PickupKind::SprintRefill => reached,
            PickupKind::Healing | PickupKind::Key => tick,
            PickupKind::Horns | PickupKind::StormAxe => continue,
        };
        pickup.taken.take_if(|taken| *taken > saved);
    }
    for enemy in entities.enemies.iter_mut().filter(|enemy| enemy.actor.died.is_none_or(|died| died > tick)) {
        super::enemy::switch(enemy, None, ChargeEnding::TargetGone, context);
        enemy.start_over(context.config, seed, context.tick);
    }
    world.terrain.reset_moving_parts(tick, &world.level);
    world.terrain.restore_since(tick, &doors::unlocked(world));
    let (context, entities) = &mut world.split();
    entities.enemies.iter_mut().for_each(|enemy| placement::place(&mut enemy.actor, context));
    let (held, died) =
        entities.player.as_ref().map_or((Buttons::NONE, None), |player| (player.held, player.actor.died));
    entities.progress.time_jumps.extend(died.map(|source| TimeJump { tick: context.tick, source }));
    let player =
        entities.player.insert(Player { held, ..Player::new(context.config.player(), at, gauge, context.tick) });
    placement::place(&mut player.actor, context);
    context.emit(&player.actor, EventKind::Respawned);
    world.camera = camera::centred_on(&player.actor.body);
}
