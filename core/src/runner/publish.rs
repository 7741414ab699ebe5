use super::service::Service;
use super::{Clock, Frame, Ghost};
use std::sync::Arc;

impl Service {
    /// Gives every client a frame of the present state. Nearly all of it is shared, not copied.
    pub(super) fn publish(&mut self) {
        let watches = self.plots.watches(&self.console);
        let console = &mut self.console;
        let ghost = console.history.ghost(&console.monitor).map(|(name, world, log, script)| Ghost {
            name: name.to_owned(),
            world: world.clone(),
            log: log.clone(),
            script: script.clone(),
        });
        let wanted = self.wants_before && self.clock == Clock::Paused;
        let before = wanted.then(|| console.history.world_before(&console.monitor)).flatten().map(Arc::new);
        console.monitor.reset();
        let history = &console.history;
        let frame = Arc::new(Frame {
            world: self.preview.as_ref().unwrap_or(history.world()).clone(),
            before,
            log: history.log().clone(),
            script: history.script().clone(),
            history: console.histories,
            revision: self.past_revisions + history.revision(),
            branches: history.branches().collect(),
            ghost,
            clock: self.clock,
            speed: self.speed,
            ticked: self.ticked,
            watches,
            breakpoints: console.pins.breakpoints.iter().map(|(_, breakpoint)| breakpoint.clone()).collect(),
            selected: self.selected,
            overlay: self.overlay,
            notice: self.notice.clone(),
        });
        self.clients.iter().for_each(|client| client.show(frame.clone()));
    }
}
