//! Measures the game against an empty ggez window of the same size, with no waiting for the screen.
//!
//!     cargo run --release --example frame_rate [SECONDS]
//!
//! It needs a display, and a terminal for the rows with the inspector. Each scene runs in a process of its own,
//! because a process can open only one window. Of a crowd, the picture draws only the front figure on each spot.

use ggez::conf::{WindowMode, WindowSetup};
use ggez::event::EventHandler;
use ggez::graphics::{Canvas, Color};
use ggez::{Context, ContextBuilder, GameResult};
use labrys::launch::Session;
use labrys::window::FIRST_SIZE;
use labrys_core::{TICK_RATE, Tick};
use labrys_runner::Launch;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};
use winit::dpi::LogicalSize;

const ROUNDS: usize = 9;
/// The first frames bake art and compile shaders.
const WARM_UP: Duration = Duration::from_secs(1);
const KINDS: [&str; 4] = ["minotaur", "centaur", "skeleton", "cyclops"];

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// What a child process is to measure.
#[derive(Serialize, Deserialize)]
struct Trial {
    subject: Subject,
    length: Duration,
    launched: SystemTime,
    report: PathBuf,
}

#[derive(Clone, Serialize, Deserialize)]
enum Subject {
    EmptyWindow,
    Title,
    Script { file: PathBuf, inspect: bool },
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Reading {
    launch_seconds: f64,
    frames_a_second: f64,
    ticks_a_second: f64,
}

fn main() -> Outcome {
    match std::env::args().nth(1) {
        Some(trial) if trial.starts_with('{') => measure(serde_json::from_str(&trial)?),
        seconds => compare(Duration::try_from_secs_f64(seconds.map_or(Ok(2.0), |seconds| seconds.parse())?)?),
    }
}

fn compare(length: Duration) -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut subjects = vec![("empty window".to_owned(), Subject::EmptyWindow), ("title".to_owned(), Subject::Title)];
    for (name, enemies) in [("busy level", 20), ("2,000 enemies", 2_000)] {
        let file = folder.path().join(format!("{enemies}.lab"));
        std::fs::write(&file, crowd(enemies, WARM_UP + length)?)?;
        subjects.push((name.to_owned(), Subject::Script { file: file.clone(), inspect: false }));
        if labrys_inspector::has_terminal() {
            subjects.push((format!("{name}, inspected"), Subject::Script { file, inspect: true }));
        }
    }
    // Rounds take the subjects in turn, so that a busy spell of the machine is spread over all of them.
    let mut readings = vec![Vec::new(); subjects.len()];
    for _ in 0..ROUNDS {
        for ((_, subject), readings) in subjects.iter().zip(&mut readings) {
            readings.push(spawn(subject.clone(), length, folder.path())?);
        }
    }

    let medians: Vec<_> = readings.iter().map(|readings| median(readings)).collect();
    let (empty, title) = (medians[0], medians[1]);
    println!("{:26}{:>10}{:>10}{:>10}{:>16}", "medians", "frames/s", "ticks/s", "of empty", "of uninspected");
    for (row, ((name, subject), reading)) in subjects.iter().zip(&medians).enumerate() {
        let Reading { frames_a_second: frames, ticks_a_second: ticks, .. } = reading;
        print!("{name:26}{frames:10.1}{ticks:10.1}{:10.2}", frames / empty.frames_a_second);
        match subject {
            Subject::Script { inspect: true, .. } => println!("{:16.2}", frames / medians[row - 1].frames_a_second),
            _ => println!(),
        }
    }
    let (ours, theirs) = (title.launch_seconds, empty.launch_seconds);
    println!("launch to the title: {ours:.3} s, {:.2} times the empty window's {theirs:.3} s", ours / theirs);
    Ok(())
}

/// The first hall of the proving ground, with enemies all over the view and a bolt every second.
fn crowd(enemies: usize, length: Duration) -> Outcome<String> {
    let mut script = "level proving-ground\nset player.x 16\n".to_owned();
    // Blows that do no damage keep the hero alive, and cause no hit-stop to hide in the count of ticks.
    KINDS.iter().try_for_each(|kind| writeln!(script, "set config.{kind}.baseAttack 0"))?;
    for (number, kind) in KINDS.iter().cycle().take(enemies).enumerate() {
        writeln!(script, "spawn {kind} {:.3} 4", 8.0 + 16.0 * number as f64 / enemies as f64)?;
    }
    for _ in 0..length.as_secs() + 2 {
        writeln!(script, "bolt 16 3\nstep {TICK_RATE}")?;
    }
    Ok(script)
}

fn spawn(subject: Subject, length: Duration, folder: &Path) -> Outcome<Reading> {
    let trial = Trial { subject, length, launched: SystemTime::now(), report: folder.join("reading.json") };
    let status = Command::new(std::env::current_exe()?).arg(serde_json::to_string(&trial)?).status()?;
    if !status.success() {
        return Err(format!("a trial ended with {status}").into());
    }
    let reading = serde_json::from_slice(&std::fs::read(&trial.report)?)?;
    std::fs::remove_file(trial.report)?;
    Ok(reading)
}

fn median(readings: &[Reading]) -> Reading {
    let middle = |field: fn(&Reading) -> f64| {
        let mut values: Vec<f64> = readings.iter().map(field).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Reading {
        launch_seconds: middle(|reading| reading.launch_seconds),
        frames_a_second: middle(|reading| reading.frames_a_second),
        ticks_a_second: middle(|reading| reading.ticks_a_second),
    }
}

fn measure(trial: Trial) -> Outcome {
    let subject = trial.subject.clone();
    let mut meter = Meter { trial, launch: None, start: None, frames: 0 };
    let (file, inspect) = match subject {
        Subject::EmptyWindow => {
            let size = LogicalSize::new(FIRST_SIZE.width, FIRST_SIZE.height).cast();
            let mode = WindowMode { logical_size: Some(size), ..WindowMode::default() };
            let builder = ContextBuilder::new("labrys", "").with_conf_file(false).window_mode(mode);
            let (context, events) = builder.window_setup(WindowSetup::default().vsync(false)).build()?;
            return Ok(ggez::event::run(context, events, meter)?);
        }
        Subject::Title => (None, false),
        Subject::Script { file, inspect } => (Some(file), inspect),
    };
    let session = Session { launch: Launch { file, ..Launch::default() }, inspect, folders: None, vsync: false };
    Ok(session.play(|game| meter.count(game.frame().world.tick))?)
}

struct Meter {
    trial: Trial,
    /// When the first frame was done, and how long after the launch that was.
    launch: Option<(Instant, Duration)>,
    start: Option<(Instant, Tick)>,
    frames: u32,
}

impl Meter {
    /// Counts a finished frame. It is `false` once the report is written.
    fn count(&mut self, tick: Tick) -> bool {
        let now = Instant::now();
        let (first, launch) = *self.launch.get_or_insert((now, self.trial.launched.elapsed().unwrap_or_default()));
        let Some((start, start_tick)) = self.start else {
            self.start = (now - first >= WARM_UP).then_some((now, tick));
            return true;
        };
        self.frames += 1;
        if now - start < self.trial.length {
            return true;
        }
        let seconds = (now - start).as_secs_f64();
        let reading = Reading {
            launch_seconds: launch.as_secs_f64(),
            frames_a_second: f64::from(self.frames) / seconds,
            ticks_a_second: f64::from(tick.saturating_sub(start_tick)) / seconds,
        };
        std::fs::write(&self.trial.report, serde_json::json!(reading).to_string()).expect("the folder is ours");
        false
    }
}

impl EventHandler for Meter {
    fn update(&mut self, context: &mut Context) -> GameResult {
        if context.time.ticks() > 1 && !self.count(0) {
            context.request_quit();
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        Canvas::from_frame(context, Color::BLACK).finish(context)
    }
}
