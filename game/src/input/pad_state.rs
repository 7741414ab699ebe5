use super::Pad;

/// A stick is pressed beyond the first tilt and released within the second, so that it cannot chatter.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;

/// Turns what a gamepad reports into presses and releases.
#[derive(Debug, Default)]
pub struct PadState {
    down: Vec<Pad>,
    changes: Vec<(Pad, bool)>,
}

impl PadState {
    pub fn set(&mut self, pad: Pad, down: bool) {
        if self.down.contains(&pad) != down {
            self.down.retain(|&other| other != pad);
            self.down.extend(down.then_some(pad));
            self.changes.push((pad, down));
        }
    }

    /// Moves an axis of the stick, from -1 at its first direction to 1 at its second.
    pub fn tilt(&mut self, directions: [Pad; 2], tilt: f32) {
        for (pad, tilt) in directions.into_iter().zip([-tilt, tilt]) {
            self.set(pad, tilt > if self.down.contains(&pad) { RELEASE_TILT } else { PRESS_TILT });
        }
    }

    /// For a pad that is unplugged, which reports no releases.
    pub fn release_all(&mut self) {
        self.changes.extend(self.down.drain(..).map(|pad| (pad, false)));
    }

    /// What has gone down (`true`) or come up since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<(Pad, bool)> {
        std::mem::take(&mut self.changes)
    }
}
