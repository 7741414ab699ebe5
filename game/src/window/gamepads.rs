use crate::input::{Pad, PadState};
use gilrs::{Axis, Button, EventType, Gilrs};

/// Every gamepad, as one. Where the system offers none, nothing is ever pressed.
pub(super) struct Gamepads {
    library: Option<Gilrs>,
    state: PadState,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { library: Gilrs::new().ok(), state: PadState::default() }
    }

    /// What has gone down (`true`) or come up since the last call.
    pub fn changes(&mut self) -> Vec<(Pad, bool)> {
        while let Some(event) = self.library.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    if let Some(pad) = named(button) {
                        self.state.set(pad, matches!(event.event, EventType::ButtonPressed(..)));
                    }
                }
                EventType::AxisChanged(Axis::LeftStickX, x, _) => self.state.tilt([Pad::StickLeft, Pad::StickRight], x),
                EventType::AxisChanged(Axis::LeftStickY, y, _) => self.state.tilt([Pad::StickDown, Pad::StickUp], y),
                EventType::Disconnected => self.state.release_all(),
                _ => {}
            }
        }
        self.state.take_changes()
    }
}

fn named(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::LeftThumb => Pad::LeftThumb,
        Button::RightThumb => Pad::RightThumb,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::DPadLeft => Pad::PadLeft,
        Button::DPadRight => Pad::PadRight,
        Button::DPadUp => Pad::PadUp,
        Button::DPadDown => Pad::PadDown,
        _ => return None,
    })
}
