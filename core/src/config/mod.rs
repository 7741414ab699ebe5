//! The numbers of the game: the player and the kinds of enemy, checked once into types.

mod attacks;
mod boss;
mod figures;
mod files;
mod folder;
mod gifts;
mod json;
mod kind;
mod numbers;
mod path;
mod pickup;
mod player;
mod schema;
mod section;
mod special;
mod targets;
mod tuning;
mod writeback;

pub use attacks::{ChargeConfig, MeleeConfig, PetrifyConfig, ProjectileKind, RangedConfig};
pub(crate) use attacks::{FREEZE_TICKS, PROJECTILE_SPEED, SKY_OFFSET};
pub use boss::{BossConfig, BossPhase, HerdConfig};
pub use figures::ENEMY_STAND_IN;
pub(crate) use figures::KnownFigures;
pub(crate) use files::problems_in;
pub use files::{ConfigFiles, Difficulty};
pub use gifts::{Gifts, HornsConfig, StormAxeConfig};
pub use json::difference;
pub(crate) use json::{ConfigError, Document};
pub use kind::{ChaseConfig, Kind, PacingConfig, WanderConfig};
pub use numbers::*;
pub(crate) use path::{index_in, keys_of};
pub use pickup::PickupKind;
pub use player::{AxeConfig, DashConfig, JumpConfig, PlayerConfig, SprintConfig, ThreadConfig};
pub(crate) use schema::kind_keys;
pub use schema::{read_json, schemas};
pub use special::{LeapConfig, SpecialAttack, SpecialConfig};
pub use targets::{DamageTaken, Targets};
pub(crate) use tuning::Tuning;
pub use writeback::patch_json;

use crate::PLAYER;
use crate::base::refusal::shortened;
use crate::base::text;
use crate::{Name, Refusal};
use section::Section;
use serde_json::{Map, Value};
use std::sync::Arc;

/// The player and every kind of enemy. Only checked values can be in it.
#[derive(Debug, Clone)]
pub struct Config {
    player: Arc<Section<PlayerConfig>>,
    /// In order of name. Each has a form for every boss phase.
    kinds: Vec<Arc<Section<Vec<Kind>>>>,
}

/// Where a config keeps a kind in one of its phases, so that a tick need not look up names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct KindId {
    slot: u32,
    pub phase: u32,
}

impl KindId {
    /// The same number for every phase of one kind.
    pub fn slot(self) -> u32 {
        self.slot
    }
}

impl Config {
    /// The config that Labrys ships with, at normal difficulty.
    pub fn built_in() -> Result<Self, Refusal> {
        ConfigFiles::new(None).load()
    }

    /// The hero.
    pub fn player(&self) -> &PlayerConfig {
        &self.player.typed
    }

    /// Every kind, in order of name and in its first phase.
    pub fn kinds(&self) -> impl Iterator<Item = (Name, &Kind)> + Clone {
        self.kinds.iter().map(|section| (section.name, &section.typed[0]))
    }

    /// The config as it was written: `player` and each kind. Defaults are not filled in.
    pub fn to_json(&self) -> Value {
        self.sections().map(|(name, source, _)| (name.to_string(), source.clone())).collect()
    }

    /// A whole config, as [`Config::to_json`] gives it.
    pub(crate) fn from_json(whole: &Value) -> Result<Self, Vec<ConfigError>> {
        let mut kinds = object(whole)?.clone();
        let player = Section::player(Value::Null, kinds.remove(PLAYER).unwrap_or_default())?;
        Self { player: Arc::new(player), kinds: Vec::new() }.patched(&kinds.into())
    }

    /// This config with a JSON merge patch laid over it, or everything that is wrong with the patch.
    pub(crate) fn patched(&self, patch: &Value) -> Result<Self, Vec<ConfigError>> {
        let mut patched = self.clone();
        let results = object(patch)?.iter().map(|(key, change)| patched.patch_section(key.trim(), change.clone()));
        let errors: Vec<ConfigError> = results.filter_map(Result::err).flatten().collect();
        if errors.is_empty() { Ok(patched) } else { Err(errors) }
    }

    /// This config with those of `kinds` that only `other` has. `None` if there are none.
    pub(crate) fn with_kinds(&self, kinds: impl Iterator<Item = Name>, other: &Self) -> Option<Self> {
        let mut joined = self.clone();
        for kind in kinds {
            if let (Err(slot), Ok(theirs)) = (joined.slot_of(&kind), other.slot_of(&kind)) {
                joined.kinds.insert(slot, other.kinds[theirs].clone());
            }
        }
        (joined.kinds.len() > self.kinds.len()).then_some(joined)
    }

    fn patch_section(&mut self, key: &str, change: Value) -> Result<(), Vec<ConfigError>> {
        if text::same_word(key, PLAYER) {
            if change.is_null() {
                return Err(vec![ConfigError::wrong_type(PLAYER, &change, "an object")]);
            }
            self.player = Arc::new(Section::player(self.player.source.clone(), change)?);
            return Ok(());
        }
        match (self.slot_of(key), change) {
            (Ok(slot), Value::Null) => drop(self.kinds.remove(slot)),
            (Ok(slot), change) => {
                let old = &self.kinds[slot];
                self.kinds[slot] = Arc::new(Section::kind(old.name, old.source.clone(), change)?);
            }
            (Err(slot), change) if change.as_object().is_some_and(|keys| keys.keys().any(|key| is_required(key))) => {
                self.kinds.insert(slot, Arc::new(Section::kind(key.into(), Value::Null, change)?));
            }
            (Err(_), _) => {
                let names = self.sections().map(|(name, ..)| name.as_str());
                let unknown = Refusal::unknown("kind", key, names).cause;
                return Err(vec![ConfigError::new(
                    key,
                    format!("{unknown}. A new kind needs `health` and `baseAttack`"),
                )]);
            }
        }
        Ok(())
    }

    /// The slot of the kind with this name in any letter case, or else where it would go.
    fn slot_of(&self, name: &str) -> Result<usize, usize> {
        let name = name.chars().flat_map(char::to_lowercase);
        self.kinds.binary_search_by(|section| section.name.chars().flat_map(char::to_lowercase).cmp(name.clone()))
    }

    /// The merge patch that turns this config into `other`, or `None` if they are the same.
    pub(crate) fn patch_to(&self, other: &Self) -> Option<Value> {
        json::difference(&self.to_json(), &other.to_json())
    }

    /// Each value that differs in `other`, such as `player.speed was 9 and is now 6`.
    pub(crate) fn changes_to(&self, other: &Self) -> Vec<String> {
        let (was, now) = (serde_json::json!(self), serde_json::json!(other));
        let Some(patch) = json::difference(&was, &now) else { return Vec::new() };
        let shown = |value: Option<&Value>| shortened(&value.unwrap_or(&Value::Null).to_string());
        let describe = |(path, _): (Vec<String>, _)| {
            let [was, now] = [&was, &now].map(|config| shown(path::lookup(config, &path)));
            format!("{} was {was} and is now {now}", path.join("."))
        };
        path::leaves(&patch).into_iter().map(describe).collect()
    }

    /// Each value of a kind in one of its phases: its key, the path under `config` that sets it there, and itself.
    pub(crate) fn in_force(&self, kind_id: KindId) -> Vec<(String, String, &Value)> {
        let Section { name, source, resolved, .. } = &*self.kinds[kind_id.slot as usize];
        let phases = &source["boss"]["phases"];
        let describe = |(keys, value): (Vec<String>, _)| {
            let sets = |phase: &u32, keys: &[String]| path::lookup(&phases[*phase as usize]["set"], keys).is_some();
            // A default in a block that a phase brings in is tuned in that phase.
            let brought_in =
                || (0..kind_id.phase).find(|phase| source.get(&keys[0]).is_none() && sets(phase, &keys[..1]));
            let phase = (0..kind_id.phase).rfind(|phase| sets(phase, &keys)).or_else(brought_in);
            let (key, phase) = (keys.join("."), phase.map(|phase| format!("boss.phases[{phase}].set.")));
            (key.clone(), format!("{name}.{}{key}", phase.unwrap_or_default()), value)
        };
        path::leaves(&resolved[kind_id.phase as usize])
            .into_iter()
            .filter(|(_, value)| !value.is_null() && !value.is_array())
            .map(describe)
            .collect()
    }

    /// Each section's name, its JSON as written, and its JSON with defaults.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (Name, &Value, &Value)> + Clone {
        let kinds = self.kinds.iter().map(|kind| (kind.name, &kind.source, &kind.resolved[0]));
        [(self.player.name, &self.player.source, &self.player.resolved[0])].into_iter().chain(kinds)
    }

    /// The first form of a kind.
    pub(crate) fn find(&self, kind: &str) -> Option<KindId> {
        self.slot_of(kind).ok().map(|slot| KindId { slot: slot as u32, phase: 0 })
    }

    /// The form that the same kind has at this health.
    pub(crate) fn id_at_health(&self, kind_id: KindId, health: u32) -> KindId {
        let first = self.kind(KindId { phase: 0, ..kind_id });
        let share = f64::from(health) / f64::from(first.health.get());
        let phases = first.boss.iter().flat_map(|boss| &boss.phases);
        KindId { phase: phases.take_while(|phase| share < phase.below.get()).count() as u32, ..kind_id }
    }

    pub(crate) fn kind(&self, kind_id: KindId) -> &Kind {
        &self.kinds[kind_id.slot as usize].typed[kind_id.phase as usize]
    }

    pub(crate) fn name_of(&self, kind_id: KindId) -> Name {
        self.kinds[kind_id.slot as usize].name
    }
}

impl serde::Serialize for Config {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.sections().map(|(name, _, resolved)| (name, resolved)))
    }
}

fn is_required(key: &str) -> bool {
    ["health", "baseAttack"].iter().any(|required| text::same_word(required, key.trim()))
}

fn object(value: &Value) -> Result<&Map<String, Value>, Vec<ConfigError>> {
    value.as_object().ok_or_else(|| vec![ConfigError::wrong_type("", value, "an object")])
}
