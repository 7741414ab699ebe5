use crate::Tick;
use crate::world::Event;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Few enough to copy for each frame, and enough to keep the list of chunks short.
const CHUNK: usize = 512;

/// Events in order. Copies share their memory, so every frame can carry the whole log.
///
/// Under the memory cap the oldest events are forgotten here. The `events` command plays them again.
#[derive(Debug, Clone, Default)]
pub struct Log {
    full: Arc<Vec<Arc<[Event]>>>,
    open: Vec<Event>,
    forgotten: usize,
}

impl Log {
    /// The indices that [`Log::get`] answers. An event keeps its index while the log grows.
    pub fn indices(&self) -> std::ops::Range<usize> {
        self.forgotten..self.forgotten + self.full.len() * CHUNK + self.open.len()
    }

    /// The event at an index.
    pub fn get(&self, index: usize) -> Option<&Event> {
        let index = index.checked_sub(self.forgotten)?;
        match self.full.get(index / CHUNK) {
            Some(chunk) => chunk.get(index % CHUNK),
            None => self.open.get(index - self.full.len() * CHUNK),
        }
    }

    /// The index of the first event in `tick` or later.
    pub fn first_from(&self, tick: Tick) -> usize {
        let chunks = self.full.partition_point(|chunk| chunk[CHUNK - 1].tick < tick);
        let events = self.full.get(chunks).map_or(&self.open[..], |chunk| chunk);
        self.forgotten + chunks * CHUNK + events.partition_point(|event| event.tick < tick)
    }

    /// The events of these ticks.
    pub fn during(&self, ticks: RangeInclusive<Tick>) -> impl DoubleEndedIterator<Item = &Event> + Clone {
        (self.first_from(*ticks.start())..self.first_from(ticks.end().saturating_add(1)))
            .filter_map(|index| self.get(index))
    }

    pub(super) fn extend(&mut self, events: &[Event]) {
        for &event in events {
            self.open.push(event);
            if self.open.len() == CHUNK {
                Arc::make_mut(&mut self.full).push(self.open.drain(..).collect());
            }
        }
    }

    pub(super) fn forget_after(&mut self, tick: Tick) {
        let kept = self.first_from(tick + 1) - self.forgotten;
        if let Some(chunk) = self.full.get(kept / CHUNK) {
            self.open = chunk.to_vec();
            Arc::make_mut(&mut self.full).truncate(kept / CHUNK);
        }
        self.open.truncate(kept % CHUNK);
    }

    /// Forgets the oldest events until the rest fit.
    pub(super) fn fit(&mut self, bytes: usize) {
        let excess = self.full.len().saturating_sub(bytes / (CHUNK * size_of::<Event>()));
        if excess > 0 {
            Arc::make_mut(&mut self.full).drain(..excess);
            self.forgotten += excess * CHUNK;
        }
    }
}
