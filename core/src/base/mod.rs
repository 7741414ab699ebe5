//! Words that every other module speaks: time, buttons, names, limits, refusals and text files.

pub mod buttons;
pub mod limits;
pub mod monitor;
pub mod refusal;
pub mod text;
pub mod time;

/// The name of an actor, a pickup or a kind. It is interned, so it copies and compares like a number.
pub type Name = ustr::Ustr;
