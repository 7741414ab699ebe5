use labrys_core::history::Log;
use std::ops::Range;

/// Events read for one repaint. A longer log takes several, with keys answered in between.
const SLICE: usize = 20_000;

/// How much of a growing log has been read.
#[derive(Debug, Default)]
pub struct LogReader {
    revision: Option<u64>,
    read: Range<usize>,
}

impl LogReader {
    /// Starts over if what was read no longer holds, or is mostly forgotten by the log, and tells whether it did.
    pub fn restart_if_stale(&mut self, log: &Log, revision: u64) -> bool {
        let kept = log.indices();
        let changed = self.revision != Some(revision) || self.read.end > kept.end;
        let stale = changed || kept.start.saturating_sub(self.read.start) > kept.len();
        if stale {
            *self = Self { revision: Some(revision), read: kept.start..kept.start };
        }
        stale
    }

    /// The indices to read next.
    pub fn next_slice(&mut self, log: &Log) -> Range<usize> {
        let from = self.read.end;
        self.read.end = log.indices().end.min(from + SLICE);
        from..self.read.end
    }

    pub fn behind(&self, log: &Log) -> bool {
        self.read.end < log.indices().end
    }
}
