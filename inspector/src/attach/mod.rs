//! Attaching to a running game. The inspector runs in the game's process, and the terminal is relayed to it over a
//! local socket that only the same user can open.
//!
//! The game speaks first, with a [`Greeting`](wire::Greeting). The client answers with a [`Hello`](wire::Hello). Then
//! a terminal sends a line for each event and gets the bytes to show, and `serve` sends and gets its own lines.

mod client;
mod host;
mod socket;
mod wire;

pub use client::{attach, serve_attached};
pub use host::{Listener, listen};
pub use socket::socket_folders;
