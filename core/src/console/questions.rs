//! The commands that only print.

use super::{Console, Output, Question, Reply};
use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text::json_number;
use std::ops::ControlFlow;

impl Console {
    pub(super) fn answer(&mut self, question: Question, output: Output) -> Result<(), Refusal> {
        let (history, monitor) = (&mut self.history, &*self.monitor);
        match question {
            Question::Print(expression) => {
                expression.check(history.scope())?;
                output(Reply::Value(expression.value(history.scope())?));
            }
            Question::Events if history.log().indices().start == 0 => {
                history.log().during(0..=history.cursor()).for_each(|&event| output(Reply::Event(event)));
            }
            Question::Events => {
                history.scan(0..=history.cursor(), monitor, |scope| {
                    scope.world.events.iter().for_each(|&event| output(Reply::Event(event)));
                    Ok(ControlFlow::Continue(()))
                })?;
            }
            Question::Hash => output(Reply::Value(history.world().hash().into())),
            Question::Why(name) if history.knows(name) && history.world().names().all(|other| other != name) => {
                refuse!("`{name}` is not in the world at tick {}", history.cursor());
            }
            Question::Why(name) => output(Reply::Why(history.world().why(name)?.into())),
            Question::Diff(other, only) => {
                only.iter().try_for_each(|part| part.check(history.scope()))?;
                output(Reply::Difference(history.diff(other.as_deref(), only.as_ref(), monitor)?));
            }
            Question::Count(condition) => {
                condition.check(history.scope())?;
                output(Reply::Value(history.count(&condition, monitor)?.into()));
            }
            Question::Sum(amount, key) => {
                amount.check(history.scope())?;
                let row = |(key, sum)| (key, json_number(sum));
                output(Reply::Value(match key {
                    None => json_number(history.sum(&amount, monitor)?),
                    Some(key) => history.sum_by(&amount, &key, monitor)?.into_iter().map(row).collect(),
                }));
            }
            Question::Totals => output(Reply::Totals(history.totals(monitor)?.into())),
            Question::Sweep { values, edits, result, .. } => {
                result.check(history.scope())?;
                for (value, result) in values.into_iter().zip(history.sweep(&edits, &result, monitor)?) {
                    output(Reply::Swept { value, result });
                }
            }
            Question::Branches => history.branches().for_each(|branch| output(Reply::Branch(branch))),
        }
        Ok(())
    }
}
