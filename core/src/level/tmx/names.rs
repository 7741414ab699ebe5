//! The names that objects get, and the references between them.

use super::meaning::recognise;
use super::properties::{PropertyValue, words};
use crate::base::refusal::refuse;
use crate::level::Level;
use crate::{Name, Refusal};
use std::collections::HashMap;

/// How a door or a lift refers to what it waits for.
pub(super) enum Opener {
    Named(String),
    Object(u32),
}

pub(super) fn openers(value: Option<&PropertyValue>) -> Vec<Opener> {
    match value {
        Some(PropertyValue::Word(names)) => words(names).map(|name| Opener::Named(name.into())).collect(),
        Some(&PropertyValue::Object(id)) => vec![Opener::Object(id)],
        Some(PropertyValue::List(items)) => items.iter().flat_map(|item| openers(Some(item))).collect(),
        None => Vec::new(),
    }
}

/// The names of the enemies, pickups and devices.
#[derive(Default)]
pub(super) struct Names {
    by_lower_case: HashMap<String, Name>,
    by_id: HashMap<u32, Name>,
    numbered: HashMap<String, u32>,
}

impl Names {
    /// Keeps a name for the object that the map gives it to.
    pub fn reserve(&mut self, name: &str) -> Result<(), Refusal> {
        if !name.is_empty() && self.by_lower_case.insert(name.to_lowercase(), name.into()).is_some() {
            refuse!("another object has this name");
        }
        Ok(())
    }

    /// An object's own name, or else its kind with the next free number.
    pub fn give(&mut self, id: u32, kind: &str, own: &str) -> Name {
        let mut name = own.to_owned();
        while own.is_empty() && (name.is_empty() || self.by_lower_case.contains_key(&name.to_lowercase())) {
            let number = self.numbered.entry(kind.to_lowercase()).or_default();
            *number += 1;
            name = format!("{kind}{number}");
        }
        let given = Name::from(&name);
        self.by_lower_case.insert(name.to_lowercase(), given);
        self.by_id.insert(id, given);
        given
    }

    pub fn find(&self, opener: &Opener, level: &Level) -> Result<Name, Refusal> {
        match opener {
            Opener::Named(name) => self.by_lower_case.get(&name.to_lowercase()).copied().ok_or_else(|| {
                let (what, known) = ("enemy, pickup or device", level.names().map(|name| name.as_str()));
                let typo = recognise(what, name, &known.collect::<Vec<_>>()).err();
                typo.unwrap_or_else(|| Refusal::unknown(what, name, [""; 0]))
            }),
            Opener::Object(id) => self
                .by_id
                .get(id)
                .copied()
                .ok_or_else(|| Refusal::new(format!("object {id} is no enemy, pickup or device"))),
        }
    }
}
