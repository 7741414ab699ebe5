//! Writes every effect and theme, and a busy fight, as WAV files: `cargo run --example audition -- FOLDER`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use hound::{SampleFormat::Float, WavSpec, WavWriter};
use labrys_sound::{CHANNELS, Command, Effect, Placement, SAMPLE_RATE, Theme, mixer};
use strum::IntoEnumIterator;

/// Commands, each with the seconds to record after it.
type Script = [(Command, f32)];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: audition FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    println!("{:24}{:>12}{:>16}", "file", "synthesis", "mixing, of a core");
    for theme in Theme::iter() {
        let past_the_seam = theme.duration().as_secs_f32() + 4.0;
        record(&folder, &format!("theme-{theme:?}"), &[(Command::Theme(Some(theme)), past_the_seam)])?;
    }
    for effect in Effect::iter() {
        record(&folder, &format!("effect-{effect:?}"), &[(Command::Play(effect, Placement::CENTRE), 3.0)])?;
    }
    for effect in [Effect::Hooves, Effect::Hum] {
        let script = [(Command::Hold(effect, Placement::CENTRE), 4.0), (Command::Release(effect), 1.0)];
        record(&folder, &format!("held-{effect:?}"), &script)?;
    }
    record(&folder, "fight", &fight())
}

/// Twenty effects a second from all sides over the boss's theme, then a pause.
fn fight() -> Vec<(Command, f32)> {
    let pans = [-0.9, 0.4, -0.2, 1.0, 0.0].into_iter().cycle();
    let effects = Effect::iter().cycle().step_by(7).zip(pans).take(200);
    let mut script = vec![(Command::Theme(Some(Theme::Asterion)), 3.0)];
    script.extend(effects.map(|(effect, pan)| (Command::Play(effect, Placement::new(pan, 1.0)), 0.05)));
    script.extend([(Command::Mute(true), 1.0), (Command::Mute(false), 2.0)]);
    script
}

fn record(folder: &Path, name: &str, script: &Script) -> Result<(), Box<dyn Error>> {
    let (handle, mut mixer) = mixer();
    let (mut samples, mut synthesis, mut mixing, mut length) = (Vec::new(), 0.0, 0.0, 0.0);
    for &(command, seconds) in script {
        let start = Instant::now();
        handle.send(command);
        synthesis += start.elapsed().as_secs_f32();
        let start = Instant::now();
        samples.extend(mixer.by_ref().take((seconds * SAMPLE_RATE as f32) as usize * usize::from(CHANNELS)));
        mixing += start.elapsed().as_secs_f32();
        length += seconds;
    }
    let spec = WavSpec { channels: CHANNELS, sample_rate: SAMPLE_RATE, bits_per_sample: 32, sample_format: Float };
    let mut file = WavWriter::create(folder.join(format!("{}.wav", name.to_lowercase())), spec)?;
    samples.into_iter().try_for_each(|sample| file.write_sample(sample))?;
    file.finalize()?;
    println!("{name:24}{:9.1} ms{:14.2} %", synthesis * 1000.0, 100.0 * mixing / length);
    Ok(())
}
