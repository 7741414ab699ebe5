//! Finds input that makes an expression true.

use super::best_first::{Goal, Options, Path, Verdict, search};
use super::guide::Guide;
use super::moves::SHORTEST_HOLD;
use super::routes::Routes;
use super::slack::Outcome;
use super::{Budget, Found, Trace};
use crate::base::refusal::refuse;
use crate::history::{Entry, History, Script};
use crate::query::{Expression, Scope};
use crate::{Buttons, Refusal, Ticks, Vec2, World, limits};

/// The arguments of `solve`.
#[derive(Debug, Clone)]
pub struct Solve {
    /// What must become true.
    pub goal: Expression,
    /// What must not be true in any tick on the way.
    pub avoiding: Option<Expression>,
    /// Buttons that may not be pressed.
    pub without: Buttons,
    /// The most ticks that it may take.
    pub within: Option<Ticks>,
}

struct ExpressionGoal<'s> {
    question: &'s Solve,
    scope: Scope<'s>,
    routes: Routes,
    guide: Guide,
}

impl Goal for ExpressionGoal<'_> {
    type State = ();

    fn observe(&self, world: &World, (): &mut ()) -> Verdict {
        let holds = |expression: &Expression| expression.is_true(Scope { world, ..self.scope }) == Ok(true);
        match () {
            () if self.question.avoiding.as_ref().is_some_and(holds) => Verdict::Forbidden,
            () if holds(&self.question.goal) => Verdict::Reached,
            () => Verdict::Open,
        }
    }

    fn after_move(&self, world: &World, (): &mut ()) -> u64 {
        self.guide.progress(&self.routes, Scope { world, ..self.scope })
    }

    fn ticks_left(&self, world: &World, (): (), at: Vec2) -> f64 {
        self.guide.ticks(&self.routes, Scope { world, ..self.scope }, at)
    }
}

/// The moves from the cursor, the script whose later edits they were played with, and where the search has been.
fn find(history: &History, question: &Solve, budget: &mut Budget) -> Result<(Path<()>, Script, Trace), Refusal> {
    let (scope, cursor) = (history.scope(), history.cursor());
    for expression in question.avoiding.iter().chain([&question.goal]) {
        expression.check(scope).and_then(|()| expression.is_true(scope))?;
    }
    if scope.world.player.is_none() {
        refuse!("there is no player to move");
    }
    let (future, routes) = (history.script().without_input_after(cursor), Routes::new(scope.world));
    let guide = Guide::new(&question.goal, &routes, scope);
    let options = Options {
        future: Some(&future),
        without: question.without,
        last_tick: question.within.map_or(limits::HISTORY, |ticks| limits::HISTORY.min(cursor + ticks.0)),
        minds_pain: !Guide::wants_harm(&question.goal, scope),
        ..Options::default()
    };
    let goal = ExpressionGoal { question, scope, routes, guide };
    let path = match goal.observe(scope.world, &mut ()) {
        Verdict::Reached => Path::empty(true),
        _ if options.last_tick == cursor => Path::empty(false),
        _ => search(&goal, scope.world, (), &options, budget)?,
    };
    let trace = path.trace(scope.world, &options);
    Ok((path, future, trace))
}

pub(crate) fn solve(
    history: &History,
    question: &Solve,
    budget: &mut Budget,
) -> Result<(Option<Found>, Trace), Refusal> {
    let ((path, future, trace), fork) = (find(history, question, budget)?, history.cursor());
    let script = path.reached.then(|| future.with_input(fork, &path.input()));
    Ok((script.map(|script| Found { fork, cursor: script.end, script }), trace))
}

/// The same answer with an `expect` after each move, which still holds if any one change of buttons in that move
/// comes a tick early or late.
pub(crate) fn walkthrough(history: &History, question: &Solve, budget: &mut Budget) -> Result<Option<Script>, Refusal> {
    let ((path, future, _), mut world) = (find(history, question, budget)?, World::clone(history.world()));
    let mut input = path.input();
    input.extend(input.last().map(|&last| [last; SHORTEST_HOLD as usize]).into_iter().flatten());
    let mut script = future.with_input(world.tick, &input);
    for one in &path.moves[..path.moves.len().saturating_sub(1)] {
        let start = world.clone();
        one.input.iter().for_each(|&buttons| super::step(&mut world, buttons, Some(&future)));
        let outcome = Outcome::between(&start, &world);
        outcome.into_iter().for_each(|outcome| script.add(world.tick, Entry::Expect(outcome.to_string().into())));
    }
    script.add(script.end, Entry::Expect(question.goal.text().into()));
    Ok(path.reached.then_some(script))
}
