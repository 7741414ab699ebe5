//! The reverb of a stone hall.

use fundsp::prelude32::{AudioUnit, U2, U4, U8, delay, fdn, fir, highpass_hz, multijoin, split, stacki};

/// Seconds, chosen to share no small ratio. Eight lines cost a quarter of fundsp's ready-made reverb.
const DELAYS: [f32; 8] = [0.0297, 0.0371, 0.0437, 0.0533, 0.0619, 0.0727, 0.0839, 0.0971];
const DECAY_SECONDS: f32 = 1.7;

pub struct Reverb(Box<dyn AudioUnit>);

impl Reverb {
    pub fn new() -> Self {
        let lines = stacki::<U8, _, _>(|line| {
            let seconds = DELAYS[line as usize];
            let gain = 0.001_f32.powf(seconds / DECAY_SECONDS);
            delay(seconds) >> fir((0.25 * gain, 0.5 * gain, 0.25 * gain))
        });
        Self(Box::new(highpass_hz(180.0, 0.6) >> split::<U8>() >> fdn(lines) >> multijoin::<U2, U4>()))
    }

    pub fn echo(&mut self, sample: f32) -> (f32, f32) {
        let mut echo = [0.0; 2];
        self.0.tick(&[sample], &mut echo);
        echo.into()
    }

    pub fn clear(&mut self) {
        self.0.reset();
    }
}
