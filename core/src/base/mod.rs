//! What every other module uses: time, buttons, names, limits, refusals and text files.

pub mod buttons;
pub mod limits;
pub mod monitor;
pub mod name;
mod printable;
pub mod refusal;
pub mod text;
pub mod time;
