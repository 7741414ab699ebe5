use super::Navigation;
use std::time::{Duration, Instant};
use winit::event::MouseScrollDelta;

/// How far a trackpad scrolls for one row of a menu, in the units of a scaled screen.
const ROW_HEIGHT: f64 = 40.0;
/// After this long, scrolling starts afresh.
const PAUSE: Duration = Duration::from_millis(250);

/// Turns scrolling into steps through a menu. A trackpad or a fine wheel reports many parts of a step.
#[derive(Debug, Default)]
pub struct Wheel {
    /// Rows scrolled upward that have not made a step yet.
    rows: f64,
    last_turn: Option<Instant>,
}

impl Wheel {
    /// The steps that this completes, on a screen with this many pixels to a unit.
    pub fn turn(&mut self, by: MouseScrollDelta, scale: f64, now: Instant) -> impl Iterator<Item = Navigation> + use<> {
        let is_fresh = self.last_turn.replace(now).is_none_or(|last| now - last > PAUSE);
        let rows = match by {
            // macOS reports a slow notch of a wheel as a tenth of a line.
            MouseScrollDelta::LineDelta(_, lines) if is_fresh && lines != 0.0 => lines.signum().into(),
            MouseScrollDelta::LineDelta(_, lines) => lines.clamp(-1.0, 1.0).into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / scale / ROW_HEIGHT,
        };
        let total = if is_fresh || self.rows * rows < 0.0 { rows } else { self.rows + rows };
        self.rows = total.fract();
        std::iter::repeat_n(if total > 0.0 { Navigation::Up } else { Navigation::Down }, total.abs() as usize)
    }
}
