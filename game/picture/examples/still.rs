//! Draws a moment of a script, or a whole level, to a PNG.

use clap::Parser;
use labrys_core::config::ConfigFiles;
use labrys_core::runner::Clock;
use labrys_core::{Console, Rect, Ticks, text};
use labrys_picture::{Keys, Painter, Pixmap, Scene, Size, View};
use resvg::tiny_skia::{PixmapPaint, Transform};
use std::error::Error;
use std::path::PathBuf;

/// Pixels between two strips.
const GAP: u32 = 8;

#[derive(Parser)]
#[command(about = "Draws a moment of a script, or a whole level, to a PNG")]
struct Options {
    /// The PNG to write
    output: PathBuf,
    /// A script to run
    #[arg(long)]
    script: Option<PathBuf>,
    /// A command to run after it, such as "level gates" or "goto 90"
    #[arg(long, short)]
    command: Vec<String>,
    #[arg(long, default_value_t = 1280)]
    width: u32,
    #[arg(long, default_value_t = 720)]
    height: u32,
    /// Draw the whole level as strips of that width, at this many pixels to a unit
    #[arg(long, value_parser = clap::value_parser!(u32).range(4..=96))]
    strips: Option<u32>,
    /// Show boxes, ranges and tasks
    #[arg(long)]
    overlay: bool,
    /// Show Ariadne's thread, as if it had been pulled this many ticks
    #[arg(long)]
    thread: Option<u32>,
}

fn strips(painter: &mut Painter, scene: &Scene, width: u32, scale: u32) -> Option<Pixmap> {
    let bounds = scene.world.terrain.bounds();
    let (span, height) =
        (f64::from(width.max(1)) / f64::from(scale), (bounds.size().y * f64::from(scale)) as u32 + GAP);
    let count = (bounds.size().x / span).ceil() as u32;
    let mut sheet = Pixmap::new(width, height.checked_mul(count)?)?;
    for strip in 0..count {
        let part = Rect::new(bounds.min.x + f64::from(strip) * span, bounds.min.y, span, bounds.size().y);
        let image = painter.survey(scene, part, scale)?;
        sheet.draw_pixmap(
            0,
            (strip * height) as i32,
            image.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    Some(sheet)
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut console = Console::new(ConfigFiles::new(None))?;
    if let Some(path) = &options.script {
        console.run_script(path, &text::read(path)?, &mut |_| {})?;
    }
    options
        .command
        .iter()
        .try_for_each(|line| console.run(line, &mut |value| println!("{}", text::json_line(&value))))?;

    let actions = ["left", "right", "up", "down", "jump", "sprint", "attack", "dash", "thread"];
    let labels = ["A", "D", "W", "S", "Space", "Shift", "J", "K", "R"];
    let keys = Keys(actions.map(String::from).into_iter().zip(labels.map(String::from)).collect());
    let clock = options.thread.map_or(Clock::Running, |back| Clock::Rewinding(Ticks(back)));
    let scene =
        Scene { overlay: options.overlay, clock, ..Scene::new(console.world(), console.history().log(), &keys) };
    let (mut painter, size) = (Painter::new()?, Size { width: options.width, height: options.height });
    let image = match options.strips {
        Some(scale) => strips(&mut painter, &scene, size.width, scale),
        None => painter.render(&View { scene: Some(scene), ..View::default() }, size),
    };
    Ok(image.ok_or("the picture is empty or too large")?.save_png(&options.output)?)
}

fn main() {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
