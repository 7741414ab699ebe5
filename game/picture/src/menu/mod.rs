//! Menus.

mod description;

pub use description::{Card, Hint, Layout, Menu, Row, Tally, Value};
