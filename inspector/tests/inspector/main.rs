//! The inspector, driven by keys over a real runner, and its binary.

mod command_line;
mod harness;
mod keys;
mod outside;
mod pasting;
mod real_terminal;
mod searches;
mod views;
mod workbench;
