use super::Pad;
use gilrs::{Axis, Button, EventType};

/// An axis is pressed beyond the first tilt and released within the second, so that it cannot chatter.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;

/// One gamepad, by the number that a library gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadId {
    Gilrs(usize),
    XInput(u32),
}

/// Turns what the gamepads report into presses and releases. A button is down while it is down on any of them.
#[derive(Debug, Default)]
pub struct PadState {
    down: Vec<(PadId, Pad)>,
    changes: Vec<(Pad, bool)>,
}

impl PadState {
    /// A pad that gilrs has no mapping for may lack triggers. It then reports them as its Z axes, from -1 at rest to 1.
    pub fn hear(&mut self, id: PadId, event: EventType, has_triggers: bool) {
        match event {
            EventType::ButtonPressed(button, _) if let Some(pad) = named(button) => self.set(id, pad, true),
            EventType::ButtonReleased(button, _) if let Some(pad) = named(button) => self.set(id, pad, false),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.tilt(id, [Pad::StickLeft, Pad::StickRight], x),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => self.tilt(id, [Pad::StickDown, Pad::StickUp], y),
            EventType::AxisChanged(Axis::LeftZ, z, _) if !has_triggers => self.push(id, Pad::LeftTrigger, z),
            EventType::AxisChanged(Axis::RightZ, z, _) if !has_triggers => self.push(id, Pad::RightTrigger, z),
            EventType::Disconnected => self.unplug(id),
            _ => {}
        }
    }

    pub fn set(&mut self, id: PadId, pad: Pad, down: bool) {
        let was_down = self.is_down(pad);
        self.down.retain(|&other| other != (id, pad));
        self.down.extend(down.then_some((id, pad)));
        if self.is_down(pad) != was_down {
            self.changes.push((pad, down));
        }
    }

    /// Moves an axis of the stick, from -1 at its first direction to 1 at its second.
    pub fn tilt(&mut self, id: PadId, directions: [Pad; 2], tilt: f32) {
        directions.into_iter().zip([-tilt, tilt]).for_each(|(pad, tilt)| self.push(id, pad, tilt));
    }

    /// A pad that is unplugged reports no releases.
    pub fn unplug(&mut self, id: PadId) {
        while let Some(&(_, pad)) = self.down.iter().find(|(other, _)| *other == id) {
            self.set(id, pad, false);
        }
    }

    /// What has gone down (`true`) or come up since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<(Pad, bool)> {
        std::mem::take(&mut self.changes)
    }

    fn push(&mut self, id: PadId, pad: Pad, tilt: f32) {
        self.set(id, pad, tilt > if self.down.contains(&(id, pad)) { RELEASE_TILT } else { PRESS_TILT });
    }

    fn is_down(&self, pad: Pad) -> bool {
        self.down.iter().any(|&(_, other)| other == pad)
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
