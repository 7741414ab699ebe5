//! What the game can ask of the mixer.

use std::sync::mpsc::Sender;
use std::thread;

use strum::IntoEnumIterator;

use crate::{Effect, Theme};

/// Where a sound sits between the speakers, and how near it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub(crate) pan: f32,
    pub(crate) gain: f32,
}

impl Placement {
    /// In the middle, at the effect's own loudness.
    pub const CENTRE: Self = Self { pan: 0.0, gain: 1.0 };

    /// `pan` runs from -1 (left) to 1 (right) and `gain` from 0 to 1. Both are clamped, and NaN counts as 0.
    pub fn new(pan: f32, gain: f32) -> Self {
        Self { pan: clamped(pan, -1.0), gain: clamped(gain, 0.0) }
    }
}

pub(crate) fn clamped(value: f32, lowest: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(lowest, 1.0) }
}

/// One request to the mixer. All but `Play` describe a state, so repeating them every tick is harmless.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Plays an effect once. Copies that start together merge into one.
    Play(Effect, Placement),
    /// Repeats an effect until it is released; holding it again moves it. `Hooves` and `Hum` are made for this.
    Hold(Effect, Placement),
    /// Fades out a held effect.
    Release(Effect),
    /// Crossfades to a theme, or to no music.
    Theme(Option<Theme>),
    /// From 0 to 1, on a slider's scale: half sounds about half as loud.
    MusicVolume(f32),
    /// From 0 to 1, on the same scale.
    EffectsVolume(f32),
    /// While true, only the menu's effects sound. Music and held effects wait; other effects are dropped.
    Mute(bool),
}

/// Sends commands to a mixer from another thread.
#[derive(Clone, Debug)]
pub struct MixerHandle(pub(crate) Sender<Command>);

impl MixerHandle {
    /// Sends a command, first synthesising any sound it needs so that the audio thread never has to.
    pub fn send(&self, command: Command) {
        prepare(command);
        // With no audio device the mixer has been dropped, and the game goes on in silence.
        self.0.send(command).ok();
    }

    /// Synthesises every sound on a background thread, which spares [`MixerHandle::send`] a few milliseconds for each.
    pub fn warm_up(&self) {
        let effects = Effect::iter().map(|effect| Command::Play(effect, Placement::CENTRE));
        let themes = Theme::iter().map(|theme| Command::Theme(Some(theme)));
        // If no thread can start, each sound is still made on first use.
        thread::Builder::new().name("synthesis".into()).spawn(|| themes.chain(effects).for_each(prepare)).ok();
    }
}

fn prepare(command: Command) {
    match command {
        Command::Play(effect, _) => _ = effect.samples(),
        Command::Hold(effect, _) => _ = effect.looped_samples(),
        Command::Theme(Some(theme)) => _ = theme.arrangement(),
        _ => {}
    }
}
