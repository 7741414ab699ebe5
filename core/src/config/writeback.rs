//! Writes tuned values into the config files, and keeps the rest of each file as it was.

use super::files::Sources;
use super::folder::Layer;
use super::json::{Document, parse_options};
use super::{Config, ConfigFiles, Difficulty, Tuning, path};
use crate::base::refusal::refuse;
use crate::base::text;
use crate::{PLAYER, Refusal};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode};
use serde_json::{Value, json};
use std::path::PathBuf;
use strum::IntoEnumIterator;

impl ConfigFiles {
    /// Writes the tuned values onto the files as they now stand, and returns those that changed.
    pub(crate) fn write_back(&self, tuning: &Tuning, in_force: &Config) -> Result<Vec<PathBuf>, Refusal> {
        let Some(folder) = &self.folder else { refuse!("there is nowhere to write; start with `--configs DIR`") };
        let old = Sources::read(self)?;
        let loaded = old.config(self.difficulty)?;
        let unfit = |refusal: Refusal| refusal.about("nothing was written, since the files would no longer load");
        let tuned = tuning.over(&loaded, in_force).map_err(|refusal| unfit(refusal.in_file(folder)))?;
        let Some(change) = loaded.patch_to(&tuned) else { return Ok(Vec::new()) };

        let mut new = old.clone();
        for (layer, change) in self.split_by_layer(&change, &old)? {
            let (path, bytes) = new.0.entry(layer).or_insert_with(|| (folder.join(layer.file()), Vec::new()));
            let below = old.below(layer)?.to_json();
            let below = if layer == Layer::Player { &below[PLAYER] } else { &below };
            *bytes = rewrite(bytes, &change, below).map_err(|refusal| refusal.in_file(&*path))?;
        }
        let mut sound = Difficulty::iter().filter(|&difficulty| old.config(difficulty).is_ok());
        sound.try_for_each(|difficulty| new.config(difficulty).map(drop)).map_err(unfit)?;

        new.0.retain(|layer, file| old.0.get(layer) != Some(file));
        for parent in new.0.values().filter_map(|(path, _)| path.parent()) {
            std::fs::create_dir_all(parent).map_err(|error| text::unwritable(parent, error))?;
        }
        text::write_all(new.0.values().map(|(path, bytes)| (&**path, &**bytes)))?;
        Ok(new.0.into_values().map(|(path, _)| path).collect())
    }

    /// Tuning on easy or hard goes to that overlay. On normal it goes there only where the overlay would hide it.
    fn split_by_layer(&self, change: &Value, sources: &Sources) -> Result<Vec<(Layer, Value)>, Refusal> {
        let overlay = Layer::Overlay(self.difficulty);
        let hidden = match sources.0.get(&overlay) {
            Some((_, bytes)) => Document::parse(&text::decode(bytes)?, "")?.value,
            None => Value::Null,
        };
        let mut changes = [Layer::Player, Layer::Kinds, overlay].map(|layer| (layer, json!({})));
        for (path, value) in path::leaves(change) {
            let at = |length| path::lookup(&hidden, &path[..length]);
            let hides = at(path.len()).is_some() || (1..path.len()).any(|length| at(length) == Some(&Value::Null));
            let (index, path) = match &path[..] {
                _ if hides || self.difficulty != Difficulty::Normal => (2, &path[..]),
                [root, below @ ..] if root == PLAYER => (0, below),
                _ => (1, &path[..]),
            };
            path::replace(&mut changes[index].1, path, Some(value));
        }
        Ok(changes.into_iter().filter(|(_, change)| *change != json!({})).collect())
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
            (Some(property), _) => {
                if !property.value().is_some_and(|node| update(&node, value)) {
                    property.set_value(input(value));
                }
            }
            (None, _) => drop(object.append(key, input(value))),
        }
    }
}

/// Makes a list or an object equal to `value` with the fewest changes. It is `false` if the node must be replaced.
fn update(node: &CstNode, value: &Value) -> bool {
    match (node.as_array(), node.as_object(), value) {
        (Some(list), _, Value::Array(items)) => update_list(&list, items),
        (_, Some(object), Value::Object(keys)) => {
            let mut missing = keys.clone();
            for property in object.properties() {
                let name = property.decoded_name().unwrap_or_default();
                let key = keys.keys().find(|key| text::same_word(key, name.trim()));
                match key.and_then(|key| missing.shift_remove(key)) {
                    Some(value) if property.value().is_some_and(|node| update(&node, &value)) => {}
                    Some(value) => property.set_value(input(&value)),
                    None => property.remove(),
                }
            }
            missing.iter().for_each(|(key, value)| drop(object.append(key, input(value))));
        }
        _ => return same(node, value),
    }
    true
}

fn update_list(list: &CstArray, items: &[Value]) {
    let nodes = list.elements();
    // Matching the ends first keeps each comment with its item when one is added or removed before it.
    let kept = nodes.iter().rev().zip(items.iter().rev()).take_while(|(node, item)| same(node, item)).count();
    let (nodes, items) = (&nodes[..nodes.len() - kept], &items[..items.len() - kept]);
    for (index, item) in items.iter().enumerate() {
        if !nodes.get(index).is_some_and(|node| update(node, item)) {
            list.insert(index, input(item));
            nodes.get(index).cloned().into_iter().for_each(CstNode::remove);
        }
    }
    nodes.iter().skip(items.len()).cloned().for_each(CstNode::remove);
}

/// Whether a node has this value, however its numbers are spelled.
fn same(node: &CstNode, value: &Value) -> bool {
    node.to_serde_value().is_some_and(|own| own == *value || own.as_f64().is_some_and(|own| *value == own))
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
