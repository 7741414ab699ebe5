use super::{Edit, Field};
use crate::base::refusal::refuse;
use crate::config::{ConfigError, Coordinate, Points, Velocity};
use crate::level::{Block, check_area, check_point};
use crate::rules::enemy::{self, charge};
use crate::rules::{TickContext, camera, damage, deaths, doors, lightning, placement, progress};
use crate::world::{Actor, Charge, ChargeEnding, Effect, EffectSource, Enemy, EventKind, Projectile, Task};
use crate::{Name, Refusal, Ticks, Timer, Vec2, World, limits};
use std::sync::Arc;

impl World {
    /// Makes an edit, as part of the current tick. One that is refused changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let events_before = self.events.len();
        match *edit {
            Edit::Terrain(block) => self.add_block(block)?,
            Edit::Spawn { kind, at, name } => check_point(at).and_then(|()| self.spawn(kind, name, at))?,
            Edit::Remove(name) => self.remove(name)?,
            Edit::Set { name, field, value } => {
                self.set(name, field, value + 0.0).map_err(|refusal| refusal.about(format!("{name}.{field}")))?;
            }
            Edit::Configure(ref patch) | Edit::Reconfig(ref patch) => {
                self.reconfigure(Arc::new(self.config.patched(patch).map_err(ConfigError::first)?))?
            }
            Edit::Charge { name, target } => check_point(target).and_then(|()| self.start_charge(name, target))?,
            Edit::EndCharge(name) => {
                let (enemy, context) = &mut self.enemy(name)?;
                charge::end(enemy, ChargeEnding::Stopped, context);
            }
            Edit::Bolt { above, sky_offset, speed, damage, freeze_ticks, targets } => {
                check_point(above)?;
                if self.projectiles.len() >= limits::PROJECTILES {
                    refuse!(Limit: "the world is at its limit of {} projectiles", limits::PROJECTILES);
                }
                let bolt = lightning::bolt(above, sky_offset.get(), speed.get(), Ticks(freeze_ticks.get()));
                crate::rules::projectiles::launch(
                    Projectile { damage: damage.get(), targets, ..bolt },
                    &mut self.context(),
                );
            }
            Edit::Effect { name, ticks, multiplier } => {
                let (actor, context) = &mut self.actor_mut(name)?;
                damage::apply_effect(
                    actor,
                    Effect::new(multiplier.get(), Ticks(ticks.get()), EffectSource::Edit),
                    context,
                );
            }
            Edit::Respawn => progress::respawn(self),
            Edit::Thread(_) => refuse!("the thread needs a history to rewind through"),
            Edit::Reload(ref level) => self.reload(level)?,
        }
        self.progress.edited |= !matches!(edit, Edit::Respawn);
        deaths::resolve(self, events_before);
        Ok(())
    }

    /// Notes that a replayed edit no longer fits.
    pub(crate) fn skip(&mut self, edit: &Edit, refusal: &Refusal) {
        let edit = edit.to_string().chars().take(2 * limits::NAME_CHARS).collect::<String>().into();
        let at = self.camera.at;
        self.context().emit_at("level", at, EventKind::EditSkipped { edit, cause: refusal.to_string().into() });
    }

    /// Refuses a name that nothing in the world has.
    pub(crate) fn unknown(&self, name: Name) -> Refusal {
        Refusal::unknown("actor", &name, self.actors().map(|actor| actor.name.as_str()))
    }

    fn check_not_device(&self, name: Name) -> Result<(), Refusal> {
        if self.terrain.device(name).is_some() {
            refuse!("`{name}` is part of the level, and can only be changed in its map");
        }
        Ok(())
    }

    fn enemy(&mut self, name: Name) -> Result<(&mut Enemy, TickContext<'_>), Refusal> {
        if self.enemies.get(name).is_none() {
            return Err(Refusal::unknown("enemy", &name, self.enemies.iter().map(|enemy| enemy.actor.name.as_str())));
        }
        let (context, entities) = self.split();
        entities.enemies.get_mut(name).map(|enemy| (enemy, context)).ok_or_else(|| Refusal::new("no such enemy"))
    }

    fn actor_mut(&mut self, name: Name) -> Result<(&mut Actor, TickContext<'_>), Refusal> {
        self.actor(name).ok_or_else(|| self.unknown(name))?;
        let (context, entities) = self.split();
        let actor = entities.enemies.get_mut(name).map(|enemy| &mut enemy.actor);
        let actor = actor.or(entities.player.as_mut().map(|player| &mut player.actor));
        actor.map(|actor| (actor, context)).ok_or_else(|| Refusal::new("no such actor"))
    }

    fn add_block(&mut self, block: Block) -> Result<(), Refusal> {
        if self.tick != 0 {
            refuse!("terrain can be added at tick 0 only, and this is tick {}", self.tick);
        }
        if self.terrain.blocks().len() >= limits::BLOCKS {
            refuse!(Limit: "the terrain is at its limit of {} blocks", limits::BLOCKS);
        }
        if block.kind.is_device() {
            refuse!("a `{}` can only be placed in a map", block.kind);
        }
        check_area(block.area)?;
        self.terrain.add(block);
        // Nobody has moved yet, so only those who touch the block know anything that it makes untrue.
        self.place_actors(|actor| actor.body.rect().grown(0.01).overlaps(block.area));
        Ok(())
    }

    pub(super) fn place_actors(&mut self, chosen: impl Fn(&Actor) -> bool) {
        let (context, entities) = &mut self.split();
        for actor in entities.actors_mut().filter(|actor| chosen(actor)) {
            placement::place(actor, context);
        }
    }

    pub(super) fn remove(&mut self, name: Name) -> Result<(), Refusal> {
        if let Some(mut enemy) = self.enemies.remove(name) {
            charge::end(&mut enemy, ChargeEnding::Stopped, &mut self.context());
            self.context().emit(&enemy.actor, EventKind::Removed);
        } else if let Some(player) = self.player.take_if(|player| player.actor.name == name) {
            self.context().emit(&player.actor, EventKind::Removed);
            deaths::stop_attacks(self);
        } else if self.pickups.remove(name).is_none() {
            self.check_not_device(name)?;
            return Err(Refusal::unknown("name", &name, self.names().map(|name| name.as_str())));
        }
        doors::open_unlocked(self);
        Ok(())
    }

    fn start_charge(&mut self, name: Name, target: Vec2) -> Result<(), Refusal> {
        let (enemy, context) = &mut self.enemy(name)?;
        let kind = context.config.kind(enemy.kind_id);
        let Some(config) = &kind.charge else {
            refuse!("`{name}` cannot charge: `{}` has no charge block", enemy.kind)
        };
        let able = enemy.actor.alive() && !enemy.stun.running() && !enemy.actor.effects.frozen_by_shot();
        if enemy.charge == Charge::Ready && able {
            enemy::switch(enemy, Some(Task::Charge), ChargeEnding::Stopped, context);
            charge::start(enemy, kind, config, target, context);
        }
        Ok(())
    }

    fn set(&mut self, name: Name, field: Field, value: f64) -> Result<(), Refusal> {
        self.check_not_device(name)?;
        match field {
            Field::X => self.set_position(name, 0, Coordinate::try_from(value)?),
            Field::Y => self.set_position(name, 1, Coordinate::try_from(value)?),
            Field::Vx | Field::Vy => self.set_velocity(name, field, Velocity::try_from(value)?),
            Field::Health => self.set_health(name, Points::try_from(value)?),
            Field::Gauge => self.set_gauge(name, Points::try_from(value)?),
        }
    }

    fn set_position(&mut self, name: Name, axis: usize, value: Coordinate) -> Result<(), Refusal> {
        if let Some(pickup) = self.pickups.get_mut(name) {
            pickup.at[axis] = value.get();
            return Ok(());
        }
        let (actor, context) = &mut self.actor_mut(name)?;
        actor.body.at[axis] = value.get();
        placement::place(actor, context);
        let (at, camera) = (actor.body.at, camera::centred_on(&actor.body));
        match self.enemies.get_mut(name) {
            Some(enemy) => enemy.home[axis] = at[axis],
            None => self.camera = camera,
        }
        Ok(())
    }

    fn set_velocity(&mut self, name: Name, field: Field, value: Velocity) -> Result<(), Refusal> {
        let is_enemy = self.enemies.get(name).is_some();
        let body = &mut self.actor_mut(name)?.0.body;
        match field {
            // An enemy's task sets its own speed anew in every tick, so only knockback would last.
            Field::Vx if is_enemy => (body.velocity.x, body.push) = (0.0, value.get()),
            Field::Vx => (body.velocity.x, body.push) = (value.get(), 0.0),
            _ => (body.velocity.y, body.grounded) = (value.get(), body.grounded && value.get() <= 0.0),
        }
        if let Some(player) = self.player.as_mut().filter(|_| !is_enemy && field == Field::Vy) {
            player.rising = Timer::default();
        }
        Ok(())
    }

    fn set_health(&mut self, name: Name, health: Points) -> Result<(), Refusal> {
        let (actor, context) = &mut self.actor_mut(name)?;
        damage::set_health(actor, health.get(), context);
        let (context, entities) = &mut self.split();
        if let Some(enemy) = entities.enemies.get_mut(name) {
            enemy::after_health_change(enemy, context);
        }
        Ok(())
    }

    fn set_gauge(&mut self, name: Name, gauge: Points) -> Result<(), Refusal> {
        let (gauge, most) = (gauge.get(), self.config.player().sprint.max.get());
        let Some(player) = self.player.as_mut().filter(|player| player.actor.name == name) else {
            refuse!("only the player has a sprint gauge");
        };
        if gauge > most {
            refuse!("{gauge} is refused: it must be at most `sprint.max`, which is {most}");
        }
        player.sprint.gauge = gauge;
        if gauge == 0 && std::mem::take(&mut player.sprint.active) {
            let at = player.actor.body.at;
            self.context().emit_at(name, at, EventKind::SprintEnd);
        }
        Ok(())
    }
}
