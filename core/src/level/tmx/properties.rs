//! The custom properties of a map, a layer or an object.

use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text;
use std::collections::BTreeMap;
use tiled::PropertyValue;

/// Properties whose names are all known, whatever their letter case.
pub(super) struct Properties<'m>(BTreeMap<&'static str, &'m PropertyValue>);

impl<'m> Properties<'m> {
    pub(super) fn new(given: &'m tiled::Properties, known: &[&'static str]) -> Result<Self, Refusal> {
        let mut found = BTreeMap::new();
        // Sorted, so that the same mistake is named every time.
        for (name, value) in given.iter().collect::<BTreeMap<_, _>>() {
            let name = text::choose("property", name, known.iter().copied())?;
            if found.insert(name, value).is_some() {
                refuse!("the property `{name}` is given twice");
            }
        }
        Ok(Self(found))
    }

    pub(super) fn get(&self, name: &str) -> Option<&'m PropertyValue> {
        self.0.get(name).copied()
    }

    /// A string property. An empty one, which is how Tiled shows a default, counts as missing.
    pub(super) fn text(&self, name: &str) -> Result<Option<&'m str>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(PropertyValue::StringValue(words)) => Ok(Some(words.as_str()).filter(|words| !words.is_empty())),
            Some(_) => refuse!("the property `{name}` must be a string"),
        }
    }
}

/// Words to show, the same whatever blanks and line endings an editor saved them with.
pub(super) fn tidy(words: &str) -> String {
    let lines = words.trim().lines().flat_map(|line| line.split('\r'));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("\n")
}
