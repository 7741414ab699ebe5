//! Reading a world: the tree of its state, expressions over that tree, differences, and `why`.

mod changes;
mod distance;
mod evaluate;
mod events;
mod fields;
mod node;
mod notes;
mod parse;
mod types;
mod why;

pub use changes::Change;
pub(crate) use changes::{changes, changes_in};
pub use evaluate::Scope;
pub(crate) use events::event_keys;
pub use node::Node;
pub use parse::Expression;
pub use why::{InForce, Sentence, TaskReason, Why};
