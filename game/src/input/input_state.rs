use super::{Action, Bindings, Control};
use labrys_core::{Button, Buttons};

/// What the player is holding down.
#[derive(Debug, Default)]
pub struct InputState {
    down: Vec<Control>,
    /// Whether sprint is switched on, where a press toggles it.
    sprint_on: bool,
}

impl InputState {
    pub fn press(&mut self, control: Control) {
        self.down.push(control);
    }

    pub fn release(&mut self, control: Control) {
        self.down.retain(|&other| other != control);
    }

    pub fn toggle_sprint(&mut self) {
        self.sprint_on ^= true;
    }

    /// Switches a toggled sprint off, so that it does not drain the next refill unasked.
    pub fn end_sprint(&mut self) {
        self.sprint_on = false;
    }

    pub fn holds(&self, action: Action, bindings: &Bindings) -> bool {
        self.actions(bindings).any(|held| held == action)
    }

    /// The hero's buttons that are down.
    pub fn buttons(&self, bindings: &Bindings, toggle_sprint: bool) -> Buttons {
        let held: Buttons = self.actions(bindings).filter_map(Action::button).collect();
        match (toggle_sprint, self.sprint_on) {
            (false, _) => held,
            (true, true) => held | Button::Sprint,
            (true, false) => held.without(Button::Sprint),
        }
    }

    fn actions(&self, bindings: &Bindings) -> impl Iterator<Item = Action> {
        self.down.iter().flat_map(|&control| bindings.actions(control))
    }
}
