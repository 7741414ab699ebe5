use labrys_core::Buttons;

/// The window's buttons. Every press and every release lasts at least one tick, however short it was.
#[derive(Debug, Default)]
pub(crate) struct Controls {
    down: Buttons,
    pressed: Buttons,
    released: Buttons,
    /// What history was last told.
    applied: Buttons,
}

impl Controls {
    pub fn set(&mut self, down: Buttons) {
        self.pressed = self.pressed | down.without(self.down);
        self.released = self.released | self.down.without(down);
        self.down = down;
    }

    /// The buttons for the next tick, if they have changed. While `replaying`, only a press takes over.
    pub fn take(&mut self, replaying: bool) -> Option<Buttons> {
        if self.pressed == Buttons::NONE && (replaying || self.down == self.applied) {
            return None;
        }
        let lifted = std::mem::take(&mut self.released) & self.applied;
        self.applied = (self.down | self.pressed).without(lifted);
        self.pressed = self.pressed & lifted;
        Some(self.applied)
    }

    /// Forgets presses that no tick took, so that a key struck in a pause does nothing later.
    pub fn forget_presses(&mut self) {
        (self.pressed, self.released) = (Buttons::NONE, Buttons::NONE);
    }

    /// A new history knows nothing of the keys that are still down.
    pub fn restart(&mut self) {
        *self = Self { down: self.down, ..Self::default() };
    }
}
