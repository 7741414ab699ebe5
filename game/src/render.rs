//! Pictures of a script's ticks, drawn with no display.

use crate::Error;
use crate::input::{Bindings, Device};
use clap::ValueHint;
use labrys_core::config::ConfigFiles;
use labrys_core::console::{Command, Failure, Move};
use labrys_core::{Console, Refusal, Tick, text};
use labrys_picture::{Painter, Scene, Size, View};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const LONGEST_SIDE: u32 = 8192;

/// The arguments of `labrys render`.
#[derive(Debug, clap::Args)]
pub struct Render {
    /// A recording or script
    #[arg(value_name = "FILE.lab", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The tick to draw, or FIRST..LAST for numbered files [default: the last]
    #[arg(long, value_name = "N", value_parser = ticks)]
    tick: Option<RangeInclusive<Tick>>,
    /// Draw every Nth tick of a range
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Width and height in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: Size,
    /// Show boxes, ranges, names and tasks
    #[arg(long)]
    overlay: bool,
    /// Leave out health, the gauge and the clock
    #[arg(long)]
    no_hud: bool,
    /// The file to write. A range writes X-0000.png, X-0001.png and so on
    #[arg(short, long, value_name = "X.png", value_parser = png, value_hint = ValueHint::FilePath)]
    output: PathBuf,
}

impl Render {
    /// Writes the files. A script whose check fails is still drawn, and the check is reported afterwards.
    pub fn run(self, configs: ConfigFiles) -> Result<(), Error> {
        let mut console = Console::new(configs.clone())?;
        let opened = console.execute(Command::Open(self.file.clone()), &mut drop);
        if let Err(Failure::Refused(refusal)) = opened {
            return Err(refusal.into());
        }
        let end = console.history().script().end;
        let ticks = self.tick.clone().unwrap_or(end..=end);
        if *ticks.end() > end {
            let cause = format!("there is no tick {}; it ends at tick {end}", ticks.end());
            return Err(Refusal::new(cause).in_file(&self.file).into());
        }
        let (mut painter, keys) = (Painter::new()?, Bindings::default().keys(Device::Keyboard));
        if !configs.figure_files().is_empty()
            && let Some(problem) = painter.load_figures(&configs).into_iter().next()
        {
            return Err(problem.into());
        }
        for (number, tick) in ticks.clone().step_by(self.every.get()).enumerate() {
            console.execute(Move::Goto(tick), &mut drop)?;
            let mut scene =
                Scene { overlay: self.overlay, ..Scene::new(console.world(), console.history().log(), &keys) };
            scene.hud.take_if(|_| self.no_hud);
            let pixels = painter.render(&View { scene: Some(scene), ..View::default() }, self.size);
            let png =
                pixels.ok_or_else(|| Refusal::new("that size is too large"))?.encode_png().map_err(Refusal::new)?;
            let path = if ticks.start() == ticks.end() { self.output.clone() } else { numbered(&self.output, number) };
            text::write(&path, &png)?;
        }
        Ok(opened?)
    }
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:04}.png"));
    path.with_file_name(name)
}

fn ticks(text: &str) -> Result<RangeInclusive<Tick>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or("it must be a tick such as 90, or a rising range such as 0..240")
}

fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(wide, high)| Some(Size { width: side(wide)?, height: side(high)? }));
    size.ok_or_else(|| format!("it must be like 1280x720, with each side from 1 to {LONGEST_SIDE}"))
}

/// Refuses any other ending, so that swapped arguments cannot overwrite a recording.
fn png(text: &str) -> Result<PathBuf, &'static str> {
    text.to_lowercase().ends_with(".png").then(|| text.into()).ok_or("it must end in .png")
}
