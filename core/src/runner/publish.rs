use super::service::Service;
use super::{Clock, Frame, Ghost};
use std::sync::Arc;

/// The work that a frame waits for beyond the cursor.
const AHEAD_ACTOR_TICKS: usize = 120_000;

impl Service {
    /// Gives every client a frame of the present state. Nearly all of it is shared, not copied.
    pub(super) fn publish(&mut self) {
        self.journal.note_change();
        if self.clock == Clock::Paused {
            // Enough for a level of the campaign, so that a fresh branch shows whole in its first frame.
            let ticks = AHEAD_ACTOR_TICKS / (self.console.world().enemies.len() + 10);
            (0..ticks).take_while(|_| self.prefetcher.play_ahead(&mut self.console.history)).count();
        }
        let watches = self.plots.watches(&self.console);
        let console = &mut self.console;
        let ghost = console.history.ghost(&console.monitor).map(|(name, world, timeline)| Ghost {
            name: name.to_string(),
            world,
            log: timeline.log.clone(),
            logged: timeline.reached,
            script: timeline.script.clone(),
        });
        let wanted = self.wants_before && self.clock == Clock::Paused;
        let before = wanted.then(|| console.history.world_before(&console.monitor)).flatten().map(Arc::new);
        console.monitor.reset();
        let history = &console.history;
        let frame = Arc::new(Frame {
            world: self.preview.as_ref().unwrap_or(history.world()).clone(),
            before,
            log: history.log().clone(),
            logged: history.logged(),
            script: history.script().clone(),
            assisted: self.assisted,
            crashed: self.journal.crashed.as_ref().map(|(path, _)| path.clone()),
            history: console.histories,
            revision: self.past_revisions + history.revision(),
            branches: history.branches().collect(),
            ghost,
            clock: self.clock,
            speed: self.speed,
            ticked: self.ticked,
            watches,
            breakpoints: console.watchlist.breakpoints.iter().map(|(_, breakpoint)| breakpoint.clone()).collect(),
            selected: self.selected,
            overlay: self.overlay,
            notice: self.notice.clone(),
        });
        self.clients.iter().for_each(|client| client.show(frame.clone()));
    }
}
