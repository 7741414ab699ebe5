use super::cursor::Cursor;
use super::filter::Filter;
use labrys_core::World;
use labrys_core::world::{Charge, Enemy, Task};
use strum::VariantArray;

/// What the enemies can be sorted by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Order {
    #[default]
    Distance,
    Name,
    Kind,
    Health,
    Task,
    Charge,
}

/// Which enemies are listed, and in what order.
#[derive(Debug, Default)]
pub struct Roster {
    pub filter: Filter,
    pub order: Order,
    pub reversed: bool,
    pub cursor: Cursor,
}

impl Roster {
    pub fn next_order(&mut self) {
        self.order = Order::VARIANTS[(self.order as usize + 1) % Order::VARIANTS.len()];
    }

    /// The enemies that pass the filter, in the order in which they spawned.
    pub fn passing<'w>(&self, world: &'w World) -> Vec<&'w Enemy> {
        let passes = |enemy: &&Enemy| {
            self.filter.accepts(&[enemy.actor.name.as_str(), enemy.kind.as_str(), activity(enemy), enemy.charge.into()])
        };
        world.enemies.iter().filter(|enemy| self.filter.is_empty() || passes(enemy)).collect()
    }

    pub fn sorted<'w>(&self, world: &'w World) -> Vec<&'w Enemy> {
        let mut enemies = self.passing(world);
        match self.order {
            Order::Distance => enemies.sort_by_cached_key(|enemy| nearness(world, enemy)),
            // Shorter names first puts `m2` before `m10`.
            Order::Name => enemies.sort_by_cached_key(|enemy| {
                let name = enemy.actor.name.as_str();
                (name.trim_end_matches(|letter: char| letter.is_ascii_digit()), name.len(), name)
            }),
            Order::Kind => enemies.sort_by_cached_key(|enemy| enemy.kind.as_str()),
            Order::Health => enemies.sort_by_cached_key(|enemy| enemy.actor.health),
            Order::Task => enemies.sort_by_cached_key(|enemy| enemy.task.map_or(0, |task| -task.priority())),
            Order::Charge => enemies.sort_by_cached_key(|enemy| (urgency(enemy.charge), enemy.charge.timer().left)),
        }
        if self.reversed {
            enemies.reverse();
        }
        enemies
    }
}

/// Its task, or why it has none.
pub fn activity(enemy: &Enemy) -> &'static str {
    match enemy.task {
        _ if !enemy.actor.alive() => "dead",
        _ if enemy.stun.running() => "stunned",
        task => task.map_or("idle", Task::into),
    }
}

pub fn distance(world: &World, enemy: &Enemy) -> f64 {
    world.centre().distance(enemy.actor.body.at)
}

/// A key that puts the living before the dead, and the near before the far.
pub fn nearness(world: &World, enemy: &Enemy) -> (bool, u64) {
    (!enemy.actor.alive(), distance(world, enemy).to_bits())
}

fn urgency(charge: Charge) -> u8 {
    match charge {
        Charge::Rush { .. } => 0,
        Charge::Windup { .. } => 1,
        Charge::Cooldown(_) => 2,
        Charge::Ready => 3,
    }
}
