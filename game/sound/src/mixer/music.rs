//! Plays themes note by note, and crossfades between them.

use std::f32::consts::FRAC_PI_2;

use super::ramp::Ramp;
use super::voice::Voice;
use super::{BLOCK, Block};
use crate::Theme;

const CROSSFADE_SECONDS: f32 = 1.5;
const DAMP_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct MusicPlayer {
    /// At most one for each theme. All but the current one are fading out.
    tracks: Vec<Track>,
}

impl MusicPlayer {
    pub fn change_to(&mut self, theme: Option<Theme>) {
        if let Some(theme) = theme
            && self.tracks.iter().all(|track| track.theme != theme)
        {
            // Out of silence a theme starts at full strength, so that its first notes are not lost.
            let fade = Ramp::new(if self.tracks.is_empty() { 1.0 } else { 0.0 }, CROSSFADE_SECONDS);
            self.tracks.push(Track { theme, fade, frame: 0, next_note: 0, ringing: Vec::with_capacity(32) });
        }
        for track in &mut self.tracks {
            track.fade.target = if Some(track.theme) == theme { 1.0 } else { 0.0 };
        }
    }

    pub fn add_to(&mut self, block: &mut Block, volume: f32) {
        self.tracks.retain_mut(|track| {
            track.start_due_notes();
            track.add_to(block, volume);
            !track.fade.is_off()
        });
    }
}

struct Track {
    theme: Theme,
    fade: Ramp,
    frame: usize,
    next_note: usize,
    /// Each voice with the number of frames after which it is damped. They ring on when the theme loops.
    ringing: Vec<(Voice, usize)>,
}

impl Track {
    fn start_due_notes(&mut self) {
        let arrangement = self.theme.arrangement();
        self.frame += BLOCK;
        while let Some(note) = arrangement.notes.get(self.next_note).filter(|note| note.start < self.frame) {
            self.ringing.push((Voice::once(note.samples, note.placement, 1.0, DAMP_SECONDS), note.ring));
            self.next_note += 1;
        }
        if self.frame >= arrangement.frames {
            self.frame -= arrangement.frames;
            self.next_note = 0;
        }
    }

    fn add_to(&mut self, block: &mut Block, volume: f32) {
        // A sine keeps the power of two crossing themes steady.
        let gain = volume * (self.fade.advance() * FRAC_PI_2).sin();
        self.ringing.retain_mut(|(voice, ring)| {
            if voice.frames_played() >= *ring {
                voice.stop();
            }
            voice.add_to(block, gain);
            !voice.is_over()
        });
    }
}
