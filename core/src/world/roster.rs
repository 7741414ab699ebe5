use crate::Name;
use serde::Serialize;
use std::sync::Arc;
use ustr::UstrMap;

/// Something with a name of its own.
pub trait Named {
    /// That name.
    fn name(&self) -> Name;
}

/// Things in the order in which they were added, which can also be found by name.
#[derive(Debug, Clone)]
pub struct Roster<T> {
    /// A removed thing leaves a gap, so that the others keep their places.
    places: Vec<Option<T>>,
    /// Only ever looked up, never walked, so its order cannot affect play.
    by_name: Arc<UstrMap<usize>>,
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { places: Vec::new(), by_name: Arc::default() }
    }
}

impl<T: Named> Roster<T> {
    /// All of them, in order.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.places.iter().flatten()
    }

    /// The one with this name.
    pub fn get(&self, name: Name) -> Option<&T> {
        self.places[*self.by_name.get(&name)?].as_ref()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.by_name.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.places.iter_mut().flatten()
    }

    /// Each with its place, which stays its own until it is removed.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, &T)> {
        self.places.iter().enumerate().filter_map(|(place, thing)| Some((place, thing.as_ref()?)))
    }

    pub(crate) fn places_mut(&mut self) -> impl Iterator<Item = (usize, &mut T)> {
        self.places.iter_mut().enumerate().filter_map(|(place, thing)| Some((place, thing.as_mut()?)))
    }

    pub(crate) fn at(&self, place: usize) -> Option<&T> {
        self.places.get(place)?.as_ref()
    }

    pub(crate) fn at_mut(&mut self, place: usize) -> Option<&mut T> {
        self.places.get_mut(place)?.as_mut()
    }

    /// The things in two different places.
    pub(crate) fn pair_mut(&mut self, one: usize, other: usize) -> Option<(&mut T, &mut T)> {
        let [one, other] = self.places.get_disjoint_mut([one, other]).ok()?;
        one.as_mut().zip(other.as_mut())
    }

    pub(crate) fn get_mut(&mut self, name: Name) -> Option<&mut T> {
        self.places[*self.by_name.get(&name)?].as_mut()
    }

    pub(crate) fn push(&mut self, thing: T) {
        Arc::make_mut(&mut self.by_name).insert(thing.name(), self.places.len());
        self.places.push(Some(thing));
    }

    pub(crate) fn remove(&mut self, name: Name) -> Option<T> {
        let removed = self.places[*self.by_name.get(&name)?].take();
        Arc::make_mut(&mut self.by_name).remove(&name);
        while self.places.last().is_some_and(Option::is_none) {
            self.places.pop();
        }
        removed
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.places[..])
    }
}

impl<T: Named + Serialize> Serialize for Roster<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
