//! Paths into a config's JSON. A key such as `[1]` stands for an item of a list.

use super::json::{ConfigError, child_path};
use crate::base::text;
use serde_json::{Value, json};

pub(crate) fn index_in(key: &str) -> Option<usize> {
    key.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

/// The keys of a path such as `zeus.boss.phases[1].below`.
pub(crate) fn keys_of(path: &str) -> Vec<String> {
    path.replace('[', ".[").split('.').map(String::from).collect()
}

/// The value at a path whose keys are in any letter case.
pub(super) fn lookup<'v>(json: &'v Value, path: &[String]) -> Option<&'v Value> {
    path.iter().try_fold(json, |json, key| match json {
        Value::Array(items) => items.get(index_in(key)?),
        _ => json.as_object()?.iter().find(|(own, _)| text::same_word(own, key.trim())).map(|(_, value)| value),
    })
}

/// Puts a value at a path, in place of all that was there. `None` removes it.
pub(super) fn replace(json: &mut Value, path: &[String], value: Option<&Value>) -> Option<()> {
    let (key, below) = path.split_first()?;
    let place = match json {
        Value::Array(items) => items.get_mut(index_in(key)?)?,
        _ => {
            let keys = json.as_object_mut().filter(|_| index_in(key).is_none())?;
            let key = keys.keys().find(|own| text::same_word(own, key.trim())).unwrap_or(key).trim().to_owned();
            if value.is_none() && (below.is_empty() || !keys.contains_key(&key)) {
                keys.shift_remove(&key);
                return Some(());
            }
            keys.entry(key).or_insert(json!({}))
        }
    };
    if !below.is_empty() {
        return replace(place, below, value);
    }
    *place = value?.clone();
    Some(())
}

/// The path of each value in a merge patch that is not an object with keys.
pub(super) fn leaves(patch: &Value) -> Vec<(Vec<String>, &Value)> {
    let Some(keys) = patch.as_object().filter(|keys| !keys.is_empty()) else { return vec![(Vec::new(), patch)] };
    let below = keys.iter().flat_map(|(key, inner)| leaves(inner).into_iter().map(move |leaf| (key, leaf)));
    below.map(|(key, (path, value))| ([vec![key.clone()], path].concat(), value)).collect()
}

/// Turns each change to an item of a list into the whole new list, which is all that a merge patch can say.
pub(super) fn expand_items(change: &mut Value, source: &Value, path: &str) -> Result<(), ConfigError> {
    let Value::Object(keys) = change else { return Ok(()) };
    let (Value::Array(items), true) = (source, keys.keys().any(|key| index_in(key).is_some())) else {
        return keys.iter_mut().try_for_each(|(key, inner)| {
            let source = lookup(source, std::slice::from_ref(key)).unwrap_or(&Value::Null);
            expand_items(inner, source, &child_path(path, key))
        });
    };
    let mut list = source.clone();
    for (item, value) in leaves(change) {
        let missing = || ConfigError::new(path, format!("it has {} items, and no `{}`", items.len(), item.join(".")));
        replace(&mut list, &item, Some(value).filter(|value| !value.is_null())).ok_or_else(missing)?;
    }
    *change = list;
    Ok(())
}
