//! The one table of what each path means.

use super::Node;
use super::types::Type::{self, *};
use crate::config::{PickupKind, ProjectileKind};
use crate::world::{Attack, Charge, Dash, EffectSource, Facing, Stance, Task};
use strum::VariantNames;

/// Makes the keys of each record, their types and the lookup of their values, from the same rows.
macro_rules! records {
    ($($shape:ident $pattern:tt => { $($key:literal: $type:expr => $value:expr,)* })*) => {
        /// The sorts of record.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(super) enum Shape { $($shape),* }

        impl Shape {
            pub(super) fn fields(self) -> &'static [(&'static str, Type)] {
                match self {
                    $(Self::$shape => const { &[$(($key, $type)),*] },)*
                }
            }
        }

        impl<'w> Node<'w> {
            #[allow(unused_variables, reason = "only the lookup needs what the patterns bind")]
            pub(super) fn own_keys(self) -> &'static [&'static str] {
                match self {
                    $(Node::$shape $pattern => &[$($key),*],)*
                    _ => &[],
                }
            }

            pub(super) fn own_field(self, key: &str) -> Option<Self> {
                match self {
                    $(Node::$shape $pattern => match key {
                        $($key => Some($value.into()),)*
                        _ => None,
                    },)*
                    _ => None,
                }
            }
        }
    };
}

/// The attacks that are fields of an enemy by their names. The charge has more to show, and so a row of its own.
pub(super) fn attack_fields() -> impl Iterator<Item = Task> + Clone {
    Task::attacks().filter(|&task| task != Task::Charge)
}

fn word<'w>(variant: impl Into<&'static str>) -> Node<'w> {
    Node::Text(variant.into())
}

records! {
    World(world) => {
        "tick": Count => world.tick,
        "level": Record(&[Shape::Level]) => Node::Level(world),
        "player": Record(&[Shape::Actor, Shape::Player]) => world.player.as_ref().map(|player| Node::Player(world, player)),
        "enemies": List(&[Shape::Actor, Shape::Enemy, Shape::Status]) => Node::Enemies(world),
        "projectiles": List(&[Shape::Projectile]) => Node::Projectiles(&world.projectiles),
        "pickups": List(&[Shape::Pickup]) => Node::Pickups(world),
        "config": Unknown => Node::Config(&world.config),
    }
    Level(world) => {
        "name": Text => Node::Text(&world.level.name),
        "complete": Bool => world.progress.completed.is_some(),
        "clock": Count => world.progress.clock,
        "deaths": Count => world.progress.deaths,
        "secrets": Count => world.progress.secrets,
        "threads": Count => world.threads_left(),
        "checkpointX": Number => world.progress.checkpoint.at.x,
        "checkpointY": Number => world.progress.checkpoint.at.y,
        "cleared": Count => world.terrain.cleared_count() as u32,
    }
    Actor(actor) => {
        "name": Name => actor.name,
        "x": Number => actor.body.at.x,
        "y": Number => actor.body.at.y,
        "vx": Number => actor.body.vx(),
        "vy": Number => actor.body.velocity.y,
        "health": Count => actor.health,
        "alive": Bool => actor.alive(),
        "grounded": Bool => actor.body.grounded,
        "facing": Word(Facing::VARIANTS) => word(actor.body.facing),
        "stance": Word(<Stance as VariantNames>::VARIANTS) => word(actor.animation.now.stance),
        "width": Number => actor.body.size.x,
        "height": Number => actor.body.size.y,
        "effects": List(&[Shape::Effect]) => Node::Effects(actor.effects.list()),
        "speedMultiplier": Number => actor.effects.product(),
        "frozen": Bool => actor.effects.frozen(),
    }
    Player(world, player) => {
        "kind": Kind => player.actor.name,
        "task": Word(<Task as VariantNames>::VARIANTS) => Node::Null,
        "maxHealth": Count => world.config.player().health.get(),
        "sprint": Record(&[Shape::Sprint]) => Node::Sprint(world, player),
        "dash": Record(&[Shape::Dash]) => Node::Dash(player.dash),
        "swinging": Bool => player.swing.is_some(),
    }
    Sprint(world, player) => {
        "gauge": Count => player.sprint.gauge,
        "active": Bool => player.sprint.active,
        "max": Count => world.config.player().sprint.max.get(),
    }
    Enemy(world, enemy) => {
        "kind": Kind => enemy.kind,
        "task": Word(<Task as VariantNames>::VARIANTS) => enemy.task.map(word),
        "maxHealth": Count => world.kind_of(enemy).health.get(),
        "charge": Record(&[Shape::Charge]) => world.kind_of(enemy).charge.as_ref().map(|config| Node::Charge(enemy, config)),
    }
    Status(world, enemy) => {
        "stunned": Bool => enemy.stun.running(),
        "bossPhase": Count => world.kind_of(enemy).boss.as_ref().map(|_| enemy.boss_phase()),
    }
    Charge(enemy, config) => {
        "phase": Word(Charge::VARIANTS) => word(enemy.charge),
        "ticksLeft": Count => enemy.charge.timer().left,
        "damageMultiplier": Number => if enemy.charge.under_way() { config.damage_multiplier.get() } else { 1.0 },
        "targetX": Number => enemy.charge.target().map(|target| target.x),
        "targetY": Number => enemy.charge.target().map(|target| target.y),
        "landed": Bool => matches!(enemy.charge, Charge::Rush { landed: true, .. }),
    }
    Attack(enemy, task) => {
        "phase": Word(Attack::VARIANTS) => word(enemy.phase(task).0),
        "ticksLeft": Count => enemy.phase(task).1.left,
    }
    Dash(dash) => {
        "phase": Word(Dash::VARIANTS) => word(dash),
        "ticksLeft": Count => dash.timer().left,
    }
    Effect(effect) => {
        "multiplier": Number => effect.multiplier,
        "ticksLeft": Count => effect.timer.map(|timer| timer.left),
        "source": Word(EffectSource::VARIANTS) => word(effect.source),
    }
    Projectile(projectile) => {
        "kind": Word(ProjectileKind::VARIANTS) => word(projectile.kind),
        "x": Number => projectile.at.x,
        "y": Number => projectile.at.y,
        "vx": Number => projectile.velocity.x,
        "vy": Number => projectile.velocity.y,
        "damage": Count => projectile.damage,
        "owner": Name => projectile.owner,
        "id": Count => projectile.id,
    }
    Pickup(pickup) => {
        "name": Name => pickup.name,
        "kind": Word(PickupKind::VARIANTS) => word(pickup.kind),
        "x": Number => pickup.at.x,
        "y": Number => pickup.at.y,
        "taken": Bool => pickup.taken.is_some(),
    }
}
