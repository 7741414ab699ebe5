//! Draws a whole level to a PNG, as strips. `labrys render` draws single ticks.

use clap::Parser;
use labrys_core::config::Config;
use labrys_core::history::Log;
use labrys_core::level::Level;
use labrys_core::{Rect, World};
use labrys_picture::{Keys, Painter, Pixmap, Scene};
use resvg::tiny_skia::{PixmapPaint, Transform};
use std::error::Error;
use std::path::PathBuf;

/// Pixels between two strips.
const GAP: u32 = 8;

#[derive(Parser)]
#[command(about = "Draws a whole level to a PNG, as strips")]
struct Options {
    /// A built-in level or a Tiled map
    level: String,
    /// The PNG to write
    output: PathBuf,
    /// Pixels across a strip
    #[arg(long, default_value_t = 1280)]
    width: u32,
    /// Pixels to a unit
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(4..=96))]
    scale: u32,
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
        let top = (strip * height) as i32;
        sheet.draw_pixmap(0, top, image.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
    Some(sheet)
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let world = World::new(Level::load(&options.level)?.into(), Config::built_in()?.into(), 1)?;
    let (log, keys) = (Log::default(), Keys::default());
    let image = strips(&mut Painter::new()?, &Scene::new(&world, &log, &keys), options.width, options.scale);
    Ok(image.ok_or("the picture is empty or too large")?.save_png(&options.output)?)
}

fn main() {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
