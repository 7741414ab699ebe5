//! The one table of what each path means.

use super::Node;
use crate::world::Charge;

/// Makes both the list of a record's keys and the lookup of one, from the same rows.
macro_rules! records {
    ($($pattern:pat => { $($key:literal: $value:expr,)* })*) => {
        /// The keys of all records.
        pub(super) const KEYS: &[&str] = &[$($($key,)*)*];

        impl<'w> Node<'w> {
            #[allow(unused_variables, reason = "only the lookup needs what the patterns bind")]
            pub(super) fn own_keys(self) -> &'static [&'static str] {
                match self {
                    $($pattern => &[$($key),*],)*
                    _ => &[],
                }
            }

            pub(super) fn own_field(self, key: &str) -> Option<Self> {
                match self {
                    $($pattern => match key {
                        $($key => Some($value.into()),)*
                        _ => None,
                    },)*
                    _ => None,
                }
            }
        }
    };
}

fn word<'w>(variant: impl Into<&'static str>) -> Node<'w> {
    Node::Text(variant.into())
}

records! {
    Node::World(world) => {
        "tick": world.tick,
        "level": Node::Level(world),
        "player": world.player.as_ref().map(|player| Node::Player(world, player)),
        "enemies": Node::Enemies(world),
        "projectiles": Node::Projectiles(&world.projectiles),
        "pickups": Node::Pickups(world),
        "config": Node::Config(&world.config),
    }
    Node::Level(world) => {
        "name": Node::Text(&world.level.name),
        "complete": world.progress.completed.is_some(),
        "clock": world.progress.clock,
        "deaths": world.progress.deaths,
        "secrets": world.progress.secrets,
        "threads": world.threads_left(),
        "checkpointX": world.progress.checkpoint.at.x,
        "checkpointY": world.progress.checkpoint.at.y,
        "cleared": world.terrain.cleared_count() as u32,
    }
    Node::Actor(actor) => {
        "name": actor.name,
        "x": actor.body.at.x,
        "y": actor.body.at.y,
        "vx": actor.body.vx(),
        "vy": actor.body.velocity.y,
        "health": actor.health,
        "alive": actor.alive(),
        "grounded": actor.body.grounded,
        "facing": word(actor.body.facing),
        "stance": word(actor.bearing.now.stance),
        "width": actor.body.size.x,
        "height": actor.body.size.y,
        "effects": Node::Effects(actor.effects.list()),
        "speedMultiplier": actor.effects.product(),
        "frozen": actor.effects.frozen(),
    }
    Node::Player(world, player) => {
        "kind": player.actor.name,
        "task": Node::Null,
        "maxHealth": world.config.player().health.get(),
        "sprint": Node::Sprint(world, player),
        "dash": Node::Phase(player.dash.into(), player.dash.timer()),
        "swinging": player.swing.is_some(),
    }
    Node::Sprint(world, player) => {
        "gauge": player.sprint.gauge,
        "active": player.sprint.active,
        "max": world.config.player().sprint.max.get(),
    }
    Node::Enemy(world, enemy) => {
        "kind": enemy.kind,
        "task": enemy.task.map(word),
        "maxHealth": world.kind_of(enemy).health.get(),
        "charge": world.kind_of(enemy).charge.as_ref().map(|config| Node::Charge(enemy, config)),
        "melee": world.kind_of(enemy).melee.as_ref().map(|_| Node::Phase(enemy.melee.into(), enemy.melee.timer())),
        "ranged": world.kind_of(enemy).ranged.as_ref().map(|_| Node::Phase(enemy.ranged.into(), enemy.ranged.timer())),
        "stunned": enemy.stun.running(),
        "bossPhase": world.kind_of(enemy).boss.as_ref().map(|_| enemy.phase()),
    }
    Node::Charge(enemy, config) => {
        "phase": word(enemy.charge),
        "ticksLeft": enemy.charge.timer().left,
        "damageMultiplier": if enemy.charge.under_way() { config.damage_multiplier.get() } else { 1.0 },
        "targetX": enemy.charge.target().map(|target| target.x),
        "targetY": enemy.charge.target().map(|target| target.y),
        "landed": matches!(enemy.charge, Charge::Rush { landed: true, .. }),
    }
    Node::Phase(phase, timer) => {
        "phase": Node::Text(phase),
        "ticksLeft": timer.left,
    }
    Node::Effect(effect) => {
        "multiplier": effect.multiplier,
        "ticksLeft": effect.timer.map(|timer| timer.left),
        "source": word(effect.source),
    }
    Node::Projectile(projectile) => {
        "kind": word(projectile.kind),
        "x": projectile.at.x,
        "y": projectile.at.y,
        "vx": projectile.velocity.x,
        "vy": projectile.velocity.y,
        "damage": projectile.damage,
        "owner": projectile.owner,
        "id": projectile.id,
    }
    Node::Pickup(pickup) => {
        "name": pickup.name,
        "kind": word(pickup.kind),
        "x": pickup.at.x,
        "y": pickup.at.y,
        "taken": pickup.taken.is_some(),
    }
}
