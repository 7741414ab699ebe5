use super::events::Selection;
use super::parse::{Operator, Path, Step, Term, Unary};
use super::{Expression, Node};
use crate::base::refusal::refuse;
use crate::config::ProjectileKind;
use crate::world::EventKind;
use crate::{Name, Refusal, World, text};
use serde_json::Value;
use strum::VariantNames;
use ustr::UstrSet;

/// Characters of a value that a message shows.
const SHOWN: usize = 80;

/// What an expression can see.
#[derive(Clone, Copy)]
pub struct Scope<'w> {
    pub world: &'w World,
    /// Every name in history. One that this world lacks is `null`, not a mistake.
    pub names: &'w UstrSet,
}

impl Expression {
    pub fn node<'w>(&'w self, scope: Scope<'w>) -> Result<Node<'w>, Refusal> {
        scope.evaluate(&self.term)
    }

    pub fn value(&self, scope: Scope) -> Result<Value, Refusal> {
        self.node(scope).map(Node::to_json)
    }

    pub fn is_true(&self, scope: Scope) -> Result<bool, Refusal> {
        truth(self.node(scope)?)
    }

    /// Whether it is true now though `was_true` is not, which it then updates.
    pub fn turns_true(&self, scope: Scope, was_true: &mut bool) -> Result<bool, Refusal> {
        let is_true = self.is_true(scope)?;
        Ok(!std::mem::replace(was_true, is_true) && is_true)
    }

    /// Refuses a mistyped path, name or value, even one that `&&` or `||` would pass over at this tick.
    pub fn check(&self, scope: Scope) -> Result<(), Refusal> {
        leaves(&self.term).into_iter().try_for_each(|leaf| match entity_of(leaf) {
            Some(entity) if !scope.names.contains(&entity) => {
                Err(Refusal::unknown("entity", &entity, scope.sorted_names().into_iter().chain(other_entities())))
            }
            _ => scope.evaluate(leaf).map(drop),
        })?;
        self.check_types(scope)
    }

    /// Whether it reads nothing of the world.
    pub fn is_constant(&self) -> bool {
        leaves(&self.term).into_iter().all(|leaf| matches!(leaf, Term::Literal(_)))
    }

    /// The names in it that mean nothing in this scope.
    pub fn unknown_names(&self, scope: Scope) -> Vec<Name> {
        let unknown = |leaf: &Term| match leaf {
            Term::Path(path) => scope.root(path.root).is_err().then_some(path.root),
            _ => entity_of(leaf),
        };
        leaves(&self.term).into_iter().filter_map(unknown).collect()
    }

    /// The paths in it with their values, such as `m.x = 38, tick = 2`.
    pub fn involved(&self, scope: Scope) -> String {
        let mut shown = Vec::new();
        for leaf in leaves(&self.term) {
            if let (Term::Path(path), Ok(node)) = (leaf, scope.evaluate(leaf)) {
                let value = if node.is_list() { format!("a list of {}", node.len()) } else { brief(node) };
                let pair = format!("{} = {value}", path.text);
                if !shown.contains(&pair) {
                    shown.push(pair);
                }
            }
        }
        shown.join(", ")
    }
}

/// The entities of events that are not actors.
fn other_entities() -> impl Iterator<Item = &'static str> {
    ["level"].into_iter().chain(ProjectileKind::VARIANTS.iter().copied())
}

/// The actor or device whose events a term asks about.
fn entity_of(term: &Term) -> Option<Name> {
    let entity = match term {
        Term::Event(_, entity) => *entity,
        Term::Events(selection) => selection.entity,
        _ => None,
    };
    entity.filter(|entity| other_entities().all(|other| *entity != other))
}

pub(super) fn leaves(term: &Term) -> Vec<&Term> {
    let (mut found, mut ahead) = (Vec::new(), vec![term]);
    while let Some(term) = ahead.pop() {
        match term {
            Term::Unary(_, inner) => ahead.push(inner),
            Term::Binary(_, sides) => ahead.extend(sides.iter().rev()),
            _ => found.push(term),
        }
    }
    found
}

fn brief(node: Node) -> String {
    node.to_json().to_string().chars().take(SHOWN).collect()
}

fn truth(node: Node) -> Result<bool, Refusal> {
    match node {
        Node::Bool(truth) => Ok(truth),
        Node::Null => Ok(false),
        _ => refuse!("{} is not true or false; compare it with something", brief(node)),
    }
}

impl<'w> Scope<'w> {
    pub(super) fn evaluate(self, term: &'w Term) -> Result<Node<'w>, Refusal> {
        match term {
            Term::Literal(value) => Ok(value.into()),
            Term::Path(path) => self.follow(path).map_err(|refusal| refusal.about(&path.text)),
            Term::Event(event, entity) => Ok(self.happened(event, *entity)),
            Term::Events(selection) => Ok(selection.value(self.world)),
            Term::Unary(unary, inner) => match (unary, self.evaluate(inner)?) {
                (Unary::Not, node) => Ok(Node::Bool(!truth(node)?)),
                (_, Node::Null) => Ok(Node::Null),
                (Unary::Negate, Node::Number(number)) => Ok(Node::Number(-number)),
                (Unary::Abs, Node::Number(number)) => Ok(Node::Number(number.abs())),
                (Unary::Size, node) if node.is_list() => Ok(Node::Number(node.len() as f64)),
                (_, node) => refuse!("`{unary}` does not work on {}", brief(node)),
            },
            Term::Binary(operator, sides) => {
                let left = self.evaluate(&sides[0])?;
                match operator {
                    Operator::And => Ok(Node::Bool(truth(left)? && truth(self.evaluate(&sides[1])?)?)),
                    Operator::Or => Ok(Node::Bool(truth(left)? || truth(self.evaluate(&sides[1])?)?)),
                    _ => combine(*operator, left, self.evaluate(&sides[1])?),
                }
            }
        }
    }

    fn happened(self, name: &str, entity: Option<Name>) -> Node<'w> {
        let mut events = self.world.events.iter();
        Node::Bool(events.any(|event| event.name() == name && entity.is_none_or(|entity| entity == event.entity)))
    }

    pub(super) fn follow(self, path: &'w Path) -> Result<Node<'w>, Refusal> {
        let root = self.root(path.root)?;
        // Only an event's name is true or false at the root.
        if matches!(root, Node::Bool(_)) && !path.steps.is_empty() {
            return Ok(Selection::of_path(&path.root, &path.steps)?.value(self.world));
        }
        path.steps.iter().try_fold(root, |node, step| match (node, step) {
            (Node::Null, _) => Ok(Node::Null),
            (_, Step::Key(key)) => field(node, key),
            (_, Step::Index(index)) => match self.evaluate(index)? {
                Node::Text(key) => field(node, key),
                Node::Number(index) if node.is_list() && index.fract() == 0.0 => {
                    Ok(node.items().nth(index as usize).filter(|_| index >= 0.0).into())
                }
                Node::Null => Ok(Node::Null),
                index => refuse!("{} cannot be used as an index here", brief(index)),
            },
        })
    }

    pub(super) fn root(self, name: Name) -> Result<Node<'w>, Refusal> {
        let root = Node::World(self.world);
        if let Some(node) = root.own_field(&name).or_else(|| Node::named(self.world, name)) {
            return Ok(node);
        }
        if self.names.contains(&name) {
            return Ok(Node::Null);
        }
        let events = EventKind::VARIANTS.iter().copied();
        if events.clone().any(|event| event == name.as_str()) {
            return Ok(self.happened(&name, None));
        }
        let known = root.own_keys().iter().copied().chain(self.sorted_names()).chain(events);
        self.root(text::choose("name", &name, known)?.into())
    }

    /// Sorted, so that a suggestion does not depend on the order of a hash set.
    pub(super) fn sorted_names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.names.iter().map(|name| name.as_str()).collect();
        names.sort_unstable();
        names
    }
}

fn field<'w>(node: Node<'w>, key: &str) -> Result<Node<'w>, Refusal> {
    match node.get(key) {
        Some(field) => Ok(field),
        None if node.is_list() => refuse!("a list has no `{key}`; use `size(list)` or `list[0]`"),
        None => Ok(node.get(text::choose("field", key, node.field_names().into_iter())?).into()),
    }
}

fn combine<'w>(operator: Operator, left: Node<'w>, right: Node<'w>) -> Result<Node<'w>, Refusal> {
    use Operator::{Add, AtLeast, AtMost, Divide, Equal, Less, More, Multiply, Remainder, Subtract, Unequal};
    let number = match (operator, left, right) {
        (Equal, ..) => return Ok(Node::Bool(left.equals(right))),
        (Unequal, ..) => return Ok(Node::Bool(!left.equals(right))),
        (Less | More | AtMost | AtLeast, Node::Null, _) | (Less | More | AtMost | AtLeast, _, Node::Null) => {
            return Ok(Node::Bool(false));
        }
        (_, Node::Null, _) | (_, _, Node::Null) => return Ok(Node::Null),
        (Less, Node::Number(left), Node::Number(right)) => return Ok(Node::Bool(left < right)),
        (More, Node::Number(left), Node::Number(right)) => return Ok(Node::Bool(left > right)),
        (AtMost, Node::Number(left), Node::Number(right)) => return Ok(Node::Bool(left <= right)),
        (AtLeast, Node::Number(left), Node::Number(right)) => return Ok(Node::Bool(left >= right)),
        (Add, Node::Number(left), Node::Number(right)) => left + right,
        (Subtract, Node::Number(left), Node::Number(right)) => left - right,
        (Multiply, Node::Number(left), Node::Number(right)) => left * right,
        (Divide, Node::Number(left), Node::Number(right)) => left / right,
        (Remainder, Node::Number(left), Node::Number(right)) => left % right,
        _ => refuse!("`{}` needs two numbers, not {} and {}", operator.symbol(), brief(left), brief(right)),
    };
    if !number.is_finite() {
        refuse!("{} {} {} is not a finite number", brief(left), operator.symbol(), brief(right));
    }
    Ok(Node::Number(number))
}
