use crate::input::{Pad, PadId, PadState};
use gilrs::{Button, Gilrs};

/// Every gamepad, as one. Where the system offers none, nothing is ever pressed.
pub(super) struct Gamepads {
    library: Option<Gilrs>,
    #[cfg(windows)]
    xinput: super::xinput::XInput,
    state: PadState,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            library: Gilrs::new().ok(),
            #[cfg(windows)]
            xinput: super::xinput::XInput::open(),
            state: PadState::default(),
        }
    }

    /// What has gone down (`true`) or come up since the last call.
    pub fn changes(&mut self, #[cfg_attr(not(windows), expect(unused_variables))] focused: bool) -> Vec<(Pad, bool)> {
        while let Some(library) = &mut self.library
            && let Some(event) = library.next_event()
        {
            let has_triggers = library.gamepad(event.id).button_code(Button::RightTrigger2).is_some();
            self.state.hear(PadId::Gilrs(event.id.into()), event.event, has_triggers);
        }
        #[cfg(windows)]
        self.xinput.read(&mut self.state, focused);
        self.state.take_changes()
    }
}
