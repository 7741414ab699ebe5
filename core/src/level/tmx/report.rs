//! What the reader has to say about a map.

use crate::Refusal;
use std::collections::HashMap;

/// Problems, and notes, beyond this many are left out.
const MOST_REMARKS: usize = 1_000;

/// A layer, or an object or a cell in one.
#[derive(Clone, Copy)]
pub(super) struct Place<'p> {
    pub layer: &'p str,
    /// Empty for the layer itself.
    pub within: &'p str,
}

impl<'p> Place<'p> {
    pub fn layer(layer: &'p str) -> Self {
        Self { layer, within: "" }
    }
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}{}{}", self.layer, if self.within.is_empty() { "" } else { ", " }, self.within)
    }
}

#[derive(Default)]
pub(super) struct Report {
    pub problems: Vec<Refusal>,
    /// Each note at its first place, and how often its layer gave cause for it.
    notes: Vec<(String, usize)>,
    by_layer_and_cause: HashMap<(String, String), usize>,
}

impl Report {
    pub fn is_full(&self) -> bool {
        self.problems.len() >= MOST_REMARKS
    }

    /// Keeps a refusal, so that reading can go on.
    pub fn keep<T>(&mut self, place: impl std::fmt::Display, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.refuse(refusal.about(place))).ok()
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if !self.is_full() {
            self.problems.push(refusal);
        }
    }

    /// Tells of something that is left out, or is not played as it is drawn.
    pub fn note(&mut self, place: Place, cause: impl Into<String>) {
        let key = (place.layer.to_owned(), cause.into());
        if let Some(&index) = self.by_layer_and_cause.get(&key) {
            self.notes[index].1 += 1;
        } else if self.notes.len() < MOST_REMARKS {
            self.notes.push((format!("{place}: {}", key.1), 1));
            self.by_layer_and_cause.insert(key, self.notes.len() - 1);
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = Refusal> {
        self.notes.iter().map(|(note, count)| match count {
            1 => Refusal::new(note),
            _ => Refusal::new(format!("{note} (and {} more like it in this layer)", count - 1)),
        })
    }
}
