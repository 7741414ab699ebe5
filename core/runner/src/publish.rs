use crate::service::Service;
use crate::{Clock, Frame};
use std::sync::Arc;

/// The work that a frame waits for beyond the cursor.
const AHEAD_ACTOR_TICKS: usize = 120_000;

impl Service {
    /// Gives every client a frame of the present state. Nearly all of it is shared, not copied.
    pub(crate) fn publish(&mut self) -> Arc<Frame> {
        self.serial += 1;
        self.journal.note_change();
        if self.clock == Clock::Paused && self.job.is_none() {
            // Enough for a level of the campaign, so that a fresh branch shows whole in its first frame.
            let ticks = AHEAD_ACTOR_TICKS / (self.console.world().enemies.len() + 10);
            (0..ticks).take_while(|_| self.prefetcher.play_ahead(self.console.history_mut())).count();
        }
        let watches = self.plots.watches(&self.console);
        let (console, wanted) = (&mut self.console, self.wants_before && self.clock == Clock::Paused);
        // While a job runs, the console's monitor is the job's.
        let monitor = if self.job.is_some() { Arc::default() } else { console.monitor().clone() };
        let ghost = console.history_mut().ghost(&monitor);
        let before = wanted.then(|| console.history_mut().world_before(&monitor)).flatten().map(Arc::new);
        monitor.reset();
        let (history, [undo, redo]) = (console.history(), console.undo_and_redo());
        let frame = Arc::new(Frame {
            serial: self.serial,
            world: self.preview.as_ref().unwrap_or(history.world()).clone(),
            before,
            log: history.log().clone(),
            logged: history.logged(),
            script: history.script().clone(),
            bookmarks: history.bookmarks().clone(),
            undo,
            redo,
            assisted: self.assisted,
            crashed: self.journal.crashed.as_ref().map(|(path, _)| path.clone()),
            history: console.histories(),
            revision: self.past_revisions + history.revision(),
            branches: history.branches().collect(),
            ghost,
            clock: self.clock,
            speed: self.speed,
            ticked: self.ticked,
            watches,
            breakpoints: console.watchlist().breakpoints.iter().map(|(_, breakpoint)| breakpoint.clone()).collect(),
            selected: self.selected,
            overlay: self.overlay,
            notice: self.notice.clone(),
        });
        self.clients.values().for_each(|client| client.show(frame.clone()));
        frame
    }
}
