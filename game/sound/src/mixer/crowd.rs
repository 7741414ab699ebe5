//! The effects now sounding, and the rules that keep many of them from becoming a din.

use fundsp::math::{db_amp, rnd1};

use super::Block;
use super::glide::Glide;
use super::voice::Voice;
use crate::synth::frames;
use crate::{Effect, Placement};

const MOST_VOICES: usize = 12;
const MOST_OF_ONE_EFFECT: usize = 3;
/// Copies that start closer than this would be heard as one louder, hollower sound.
const MERGE_SECONDS: f32 = 0.045;
const STEAL_SECONDS: f32 = 0.02;
const HOLD_FADE_SECONDS: f32 = 0.035;
/// The loudness that all the voices share: a little more than the loudest effect has alone.
const BUDGET_DECIBELS: f32 = -10.0;
const PITCH_SPREAD: f64 = 0.12;

struct Member {
    effect: Effect,
    voice: Voice,
}

impl Member {
    /// Roughly how loud it is by now, given that effects die away.
    fn prominence(&self) -> f32 {
        db_amp(self.effect.decibels()) * self.voice.placement().gain * self.voice.remaining()
    }

    fn is_playing_once(&self) -> bool {
        !self.voice.is_looped() && !self.voice.is_stopping()
    }
}

pub struct Crowd {
    members: Vec<Member>,
    gain: Glide,
    plays: u64,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { members: Vec::with_capacity(4 * MOST_VOICES), gain: Glide::new(1.0, 0.03), plays: 0 }
    }
}

impl Crowd {
    pub fn play(&mut self, effect: Effect, placement: Placement) {
        let is_twin = |member: &&mut Member| {
            member.effect == effect && member.is_playing_once() && member.voice.frames_played() < frames(MERGE_SECONDS)
        };
        if let Some(twin) = self.members.iter_mut().find(is_twin) {
            twin.voice.place(merged(twin.voice.placement(), placement));
            return;
        }
        self.plays += 1;
        let speed = if effect.is_tuned() { 1.0 } else { 1.0 + PITCH_SPREAD * (rnd1(self.plays) - 0.5) };
        self.members.push(Member { effect, voice: Voice::once(effect.samples(), placement, speed, STEAL_SECONDS) });
        self.thin(MOST_OF_ONE_EFFECT, |other| other == effect);
        self.thin(MOST_VOICES, |_| true);
    }

    /// Stops the least prominent of the chosen effects if more than `most` are playing.
    fn thin(&mut self, most: usize, chosen: impl Fn(Effect) -> bool) {
        let counts = |member: &Member| member.is_playing_once() && chosen(member.effect);
        if self.members.iter().filter(|member| counts(member)).count() > most {
            let rivals = self.members.iter_mut().filter(|member| counts(member));
            if let Some(least) = rivals.min_by(|a, b| a.prominence().total_cmp(&b.prominence())) {
                least.voice.stop();
            }
            self.members.retain(|member| !member.voice.is_over());
        }
    }

    pub fn hold(&mut self, effect: Effect, placement: Placement) {
        if let Some(voice) = self.held(effect) {
            voice.place(placement);
        } else {
            let voice = Voice::looped(effect.looped_samples(), placement, HOLD_FADE_SECONDS);
            self.members.push(Member { effect, voice });
        }
    }

    pub fn release(&mut self, effect: Effect) {
        if let Some(voice) = self.held(effect) {
            voice.stop();
        }
    }

    fn held(&mut self, effect: Effect) -> Option<&mut Voice> {
        let member = self.members.iter_mut().find(|member| member.effect == effect && member.voice.is_looped())?;
        Some(&mut member.voice)
    }

    pub fn keep_only_held(&mut self) {
        self.members.retain(|member| member.voice.is_looped());
    }

    /// The power of all the voices, as a share of their budget.
    pub fn load(&self) -> f32 {
        let budget = db_amp(BUDGET_DECIBELS);
        self.members.iter().map(|member| (member.prominence() / budget).powi(2)).sum()
    }

    pub fn add_to(&mut self, block: &mut Block, volume: f32) {
        self.gain.target = self.load().max(1.0).sqrt().recip();
        let gain = volume * self.gain.advance();
        self.members.retain_mut(|member| {
            member.voice.add_to(block, gain);
            !member.voice.is_over()
        });
    }
}

/// As loud as the louder of the two, and nearer to it.
fn merged(a: Placement, b: Placement) -> Placement {
    Placement::new((a.pan * a.gain + b.pan * b.gain) / (a.gain + b.gain), a.gain.max(b.gain))
}
