//! What commands give back, and the JSON that a script prints for it.

use super::Searched;
use crate::Tick;
use crate::history::{BranchInfo, Difference, Totals};
use crate::query::Why;
use crate::search::audit::Report;
use crate::world::Event;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::sync::Arc;

/// One result of a command. `events`, `sweep` and `branches` give one for each row.
#[derive(Debug, Clone)]
pub enum Reply {
    /// Of `print`, `hash`, `count` and `sum`.
    Value(Value),
    /// The tick that `find` or `rfind` went to.
    Found(Option<Tick>),
    Event(Event),
    Why(Box<Why>),
    Difference(Option<Difference>),
    Swept {
        value: Value,
        result: Value,
    },
    Branch(BranchInfo),
    Totals(Box<Totals>),
    /// The `expect`s that `save` wrote though they fail on this branch, with their ticks.
    Failing(Vec<(Tick, Arc<str>)>),
    /// The `expect`s that were taken off a branch.
    Dropped(Vec<Arc<str>>),
    /// The files that `writeback` changed.
    Written(Vec<PathBuf>),
    Searched(Box<Searched>),
    Audit(Box<Report>),
    /// What `reload` found changed.
    Reloaded {
        config: bool,
        level: bool,
    },
}

impl Reply {
    /// The line that a script prints.
    pub fn into_json(self) -> Value {
        match self {
            Self::Value(value) => value,
            Self::Found(tick) => json!(tick),
            Self::Event(event) => event.to_json(),
            Self::Why(why) => json!(why),
            Self::Difference(difference) => json!(difference),
            Self::Swept { value, result } => json!({ "value": value, "result": result }),
            Self::Branch(branch) => json!(branch),
            Self::Totals(totals) => json!(totals),
            Self::Failing(all) => json!({ "failing": expects(&all) }),
            Self::Searched(searched) => json!(searched.answer),
            Self::Audit(report) => json!(report),
            Self::Dropped(expects) => json!({ "dropped": expects }),
            Self::Written(paths) => json!({ "written": Value::from_iter(paths.iter().map(|it| it.to_string_lossy())) }),
            Self::Reloaded { config, level } => json!({ "config": config, "level": level }),
        }
    }
}

fn expects(all: &[(Tick, Arc<str>)]) -> Value {
    all.iter().map(|(tick, condition)| json!({ "tick": tick, "expect": condition })).collect()
}
