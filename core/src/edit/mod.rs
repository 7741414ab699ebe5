//! Every change to a world that is not a tick. History records these, and replays them.

mod apply;
mod reload;

use crate::base::refusal::refuse;
use crate::base::text::json_line;
use crate::config::{Amount, Multiplier, Points, Positive, Targets, TickCount, TickSpan, index_in, keys_of};
use crate::level::{Block, Level};
use crate::{Name, Refusal, Ticks, Vec2, limits};
use serde_json::{Value, json};
use std::sync::Arc;
use strum::VariantNames;

/// The paths below an actor that `set` accepts.
pub const SETTABLE: &[&str] = Field::VARIANTS;

/// A change to a world. It prints as the command that makes it.
#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    /// Adds a solid block or a hazard, at tick 0.
    Terrain(Block),
    /// Adds an enemy or a pickup.
    Spawn { kind: Name, at: Vec2, name: Name },
    /// Takes an actor or a pickup out of the world.
    Remove(Name),
    /// Sets one value of an actor or a pickup.
    Set { name: Name, field: Field, value: f64 },
    /// Lays a JSON merge patch over the config.
    Configure(Arc<Value>),
    /// The same, for a change that the config files hold too: a saved file, or tuning that was written back.
    Reconfig(Arc<Value>),
    /// Starts a charge at a point, if it is ready.
    Charge { name: Name, target: Vec2 },
    /// Ends a charge, if one is under way.
    EndCharge(Name),
    /// Adds a bolt with no enemy.
    Bolt { above: Vec2, sky_offset: Amount, speed: Positive, damage: Points, freeze_ticks: TickSpan, targets: Targets },
    /// Applies a speed effect. 0 ticks is permanent.
    Effect { name: Name, ticks: TickCount, multiplier: Multiplier },
    /// Returns to the last checkpoint.
    Respawn,
    /// Uses Ariadne's thread. Only a history can apply this, because it needs an earlier world.
    Thread(Ticks),
    /// Swaps in a new version of the level, and leaves the player where they are.
    Reload(Arc<Level>),
}

/// A value of an actor that can be set. Phases and timers cannot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Field {
    X,
    Y,
    Vx,
    Vy,
    Health,
    #[strum(serialize = "sprint.gauge")]
    Gauge,
}

impl Edit {
    /// Sets the value at a dotted path below `config`, or with no path lays it over the whole config.
    pub fn tuning(path: Option<&str>, value: Value) -> Result<Self, Refusal> {
        let keys = path.map(keys_of).unwrap_or_default();
        if keys.len() > limits::DEPTH {
            refuse!(Limit: "the path is deeper than the limit of {}", limits::DEPTH);
        }
        Ok(Self::Configure(Arc::new(keys.into_iter().rfold(value, |inner, key| json!({ key: inner })))))
    }

    /// The actors, pickups and devices that it can bring in.
    pub(crate) fn new_names(&self) -> Vec<Name> {
        match self {
            Self::Spawn { name, .. } => vec![*name],
            Self::Reload(level) => level.names().collect(),
            _ => Vec::new(),
        }
    }
}

impl std::fmt::Display for Edit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Terrain(Block { kind, area }) => {
                let (width, height) = (side(area.min.x, area.max.x), side(area.min.y, area.max.y));
                write!(out, "{kind} {} {} {width} {height}", area.min.x, area.min.y)
            }
            Self::Spawn { kind, at, name } => write!(out, "spawn {kind} {} {} as {name}", at.x, at.y),
            Self::Remove(name) => write!(out, "remove {name}"),
            Self::Set { name, field, value } => write!(out, "set {name}.{field} {value}"),
            Self::Configure(patch) => {
                out.write_str("set config")?;
                let mut patch = &**patch;
                while let Some((key, inner)) = only_entry(patch) {
                    write!(out, "{}{key}", if index_in(key).is_some() { "" } else { "." })?;
                    patch = inner;
                }
                write!(out, " {}", json_line(patch))
            }
            Self::Reconfig(patch) => write!(out, "reconfig {}", json_line(patch)),
            Self::Charge { name, target } => write!(out, "charge {name} {} {}", target.x, target.y),
            Self::EndCharge(name) => write!(out, "endcharge {name}"),
            Self::Bolt { above, sky_offset, speed, damage, freeze_ticks, targets } => {
                write!(out, "bolt {} {} skyOffset={} speed={}", above.x, above.y, sky_offset.get(), speed.get())?;
                write!(out, " damage={} freezeTicks={}", damage.get(), freeze_ticks.get())?;
                out.write_str(if *targets == Targets::Everyone { " targets=everyone" } else { "" })
            }
            Self::Effect { name, ticks, multiplier } => {
                write!(out, "effect {name} {} {}", ticks.get(), multiplier.get())
            }
            Self::Respawn => out.write_str("respawn"),
            Self::Thread(ticks) => write!(out, "thread {ticks}"),
            Self::Reload(level) => write!(out, "relevel {}", json_line(&json!(level))),
        }
    }
}

/// A length that, added to `from`, gives exactly `to`. Subtracting alone can miss by a rounding.
fn side(from: f64, to: f64) -> f64 {
    let length = to - from;
    let tidy = (length * 1e6).round() / 1e6;
    [tidy, length, length.next_up(), length.next_down()].into_iter().find(|side| from + side == to).unwrap_or(length)
}

/// The one key of a patch, if it has just one and a path can spell it.
fn only_entry(patch: &Value) -> Option<(&String, &Value)> {
    let keys = patch.as_object().filter(|keys| keys.len() == 1)?;
    keys.iter()
        .next()
        .filter(|(key, _)| index_in(key).is_some() || (!key.is_empty() && key.chars().all(char::is_alphanumeric)))
}
