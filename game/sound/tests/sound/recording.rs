//! Records a mixer and measures the result.

use std::f32::consts::TAU;
use std::ops::Range;

use fundsp::fft::real_fft;
use fundsp::math::amp_db;
use fundsp::prelude32::{U4, highpass_hz, pipei};
use labrys_sound::{Command, Effect, Placement, SAMPLE_RATE, mixer};

const RATE: f32 = SAMPLE_RATE as f32;
const WINDOW: usize = 8192;
/// Nothing is synthesised near the top of the spectrum, so what shows there is a jump in the waveform.
const CLICK: f32 = 2e-4;

pub fn play(effect: Effect) -> Command {
    Command::Play(effect, Placement::CENTRE)
}

pub fn hold(effect: Effect) -> Command {
    Command::Hold(effect, Placement::CENTRE)
}

fn frames(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Runs a new mixer for `seconds`, sending each command at its time.
pub fn record(seconds: f32, script: impl IntoIterator<Item = (f32, Command)>) -> Recording {
    let (handle, mut mixer) = mixer();
    let mut samples = Vec::new();
    for (time, command) in script {
        samples.extend(mixer.by_ref().take(2 * frames(time) - samples.len()));
        handle.send(command);
    }
    samples.extend(mixer.take(2 * frames(seconds) - samples.len()));
    Recording(samples.as_chunks().0.to_vec())
}

#[derive(PartialEq)]
pub struct Recording(Vec<[f32; 2]>);

impl Recording {
    pub fn during(&self, seconds: Range<f32>) -> Self {
        Self(self.0[frames(seconds.start)..frames(seconds.end)].to_vec())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect())
    }

    fn channel(&self, side: usize) -> impl Iterator<Item = f32> {
        self.0.iter().map(move |frame| frame[side])
    }

    pub fn peak(&self) -> f32 {
        peak(self.0.as_flattened().iter().copied())
    }

    pub fn decibels(&self) -> f32 {
        decibels(self.0.as_flattened())
    }

    /// The level of the loudest tenth of a second.
    pub fn loudest(&self) -> f32 {
        self.0.chunks_exact(frames(0.1)).map(|chunk| decibels(chunk.as_flattened())).fold(f32::MIN, f32::max)
    }

    /// Decibels by which the right is louder than the left.
    pub fn balance(&self) -> f32 {
        let [left, right] = [0, 1].map(|side| decibels(&self.channel(side).collect::<Vec<_>>()));
        right - left
    }

    /// Power in each bin of the spectrum, as `(hertz, share of the whole)`.
    pub fn spectrum(&self) -> Vec<(f32, f32)> {
        let padding = [0.0; WINDOW / 2];
        let mono: Vec<f32> = padding.into_iter().chain(self.0.iter().map(|[l, r]| l + r)).chain(padding).collect();
        let hann: Vec<f32> = (0..WINDOW).map(|index| 1.0 - (TAU * index as f32 / WINDOW as f32).cos()).collect();
        let mut power = vec![0.0; WINDOW / 2];
        for window in mono.windows(WINDOW).step_by(WINDOW / 2) {
            let mut window: Vec<f32> = window.iter().zip(&hann).map(|(sample, weight)| sample * weight).collect();
            power.iter_mut().zip(real_fft(&mut window)).for_each(|(sum, bin)| *sum += bin.norm_sqr());
        }
        let total: f32 = power.iter().sum();
        power.iter().enumerate().map(|(bin, power)| (bin as f32 * RATE / WINDOW as f32, power / total)).collect()
    }

    pub fn share(&self, hertz: Range<f32>) -> f32 {
        self.spectrum().iter().filter(|bin| hertz.contains(&bin.0)).map(|bin| bin.1).sum()
    }

    fn worst_click(&self) -> f32 {
        peak([0, 1].into_iter().flat_map(|side| {
            let mut filter = pipei::<U4, _, _>(|_| highpass_hz(19_500.0, 0.7));
            self.channel(side).map(move |sample| filter.filter_mono(sample))
        }))
    }

    /// No clipping, no clicks and no offset.
    #[track_caller]
    pub fn assert_clean(&self, name: impl std::fmt::Debug) {
        assert!(self.peak() < 0.95, "{name:?} peaks at {}", self.peak());
        assert!(self.worst_click() < CLICK, "{name:?} clicks at {}", self.worst_click());
        for side in [0, 1] {
            let offset = self.channel(side).sum::<f32>() / self.0.len() as f32;
            assert!(offset.abs() < 5e-4, "{name:?} is offset by {offset}");
        }
    }
}

/// NaN if any sample is, so that no comparison passes.
fn peak(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(f32::abs).max_by(f32::total_cmp).unwrap()
}

fn decibels(samples: &[f32]) -> f32 {
    let power = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64;
    amp_db(power.sqrt() as f32)
}

#[test]
fn a_jump_of_one_percent_counts_as_a_click() {
    let mut hum = record(1.0, [(0.0, hold(Effect::Hum))]);
    assert!(hum.worst_click() < CLICK);
    hum.0[20_000..].iter_mut().for_each(|frame| frame[1] += 0.01);
    assert!(hum.worst_click() > CLICK, "{}", hum.worst_click());
}
