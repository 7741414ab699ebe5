//! The rules of play: a world and the buttons give the next world. They read no clock, file or global.

mod boss;
pub(crate) mod camera;
pub(crate) mod charge;
mod crowd;
pub(crate) mod damage;
pub(crate) mod deaths;
mod devices;
pub(crate) mod doors;
pub(crate) mod enemy;
pub(crate) mod ground;
pub(crate) mod lightning;
pub(crate) mod motion;
pub(crate) mod placement;
mod player;
pub(crate) mod progress;
pub(crate) mod projectiles;
mod rush;
pub(crate) mod setup;
mod shots;
pub(crate) mod thread;

use crate::config::Config;
use crate::level::{BlockId, Level, Terrain};
use crate::world::{Actor, Enemy, Event, EventKind, Pickup, Player, Progress, Projectile, Roster};
use crate::{Buttons, Name, Tick, Vec2, World};

impl World {
    /// Plays one tick with these buttons down. [`World::events`] then holds what happened in it.
    pub fn step(&mut self, buttons: Buttons) {
        self.tick += 1;
        self.events.clear();
        progress::respawn_if_asked(self, buttons);

        let (context, entities) = &mut self.split();
        let playing = entities.progress.completed.is_none();
        if let Some(player) = entities.player {
            let buttons = if playing { buttons } else { Buttons::NONE };
            player::step(player, buttons, entities.progress.gifts, entities.enemies, context);
            progress::advance(player, entities.pickups, entities.progress, context);
        }
        let mut target = entities.player.as_mut().filter(|_| entities.progress.completed.is_none());
        projectiles::step(target.as_deref_mut(), entities.enemies, context);
        target.iter_mut().for_each(|player| lightning::count_grace(player, context));
        enemy::step_all(entities.enemies, target, context);

        devices::step(self);
        deaths::resolve(self, 0);
        camera::follow(self);
    }

    pub(crate) fn context(&mut self) -> TickContext<'_> {
        self.split().0
    }

    /// Borrows the actors apart from the rest, so that a rule can change an actor and its surroundings at once.
    pub(crate) fn split(&mut self) -> (TickContext<'_>, Entities<'_>) {
        let Self {
            tick,
            config,
            level,
            terrain,
            events,
            projectiles,
            launched,
            player,
            enemies,
            pickups,
            progress,
            ..
        } = self;
        let context = TickContext { tick: *tick, config, level, terrain, events, projectiles, launched };
        (context, Entities { player, enemies, pickups, progress })
    }
}

/// All that a rule may use besides the actors: the tick, the config, the level, the terrain, and the events and projectiles.
pub(crate) struct TickContext<'w> {
    pub tick: Tick,
    pub config: &'w Config,
    pub level: &'w Level,
    pub terrain: &'w mut Terrain,
    events: &'w mut Vec<Event>,
    projectiles: &'w mut Vec<Projectile>,
    launched: &'w mut u32,
}

/// The actors, the pickups and the player's progress.
pub(crate) struct Entities<'w> {
    pub player: &'w mut Option<Player>,
    pub enemies: &'w mut Roster<Enemy>,
    pub pickups: &'w mut Roster<Pickup>,
    pub progress: &'w mut Progress,
}

impl Entities<'_> {
    /// The player, then every enemy.
    pub fn actors_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        let enemies = self.enemies.iter_mut().map(|enemy| &mut enemy.actor);
        self.player.iter_mut().map(|player| &mut player.actor).chain(enemies)
    }
}

impl TickContext<'_> {
    pub fn emit(&mut self, actor: &Actor, kind: EventKind) {
        self.emit_at(actor.name, actor.body.at, kind);
    }

    pub fn emit_at(&mut self, entity: impl Into<Name>, at: Vec2, kind: EventKind) {
        self.events.push(Event { tick: self.tick, entity: entity.into(), at, kind });
    }

    /// Takes a block out of the terrain.
    fn clear(&mut self, id: BlockId, by: Name, kind: EventKind) {
        self.terrain.clear(id, self.tick);
        self.emit_at_block(by, id, kind);
    }

    fn emit_at_block(&mut self, entity: impl Into<Name>, id: BlockId, kind: EventKind) {
        self.emit_at(entity, self.terrain.block(id).area.centre(), kind);
    }
}

/// Whether a distance is within a range. The boundary counts, even when rounding lands just past it.
pub(crate) fn within(distance: f64, range: f64) -> bool {
    distance <= range + 1e-9
}

#[cfg(test)]
mod tests {
    use crate::config::Config;
    use crate::level::{Level, built_in_levels};
    use crate::{Buttons, Vec2, World};

    #[test]
    fn what_actors_remember_of_the_terrain_changes_nothing() {
        for name in built_in_levels() {
            let mut world =
                World::new(Level::load(name).unwrap().into(), Config::built_in().unwrap().into(), 1).unwrap();
            let posts: Vec<_> = world.enemies.iter().map(|enemy| enemy.home + Vec2::Y * 0.5).collect();
            let mut forgetful = world.clone();
            for post in posts {
                for world in [&mut world, &mut forgetful] {
                    let hero = &mut world.player.as_mut().unwrap().actor;
                    (hero.body.at, hero.health) = (post, hero.health.max(u32::from(hero.alive()) * 1_000));
                }
                for _ in 0..240 {
                    forgetful.split().1.actors_mut().for_each(|actor| actor.body.nearby = Default::default());
                    [&mut world, &mut forgetful].into_iter().for_each(|world| world.step(Buttons::NONE));
                }
            }
            assert_eq!(world.hash(), forgetful.hash(), "{name}");
        }
    }
}
