//! The rules, history and command language of Labrys. It is deterministic, and knows no window, terminal or sound.
//!
//! There are two ways in. The crate `labrys-runner` puts the second on a thread with a clock.
//!
//! - [`World`] is the simulation: [`World::step`] takes buttons, and leaves the next state and its events.
//! - [`Console`] adds a rewindable history, and executes [`console::Command`]s.
//!
//! ```
//! use labrys_core::{Button, World, config::Config, edit::Edit, level::Level, Vec2};
//!
//! let mut world = World::new(Level::arena(40.0).into(), Config::built_in()?.into(), 1)?;
//! world.apply(&Edit::Spawn { kind: "minotaur".into(), at: Vec2::new(9.0, 0.0), name: "m".into() })?;
//! world.step(Button::Right.into());
//! assert_eq!(world.events[0].name(), "chargeStart");
//! # Ok::<(), labrys_core::Refusal>(())
//! ```

mod base;
pub mod config;
pub mod console;
pub mod edit;
mod geometry;
pub mod history;
pub mod level;
pub mod mods;
pub mod query;
mod rules;
pub mod search;
pub mod world;

pub use base::buttons::{Button, Buttons};
pub use base::monitor::Monitor;
pub use base::name::{Name, PLAYER};
pub use base::refusal::{Refusal, RefusalKind};
pub use base::time::{Clock, TICK_RATE, Tick, Ticks, Timer};
pub use base::{limits, text};
pub use console::Console;
pub use geometry::{Rect, Vec2};
pub use world::World;
