//! One root key of a config, from JSON to a checked type.

use super::json::ConfigError;
use super::schema::{KIND_SCHEMA, PLAYER_SCHEMA, conform};
use super::{ChargeConfig, Kind, KnownFigures, PickupKind, PlayerConfig};
use crate::PLAYER;
use crate::{Name, limits};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const MOST_PHASES: usize = 99;

#[derive(Debug)]
pub(super) struct Section<T> {
    pub name: Name,
    /// As written, which is what a patch merges into and what a recording stores.
    pub source: Value,
    /// With defaults filled in, for each boss phase. Expressions read the first.
    pub resolved: Vec<Value>,
    pub typed: T,
}

impl Section<PlayerConfig> {
    pub fn player(mut source: Value, change: Value) -> Result<Self, Vec<ConfigError>> {
        merge(&mut source, change, &PLAYER_SCHEMA, PLAYER)?;
        let mut typed: PlayerConfig = deserialize(&source, PLAYER)?;
        typed.figure = figure(typed.figure);
        check_windup(&typed.horns.charge(), "player.horns")?;
        Ok(Self { name: PLAYER.into(), resolved: vec![json!(typed)], source, typed })
    }
}

impl Section<Vec<Kind>> {
    pub fn kind(name: Name, mut source: Value, mut change: Value) -> Result<Self, Vec<ConfigError>> {
        check_name(&name).map_err(|rule| vec![ConfigError::new(&name, rule)])?;
        super::path::expand_items(&mut change, &source, &name).map_err(|error| vec![error])?;
        conform(&mut change, &KIND_SCHEMA, &name)?;
        forget_in_phases(&mut source, &change);
        json_patch::merge(&mut source, &change);
        let first = typed_kind(&source, &name)?;
        let phases = first.boss.clone().map_or(Vec::new(), |boss| boss.phases);
        if phases.len() > MOST_PHASES || !phases.is_sorted_by(|one, next| one.below.get() > next.below.get()) {
            let rule = format!("each `below` must be less than the one before, in at most {MOST_PHASES} phases");
            return Err(vec![ConfigError::new(&format!("{name}.boss.phases"), rule)]);
        }
        let mut typed = vec![first];
        let mut merged = source.clone();
        for (index, phase) in phases.into_iter().enumerate() {
            let path = format!("{name}.boss.phases.{index}.set");
            merge(&mut merged, phase.set.into(), &KIND_SCHEMA, &path)?;
            typed.push(typed_kind(&merged, &path)?);
        }
        Ok(Self { name, resolved: typed.iter().map(|kind| json!(kind)).collect(), source, typed })
    }
}

fn check_name(name: &str) -> Result<(), String> {
    let letter = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    if name.is_empty() || name.chars().count() > limits::NAME_CHARS || !name.chars().all(letter) {
        return Err(format!("a kind's name is 1 to {} letters, digits, `_` or `-`", limits::NAME_CHARS));
    }
    if name.parse::<PickupKind>().is_ok() {
        return Err("that is the name of a pickup".into());
    }
    Ok(())
}

/// Takes what `change` removes out of the boss phases too, where it would be left as half a block.
fn forget_in_phases(source: &mut Value, change: &Value) {
    let phases = source.pointer_mut("/boss/phases").and_then(Value::as_array_mut).into_iter().flatten();
    for set in phases.filter_map(|phase| phase.get_mut("set")?.as_object_mut()) {
        set.retain(|key, _| !change.get(key).is_some_and(Value::is_null));
    }
}

fn merge(source: &mut Value, mut change: Value, schema: &Value, path: &str) -> Result<(), Vec<ConfigError>> {
    conform(&mut change, schema, path)?;
    json_patch::merge(source, &change);
    Ok(())
}

fn typed_kind(source: &Value, path: &str) -> Result<Kind, Vec<ConfigError>> {
    let mut kind: Kind = deserialize(source, path)?;
    kind.charge.iter().try_for_each(|charge| check_windup(charge, &format!("{path}.charge")))?;
    kind.figure = figure(kind.figure);
    if let Some(rule) = kind.special.as_ref().and_then(|special| special.mistake()) {
        return Err(vec![ConfigError::new(&format!("{path}.special.order"), rule)]);
    }
    kind.complete();
    Ok(kind)
}

fn check_windup(charge: &ChargeConfig, path: &str) -> Result<(), Vec<ConfigError>> {
    let (windup, duration) = (charge.windup_duration.get(), charge.duration.get());
    if windup >= duration {
        let rule = format!("{windup} is refused: it must be less than `duration`, which is {duration}");
        return Err(vec![ConfigError::new(&format!("{path}.windupDuration"), rule)]);
    }
    Ok(())
}

/// A built-in figure as it is spelled there. Any other may be a mod's.
fn figure(name: Name) -> Name {
    KnownFigures::default().choose(&name).unwrap_or(name.trim()).into()
}

fn deserialize<T: DeserializeOwned>(source: &Value, path: &str) -> Result<T, Vec<ConfigError>> {
    serde_path_to_error::deserialize(source).map_err(|error| {
        let inner = error.path().to_string().replace('[', ".").replace(']', "");
        vec![ConfigError::new(format!("{path}.{inner}").trim_end_matches('.'), error.inner())]
    })
}
