//! How far an expression is from being true, and what it is about, so that a search can head for it.

use super::evaluate::leaves;
use super::parse::{Operator, Step, Term, Unary};
use super::{Expression, Node, Scope};
use crate::{Name, text};

/// What a condition that is simply false counts as, in ticks.
const FALSE: f64 = 100.0;

impl Expression {
    /// The conditions that must all hold: the sides of each `&&` at its top.
    pub(crate) fn conjuncts(&self) -> Vec<Self> {
        match &self.term {
            Term::Binary(Operator::And, sides) => {
                sides.iter().flat_map(|side| Self { text: String::new(), term: side.clone() }.conjuncts()).collect()
            }
            _ => vec![self.clone()],
        }
    }

    /// Each path and event in it, as its first word and its last: `("m", "health")`, `("died", "m")`.
    pub(crate) fn mentions(&self) -> Vec<[Name; 2]> {
        let ends = |leaf: &Term| match leaf {
            Term::Path(path) => Some([path.root, last_key(leaf).unwrap_or(path.root)]),
            Term::Event(event, entity) => Some([(*event).into(), entity.unwrap_or((*event).into())]),
            Term::Events(it) => Some([it.event.into(), it.entity.unwrap_or(it.event.into())]),
            _ => None,
        };
        leaves(&self.term).into_iter().filter_map(ends).collect()
    }

    /// 0 if it is true, and otherwise a rough number of ticks.
    pub(crate) fn distance(&self, scope: Scope) -> f64 {
        distance(&self.term, true, scope).min(1e8)
    }
}

fn distance(term: &Term, wanted: bool, scope: Scope) -> f64 {
    match term {
        Term::Unary(Unary::Not, inner) => distance(inner, !wanted, scope),
        Term::Binary(operator @ (Operator::And | Operator::Or), sides) => {
            let [left, right] = sides.each_ref().map(|side| distance(side, wanted, scope));
            if (*operator == Operator::And) == wanted { left + right } else { left.min(right) }
        }
        _ if matches!(scope.evaluate(term), Ok(Node::Bool(true))) == wanted => 0.0,
        Term::Binary(_, sides) => match sides.each_ref().map(|side| scope.evaluate(side)) {
            [Ok(Node::Number(left)), Ok(Node::Number(right))] => 10.0 + (left - right).abs() * ticks_a_unit(term),
            _ => FALSE,
        },
        _ => FALSE,
    }
}

fn last_key(term: &Term) -> Option<Name> {
    match term {
        Term::Path(path) if let Some(Step::Key(key)) = path.steps.last() => Some(*key),
        Term::Path(path) => Some(path.root),
        Term::Unary(_, inner) => last_key(inner),
        Term::Binary(_, sides) => sides.iter().find_map(last_key),
        _ => None,
    }
}

/// About how long the first value in a comparison takes to change by one.
fn ticks_a_unit(term: &Term) -> f64 {
    let rates = [("x", 10.0), ("y", 10.0), ("health", 6.0), ("gauge", 3.0), ("vx", 2.0), ("vy", 2.0)];
    let mut rates = rates.into_iter().chain(["tick", "clock", "ticksLeft"].map(|key| (key, 1.0)));
    last_key(term).and_then(|key| rates.find(|(known, _)| text::same_word(known, &key))).map_or(FALSE, |(_, rate)| rate)
}
