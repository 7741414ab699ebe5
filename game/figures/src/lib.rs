//! The figures of Labrys: SVG parts on jointed rigs, posed as a pure function of what an actor is doing.
//!
//! Lengths are in *heights*: 1 is the height of the actor's collision box, which the art exceeds a little.
//! The origin is the middle of the feet, y points up and the figure faces right.
//!
//! ```
//! use labrys_core::world::Stance;
//! use labrys_figures::{Figures, Motion, Inks, Phase};
//!
//! let figures = Figures::load()?;
//! let hero = figures.find("hero").expect("the hero ships with the game");
//! let sprites = hero.rasterise(&Inks::BLACK_FIGURE, 170.0)?;
//! let motion = Motion::new(Phase { stance: Stance::Attack, age: 5.0, length: Some(18.0) }, 1.7);
//! for placed in hero.pose(&motion) {
//!     let sprite = &sprites[placed.part];
//!     let pivot = placed.transform.translation;
//! }
//! # Ok::<(), labrys_core::Refusal>(())
//! ```

mod animations;
mod clip;
mod error;
mod figure;
mod format;
mod gait;
mod inks;
mod motion;
mod pose;
mod sheet;
mod skeleton;

pub use figure::{Figure, Figures, Part, Placed};
pub use inks::{Inks, Rgb};
pub use motion::{Gesture, Motion, Phase};
pub use sheet::{Sheet, Sprite};
