//! Runs on the audio thread, and turns commands into samples, a short block at a time.

mod effects;
mod music;
mod ramp;
mod reverb;
mod voice;

use std::sync::mpsc::{Receiver, channel};

use fundsp::prelude32::{An, AudioNode, DCBlock, Limiter, U2, dcblock, limiter_stereo};

use crate::command::clamped;
use crate::{Command, MixerHandle};
use effects::EffectPlayer;
use music::MusicPlayer;
use ramp::Ramp;
use reverb::Reverb;

/// Frames mixed at a time, about 1.5 ms. Commands and notes take effect between blocks.
const BLOCK: usize = 64;
type Block = [[f32; 2]; BLOCK];
const SILENCE: Block = [[0.0; 2]; BLOCK];

/// The limiter keeps to full scale, and this leaves room for the device's resampling to overshoot.
const CEILING: f32 = 0.9;
const MUTE_SECONDS: f32 = 0.04;
const VOLUME_SECONDS: f32 = 0.06;
/// How far the music sinks under the loudest effects, so that warnings come through.
const DUCK_DEPTH: f32 = 0.5;
const DUCK_SECONDS: f32 = 0.4;
const MUSIC_ECHO: f32 = 0.5;
const EFFECTS_ECHO: f32 = 0.16;

/// Makes a silent mixer with both volumes at full, and the handle that drives it.
pub fn mixer() -> (MixerHandle, Mixer) {
    let (sender, commands) = channel();
    let mut limiter = limiter_stereo(0.004, 0.15);
    AudioNode::allocate(&mut limiter.0);
    let mixer = Mixer {
        commands,
        music: MusicPlayer::default(),
        world: EffectPlayer::default(),
        menu: EffectPlayer::default(),
        music_volume: Ramp::new(1.0, VOLUME_SECONDS),
        effects_volume: Ramp::new(1.0, VOLUME_SECONDS),
        mute_gain: Ramp::new(1.0, MUTE_SECONDS),
        duck: Ramp::new(1.0, DUCK_SECONDS),
        offset_filters: [dcblock(), dcblock()],
        reverb: Reverb::new(),
        limiter,
        block: SILENCE,
        next_sample: 2 * BLOCK,
    };
    (MixerHandle(sender), mixer)
}

/// An endless stream of samples from -1 to 1, left and right in turn.
///
/// On x86, fundsp makes the thread that pulls them flush subnormal numbers to zero, so keep simulation off that thread.
pub struct Mixer {
    commands: Receiver<Command>,
    music: MusicPlayer,
    world: EffectPlayer,
    /// Kept apart from the world's effects, so that a pause menu is heard while muted.
    menu: EffectPlayer,
    music_volume: Ramp,
    effects_volume: Ramp,
    /// Falls to zero when muted.
    mute_gain: Ramp,
    duck: Ramp,
    /// A deep thump that is cut short leaves a small offset.
    offset_filters: [An<DCBlock<f32>>; 2],
    reverb: Reverb,
    limiter: An<Limiter<U2>>,
    block: Block,
    next_sample: usize,
}

impl Mixer {
    fn execute(&mut self, command: Command) {
        match command {
            Command::Play(effect, placement) if effect.belongs_to_menu() => self.menu.play(effect, placement),
            Command::Play(..) if self.mute_gain.target == 0.0 => {}
            Command::Play(effect, placement) => self.world.play(effect, placement),
            Command::Hold(effect, placement) => self.world.hold(effect, placement),
            Command::Release(effect) => self.world.release(effect),
            Command::Theme(theme) => self.music.change_to(theme),
            Command::MusicVolume(volume) => self.music_volume.target = clamped(volume, 0.0),
            Command::EffectsVolume(volume) => self.effects_volume.target = clamped(volume, 0.0),
            Command::Mute(muted) => self.mute_gain.target = if muted { 0.0 } else { 1.0 },
        }
    }

    fn mix_block(&mut self) {
        while let Ok(command) = self.commands.try_recv() {
            self.execute(command);
        }
        let music_gain = self.music_volume.advance().powi(2);
        let effects_gain = self.effects_volume.advance().powi(2);
        self.block = SILENCE;
        if !self.mute_gain.is_off() {
            self.mix_world(music_gain, effects_gain);
        }
        self.menu.add_to(&mut self.block, effects_gain);
        for frame in &mut self.block {
            let (left, right) = self.limiter.filter_stereo(frame[0], frame[1]);
            *frame = [left * CEILING, right * CEILING];
        }
    }

    /// Mixes all that muting silences.
    fn mix_world(&mut self, music_gain: f32, effects_gain: f32) {
        let (mut music, mut effects) = (SILENCE, SILENCE);
        self.duck.target = 1.0 - DUCK_DEPTH * effects_gain * self.world.load().min(1.0);
        self.music.add_to(&mut music, music_gain * self.duck.advance());
        self.world.add_to(&mut effects, effects_gain);
        let mut mute_gain = self.mute_gain.value;
        let slope = (self.mute_gain.advance() - mute_gain) / BLOCK as f32;
        for ((frame, music), effects) in self.block.iter_mut().zip(music).zip(effects) {
            let effects = [0, 1].map(|side| self.offset_filters[side].filter_mono(effects[side]));
            let echo = self.reverb.echo((music[0] + music[1]) * MUSIC_ECHO + (effects[0] + effects[1]) * EFFECTS_ECHO);
            mute_gain += slope;
            *frame = [(music[0] + effects[0] + echo.0) * mute_gain, (music[1] + effects[1] + echo.1) * mute_gain];
        }
        // After scrubbing the game may be anywhere, so nothing that was dying away should come back.
        if self.mute_gain.is_off() {
            self.world.keep_only_held();
            self.offset_filters.iter_mut().for_each(|filter| filter.reset());
            self.reverb.clear();
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next_sample == 2 * BLOCK {
            self.mix_block();
            self.next_sample = 0;
        }
        let sample = self.block.as_flattened()[self.next_sample];
        self.next_sample += 1;
        Some(sample)
    }
}
