//! On Windows, gilrs hears every kind of pad, but only while the window has the focus. XInput needs no focus, but hears
//! only Xbox pads and their like. So it takes over while the focus is elsewhere, such as in the inspector.

use crate::input::{Pad, PadId, PadState};
use rusty_xinput::{XInputHandle, XInputState};
use std::time::{Duration, Instant};

/// Asking about an empty slot is slow, so it is done this seldom.
const RETRY: Duration = Duration::from_secs(2);

pub(super) struct XInput {
    library: Option<XInputHandle>,
    /// When to read each slot next.
    due: [Instant; 4],
}

impl XInput {
    pub fn open() -> Self {
        Self { library: XInputHandle::load_default().ok(), due: [Instant::now(); 4] }
    }

    pub fn read(&mut self, state: &mut PadState, focused: bool) {
        let (Some(library), now) = (&self.library, Instant::now()) else { return };
        for (slot, due) in (0..).zip(&mut self.due) {
            let id = PadId::XInput(slot);
            match (!focused && *due <= now).then(|| library.get_state(slot)) {
                Some(Ok(pad)) => report(&pad, id, state),
                Some(Err(_)) => *due = now + RETRY,
                None => state.unplug(id),
            }
        }
    }
}

fn report(pad: &XInputState, id: PadId, state: &mut PadState) {
    let buttons = [
        (Pad::South, pad.south_button()),
        (Pad::East, pad.east_button()),
        (Pad::West, pad.west_button()),
        (Pad::North, pad.north_button()),
        (Pad::LeftBumper, pad.left_shoulder()),
        (Pad::RightBumper, pad.right_shoulder()),
        (Pad::LeftTrigger, pad.left_trigger_bool()),
        (Pad::RightTrigger, pad.right_trigger_bool()),
        (Pad::LeftThumb, pad.left_thumb_button()),
        (Pad::RightThumb, pad.right_thumb_button()),
        (Pad::Select, pad.select_button()),
        (Pad::Start, pad.start_button()),
        (Pad::PadLeft, pad.arrow_left()),
        (Pad::PadRight, pad.arrow_right()),
        (Pad::PadUp, pad.arrow_up()),
        (Pad::PadDown, pad.arrow_down()),
    ];
    buttons.into_iter().for_each(|(button, down)| state.set(id, button, down));
    let (x, y) = pad.left_stick_normalized();
    state.tilt(id, [Pad::StickLeft, Pad::StickRight], x);
    state.tilt(id, [Pad::StickDown, Pad::StickUp], y);
}
