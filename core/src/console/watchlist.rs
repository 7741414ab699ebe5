//! Watches and breakpoints.

use super::WatchlistChange;
use crate::base::refusal::refuse;
use crate::query::{Expression, Scope};
use crate::{Refusal, limits};

/// A condition that pauses the running game when it turns true.
#[derive(Debug, Clone, PartialEq)]
pub struct Breakpoint {
    /// The expression.
    pub text: String,
    /// Whether it is switched on.
    pub enabled: bool,
    /// How often it has paused the game.
    pub hits: u32,
}

/// The watches and breakpoints of a console.
#[derive(Debug, Clone, Default)]
pub struct Watchlist {
    /// The watched expressions.
    pub watches: Vec<Expression>,
    /// Each breakpoint, with its parsed condition.
    pub breakpoints: Vec<(Expression, Breakpoint)>,
}

impl Watchlist {
    /// Makes a change. A new expression is checked against `scope`, if there is one.
    pub(super) fn change(&mut self, change: WatchlistChange, scope: Option<Scope>) -> Result<(), Refusal> {
        match change {
            WatchlistChange::Watch(expression) => {
                has_room(self.watches.len())?;
                scope.map_or(Ok(()), |scope| expression.check(scope))?;
                if self.watches.iter().all(|watch| watch.text() != expression.text()) {
                    self.watches.push(expression);
                }
            }
            WatchlistChange::Break(condition) => {
                has_room(self.breakpoints.len())?;
                scope.map_or(Ok(false), |scope| condition.check(scope).and_then(|()| condition.is_true(scope)))?;
                let breakpoint = Breakpoint { text: condition.text().to_owned(), enabled: true, hits: 0 };
                self.breakpoints.push((condition, breakpoint));
            }
            WatchlistChange::Unwatch(number) => drop(self.watches.remove(index("watch", number, self.watches.len())?)),
            WatchlistChange::Unbreak(number) => {
                drop(self.breakpoints.remove(index("breakpoint", number, self.breakpoints.len())?))
            }
            WatchlistChange::Enable(number, enabled) => {
                let index = index("breakpoint", number, self.breakpoints.len())?;
                self.breakpoints[index].1.enabled = enabled;
            }
        }
        Ok(())
    }

    /// Whether each breakpoint is on and true. One that cannot be evaluated is not.
    pub(super) fn triggered(&self, scope: Scope) -> Vec<bool> {
        let triggered =
            |(condition, state): &(Expression, Breakpoint)| state.enabled && condition.is_true(scope) == Ok(true);
        self.breakpoints.iter().map(triggered).collect()
    }

    /// Counts a hit for each breakpoint that is triggered now and was not `before`, and returns the last.
    pub(super) fn count_hits(&mut self, before: &[bool], scope: Scope) -> Option<usize> {
        let now = self.triggered(scope);
        let hit = (0..now.len()).filter(|&index| now[index] && !before[index]);
        hit.inspect(|&index| self.breakpoints[index].1.hits += 1).max()
    }

    /// The commands that make this list.
    pub(super) fn to_commands(&self) -> Vec<String> {
        let watches = self.watches.iter().map(|watch| format!("watch {}", watch.text()));
        let breakpoints = self.breakpoints.iter().map(|(_, breakpoint)| breakpoint).zip(1..);
        let breakpoints = breakpoints.flat_map(|(Breakpoint { text, enabled, .. }, number)| {
            [format!("break {text}")].into_iter().chain((!enabled).then(|| format!("disable {number}")))
        });
        watches.chain(breakpoints).collect()
    }
}

fn has_room(count: usize) -> Result<(), Refusal> {
    if count >= limits::WATCHES {
        refuse!(Limit: "the limit is {} watches, and as many breakpoints", limits::WATCHES);
    }
    Ok(())
}

fn index(what: &str, number: usize, count: usize) -> Result<usize, Refusal> {
    if !(1..=count).contains(&number) {
        refuse!("there is no {what} {number}: they count from 1, and there are {count}");
    }
    Ok(number - 1)
}
