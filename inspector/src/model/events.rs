use super::cursor::Cursor;
use super::filter::Filter;
use super::log_reader::LogReader;
use labrys_core::Tick;
use labrys_core::history::Log;
use labrys_core::world::{Event, EventKind};
use labrys_runner::{Clock, Frame};

/// The events that pass the filter, as rows. The chosen row follows the tick until the user moves it.
#[derive(Debug, Default)]
pub struct EventList {
    pub cursor: Cursor,
    filter: Filter,
    reader: LogReader,
    /// Indices into the log. Unused while there is no filter.
    matches: Vec<usize>,
    /// The tick at which the user chose a row.
    picked_at: Option<Tick>,
}

impl EventList {
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn set_filter(&mut self, filter: Filter) {
        *self = Self { filter, ..Self::default() };
    }

    /// Reads a slice of what is new, and tells whether more is left.
    pub fn catch_up(&mut self, frame: &Frame) -> bool {
        let (log, tick) = (&frame.log, frame.world.tick);
        if self.reader.restart_if_stale(log, frame.revision) {
            self.matches.clear();
            self.follow();
        }
        if !self.filter.is_empty() {
            let passes = |&index: &usize| log.get(index).is_some_and(|event| accepts(&self.filter, event));
            self.matches.extend(self.reader.next_slice(log).filter(passes));
        }
        let on_pick = self.chosen(log).is_some_and(|event| event.tick == tick);
        match self.picked_at {
            Some(at) if at == tick || on_pick || frame.clock == Clock::Running => self.picked_at = Some(tick),
            _ => {
                self.follow();
                self.cursor.row = self.rows_before(log, log.first_from(tick + 1)).saturating_sub(1);
            }
        }
        !self.filter.is_empty() && self.reader.behind(log)
    }

    pub fn len(&self, log: &Log) -> usize {
        self.rows_before(log, log.indices().end)
    }

    fn rows_before(&self, log: &Log, index: usize) -> usize {
        match self.filter.is_empty() {
            true => index - log.indices().start,
            false => self.matches.partition_point(|&other| other < index),
        }
    }

    pub fn get<'l>(&self, log: &'l Log, row: usize) -> Option<&'l Event> {
        log.get(if self.filter.is_empty() { log.indices().start + row } else { *self.matches.get(row)? })
    }

    pub fn chosen<'l>(&self, log: &'l Log) -> Option<&'l Event> {
        self.get(log, self.cursor.row)
    }

    pub fn shift(&mut self, by: isize, frame: &Frame) {
        self.cursor.shift(by, self.len(&frame.log));
        self.picked_at = Some(frame.world.tick);
    }

    pub fn following(&self) -> bool {
        self.picked_at.is_none()
    }

    pub fn follow(&mut self) {
        self.picked_at = None;
    }

    /// The nearest tick after or before the cursor that has a listed event.
    pub fn neighbour(&self, frame: &Frame, later: bool) -> Option<Tick> {
        let rows_before = |tick| self.rows_before(&frame.log, frame.log.first_from(tick));
        let tick = frame.world.tick;
        let row = if later { rows_before(tick + 1) } else { rows_before(tick).checked_sub(1)? };
        self.get(&frame.log, row).map(|event| event.tick)
    }
}

fn accepts(filter: &Filter, event: &Event) -> bool {
    let target = match event.kind {
        EventKind::TouchAttackHit { target, .. }
        | EventKind::MeleeAttackHit { target, .. }
        | EventKind::ProjectileHit { target, .. } => target.as_str(),
        _ => "",
    };
    filter.accepts(&[event.entity.as_str(), event.name(), target])
}
