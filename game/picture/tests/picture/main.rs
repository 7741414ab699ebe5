//! The picture as its callers see it: views in, quads and pixels out.

mod bosses;
mod culling;
mod fixtures;
mod flashes;
mod landmarks;
mod menus;
mod rewinding;
mod screens;
mod states;
mod story;
