use crate::config::{Config, Difficulty};
use crate::edit::Edit;
use crate::level::Level;
use crate::{Buttons, Tick};
use imbl::OrdMap;
use imbl::ordmap::DiffItem;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// All that makes a line of history: a start, input and edits. Every world on the line follows from it.
///
/// Copies share all that they have in common, so a branch costs only what it changes.
#[derive(Debug, Clone)]
pub struct Script {
    /// The level at tick 0.
    pub level: Arc<Level>,
    /// Whether that is the built-in level of its name.
    pub built_in: bool,
    /// The config at tick 0, before any edit.
    pub config: Arc<Config>,
    /// The overlay that the config was loaded with.
    pub difficulty: Difficulty,
    /// The seed.
    pub seed: u64,
    /// The last tick of history.
    pub end: Tick,
    pub(crate) held: Track,
    pub(crate) tapped: Track,
    pub(crate) entries: OrdMap<EntryKey, Arc<Entry>>,
}

/// An entry's tick, and its order within that tick.
pub(crate) type EntryKey = (Tick, u32);

/// Something typed at a tick that belongs to the line. It prints as its command.
#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    /// A change to the world.
    Edit(Edit),
    /// An expression that should be true here.
    Expect(Arc<str>),
}

impl std::fmt::Display for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Edit(edit) => edit.fmt(out),
            Self::Expect(condition) => write!(out, "expect {condition}"),
        }
    }
}

impl Script {
    pub(crate) fn new(level: Arc<Level>, config: Arc<Config>, seed: u64) -> Self {
        let (held, tapped, entries) = (Track::default(), Track::default(), OrdMap::new());
        Self { level, built_in: false, config, difficulty: Difficulty::Normal, seed, end: 0, held, tapped, entries }
    }

    /// The same start, with nothing played.
    pub(crate) fn start(&self) -> Self {
        Self { end: 0, held: Track::default(), tapped: Track::default(), entries: OrdMap::new(), ..self.clone() }
    }

    /// Whether anything has been played or typed.
    pub(crate) fn is_used(&self) -> bool {
        self.end > 0 || !self.entries.is_empty()
    }

    /// The buttons of the step from `tick` to the next.
    pub fn buttons_after(&self, tick: Tick) -> Buttons {
        self.held.at(tick) | self.tapped.at(tick)
    }

    /// The buttons that `hold` has down from `tick` on, without those that are only tapped.
    pub fn held_after(&self, tick: Tick) -> Buttons {
        self.held.at(tick)
    }

    /// What was typed in these ticks, in order.
    pub fn entries(&self, ticks: RangeInclusive<Tick>) -> impl DoubleEndedIterator<Item = (Tick, &Entry)> {
        self.entries.range((*ticks.start(), 0)..=(*ticks.end(), u32::MAX)).map(|(&(tick, _), entry)| (tick, &**entry))
    }

    /// The edits of these ticks, in order.
    pub fn edits(&self, ticks: RangeInclusive<Tick>) -> impl Iterator<Item = &Edit> {
        self.entries(ticks).filter_map(|(_, entry)| if let Entry::Edit(edit) = entry { Some(edit) } else { None })
    }

    /// The buttons of the steps from each of these ticks.
    pub fn input(&self, ticks: std::ops::Range<Tick>) -> Vec<Buttons> {
        ticks.map(|tick| self.buttons_after(tick)).collect()
    }

    /// What is left after `tick` when a search takes over the controls: the edits that are not the player's own doing.
    pub(crate) fn without_input_after(&self, tick: Tick) -> Self {
        let mut script = self.clone();
        let is_input = |entry: &Entry| matches!(entry, Entry::Expect(_) | Entry::Edit(Edit::Thread(_) | Edit::Respawn));
        script.rewrite(tick + 1..=Tick::MAX, |entry| is_input(entry).then_some(None));
        script
    }

    /// This script with other input from `tick` on. It ends where that input does.
    pub(crate) fn with_input(&self, tick: Tick, input: &[Buttons]) -> Self {
        let mut script = Self { end: tick + input.len() as Tick, ..self.clone() };
        script.tapped.set_from(tick, Buttons::NONE);
        let mut from = tick;
        for held in input.chunk_by(PartialEq::eq).chain([&[Buttons::NONE][..]]) {
            script.held.set_from(from, held[0]);
            from += held.len() as Tick;
        }
        script.rewrite(script.end + 1..=Tick::MAX, |_| Some(None));
        script
    }

    pub(crate) fn has_entries_at(&self, tick: Tick) -> bool {
        self.entries.get_next(&(tick, 0)).is_some_and(|(key, _)| key.0 == tick)
    }

    pub(crate) fn add(&mut self, tick: Tick, entry: Entry) {
        let last = self.entries.get_prev(&(tick, u32::MAX)).filter(|(key, _)| key.0 == tick);
        self.entries.insert((tick, last.map_or(0, |(key, _)| key.1.saturating_add(1))), entry.into());
    }

    /// Goes through the entries of these ticks. `change` gives `None` to keep one, and `Some(None)` to remove it.
    pub(crate) fn rewrite(
        &mut self,
        ticks: RangeInclusive<Tick>,
        mut change: impl FnMut(&Entry) -> Option<Option<Entry>>,
    ) {
        for (&key, entry) in self.entries.clone().range((*ticks.start(), 0)..=(*ticks.end(), u32::MAX)) {
            match change(entry) {
                Some(Some(new)) => self.entries.insert(key, new.into()),
                Some(None) => self.entries.remove(&key),
                None => None,
            };
        }
    }

    /// The first tick whose world may differ on another line from the same start.
    pub(crate) fn first_difference(&self, other: &Self) -> Option<Tick> {
        let is_edit =
            |script: &Self, key: &EntryKey| script.entries.get(key).is_some_and(|it| matches!(**it, Entry::Edit(_)));
        let edit = changes(&self.entries, &other.entries).find(|(key, _)| is_edit(self, key) || is_edit(other, key));
        let input = [(&self.held, &other.held), (&self.tapped, &other.tapped)]
            .map(|(own, theirs)| changes(&own.0, &theirs.0).next().map(|(tick, _)| tick.saturating_add(1)));
        input.into_iter().chain([edit.map(|(key, _)| key.0)]).flatten().min()
    }
}

/// Each key that differs in `new`, in order, with its value there.
pub(crate) fn changes<'m, K: Ord + Copy, V: PartialEq>(
    old: &'m OrdMap<K, V>,
    new: &'m OrdMap<K, V>,
) -> impl Iterator<Item = (K, Option<&'m V>)> {
    old.diff(new).map(|change| match change {
        DiffItem::Add(&key, value) | DiffItem::Update { new: (&key, value), .. } => (key, Some(value)),
        DiffItem::Remove(&key, _) => (key, None),
    })
}

/// Buttons over time, stored as their changes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Track(pub OrdMap<Tick, Buttons>);

impl Track {
    pub fn at(&self, tick: Tick) -> Buttons {
        self.0.get_prev(&tick).map_or(Buttons::NONE, |(_, &buttons)| buttons)
    }

    pub fn changes_after(&self, tick: Tick) -> impl Iterator<Item = (Tick, Buttons)> {
        self.0.range(tick + 1..).map(|(&tick, &buttons)| (tick, buttons))
    }

    /// Whether exactly these buttons are down from `tick` on.
    pub fn stays(&self, tick: Tick, buttons: Buttons) -> bool {
        self.at(tick) == buttons && self.changes_after(tick).next().is_none()
    }

    /// Replaces everything from `tick` on.
    pub fn set_from(&mut self, tick: Tick, buttons: Buttons) {
        while let Some(&(last, _)) = self.0.get_max().filter(|(last, _)| *last > tick) {
            self.0.remove(&last);
        }
        self.set(tick, buttons);
    }

    /// Changes the buttons after each of these ticks, and leaves the rest as it is.
    pub fn paint(&mut self, ticks: std::ops::Range<Tick>, change: impl Fn(Buttons) -> Buttons) {
        let (tick, until, old) = (ticks.start, ticks.end, self.clone());
        let during = old.changes_after(tick).take_while(|&(from, _)| from < until);
        for (from, buttons) in [(tick, old.at(tick))].into_iter().chain(during) {
            self.set(from, change(buttons));
        }
        self.set(until, old.at(until));
    }

    /// Makes the buttons change to these at `tick`, up to the next change.
    fn set(&mut self, tick: Tick, buttons: Buttons) {
        let before = tick.checked_sub(1).map_or(Buttons::NONE, |tick| self.at(tick));
        if before == buttons {
            self.0.remove(&tick)
        } else {
            self.0.insert(tick, buttons)
        };
    }
}
