use crate::config::Config;
use crate::edit::Edit;
use crate::level::Level;
use crate::{Button, Buttons, Tick, Ticks};
use std::collections::BTreeMap;
use std::ops::RangeBounds;
use std::sync::Arc;

/// All that makes a line of history: a start, input and edits. Every world on the line follows from it.
#[derive(Debug, Clone)]
pub struct Script {
    /// The level at tick 0.
    pub level: Arc<Level>,
    /// The config at tick 0, before any edit.
    pub config: Arc<Config>,
    /// The seed.
    pub seed: u64,
    /// The last tick of history.
    pub end: Tick,
    pub(crate) held: Track,
    pub(crate) tapped: Track,
    entries: Arc<BTreeMap<Tick, Vec<Entry>>>,
}

/// Something typed at a tick that belongs to the line.
#[derive(Debug, Clone)]
pub enum Entry {
    /// A change to the world.
    Edit(Edit),
    /// An expression that was true here.
    Expect(Arc<str>),
}

impl Script {
    pub(super) fn new(level: Arc<Level>, config: Arc<Config>, seed: u64) -> Self {
        Self { level, config, seed, end: 0, held: Track::default(), tapped: Track::default(), entries: Arc::default() }
    }

    /// The same start, with nothing played.
    pub(crate) fn start(&self) -> Self {
        Self::new(self.level.clone(), self.config.clone(), self.seed)
    }

    /// The buttons of the step from `tick` to the next.
    pub fn buttons_after(&self, tick: Tick) -> Buttons {
        self.held.at(tick) | self.tapped.at(tick)
    }

    /// The buttons that `hold` has down from `tick` on, without those that are only tapped.
    pub fn held_after(&self, tick: Tick) -> Buttons {
        self.held.at(tick)
    }

    /// What was typed at each of these ticks.
    pub fn entries(&self, ticks: impl RangeBounds<Tick>) -> impl Iterator<Item = (Tick, &[Entry])> {
        self.entries.range(ticks).map(|(&tick, entries)| (tick, &entries[..]))
    }

    pub(crate) fn entries_at(&self, tick: Tick) -> &[Entry] {
        self.entries.get(&tick).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, tick: Tick, entry: Entry) {
        Arc::make_mut(&mut self.entries).entry(tick).or_default().push(entry);
    }

    /// Drops later `expect`s, because they were typed about a future that has now changed.
    pub(super) fn forget_expects_after(&mut self, tick: Tick) {
        let expect = |entry: &Entry| matches!(entry, Entry::Expect(_));
        if self.entries(tick + 1..).any(|(_, entries)| entries.iter().any(expect)) {
            for (_, entries) in Arc::make_mut(&mut self.entries).range_mut(tick + 1..) {
                entries.retain(|entry| !expect(entry));
            }
        }
    }
}

/// Buttons over time, stored as their changes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Track(Arc<Vec<(Tick, Buttons)>>);

impl Track {
    pub fn at(&self, tick: Tick) -> Buttons {
        self.0[..self.first_after(tick)].last().map_or(Buttons::NONE, |&(_, buttons)| buttons)
    }

    pub fn changes_after(&self, tick: Tick) -> &[(Tick, Buttons)] {
        &self.0[self.first_after(tick)..]
    }

    fn first_after(&self, tick: Tick) -> usize {
        self.0.partition_point(|&(from, _)| from <= tick)
    }

    /// Replaces everything from `tick` on.
    pub fn set_from(&mut self, tick: Tick, buttons: Buttons) {
        let changes = Arc::make_mut(&mut self.0);
        changes.truncate(changes.partition_point(|&(from, _)| from < tick));
        if changes.last().map_or(Buttons::NONE, |&(_, last)| last) != buttons {
            changes.push((tick, buttons));
        }
    }

    /// Adds a button for a while, and leaves the rest as it is.
    pub fn paint(&mut self, tick: Tick, length: Ticks, button: Button) {
        let until = tick + length.0;
        let (during, after) = self.changes_after(tick).split_at(self.first_after(until) - self.first_after(tick));
        let mut repainted = vec![(tick, self.at(tick) | button)];
        repainted.extend(during.iter().map(|&(from, buttons)| (from, buttons | button)));
        repainted.push((until, self.at(until)));
        repainted.extend(after);
        for (from, buttons) in repainted {
            self.set_from(from, buttons);
        }
    }
}
