//! The state of play at one tick. It is plain data: the rules change it.

mod actor;
mod animation;
mod effects;
mod enemy;
mod event;
mod pickup;
mod player;
mod progress;
mod projectile;
mod roster;
mod task;

pub use actor::{Actor, Body, Facing, Hit, Weapon};
pub use animation::{Animation, Pose, Stance};
pub use effects::{Effect, EffectSource, Effects};
pub use enemy::{Charge, ChargeEnding, Enemy, Leap, Wandering};
pub use event::{Event, EventKind};
pub use pickup::Pickup;
pub use player::{Aim, Dash, Player, Sprint, Swing};
pub use progress::{Camera, Checkpoint, Progress, TimeJump};
pub use projectile::{Flight, Projectile};
pub use roster::{Named, Roster};
pub use task::{Attack, Phase, Task};

use crate::config::{Config, Kind};
use crate::level::{Level, Terrain};
use crate::{Name, Tick, Vec2};
use serde::Serialize;
use std::sync::Arc;

/// Everything that decides what happens next, apart from the buttons.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct World {
    /// Steps taken so far.
    pub tick: Tick,
    /// What every enemy's random choices start from.
    pub seed: u64,
    /// The config in force.
    pub config: Arc<Config>,
    /// The level as it was loaded.
    pub level: Arc<Level>,
    /// The blocks as they are now.
    pub terrain: Terrain,
    /// The hero, alive or dead, unless an edit removed them.
    pub player: Option<Player>,
    /// Enemies, alive or dead.
    pub enemies: Roster<Enemy>,
    /// Pickups, taken or not.
    pub pickups: Roster<Pickup>,
    /// What is in flight.
    pub projectiles: Vec<Projectile>,
    /// Projectiles launched so far, which numbers the next.
    pub launched: u32,
    /// The clock, the checkpoint and the tallies of this run through the level.
    pub progress: Progress,
    /// Where the view is centred. It lags, so it has to rewind with the rest.
    pub camera: Camera,
    /// What happened in this tick, in order.
    pub events: Vec<Event>,
}

impl World {
    /// The config of an enemy of this world, in its current boss phase.
    pub fn kind_of(&self, enemy: &Enemy) -> &Kind {
        self.config.kind(enemy.kind_id)
    }

    /// The player or an enemy, by name.
    pub fn actor(&self, name: Name) -> Option<&Actor> {
        match &self.player {
            Some(player) if player.actor.name == name => Some(&player.actor),
            _ => self.enemies.get(name).map(|enemy| &enemy.actor),
        }
    }

    /// The player, then every enemy.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.player.iter().map(|player| &player.actor).chain(self.enemies.iter().map(|enemy| &enemy.actor))
    }

    /// Where the player's feet are, or the camera if there is no player.
    pub fn centre(&self) -> Vec2 {
        self.player.as_ref().map_or(self.camera.at, |player| player.actor.body.at)
    }

    /// The names of all actors, pickups and devices.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        let things = self.actors().map(|actor| actor.name).chain(self.pickups.iter().map(|pickup| pickup.name));
        things.chain(self.terrain.devices().iter().map(|device| device.name))
    }

    /// Whether a door or a lift that names this need wait no longer: it is dead, taken, gone or a device that is done.
    pub fn is_done(&self, name: Name) -> bool {
        match self.terrain.device(name) {
            Some(device) => device.done(),
            None => {
                self.enemies.get(name).is_none_or(|enemy| !enemy.actor.alive())
                    && self.pickups.get(name).is_none_or(|pickup| pickup.taken.is_some())
            }
        }
    }

    /// Uses of Ariadne's thread that are left.
    pub fn threads_left(&self) -> u32 {
        self.config.player().thread.uses.get().saturating_sub(self.progress.threads)
    }

    /// A string that stands for the whole world.
    pub fn hash(&self) -> String {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        serde_json::to_writer(&mut hasher, self).expect("a world is plain data, and a hasher takes any bytes");
        format!("{:032x}", hasher.digest128())
    }

    /// Roughly the memory that a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        const MAP_ENTRY: usize = 16;
        size_of::<Self>()
            + self.enemies.bytes()
            + self.pickups.bytes()
            + size_of_val(&self.projectiles[..])
            + size_of_val(&self.events[..])
            + size_of_val(self.terrain.devices())
            + self.terrain.cleared_count() * MAP_ENTRY
            + self.actors().map(|actor| size_of_val(actor.effects.list())).sum::<usize>()
    }
}
