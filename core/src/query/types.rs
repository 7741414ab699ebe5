//! What values an expression can have at any tick, so that one which can never be true is refused.

use super::events::{Selection, field_of};
use super::fields::{Shape, attack_fields};
use super::parse::{Operator, Path, Step, Term, Unary};
use super::{Expression, Node, Scope};
use crate::base::refusal::refuse;
use crate::config::{self, PickupKind, ProjectileKind};
use crate::{PLAYER, Refusal, text};
use serde_json::Value;
use strum::VariantNames;

/// The values that a term can have, apart from `null`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Type {
    Bool,
    Number,
    /// A whole number of 0 or more.
    Count,
    Text,
    /// One of these words.
    Word(&'static [&'static str]),
    /// The name of an actor or a pickup.
    Name,
    /// The name of a kind.
    Kind,
    /// A record with the fields of all these shapes.
    Record(&'static [Shape]),
    /// A list of such records.
    List(&'static [Shape]),
    Unknown,
}

impl Type {
    fn of(node: Node) -> Self {
        match node {
            Node::Bool(_) => Self::Bool,
            Node::Number(_) => Self::Number,
            Node::Text(_) => Self::Text,
            Node::Null => Self::Unknown,
            _ if node.is_list() => Self::List(&[]),
            _ => Self::Record(&[]),
        }
    }

    /// Two values of different sorts are never equal.
    fn sort(self) -> Option<&'static str> {
        Some(match self {
            Self::Bool => "true or false",
            Self::Number | Self::Count => NUMBER,
            Self::Text | Self::Word(_) | Self::Name | Self::Kind => "a word",
            Self::Record(_) => "a record",
            Self::List(_) => "a list",
            Self::Unknown => return None,
        })
    }
}

const NUMBER: &str = "a number";

impl Expression {
    pub(super) fn check_types(&self, scope: Scope) -> Result<(), Refusal> {
        scope.type_of(&self.term).map(drop)
    }
}

impl Scope<'_> {
    fn type_of(self, term: &Term) -> Result<Type, Refusal> {
        Ok(match term {
            Term::Literal(value) => Type::of(value.into()),
            Term::Path(path) => self.type_at(path).map_err(|refusal| refusal.about(&path.text))?,
            Term::Event(..) => Type::Bool,
            Term::Events(selection) => self.type_of_events(selection)?,
            Term::Unary(Unary::Not, inner) => self.type_of(inner).map(|_| Type::Bool)?,
            Term::Unary(Unary::Size, inner) => self.type_of(inner).map(|_| Type::Count)?,
            Term::Unary(Unary::Negate | Unary::Abs, inner) => self.type_of(inner).map(|_| Type::Number)?,
            Term::Binary(operator, sides) => {
                let [left, right] = &**sides;
                let types = [self.type_of(left)?, self.type_of(right)?];
                match (operator, types.into_iter().filter_map(Type::sort).find(|&sort| sort != NUMBER)) {
                    (Operator::And | Operator::Or, _) => Type::Bool,
                    (Operator::Equal | Operator::Unequal, _) => {
                        // The side that is not a literal says which values are possible.
                        let [one, other] = if literal(left).is_some() { [1, 0] } else { [0, 1] };
                        self.can_equal((&sides[one], types[one]), (&sides[other], types[other])).map(|()| Type::Bool)?
                    }
                    (_, Some(sort)) => refuse!("`{}` needs two numbers, not {sort}", operator.symbol()),
                    (Operator::Less | Operator::More | Operator::AtMost | Operator::AtLeast, _) => Type::Bool,
                    _ => Type::Number,
                }
            }
        })
    }

    fn type_of_events(self, Selection { event, filters, field, .. }: &Selection) -> Result<Type, Refusal> {
        for (key, value) in filters {
            let own = Term::Path(Path { text: (*key).into(), root: (*event).into(), steps: Vec::new() });
            self.can_equal((&own, field_of(event, key)?.1), (&Term::Literal(value.clone()), Type::of(value.into())))?;
        }
        field.map_or(Ok(Type::Bool), |key| field_of(event, key).map(|(_, own)| own))
    }

    fn type_at(self, path: &Path) -> Result<Type, Refusal> {
        let own = Shape::World.fields().iter().find(|(key, _)| text::same_word(key, &path.root));
        let root = match (own, self.root(path.root)?) {
            (Some(("config", _)), _) => return self.type_in_config(path),
            (Some(&(_, own)), _) => own,
            (_, Node::Enemy(..)) => Type::Record(&[Shape::Actor, Shape::Enemy, Shape::Status]),
            (_, Node::Pickup(_)) => Type::Record(&[Shape::Pickup]),
            (_, Node::Device(_)) => Type::Record(&[Shape::Device]),
            (_, Node::Null) => Type::Record(&[Shape::Actor, Shape::Enemy, Shape::Status, Shape::Pickup, Shape::Device]),
            (_, event) if path.steps.is_empty() => Type::of(event),
            _ => return self.type_of_events(&Selection::of_path(&path.root, &path.steps)?),
        };
        path.steps.iter().try_fold(root, |parent, step| match (parent, step) {
            (Type::Record(shapes), Step::Key(key)) => {
                let attacks = attack_fields().filter(|_| shapes.contains(&Shape::Enemy));
                let attacks = attacks.map(|task| (task.name(), Type::Record(&[Shape::Attack])));
                let mut fields = shapes.iter().flat_map(|shape| shape.fields()).copied().chain(attacks);
                let key = text::choose("field", key, fields.clone().map(|(key, _)| key))?;
                Ok(fields.find(|(own, _)| *own == key).map_or(Type::Unknown, |(_, field)| field))
            }
            (Type::Unknown, Step::Key(_)) => Ok(Type::Unknown),
            (_, Step::Key(key)) => refuse!("{} has no `{key}`", parent.sort().unwrap_or_default()),
            (Type::List(shapes), Step::Index(index)) => self.type_of(index).map(|_| Type::Record(shapes)),
            (_, Step::Index(index)) => self.type_of(index).map(|_| Type::Unknown),
        })
    }

    fn type_in_config(self, path: &Path) -> Result<Type, Refusal> {
        let keys =
            path.steps.iter().skip(1).filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let node = self.follow(path)?;
        if matches!(node, Node::Null) {
            // The path ended early, at a block that the kind lacks, so nothing has looked up its last keys.
            keys.clone().try_for_each(|key| text::choose("field", key, config::kind_keys().into_iter()).map(drop))?;
        }
        Ok(match keys.clone().next_back() {
            Some(key) if text::same_word(key, "projectile") => Type::Word(ProjectileKind::VARIANTS),
            _ => Type::of(node),
        })
    }

    /// The words that a type allows, if it limits them.
    fn words(self, of: Type) -> Option<Vec<&'static str>> {
        match of {
            Type::Word(words) => Some(words.to_vec()),
            Type::Name => Some(self.sorted_names()),
            Type::Kind => {
                let kinds = self.world.config.kinds().map(|(name, _)| name.as_str());
                Some(kinds.chain(PickupKind::VARIANTS.iter().copied()).chain([PLAYER]).collect())
            }
            _ => None,
        }
    }

    fn can_equal(self, (term, own): (&Term, Type), (other, theirs): (&Term, Type)) -> Result<(), Refusal> {
        let name = if let Term::Path(path) = term { path.text.as_str() } else { "that" };
        let value = literal(other);
        let shown = value.as_ref().map_or(theirs.sort().unwrap_or_default().into(), Value::to_string);
        let never = |why: String| Err(Refusal::new(format!("`{name}` can never be equal to {shown}: {why}")));
        let always_there = matches!(term, Term::Path(path) if ["tick", "level"].contains(&path.root.as_str()));
        let same_sort = own.sort().zip(theirs.sort()).is_none_or(|(own, theirs)| own == theirs);
        match (own, value.as_ref(), self.words(own)) {
            (_, Some(Value::Null), _) if always_there => never("it always has a value".into()),
            (Type::Record(shapes), Some(Value::String(_)), _) => {
                let words = |(_, field): &&(_, Type)| field.sort() == Type::Text.sort();
                let field = shapes.iter().flat_map(|shape| shape.fields()).find(words);
                never(field.map_or("it is a record".into(), |(key, _)| format!("it is a record; try `{name}.{key}`")))
            }
            (_, Some(Value::String(word)), _) if !same_sort => {
                never(format!("it is {}; try `{word}` without quotes", own.sort().unwrap_or_default()))
            }
            _ if !same_sort => never(format!("it is {}", own.sort().unwrap_or_default())),
            (Type::Count, Some(Value::Number(number)), _) if number.as_u64().is_none() => {
                never("it is a whole number of 0 or more".into())
            }
            (_, Some(Value::String(word)), Some(words)) if !words.contains(&word.as_str()) => {
                never(Refusal::unknown("value", word, words).cause)
            }
            (Type::Word(_), _, Some(words))
                if matches!(theirs, Type::Word(_))
                    && self.words(theirs).is_some_and(|all| !all.iter().any(|word| words.contains(word))) =>
            {
                never("they have no value in common".into())
            }
            _ => Ok(()),
        }
    }
}

fn literal(term: &Term) -> Option<Value> {
    match term {
        Term::Literal(value) => Some(Node::from(value).to_json()),
        Term::Unary(Unary::Negate, inner) => literal(inner)?.as_f64().map(|number| text::json_number(-number)),
        _ => None,
    }
}
