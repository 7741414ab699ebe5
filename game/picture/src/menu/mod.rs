//! Menus.

mod description;
mod ending;
mod frieze;
mod levels;
mod pages;
mod results;
mod rows;
mod vase;

pub use description::{Award, Card, Frieze, Hint, Layout, Medal, Menu, Row, Shard, Stat, Value};

use crate::canvas::{Canvas, Style, Tint};
use crate::palette::GLAZE;
use crate::scene::backdrop::{self, BackdropClip, Parallax};
use crate::scene::terrain;
use crate::{Area, Hit, Target, hud};
use glam::Vec2;
use labrys_core::TICK_RATE;
use labrys_core::world::Stance;
use labrys_figures::{Inks, Motion, Phase};

/// How far the ground of a menu's own backdrop is below the middle of the screen.
const FLOOR: f32 = 5.0;
/// How far the border of the title screen is above that ground.
const CEILING: f32 = 11.7;
/// The speed at which its figures walk, in units a second.
const PACE: f32 = 1.3;

/// A menu that is being drawn.
pub(crate) struct Page<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    menu: &'c Menu,
    targets: Vec<Target>,
    scroll: usize,
}

/// Draws a menu, and returns its targets and the first row that it shows.
pub(crate) fn draw(canvas: &mut Canvas, menu: &Menu, over_scene: bool) -> (Vec<Target>, usize) {
    if over_scene {
        canvas.fill(canvas.view(), GLAZE.faded(0.6));
    } else {
        own_backdrop(canvas, menu);
    }
    let mut page = Page { canvas, menu, targets: Vec::new(), scroll: 0 };
    match &menu.layout {
        Layout::Title => page.title(),
        Layout::List => page.list(),
        Layout::Levels(cards) => page.levels(cards),
        Layout::Difficulty(descriptions) => page.difficulty(descriptions),
        Layout::Frieze(frieze, lines) => page.frieze(*frieze, lines),
        Layout::Vase(shards) => page.vase(shards),
        Layout::Results(stats, awards) => page.results(stats, awards),
        Layout::Totals(stats) => page.totals(stats),
        Layout::Credits(stats) => page.credits(stats),
    }
    hud::strip(page.canvas, &menu.hints);
    (page.targets, page.scroll)
}

/// Scenery between a strip of ground and, on the title screen and in a frieze, a border above.
fn own_backdrop(canvas: &mut Canvas, menu: &Menu) {
    let (floor, ceiling, drift) = match menu.layout {
        Layout::Title => (FLOOR, Some(CEILING), menu.seconds),
        Layout::Frieze(..) => (frieze::FLOOR, Some(frieze::HEIGHT), 0.0),
        _ => (FLOOR, None, menu.seconds),
    };
    let screen = canvas.viewport;
    canvas.viewport = screen.centred_on(Vec2::Y * floor);
    let around = canvas.view().grown(3.0);
    let mut rock = vec![around.band(around.min.y.min(-3.0), 0.0)];
    rock.extend(ceiling.map(|ceiling| around.band(ceiling, around.max.y.max(ceiling + 3.0))));
    let parallax = Parallax { travelled: Vec2::X * (drift * 0.6 + 62.0), floor };
    backdrop::draw(canvas, parallax, &[], &BackdropClip::around(&rock, canvas.viewport));
    terrain::draw(canvas, &rock);
    canvas.viewport = screen;
}

impl Page<'_, '_> {
    /// The middle of the screen above the hints.
    fn centre(&self) -> Vec2 {
        self.canvas.view().centre() - Vec2::Y * hud::STRIP / 2.0
    }

    fn floor(&self) -> f32 {
        self.canvas.view().centre().y + FLOOR
    }

    fn heading(&mut self, at: Vec2, room: f32) {
        // A long one shrinks, and is cut short only at half the size.
        let fit = (0.95 * room / self.canvas.measure(&self.menu.heading, Style::HEADING).max(0.01)).clamp(0.5, 1.0);
        let style = Style { height: Style::HEADING.height * fit, ..Style::HEADING };
        self.canvas.write(&self.menu.heading, at, style.within(room));
    }

    fn target(&mut self, area: Area, hit: Hit) {
        let pixels = self.canvas.viewport.snap(area);
        self.targets.push(Target { area: [pixels.min.x, pixels.min.y, pixels.size().x, pixels.size().y], hit });
    }

    /// Draws a figure `seconds` into a stance. A negative height faces it left.
    fn figure(&mut self, (name, stance): (&str, Stance), height: f32, feet: Vec2, inks: &Inks, seconds: f32) {
        let (height, facing) = (height.abs(), height.signum());
        let age = 60.0 + seconds * TICK_RATE as f32;
        let pace = if stance == Stance::Walk { PACE } else { 3.0 * PACE };
        let still = Motion::new(Phase { stance, age, length: None }, height);
        if let Some(baked) = self.canvas.bake_figure(name, height, inks) {
            let motion = Motion { stride: seconds * pace, tick: age as u64, ..still };
            self.canvas.pose(&baked, &motion, feet, facing, Tint::None);
        }
    }
}
