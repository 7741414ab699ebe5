//! A time-travel gameplay debugger for Labrys, in the terminal.
//!
//! It is a client of the runner: it draws the frames that come over a [`Link`](labrys_runner::Link),
//! and turns keys into commands. [`run`] is all that a program needs to call.

mod arguments;
pub mod attach;
mod control;
pub mod dialogue;
mod inspector;
mod model;
mod session;
mod stdout;
mod terminal;
mod views;

pub use arguments::Arguments;
pub use inspector::Inspector;
pub use model::audit::audit_lines;
pub use stdout::{print_completions, written};
pub use terminal::{gather_paste, has_terminal, install_panic_hook, restore_terminal, run};
