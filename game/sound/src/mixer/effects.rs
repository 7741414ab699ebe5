//! Plays effects, and limits how many sound at once and how loud they are together.

use fundsp::math::{db_amp, rnd1};

use super::Block;
use super::ramp::Ramp;
use super::voice::Voice;
use crate::synth::frames;
use crate::{Effect, Placement};

const MAX_VOICES: usize = 12;
const MAX_OF_ONE_EFFECT: usize = 3;
/// Copies that start closer than this would be heard as one louder, hollower sound.
const MERGE_SECONDS: f32 = 0.045;
const STEAL_SECONDS: f32 = 0.02;
const HOLD_FADE_SECONDS: f32 = 0.035;
/// The loudness that all the voices share: a little more than the loudest effect has alone.
const BUDGET_DECIBELS: f32 = -10.0;
const PITCH_SPREAD: f64 = 0.12;

struct Playing {
    effect: Effect,
    voice: Voice,
}

impl Playing {
    /// Roughly how loud it is by now, given that effects die away.
    fn loudness(&self) -> f32 {
        db_amp(self.effect.decibels()) * self.voice.placement().gain * self.voice.remaining()
    }

    fn is_playing_once(&self) -> bool {
        !self.voice.is_looped() && !self.voice.is_stopping()
    }
}

pub struct EffectPlayer {
    playing: Vec<Playing>,
    gain: Ramp,
    plays: u64,
}

impl Default for EffectPlayer {
    fn default() -> Self {
        Self { playing: Vec::with_capacity(4 * MAX_VOICES), gain: Ramp::new(1.0, 0.03), plays: 0 }
    }
}

impl EffectPlayer {
    pub fn play(&mut self, effect: Effect, placement: Placement) {
        let is_copy = |playing: &&mut Playing| {
            playing.effect == effect
                && playing.is_playing_once()
                && playing.voice.frames_played() < frames(MERGE_SECONDS)
        };
        if let Some(copy) = self.playing.iter_mut().find(is_copy) {
            copy.voice.place(merged(copy.voice.placement(), placement));
            return;
        }
        self.plays += 1;
        let speed = if effect.is_tuned() { 1.0 } else { 1.0 + PITCH_SPREAD * (rnd1(self.plays) - 0.5) };
        self.playing.push(Playing { effect, voice: Voice::once(effect.samples(), placement, speed, STEAL_SECONDS) });
        self.limit(MAX_OF_ONE_EFFECT, |other| other == effect);
        self.limit(MAX_VOICES, |_| true);
    }

    /// Stops the least prominent of the chosen effects if more than `most` are playing.
    fn limit(&mut self, most: usize, chosen: impl Fn(Effect) -> bool) {
        let counts = |playing: &Playing| playing.is_playing_once() && chosen(playing.effect);
        if self.playing.iter().filter(|playing| counts(playing)).count() > most {
            let candidates = self.playing.iter_mut().filter(|playing| counts(playing));
            if let Some(least) = candidates.min_by(|a, b| a.loudness().total_cmp(&b.loudness())) {
                least.voice.stop();
            }
            self.playing.retain(|playing| !playing.voice.is_over());
        }
    }

    pub fn hold(&mut self, effect: Effect, placement: Placement) {
        if let Some(voice) = self.held(effect) {
            voice.place(placement);
        } else {
            let voice = Voice::looped(effect.looped_samples(), placement, HOLD_FADE_SECONDS);
            self.playing.push(Playing { effect, voice });
        }
    }

    pub fn release(&mut self, effect: Effect) {
        if let Some(voice) = self.held(effect) {
            voice.stop();
        }
    }

    fn held(&mut self, effect: Effect) -> Option<&mut Voice> {
        let playing = self.playing.iter_mut().find(|playing| playing.effect == effect && playing.voice.is_looped())?;
        Some(&mut playing.voice)
    }

    pub fn keep_only_held(&mut self) {
        self.playing.retain(|playing| playing.voice.is_looped());
    }

    /// The power of all the voices, as a share of their budget.
    pub fn load(&self) -> f32 {
        let budget = db_amp(BUDGET_DECIBELS);
        self.playing.iter().map(|playing| (playing.loudness() / budget).powi(2)).sum()
    }

    pub fn add_to(&mut self, block: &mut Block, volume: f32) {
        self.gain.target = self.load().max(1.0).sqrt().recip();
        let gain = volume * self.gain.advance();
        self.playing.retain_mut(|playing| {
            playing.voice.add_to(block, gain);
            !playing.voice.is_over()
        });
    }
}

/// As loud as the louder of the two, and nearer to it.
fn merged(a: Placement, b: Placement) -> Placement {
    Placement::new((a.pan * a.gain + b.pan * b.gain) / (a.gain + b.gain), a.gain.max(b.gain))
}
