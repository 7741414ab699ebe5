//! JSON Schemas made from the config types. They serve editors, and they check what people type.

use super::json::{ConfigError, Document, SCHEMA_KEY, child_path};
use super::numbers::Range;
use super::{Kind, PlayerConfig};
use crate::Refusal;
use crate::base::text;
use serde_json::{Value, json};
use std::sync::LazyLock;

pub(super) static KIND_SCHEMA: LazyLock<Value> = LazyLock::new(|| schemars::schema_for!(Kind).into());
pub(super) static PLAYER_SCHEMA: LazyLock<Value> = LazyLock::new(|| schemars::schema_for!(PlayerConfig).into());

/// The JSON Schemas of `NPCs.json` and `player.json`, each with the name of its file.
pub fn schemas() -> [(&'static str, Value); 2] {
    let [mut kind, mut player] = [&KIND_SCHEMA, &PLAYER_SCHEMA].map(|schema| as_patch(Value::clone(schema)));
    let pointer = json!({ "type": "string" });
    player["properties"][SCHEMA_KEY] = pointer.clone();
    let mut take = |key| kind.as_object_mut().and_then(|keys| keys.shift_remove(key));
    let (dialect, definitions) = (take(SCHEMA_KEY), take("$defs"));
    let kinds = json!({
        SCHEMA_KEY: dialect,
        "title": "Kinds of enemy",
        "type": "object",
        "properties": { SCHEMA_KEY: pointer },
        "additionalProperties": { "anyOf": [kind, { "type": "null" }] },
        "$defs": definitions,
    });
    [("NPCs.schema.json", kinds), ("player.schema.json", player)]
}

/// Every key that a kind or one of its blocks may have.
pub(crate) fn kind_keys() -> Vec<&'static str> {
    let blocks = KIND_SCHEMA["$defs"].as_object().into_iter().flat_map(|blocks| blocks.values());
    let objects = blocks.chain([&*KIND_SCHEMA]).filter_map(|schema| schema["properties"].as_object());
    objects.flat_map(|keys| keys.keys()).map(String::as_str).collect()
}

/// A config file is a patch, so it may leave out any key, but it may not have an unknown one.
fn as_patch(mut schema: Value) -> Value {
    if let Value::Object(keys) = &mut schema {
        keys.shift_remove("required");
        if keys.contains_key("properties") {
            keys.insert("additionalProperties".into(), false.into());
        }
        keys.values_mut().for_each(|inner| *inner = as_patch(inner.take()));
    }
    schema
}

/// Spells each key and word of `value` as the schema does, and finds everything in it that the schema refuses.
///
/// `null` passes anywhere and missing keys are not looked for, because the value may be a merge patch.
pub(super) fn conform(value: &mut Value, schema: &Value, path: &str) -> Result<(), Vec<ConfigError>> {
    let mut walk = Walk { root: schema, errors: Vec::new() };
    walk.visit(value, schema, path);
    if walk.errors.is_empty() { Ok(()) } else { Err(walk.errors) }
}

/// Reads JSON as people save it: with comments, trailing commas, and keys in any letter case.
///
/// A duplicate key, and whatever `schema` has no place for, is refused with its line.
pub fn read_json(text: &str, schema: &Value) -> Result<Value, Refusal> {
    let mut document = Document::parse(text, "")?;
    let mut value = document.value.take();
    conform(&mut value, schema, "").map_err(|mut errors| document.locate(errors.swap_remove(0)))?;
    Ok(value)
}

struct Walk<'s> {
    root: &'s Value,
    errors: Vec<ConfigError>,
}

impl<'s> Walk<'s> {
    fn visit(&mut self, value: &mut Value, schema: &'s Value, path: &str) {
        let schema = self.resolve(schema);
        let constants = schema["oneOf"].as_array().into_iter().flatten().map(|option| &option["const"]);
        let words = schema["enum"].as_array().into_iter().flatten().chain(constants).filter_map(Value::as_str);
        let expected = schema["type"].as_str().or(schema["type"][0].as_str());
        match (expected, &mut *value) {
            (_, Value::String(word)) if words.clone().next().is_some() => {
                match text::choose("word", word.trim(), words) {
                    Ok(known) => *word = known.to_owned(),
                    Err(refusal) => self.errors.push(ConfigError::new(path, refusal.cause)),
                }
            }
            (Some("object"), Value::Object(keys)) => {
                let entries = std::mem::take(keys).into_iter();
                *keys = entries.filter_map(|(key, inner)| self.visit_key(&key, inner, schema, path)).collect();
            }
            (Some("array"), Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.visit(item, &schema["items"], &child_path(path, index));
                }
            }
            (Some(kind @ ("number" | "integer")), Value::Number(number)) => {
                let number = number.as_f64().unwrap_or(f64::NAN);
                match Range::of(schema, kind == "integer").check(number) {
                    Ok(()) => *value = text::json_number(number),
                    Err(refusal) => self.errors.push(ConfigError::new(path, refusal.cause)),
                }
            }
            (None, _) | (_, Value::Null) | (Some("boolean"), Value::Bool(_)) | (Some("string"), Value::String(_)) => {}
            (Some(expected), _) => self.errors.push(ConfigError::wrong_type(path, value, describe(expected))),
        }
    }

    fn visit_key(&mut self, key: &str, mut inner: Value, schema: &'s Value, path: &str) -> Option<(String, Value)> {
        let chosen = match schema["properties"].as_object() {
            Some(known) => {
                text::choose("key", key.trim(), known.keys().map(String::as_str)).map(|key| (key, &known[key]))
            }
            None => Ok((key, &schema["additionalProperties"])),
        };
        let (key, schema) =
            chosen.map_err(|refusal| self.errors.push(ConfigError::new(&child_path(path, key), refusal.cause))).ok()?;
        self.visit(&mut inner, schema, &child_path(path, key));
        Some((key.to_owned(), inner))
    }

    /// Looks through a reference, and through the choice between a type and `null`.
    fn resolve(&self, schema: &'s Value) -> &'s Value {
        let referred = schema["$ref"].as_str().and_then(|reference| self.root.pointer(reference.strip_prefix('#')?));
        referred.or(schema["anyOf"].get(0)).map_or(schema, |inner| self.resolve(inner))
    }
}

fn describe(json_type: &str) -> &str {
    match json_type {
        "integer" => "a whole number",
        "number" => "a number",
        "boolean" => "true or false",
        "string" => "a string in quotes",
        "array" => "a list",
        _ => "an object",
    }
}
