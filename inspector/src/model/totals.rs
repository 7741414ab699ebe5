//! The totals of the current branch, which the runner sums again when that has changed.

use crate::session::Session;
use labrys_core::Tick;
use labrys_core::console::Question;
use labrys_core::history::Totals;
use std::time::Instant;

/// While the clock runs, it waits for this many times as long as the last sum took, and a second at least.
const REST_PER_WORK: u32 = 20;
const LEAST_REST: std::time::Duration = std::time::Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct RunTotals {
    pub shown: Option<Totals>,
    /// The revision and the end that were asked about last, and when.
    asked: Option<((u64, Tick), Instant)>,
    rest_until: Option<Instant>,
}

impl RunTotals {
    pub fn refresh(&mut self, session: &mut Session) {
        let run = (session.frame.revision, session.frame.script.end);
        let resting = session.running() && self.rest_until.is_some_and(|until| Instant::now() < until);
        if !session.waiting() && !resting && self.asked.is_none_or(|(asked, _)| asked != run) {
            self.asked = Some((run, Instant::now()));
            session.command(Question::Totals);
        }
    }

    pub fn take(&mut self, totals: Totals) {
        let rest = self.asked.map_or(LEAST_REST, |(_, at)| (at.elapsed() * REST_PER_WORK).max(LEAST_REST));
        (self.shown, self.rest_until) = (Some(totals), Some(Instant::now() + rest));
    }
}
