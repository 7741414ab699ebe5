//! The shipped figures, as a renderer sees them.

mod animation;
mod loading;
mod sprites;

use std::sync::LazyLock;

use labrys_core::world::Stance;
use labrys_figures::{Figure, Figures, Motion, Phase};

static FIGURES: LazyLock<Figures> = LazyLock::new(|| Figures::load().unwrap());

fn figure(name: &str) -> &'static Figure {
    FIGURES.find(name).unwrap()
}

/// An actor one world unit tall, so that world units are heights.
fn motion_in(stance: Stance, age: f32, length: Option<f32>) -> Motion {
    Motion::new(Phase { stance, age, length }, 1.0)
}
