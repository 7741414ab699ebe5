use super::fields::attack_fields;
use crate::config::{Config, index_in, keys_of};
use crate::level::Device;
use crate::world::{Actor, Charge, Dash, Effect, Enemy, Pickup, Player, Projectile, Task};
use crate::{Name, World, text};
use serde_json::Value;

/// A place in the tree of a world's state. Its children are made only when they are asked for.
///
/// Expressions, `diff`, completion and the inspector's tree all read the world through this.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Node<'w> {
    Null,
    Bool(bool),
    Number(f64),
    Text(&'w str),
    /// The root.
    World(&'w World),
    Level(&'w World),
    Config(&'w Config),
    /// An object or a list inside the config.
    Json(&'w Value),
    /// What the player and enemies share.
    Actor(&'w Actor),
    Player(&'w World, &'w Player),
    Sprint(&'w World, &'w Player),
    Enemy(&'w World, &'w Enemy),
    StormAxe(&'w Player),
    /// With its `damageMultiplier`.
    Charge(&'w Charge, f64),
    Attack(&'w Enemy, Task),
    /// The fields of an enemy that come after its attacks.
    Status(&'w World, &'w Enemy),
    Dash(Dash),
    Effect(&'w Effect),
    Projectile(&'w Projectile),
    Pickup(&'w Pickup),
    Device(&'w Device),
    Devices(&'w [Device]),
    /// The living enemies.
    Enemies(&'w World),
    /// The pickups that have not been taken.
    Pickups(&'w World),
    Projectiles(&'w [Projectile]),
    Effects(&'w [Effect]),
}

impl<'w> Node<'w> {
    /// The names of its fields. The root leaves out enemies, pickups and devices, which [`Node::get`] also finds by name.
    pub fn keys(self) -> Vec<String> {
        self.field_names().into_iter().map(String::from).collect()
    }

    pub(crate) fn field_names(self) -> Vec<&'w str> {
        match self {
            Self::Config(config) => config.sections().map(|(name, ..)| name.as_str()).collect(),
            Self::Json(Value::Object(keys)) => keys.keys().map(String::as_str).collect(),
            Self::Player(_, player) => [Self::Actor(&player.actor).own_keys(), self.own_keys()].concat(),
            Self::Enemy(world, enemy) => {
                let attacks: Vec<_> = attack_fields().map(Task::name).collect();
                [Self::Actor(&enemy.actor).own_keys(), self.own_keys(), &attacks, Self::Status(world, enemy).own_keys()]
                    .concat()
            }
            _ => self.own_keys().to_vec(),
        }
    }

    /// One of its fields.
    pub fn get(self, key: &str) -> Option<Self> {
        match self {
            Self::World(world) => self.own_field(key).or_else(|| Self::named(world, Name::from_existing(key)?)),
            Self::Config(config) => config.sections().find(|(name, ..)| *name == key).map(|(.., json)| json.into()),
            Self::Json(json) => json.get(key).map(Self::from),
            Self::Player(_, player) => self.own_field(key).or_else(|| Self::Actor(&player.actor).own_field(key)),
            Self::Enemy(world, enemy) => {
                let parts = [Self::Actor(&enemy.actor), self, Self::Status(world, enemy)];
                let attack = |task| world.kind_of(enemy).has(task).then_some(Self::Attack(enemy, task)).into();
                let own = parts.into_iter().find_map(|part| part.own_field(key));
                own.or_else(|| attack_fields().find(|task| task.name() == key).map(attack))
            }
            _ => self.own_field(key),
        }
    }

    /// What is at a path below it, such as `boss.phases[1].below`.
    pub fn at(self, path: &str) -> Option<Self> {
        let child =
            |node: Self, key: &String| index_in(key).map_or_else(|| node.get(key), |index| node.items().nth(index));
        keys_of(path).iter().try_fold(self, child)
    }

    /// An enemy, a pickup or a device, even a dead or taken one.
    pub(super) fn named(world: &'w World, name: Name) -> Option<Self> {
        let enemy = world.enemies.get(name).map(|enemy| Self::Enemy(world, enemy));
        let pickup = || world.pickups.get(name).map(Self::Pickup);
        enemy.or_else(pickup).or_else(|| world.terrain.device(name).map(Self::Device))
    }

    /// Its items. Anything but a list has none.
    pub fn items(self) -> Box<dyn Iterator<Item = Self> + 'w> {
        match self {
            Self::Enemies(world) => Box::new(
                world.enemies.iter().filter(|enemy| enemy.actor.alive()).map(|enemy| Self::Enemy(world, enemy)),
            ),
            Self::Pickups(world) => {
                Box::new(world.pickups.iter().filter(|pickup| pickup.taken.is_none()).map(Self::Pickup))
            }
            Self::Projectiles(list) => Box::new(list.iter().map(Self::Projectile)),
            Self::Devices(list) => Box::new(list.iter().map(Self::Device)),
            Self::Effects(list) => Box::new(list.iter().map(Self::Effect)),
            Self::Json(Value::Array(list)) => Box::new(list.iter().map(Self::from)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// Whether it is a list, even an empty one.
    pub fn is_list(self) -> bool {
        matches!(
            self,
            Self::Enemies(_)
                | Self::Pickups(_)
                | Self::Devices(_)
                | Self::Projectiles(_)
                | Self::Effects(_)
                | Self::Json(Value::Array(_))
        )
    }

    /// How many items it has.
    pub fn len(self) -> usize {
        match self {
            Self::Projectiles(list) => list.len(),
            _ => self.items().count(),
        }
    }

    /// Whether it has no items.
    pub fn is_empty(self) -> bool {
        self.items().next().is_none()
    }

    /// Whether it is a plain value.
    pub fn is_leaf(self) -> bool {
        matches!(self, Self::Null | Self::Bool(_) | Self::Number(_) | Self::Text(_))
    }

    /// It and everything below it.
    pub fn to_json(self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(truth) => truth.into(),
            Self::Number(number) => text::json_number(number),
            Self::Text(text) => text.into(),
            _ if self.is_list() => self.items().map(Self::to_json).collect(),
            _ => self.field_names().into_iter().filter_map(|key| Some((key, self.get(key)?.to_json()))).collect(),
        }
    }

    pub(super) fn equals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(one), Self::Bool(other)) => one == other,
            (Self::Number(one), Self::Number(other)) => one == other,
            (Self::Text(one), Self::Text(other)) => one == other,
            _ => !self.is_leaf() && !other.is_leaf() && self.to_json() == other.to_json(),
        }
    }
}

impl<'w> From<&'w Value> for Node<'w> {
    fn from(json: &'w Value) -> Self {
        match json {
            Value::Null => Self::Null,
            Value::Bool(truth) => Self::Bool(*truth),
            Value::Number(number) => number.as_f64().into(),
            Value::String(text) => Self::Text(text),
            Value::Array(_) | Value::Object(_) => Self::Json(json),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Node<'_> {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Null, Into::into)
    }
}

macro_rules! leaves {
    ($($from:ty => $make:expr),* $(,)?) => {$(
        impl From<$from> for Node<'_> {
            fn from(value: $from) -> Self {
                $make(value)
            }
        }
    )*};
}

leaves! {
    bool => Node::Bool,
    f64 => Node::Number,
    u32 => |number: u32| Node::Number(number.into()),
    crate::Ticks => |ticks: crate::Ticks| Node::Number(ticks.0.into()),
    Name => |name: Name| Node::Text(name.as_str()),
}
