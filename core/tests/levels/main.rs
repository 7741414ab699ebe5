//! The built-in levels, their stored runs, and the reading of Tiled maps.

mod audit;
mod bosses;
mod campaign;
mod floors;
mod foreign;
mod maps;
mod mistakes;
mod pausing;
mod support;
mod walkthroughs;
