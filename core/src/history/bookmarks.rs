//! Names for ticks. All branches share them, as they share the cursor.

use super::History;
use crate::base::name::{check_name_length, is_name_letter};
use crate::base::refusal::refuse;
use crate::{Refusal, Tick, limits};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Ticks by name. Copies share their memory.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bookmarks(Arc<BTreeMap<Arc<str>, Tick>>);

impl Bookmarks {
    /// Each name with its tick, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Tick)> + Clone {
        self.0.iter().map(|(name, &tick)| (&**name, tick))
    }

    /// Whether a word is meant as a name, and not as a tick.
    pub(crate) fn is_name(word: &str) -> bool {
        word.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
    }

    /// Adds one, or moves the one of that name.
    pub(crate) fn set(&mut self, name: &str, tick: Tick) -> Result<(), Refusal> {
        check_name_length(name)?;
        if !Self::is_name(name) || !name.chars().all(|letter| is_name_letter(letter) || letter == '-') {
            refuse!("`{name}` is no name for a bookmark: use a letter, then letters, digits, `_` or `-`");
        }
        if self.0.len() >= limits::BOOKMARKS && !self.0.contains_key(name) {
            refuse!(Limit: "the limit is {} bookmarks; `unmark` one first", limits::BOOKMARKS);
        }
        Arc::make_mut(&mut self.0).insert(name.into(), tick);
        Ok(())
    }

    pub(crate) fn remove(&mut self, name: &str) -> Result<(), Refusal> {
        let name = self.find(name)?.0.to_owned();
        Arc::make_mut(&mut self.0).remove(&*name);
        Ok(())
    }

    fn find(&self, name: &str) -> Result<(&str, Tick), Refusal> {
        let name = crate::text::choose("bookmark", name, self.iter().map(|(name, _)| name))?;
        Ok((name, self.0.get(name).copied().unwrap_or_default()))
    }
}

impl History {
    /// The bookmarks. One may be past the end of the current branch.
    pub fn bookmarks(&self) -> &Bookmarks {
        &self.bookmarks
    }

    pub(crate) fn bookmarks_mut(&mut self) -> &mut Bookmarks {
        &mut self.bookmarks
    }

    pub(crate) fn bookmarked(&self, name: &str) -> Result<Tick, Refusal> {
        let ((name, tick), end) = (self.bookmarks.find(name)?, self.script().end);
        if tick > end {
            refuse!("`{name}` is at tick {tick}, and this branch ends at tick {end}");
        }
        Ok(tick)
    }
}
