//! The commands that only print.

use super::command::Question;
use super::{Console, Output};
use crate::Refusal;
use crate::base::refusal::refuse;
use serde_json::json;
use std::ops::ControlFlow;

impl Console {
    pub(super) fn answer(&mut self, question: Question, output: Output) -> Result<(), Refusal> {
        let (history, monitor) = (&mut self.history, &*self.monitor);
        match question {
            Question::Print(expression) => {
                expression.check(history.scope())?;
                output(expression.value(history.scope())?);
            }
            Question::Events if history.log().indices().start == 0 => {
                history.log().during(0..=history.cursor()).for_each(|event| output(event.to_json()));
            }
            Question::Events => {
                history.scan(0..=history.cursor(), monitor, |scope| {
                    scope.world.events.iter().for_each(|event| output(event.to_json()));
                    Ok(ControlFlow::Continue(()))
                })?;
            }
            Question::Hash => output(history.world().hash().into()),
            Question::Why(name) if history.knows(name) && history.world().names().all(|other| other != name) => {
                refuse!("`{name}` is not in the world at tick {}", history.cursor());
            }
            Question::Why(name) => output(json!(history.world().why(name)?)),
            Question::Diff(other) => {
                let difference = history.diff(other.as_deref(), monitor)?;
                output(difference.map(|(tick, changes)| json!({ "tick": tick, "changes": changes })).into());
            }
            Question::Sweep { values, edits, result } => {
                result.check(history.scope())?;
                for (value, result) in values.into_iter().zip(history.sweep(&edits, &result, monitor)?) {
                    output(json!({ "value": value, "result": result }));
                }
            }
            Question::Branches => history.branches().for_each(|branch| output(json!(branch))),
        }
        Ok(())
    }
}
