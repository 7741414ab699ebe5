//! Writes tuned values into the config files, and keeps the rest of each file as it was.

use super::json::parse_options;
use super::{Config, ConfigFiles, FILES, files};
use crate::PLAYER;
use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use serde_json::Value;
use std::path::{Path, PathBuf};

impl ConfigFiles {
    /// Writes the difference between `loaded` and `tuned` to the folder, and returns the files that changed.
    pub(crate) fn write_back(&self, loaded: &Config, tuned: &Config) -> Result<Vec<PathBuf>, Refusal> {
        let Some(folder) = &self.folder else { refuse!("there is nowhere to write; start with `--configs DIR`") };
        let Some(Value::Object(mut kinds)) = loaded.patch_to(tuned) else { return Ok(Vec::new()) };
        let changes = [kinds.shift_remove(PLAYER), (!kinds.is_empty()).then(|| kinds.into())];
        let (present, shipped) = (self.present()?, files::shipped()?.to_json());
        let mut rewritten = Vec::new();
        for ((name, root), change) in FILES.into_iter().zip(changes) {
            let Some(change) = change else { continue };
            let old = present.iter().find(|(_, other)| *other == root).map(|(path, _)| path.as_path());
            let path = old.map_or_else(|| folder.join(name), Path::to_owned);
            let bytes = old.map_or(Ok(Vec::new()), text::read_bytes)?;
            let below = if root.is_empty() { &shipped } else { &shipped[root] };
            let bytes = rewrite(&bytes, &change, below).map_err(|refusal| refusal.in_file(&path))?;
            rewritten.push((path, bytes));
        }
        text::rewrite(&rewritten)?;
        Ok(rewritten.into_iter().map(|(path, _)| path).collect())
    }
}

/// Applies a merge patch to the bytes of a JSON file, and keeps its comments, layout and encoding.
pub fn patch_json(bytes: &[u8], change: &Value) -> Result<Vec<u8>, Refusal> {
    rewrite(bytes, change, &Value::Null)
}

fn rewrite(bytes: &[u8], change: &Value, shipped: &Value) -> Result<Vec<u8>, Refusal> {
    let root = CstRootNode::parse(&text::decode(bytes)?, &parse_options()).map_err(Refusal::new)?;
    apply(&root.object_value_or_set(), change, shipped);
    let text = root.to_string();
    // encoding_rs reads UTF-16 but does not write it.
    let (body, mark) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_16LE => {
            (text.encode_utf16().flat_map(u16::to_le_bytes).collect(), mark)
        }
        Some((encoding, mark)) if encoding == UTF_16BE => {
            (text.encode_utf16().flat_map(u16::to_be_bytes).collect(), mark)
        }
        other => (text.into_bytes(), other.map_or(0, |(_, mark)| mark)),
    };
    Ok([&bytes[..mark], &body].concat())
}

fn apply(object: &CstObject, change: &Value, shipped: &Value) {
    for (key, value) in change.as_object().into_iter().flatten() {
        let same = |name: String| text::same_word(name.trim(), key);
        let property = object.properties().into_iter().find(|property| property.decoded_name().is_some_and(same));
        match (property, value) {
            (Some(property), Value::Object(_)) => match property.object_value() {
                Some(inner) => apply(&inner, value, &shipped[key]),
                // The file had removed this block, so the new one must not inherit the built-in one's keys.
                None => {
                    property.set_value(input(&super::json::difference(&shipped[key], value).unwrap_or(value.clone())))
                }
            },
            // Only a `null` can take away what the built-in file has.
            (Some(property), Value::Null) if shipped.get(key).is_none() => property.remove(),
            (Some(property), _) => property.set_value(input(value)),
            (None, _) => drop(object.append(key, input(value))),
        }
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(truth) => CstInputValue::Bool(*truth),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(keys) => {
            CstInputValue::Object(keys.iter().map(|(key, inner)| (key.clone(), input(inner))).collect())
        }
    }
}
