//! Draws figures in their stances to a PNG, from the same sprites and transforms as the game.

use std::error::Error;
use std::path::PathBuf;

use ab_glyph::{Font, FontRef, ScaleFont};
use clap::{Parser, ValueEnum};
use labrys_core::world::Stance;
use labrys_figures::{Figure, Figures, Inks, Motion, Phase, Rgb, Sprite};
use resvg::tiny_skia::{Color, FilterQuality, Paint, Pixmap, PixmapPaint, Rect, Transform};
use strum::VariantArray;

/// The size of a cell, and the ground's distance from its top, in heights.
const CELL: [f32; 2] = [1.8, 1.7];
const GROUND: f32 = 1.6;
/// Sprites are this much finer than they are drawn.
const OVERSAMPLING: f32 = 1.5;
/// Heights walked in a tick.
const PACE: f32 = 0.05;
/// The height of a caption's line, in pixels.
const CAPTION: f32 = 15.0;

#[derive(Parser)]
#[command(about = "Draws every figure in every stance, one figure after another")]
struct Options {
    /// The PNG to write
    output: PathBuf,
    /// Only these figures
    #[arg(long, value_delimiter = ',')]
    figures: Vec<String>,
    /// Only these stances
    #[arg(long, value_delimiter = ',')]
    stances: Vec<Stance>,
    /// Draw each stance as a film strip of this many frames
    #[arg(long, value_parser = clap::value_parser!(u16).range(2..=200))]
    film: Option<u16>,
    /// The ticks that each stance lasts
    #[arg(long, default_value_t = 18)]
    ticks: u16,
    /// Pixels to the height of a figure's box
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(8..=1000))]
    size: u16,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=200))]
    columns: u16,
    #[arg(long, value_enum, default_value_t = Ware::BlackFigure)]
    ware: Ware,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ware {
    BlackFigure,
    RedFigure,
    WhiteGround,
}

impl Ware {
    fn inks(self) -> Inks {
        let drawn = Inks::BLACK_FIGURE;
        match self {
            Self::BlackFigure => drawn,
            Self::RedFigure => Inks { glaze: drawn.clay, clay: drawn.glaze, ..drawn },
            Self::WhiteGround => Inks { clay: drawn.cream, ..drawn },
        }
    }
}

impl Options {
    fn motions(&self) -> Vec<Motion> {
        let stances = if self.stances.is_empty() { Stance::VARIANTS } else { &self.stances };
        let length = f32::from(self.ticks);
        let moments = |&stance: &Stance| {
            (0..self.film.unwrap_or(1)).map(move |frame| {
                let age = length
                    * self.film.map_or(typical_progress(stance), |frames| f32::from(frame) / f32::from(frames - 1));
                let still = Motion::new(Phase { stance, age, length: Some(length) }, 1.0);
                Motion { stride: age * PACE, tick: age as u64, ..still }
            })
        };
        stances.iter().flat_map(moments).collect()
    }
}

/// How far through a stance its most recognisable pose is.
fn typical_progress(stance: Stance) -> f32 {
    match stance {
        Stance::Attack | Stance::MeleeStrike | Stance::RangedRelease | Stance::Hurt => 0.33,
        Stance::Dead => 3.0,
        Stance::Recover => 2.0,
        Stance::Sprint | Stance::Rush | Stance::Rear | Stance::MeleeWindup => 0.8,
        Stance::ChargeWindup => 0.62,
        _ => 1.0,
    }
}

fn draw(sheet: &mut Pixmap, figure: &Figure, sprites: &[Sprite], motion: &Motion, size: f32, [x, y]: [f32; 2]) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    for placed in figure.pose(motion) {
        let (Sprite { pixmap, offset }, pixel) = (&sprites[placed.part], 1.0 / (size * OVERSAMPLING));
        let [a, b, c, d, e, f] = placed.transform.to_cols_array();
        let transform = Transform::from_row(size, 0.0, 0.0, -size, x, y)
            .pre_concat(Transform::from_row(a, b, c, d, e, f))
            .pre_scale(pixel, -pixel)
            .pre_translate(offset.x, offset.y);
        sheet.draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
    }
}

/// Centres a line of text on a point of its baseline.
fn caption(sheet: &mut Pixmap, font: &FontRef, text: &str, [centre, baseline]: [f32; 2], [red, green, blue]: Rgb) {
    let font = font.as_scaled(CAPTION);
    let advance = |letter| font.h_advance(font.glyph_id(letter));
    let mut left = centre - text.chars().map(advance).sum::<f32>() / 2.0;
    let mut paint = Paint::default();
    for letter in text.chars() {
        let glyph = font.glyph_id(letter).with_scale_and_position(CAPTION, (left, baseline));
        left += advance(letter);
        let Some(outline) = font.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            paint.set_color_rgba8(red, green, blue, (cover * 255.0) as u8);
            if let Some(pixel) = Rect::from_xywh(corner.x + x as f32, corner.y + y as f32, 1.0, 1.0) {
                sheet.fill_rect(pixel, &paint, Transform::identity(), None);
            }
        });
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let figures = Figures::load()?;
    let find = |name: &String| figures.find(name).ok_or_else(|| format!("there is no figure named {name}"));
    let mut chosen = options.figures.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    if chosen.is_empty() {
        chosen.extend(figures.all());
    }

    let (motions, inks, size) = (options.motions(), options.ware.inks(), f32::from(options.size));
    let cells = chosen.len() * motions.len();
    let columns = usize::from(options.columns).min(cells).max(1);
    let font = FontRef::try_from_slice(notosans::BOLD_TTF)?;
    let [wide, tall] = [CELL[0] * size, CELL[1] * size + 2.0 * CAPTION].map(f32::round);
    let mut sheet = Pixmap::new((wide * columns as f32) as u32, (tall * cells.div_ceil(columns) as f32) as u32)
        .ok_or("the sheet is empty or too large")?;
    let [red, green, blue] = inks.clay;
    sheet.fill(Color::from_rgba8(red, green, blue, 255));

    for (index, figure) in chosen.iter().enumerate() {
        let sprites = figure.rasterise(&figure.coloured(&inks), size * OVERSAMPLING)?;
        for (cell, motion) in (index * motions.len()..).zip(&motions) {
            let (x, y) = ((cell % columns) as f32 * wide + wide / 2.0, (cell / columns) as f32 * tall + GROUND * size);
            draw(&mut sheet, figure, &sprites, motion, size, [x, y]);
            for (line, text) in [(1.0, figure.name()), (2.0, &motion.current.stance.to_string())] {
                caption(&mut sheet, &font, text, [x, (y + line * CAPTION).round()], inks.glaze);
            }
        }
    }
    Ok(sheet.save_png(&options.output)?)
}

fn main() {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
