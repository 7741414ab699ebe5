use crossbeam_channel::{Sender, bounded};
use labrys_sound::{CHANNELS, Command, Mixer, SAMPLE_RATE};
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};
use std::time::Duration;

/// The sound card. Where there is none, commands go nowhere.
#[derive(Debug)]
pub struct Output {
    commands: Sender<Command>,
}

impl Output {
    /// Opens the default device on a thread of its own, because that and synthesis can take a while.
    pub fn open() -> Self {
        let (commands, inbox) = bounded(1024);
        let play = move || {
            // ALSA prints its complaints about missing cards, unless something collects them.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else { return };
            sink.log_on_drop(false);
            let (remote, mixer) = labrys_sound::mixer();
            sink.mixer().add(Stream(mixer));
            remote.warm_up();
            inbox.iter().for_each(|command| remote.send(command));
        };
        std::thread::Builder::new().name("sound".into()).spawn(play).ok();
        Self { commands }
    }

    pub fn send(&self, command: Command) {
        self.commands.try_send(command).ok();
    }
}

struct Stream(Mixer);

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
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
