//! Reading a world: the tree of its state, expressions over that tree, differences, and `why`.

mod changes;
mod evaluate;
mod fields;
mod node;
mod parse;
mod types;
mod why;

pub(crate) use changes::{Change, changes};
pub(crate) use evaluate::Scope;
pub use node::Node;
pub(crate) use parse::Expression;
pub use why::{InForce, Sentence, TaskReason, Why};
