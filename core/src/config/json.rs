//! JSON as people write it, with the line of every key.

use crate::base::refusal::shortened;
use crate::{Refusal, limits};
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Map, Value};
use std::collections::HashMap;

/// The key that points an editor to a schema.
pub(super) const SCHEMA_KEY: &str = "$schema";

/// A mistake at a dotted path.
#[derive(Debug, Clone)]
pub(crate) struct ConfigError {
    path: String,
    cause: String,
}

impl ConfigError {
    pub fn new(path: &str, cause: impl std::fmt::Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }

    pub fn wrong_type(path: &str, value: &Value, expected: &str) -> Self {
        let shown = shortened(&value.to_string());
        Self::new(path, format!("{shown} is refused: it must be {expected}"))
    }

    /// The first of some flaws, for where only one can be shown.
    pub fn first(errors: Vec<Self>) -> Refusal {
        errors.into_iter().next().map_or_else(|| Refusal::new("refused"), Self::into_refusal)
    }

    fn into_refusal(self) -> Refusal {
        let refusal = Refusal::new(self.cause);
        if self.path.is_empty() { refusal } else { refusal.about(self.path) }
    }
}

pub(super) fn child_path(path: &str, key: impl std::fmt::Display) -> String {
    if path.is_empty() { key.to_string() } else { format!("{path}.{key}") }
}

/// Parsed JSON that may have had comments and trailing commas.
pub(crate) struct Document {
    pub value: Value,
    /// The byte offset of each key, by its path in lower case.
    offsets: HashMap<String, usize>,
    line_ends: Vec<usize>,
}

pub(super) fn parse_options() -> jsonc_parser::ParseOptions {
    // `[1 2]` and `1 000` could mean two things.
    jsonc_parser::ParseOptions { allow_missing_commas: false, allow_non_finite_numbers: true, ..Default::default() }
}

impl Document {
    /// Parses the JSON that stands at `path` of a config. Comments alone are an empty object.
    pub fn parse(text: &str, path: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Err(
                Refusal::new("it is empty, as after a failed save; `{}` is a file that changes nothing").on_line(1)
            );
        }
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &parse_options());
        let parsed = parsed.map_err(|error| {
            Refusal::new(format!("not JSON: {} (column {})", error.kind(), error.column_display()))
                .on_line(error.line_display())
        })?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut document = Self { value: Map::new().into(), offsets: HashMap::new(), line_ends };
        if let Some(root) = parsed.value {
            let noted = document.note(&root, path, 0);
            noted.map_err(|(offset, error)| error.into_refusal().on_line(document.line(offset)))?;
            document.value = root.into();
        }
        if let Some(keys) = document.value.as_object_mut() {
            keys.shift_remove(SCHEMA_KEY);
        }
        Ok(document)
    }

    /// Notes where each key is, and refuses what plain JSON values would hide.
    fn note(&mut self, node: &ast::Value, path: &str, depth: usize) -> Result<(), (usize, ConfigError)> {
        let error = |cause: String| Err((node.start(), ConfigError::new(path, cause)));
        match node {
            _ if depth > limits::DEPTH => error(format!("nested deeper than the limit of {}", limits::DEPTH)),
            ast::Value::NumberLit(number) if !Value::from(node.clone()).as_f64().is_some_and(f64::is_finite) => {
                error(format!("{} is refused: it must be finite", number.value))
            }
            ast::Value::Object(object) => object.properties.iter().try_for_each(|property| {
                let (key, offset) = (property.name.as_str().trim(), property.start());
                if key.chars().count() > limits::NAME_CHARS {
                    return error(format!("a key is longer than the limit of {} characters", limits::NAME_CHARS));
                }
                let inner = child_path(path, key);
                if let Some(first) = self.offsets.insert(inner.to_lowercase(), offset) {
                    let cause = format!("duplicate key; it is also on line {}", self.line(first));
                    return Err((offset, ConfigError::new(&inner, cause)));
                }
                self.note(&property.value, &inner, depth + 1)
            }),
            ast::Value::Array(array) => (array.elements.iter().enumerate())
                .try_for_each(|(index, item)| self.note(item, &child_path(path, index), depth + 1)),
            _ => Ok(()),
        }
    }

    fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    /// Ties a flaw to the line of its key, or of the nearest key above it that this text has.
    pub fn locate(&self, error: ConfigError) -> Refusal {
        let path = error.path.to_lowercase();
        let mut paths = std::iter::successors(Some(path.as_str()), |path| Some(path.rsplit_once('.')?.0));
        let offset = paths.find_map(|path| self.offsets.get(path));
        error.into_refusal().on_line(offset.map_or(1, |&offset| self.line(offset)))
    }
}

/// The merge patch that turns `old` into `new`.
pub fn difference(old: &Value, new: &Value) -> Option<Value> {
    let (Value::Object(old), Value::Object(new)) = (old, new) else {
        return (old != new).then(|| new.clone());
    };
    let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = new.iter().filter_map(|(key, value)| {
        Some((key.clone(), old.get(key).map_or_else(|| Some(value.clone()), |old| difference(old, value))?))
    });
    let patch: Map<_, _> = removed.chain(changed).collect();
    (!patch.is_empty()).then(|| patch.into())
}
