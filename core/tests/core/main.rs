//! The core, tested through its command language wherever that can say it.

mod attacks;
mod cases;
mod charge;
mod commands;
mod configs;
mod devices;
mod editing;
mod effects;
mod expressions;
mod fairness;
mod fuzz;
mod hero;
mod history;
mod lightning;
mod mods;
mod prefetch;
mod progress;
mod properties;
mod random;
mod recordings;
mod sprint;
mod support;
mod tasks;
mod totals;
mod truth;
mod writing;
