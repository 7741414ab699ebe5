//! Making a world, and putting things into one.

use super::placement::{place, push_out_of_walls, resize};
use super::{camera, doors, enemy};
use crate::base::name::check_name;
use crate::base::refusal::refuse;
use crate::config::Config;
use crate::config::PickupKind;
use crate::level::{self, Level, Placement, Terrain};
use crate::world::{Checkpoint, Enemy, Pickup, Player, Progress};
use crate::{Name, Refusal, Ticks, Vec2, World, limits, text};
use std::sync::Arc;
use strum::VariantNames;

impl World {
    /// The world at tick 0. The same level, config, seed and buttons always play the same.
    pub fn new(level: Arc<Level>, config: Arc<Config>, seed: u64) -> Result<Self, Refusal> {
        level.check()?;
        let gauge = config.player().sprint.max.get();
        let mut player = Player::new(config.player(), level.start, gauge, 0);
        let terrain = Terrain::new(&level);
        push_out_of_walls(&mut player.actor.body, &terrain);
        let checkpoint = Checkpoint { block: None, at: level.start, gauge, reached: 0, tick: 0 };
        let (completed, deaths, secrets, threads, time_jumps, edited) = Default::default();
        let (clock, gifts) = (Ticks(0), level.gifts);
        let (enemies, pickups, projectiles, launched, events) = Default::default();
        let mut world = Self {
            tick: 0,
            seed,
            config,
            level: level.clone(),
            terrain,
            camera: camera::centred_on(&player.actor.body),
            player: Some(player),
            progress: Progress { clock, completed, checkpoint, deaths, secrets, gifts, threads, time_jumps, edited },
            enemies,
            pickups,
            projectiles,
            launched,
            events,
        };
        level.placements.iter().try_for_each(|placement| world.add_placement(placement))?;
        doors::open_unlocked(&mut world);
        Ok(world)
    }

    pub(crate) fn add_placement(&mut self, placement: &Placement) -> Result<(), Refusal> {
        let Placement { kind, name, at, origin } = placement;
        if !origin.is_empty() {
            // A map's mistyped class could also have meant a door or a checkpoint.
            let known: Vec<_> = self.spawnable().chain(level::classes()).collect();
            text::choose("class", kind, known.iter().copied()).map_err(|refusal| refusal.about(origin))?;
        }
        self.spawn(*kind, *name, *at)
            .map_err(|refusal| refusal.about(if origin.is_empty() { name.as_str() } else { origin }))
    }

    pub(crate) fn spawn(&mut self, kind: Name, name: Name, at: Vec2) -> Result<(), Refusal> {
        check_name(&name)?;
        if self.enemies.get(name).is_some() || self.pickups.get(name).is_some() || self.terrain.device(name).is_some() {
            refuse!("the name `{name}` is taken");
        }
        if self.enemies.len() + self.pickups.len() >= limits::ACTORS {
            refuse!(Limit: "the world is at its limit of {} enemies and pickups", limits::ACTORS);
        }
        if let Some(kind_id) = self.config.find(&kind) {
            let mut enemy = Enemy::new(name, kind_id, at, &self.config, self.seed, self.tick);
            place(&mut enemy.actor, &mut self.context());
            self.enemies.push(enemy);
        } else if let Ok(kind) = kind.parse() {
            self.pickups.push(Pickup { name, kind, at, taken: None });
        } else {
            return Err(Refusal::unknown("kind", &kind, self.spawnable()));
        }
        Ok(())
    }

    /// The kinds of enemy and of pickup.
    pub(crate) fn spawnable(&self) -> impl Iterator<Item = &'static str> {
        self.config.kinds().map(|(name, _)| name.as_str()).chain(PickupKind::VARIANTS.iter().copied())
    }

    /// Puts another config in force, for the living at once. Whoever spawned in this tick starts over with it.
    pub(crate) fn reconfigure(&mut self, config: Arc<Config>) -> Result<(), Refusal> {
        let id_of = |enemy: &Enemy| {
            let cause = || format!("the kind `{}` cannot go while `{}` is one", enemy.kind, enemy.actor.name);
            config.find(&enemy.kind).ok_or_else(|| Refusal::new(cause()))
        };
        let ids = self.enemies.iter().map(id_of).collect::<Result<Vec<_>, _>>()?;
        let old_gauge = std::mem::replace(&mut self.config, config).player().sprint.max.get();
        let (context, entities) = &mut self.split();
        for (enemy, kind_id) in entities.enemies.iter_mut().zip(ids) {
            if enemy.actor.spawned == Some(context.tick) {
                enemy.actor.health = context.config.kind(kind_id).health.get();
            }
            enemy.kind_id = context.config.id_at_health(kind_id, enemy.actor.health);
            enemy::apply_config(enemy, context);
        }
        let (Some(player), config) = (&mut entities.player, context.config.player()) else { return Ok(()) };
        if player.actor.spawned == Some(context.tick) {
            player.actor.health = config.health.get();
        }
        for gauge in [&mut player.sprint.gauge, &mut entities.progress.checkpoint.gauge] {
            if context.tick == 0 && *gauge == old_gauge {
                *gauge = config.sprint.max.get();
            }
        }
        resize(&mut player.actor, config.size(), context);
        Ok(())
    }
}
