use crate::{Monitor, Refusal};

/// The simulated ticks that a search may still use.
pub(crate) struct Budget<'m> {
    left: u64,
    total: u64,
    monitor: &'m Monitor,
    shows_progress: bool,
}

impl<'m> Budget<'m> {
    pub fn new(ticks: u64, monitor: &'m Monitor) -> Self {
        Self { left: ticks, total: ticks, monitor, shows_progress: true }
    }

    /// For one of many searches in a larger piece of work, which shows its own progress.
    pub fn quiet(ticks: u64, monitor: &'m Monitor) -> Self {
        Self { shows_progress: false, ..Self::new(ticks, monitor) }
    }

    pub fn monitor(&self) -> &'m Monitor {
        self.monitor
    }

    pub fn used(&self) -> u64 {
        self.total - self.left
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Counts ticks as used, and tells whether any are left. It refuses once the user has cancelled.
    pub fn spend(&mut self, ticks: u64) -> Result<bool, Refusal> {
        self.left = self.left.saturating_sub(ticks);
        let thousandths = (self.used() as f64 / self.total as f64 * 1e3) as u32;
        self.monitor.show(thousandths, if self.shows_progress { 1000 } else { 0 }).map(|()| self.left > 0)
    }
}
