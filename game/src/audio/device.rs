//! The mixer's stream on one device.

use crossbeam_channel::{Receiver, Sender, bounded};
use labrys_sound::{CHANNELS, Mixer, SAMPLE_RATE};
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, Device, DeviceSinkBuilder, DeviceTrait, MixerDeviceSink, SampleRate, Source};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A device that asks for no sound for this long has stopped. A wireless one can take seconds to wake.
const STALL: Duration = Duration::from_secs(5);
/// Samples taken from the mixer under one lock.
const BLOCK: usize = 128;

/// The mixer outlives each stream, so that the music goes on where it was.
pub(super) type SharedMixer = Arc<Mutex<Mixer>>;

pub(super) enum Trouble {
    /// The device ran out of sound, and plays on.
    Gap,
    /// The device or its server has gone, or another has become the default.
    Lost,
}

/// Plays for as long as it lives.
pub(super) struct Playback {
    pub is_default: bool,
    _sink: MixerDeviceSink,
    troubles: Receiver<Trouble>,
    /// Holds a message if the device has taken sound since the last look.
    progress: Receiver<()>,
    last_progress: Instant,
}

impl Playback {
    /// The device asks for `period` of sound at a time, if it can.
    pub fn on_default(mixer: &SharedMixer, period: Duration) -> Option<Self> {
        collect_complaints();
        let device = cpal::default_host().default_output_device()?;
        let rate = device.default_output_config().ok()?.sample_rate();
        let frames = ((f64::from(rate) * period.as_secs_f64()) as u32).next_power_of_two();
        let playback = Self::on(device.clone(), Some(frames), mixer).or_else(|| Self::on(device, None, mixer))?;
        Some(Self { is_default: true, ..playback })
    }

    /// For an ALSA whose default leads nowhere. Its devices that are not cards would swallow the sound, or print errors.
    pub fn on_any_card(mixer: &SharedMixer) -> Option<Self> {
        collect_complaints();
        let is_card = |device: &Device| {
            device.description().is_ok_and(|about| about.driver().is_some_and(|name| name.contains("CARD=")))
        };
        cpal::default_host().output_devices().ok()?.filter(is_card).find_map(|card| Self::on(card, None, mixer))
    }

    fn on(device: Device, frames: Option<u32>, mixer: &SharedMixer) -> Option<Self> {
        let ((report, troubles), (played, progress)) = (bounded(16), bounded(1));
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::Xrun => _ = report.try_send(Trouble::Gap),
            _ => {
                report.try_send(Trouble::Lost).ok();
                // ALSA's thread meets the same error again at once, until the stream is dropped.
                std::thread::sleep(Duration::from_millis(10));
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let opened = match frames {
            Some(frames) => builder.with_buffer_size(BufferSize::Fixed(frames)).open_stream(),
            None => builder.open_sink_or_fallback(),
        };
        let mut sink = opened.ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(Stream { mixer: mixer.clone(), played, block: [0.0; BLOCK], next: BLOCK });
        Some(Self { is_default: false, _sink: sink, troubles, progress, last_progress: Instant::now() })
    }

    pub fn troubles(&self) -> Receiver<Trouble> {
        self.troubles.clone()
    }

    pub fn has_stalled(&mut self) -> bool {
        if self.progress.try_recv().is_ok() {
            self.last_progress = Instant::now();
        }
        self.last_progress.elapsed() > STALL
    }
}

/// ALSA prints its complaints on this thread unless something collects them. Each call drops those collected so far.
fn collect_complaints() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

struct Stream {
    mixer: SharedMixer,
    played: Sender<()>,
    block: [f32; BLOCK],
    next: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == BLOCK {
            let mut mixer = self.mixer.lock().ok()?;
            self.block.fill_with(|| mixer.next().unwrap_or_default());
            self.next = 0;
            self.played.try_send(()).ok();
        }
        self.next += 1;
        Some(self.block[self.next - 1])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(CHANNELS).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
