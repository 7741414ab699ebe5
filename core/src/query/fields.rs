//! The one table of what each path means.

use super::Node;
use super::types::Type::{self, *};
use crate::config::{PickupKind, ProjectileKind, Targets};
use crate::level::{BlockKind, Device};
use crate::world::{Aim, Attack, Charge, Dash, EffectSource, Facing, Stance, Task, Weapon};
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
        "devices": List(&[Shape::Device]) => Node::Devices(world.terrain.devices()),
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
        "openDoors": Count => world.terrain.doors().iter().filter(|door| world.terrain.cleared_at(door.0).is_some()).count() as u32,
        "crumbling": Count => world.terrain.crumbles().len() as u32,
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
        "hitBy": Name => actor.last_hit.and_then(|hit| hit.by),
        "hitWith": Word(Weapon::VARIANTS) => actor.last_hit.map(|hit| word(hit.weapon)),
    }
    Player(world, player) => {
        "kind": Kind => player.actor.name,
        "task": Word(<Task as VariantNames>::VARIANTS) => Node::Null,
        "maxHealth": Count => world.config.player().health.get(),
        "sprint": Record(&[Shape::Sprint]) => Node::Sprint(world, player),
        "dash": Record(&[Shape::Dash]) => Node::Dash(player.dash),
        "swinging": Bool => player.swing.is_some(),
        "aim": Word(Aim::VARIANTS) => player.swing.as_ref().map(|swing| word(swing.aim)),
        "charge": Record(&[Shape::Charge]) => world.progress.gifts.horns.then(|| Node::Charge(&player.charge, world.config.player().horns.damage_multiplier.get())),
        "stunned": Bool => player.stun.running(),
        "stormAxe": Record(&[Shape::StormAxe]) => world.progress.gifts.storm_axe.then_some(Node::StormAxe(player)),
        "riding": Name => player.ride.and_then(|id| world.terrain.devices().get(world.terrain.device_index(id))).map(|lift| lift.name),
    }
    StormAxe(player) => {
        "raised": Bool => player.raised,
        "holdsBolt": Bool => player.holds_bolt,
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
        "charge": Record(&[Shape::Charge]) => world.kind_of(enemy).charge.as_ref().map(|config| Node::Charge(&enemy.charge, config.damage_multiplier.get())),
    }
    Status(world, enemy) => {
        "stunned": Bool => enemy.stun.running(),
        "bossPhase": Count => world.kind_of(enemy).boss.as_ref().map(|_| enemy.boss_phase()),
    }
    Charge(charge, multiplier) => {
        "phase": Word(Charge::VARIANTS) => word(charge),
        "ticksLeft": Count => charge.timer().left,
        "damageMultiplier": Number => if charge.under_way() { multiplier } else { 1.0 },
        "targetX": Number => charge.target().map(|target| target.x),
        "targetY": Number => charge.target().map(|target| target.y),
        "landed": Bool => matches!(charge, Charge::Rush { landed: true, .. }),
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
        "targets": Word(Targets::VARIANTS) => word(projectile.targets),
        "id": Count => projectile.id,
    }
    Device(device) => {
        "name": Name => device.name,
        "kind": Word(BlockKind::VARIANTS) => word(device.block.kind),
        "x": Number => device.block.area.centre().x,
        "y": Number => if device.block.kind.is_floor() { device.block.area.max.y } else { device.block.area.min.y },
        "phase": Word(Device::PHASES) => Node::Text(device.phase()),
        "ticksLeft": Count => device.timer().left,
        "done": Bool => device.done(),
    }
    Pickup(pickup) => {
        "name": Name => pickup.name,
        "kind": Word(PickupKind::VARIANTS) => word(pickup.kind),
        "x": Number => pickup.at.x,
        "y": Number => pickup.at.y,
        "taken": Bool => pickup.taken.is_some(),
    }
}
