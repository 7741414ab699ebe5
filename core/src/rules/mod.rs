//! The rules of play: a world and the buttons give the next world. They read no clock, file or global.

pub(crate) mod aftermath;
pub(crate) mod enemy;
pub(crate) mod ground;
pub(crate) mod harm;
pub(crate) mod journey;
pub(crate) mod motion;
pub(crate) mod placing;
mod player;
pub(crate) mod projectiles;
pub(crate) mod setup;
pub(crate) mod thread;

use crate::config::Config;
use crate::level::{BlockId, Terrain};
use crate::world::{Actor, Enemy, Event, Happening, Pickup, Player, Progress, Projectile, Roster};
use crate::{Buttons, Name, Tick, Timer, Vec2, World};

impl World {
    /// Plays one tick with these buttons down. [`World::events`] then holds what happened in it.
    pub fn step(&mut self, buttons: Buttons) {
        self.tick += 1;
        self.events.clear();
        journey::respawn_if_asked(self, buttons);

        let (stage, cast) = &mut self.split();
        let playing = cast.progress.completed.is_none();
        if let Some(player) = cast.player {
            player::step(player, if playing { buttons } else { Buttons::NONE }, cast.enemies, stage);
            journey::advance(player, cast.pickups, cast.progress, stage);
        }
        let mut target = cast.player.as_mut().filter(|_| cast.progress.completed.is_none());
        projectiles::step(target.as_deref_mut(), stage);
        if let Some(player) = &mut target {
            player.freeze_grace.count();
            if player.actor.effects.frozen_by_shot() {
                player.freeze_grace = Timer::new(Player::FREEZE_GRACE);
            }
        }
        for enemy in cast.enemies.iter_mut() {
            enemy::step(enemy, target.as_deref_mut(), stage);
        }

        aftermath::settle(self, 0);
        journey::follow_with_camera(self);
    }

    /// Lends out the surroundings and the actors separately, so that a rule can change one of each.
    pub(crate) fn split(&mut self) -> (Stage<'_>, Cast<'_>) {
        let Self { tick, config, terrain, events, projectiles, launched, player, enemies, pickups, progress, .. } =
            self;
        let stage = Stage { tick: *tick, config, terrain, events, projectiles, launched };
        (stage, Cast { player, enemies, pickups, progress })
    }
}

/// An actor's surroundings.
pub(crate) struct Stage<'w> {
    pub tick: Tick,
    pub config: &'w Config,
    pub terrain: &'w mut Terrain,
    events: &'w mut Vec<Event>,
    projectiles: &'w mut Vec<Projectile>,
    launched: &'w mut u32,
}

/// The rest of a world.
pub(crate) struct Cast<'w> {
    pub player: &'w mut Option<Player>,
    pub enemies: &'w mut Roster<Enemy>,
    pub pickups: &'w mut Roster<Pickup>,
    pub progress: &'w mut Progress,
}

impl Stage<'_> {
    pub fn emit(&mut self, actor: &Actor, what: Happening) {
        self.emit_at(actor.name, actor.body.at, what);
    }

    pub fn emit_at(&mut self, entity: impl Into<Name>, at: Vec2, what: Happening) {
        self.events.push(Event { tick: self.tick, entity: entity.into(), at, what });
    }

    /// Takes a block out of the terrain.
    fn clear(&mut self, id: BlockId, by: Name, what: Happening) {
        self.terrain.clear(id, self.tick);
        self.emit_at(by, self.terrain.blocks()[id.0 as usize].area.centre(), what);
    }
}

/// Whether a distance is within a range. The boundary counts, even when rounding lands just past it.
pub(crate) fn within(distance: f64, range: f64) -> bool {
    distance <= range + 1e-9
}
