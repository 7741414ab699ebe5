//! The built-in levels, their stored runs, and the reading of Tiled maps.

mod bosses;
mod campaign;
mod floors;
mod maps;
mod mistakes;
#[path = "../../examples/walkthrough/moves.rs"]
mod moves;
#[path = "../../examples/walkthrough/reach.rs"]
mod reach;
mod support;
mod walkthroughs;
