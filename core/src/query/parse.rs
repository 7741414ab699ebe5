//! From the text of an expression to its tree.

use super::events::{Selection, field_of};
use crate::base::name::is_name_letter;
use crate::base::refusal::refuse;
use crate::world::EventKind;
use crate::{Name, Refusal, limits, text};
use strum::VariantNames;
use winnow::Parser;
use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, delimited, opt};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_till, take_while};

/// A parsed expression, with the text that it came from.
#[derive(Debug, Clone)]
pub struct Expression {
    pub(super) text: String,
    pub(super) term: Term,
}

#[derive(Debug, Clone)]
pub(super) enum Term {
    Literal(serde_json::Value),
    Path(Path),
    /// Whether an event with this name happened in this tick, to this entity if one is given.
    Event(&'static str, Option<Name>),
    /// The same with conditions on its fields, or one of those fields.
    Events(Box<Selection>),
    Unary(Unary, Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
}

#[derive(Debug, Clone)]
pub(super) struct Path {
    pub text: String,
    pub root: Name,
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone)]
pub(super) enum Step {
    Key(Name),
    Index(Term),
}

#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "camelCase")]
pub(super) enum Unary {
    #[strum(serialize = "!")]
    Not,
    #[strum(serialize = "-")]
    Negate,
    Size,
    Abs,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    More,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// Each operator's symbol and how tightly it binds. A symbol comes before any that it starts with.
const OPERATORS: [(&str, Operator, u8); 13] = [
    ("||", Operator::Or, 1),
    ("&&", Operator::And, 2),
    ("==", Operator::Equal, 3),
    ("!=", Operator::Unequal, 3),
    ("<=", Operator::AtMost, 4),
    (">=", Operator::AtLeast, 4),
    ("<", Operator::Less, 4),
    (">", Operator::More, 4),
    ("+", Operator::Add, 5),
    ("-", Operator::Subtract, 5),
    ("*", Operator::Multiply, 6),
    ("/", Operator::Divide, 6),
    ("%", Operator::Remainder, 6),
];

impl Operator {
    pub(super) fn symbol(self) -> &'static str {
        OPERATORS.iter().find(|row| row.1 == self).map_or("", |row| row.0)
    }
}

impl Expression {
    /// Parses the whole of a text.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        match Self::parse_start(text)? {
            (expression, "") => Ok(expression),
            (_, rest) => Err(Reader { rest, depth: 0, parts: 0 }.wanted("an operator such as `==` or `&&`")),
        }
    }

    /// Parses as much as is one expression, and gives the rest.
    pub(crate) fn parse_start(text: &str) -> Result<(Self, &str), Refusal> {
        let mut reader = Reader { rest: text, depth: 0, parts: 0 };
        let term = reader.binary(0)?;
        Ok((Self { text: text[..text.len() - reader.rest.len()].trim().to_owned(), term }, reader.rest.trim()))
    }

    /// The text that it came from.
    pub fn text(&self) -> &str {
        &self.text
    }
}

struct Reader<'t> {
    rest: &'t str,
    depth: usize,
    parts: usize,
}

impl<'t> Reader<'t> {
    fn token<T>(&mut self, parser: impl Parser<&'t str, T, EmptyError>) -> Option<T> {
        self.rest = self.rest.trim_start();
        opt(parser).parse_next(&mut self.rest).ok().flatten()
    }

    fn symbol(&mut self, symbol: &str) -> bool {
        self.token(symbol).is_some()
    }

    fn close(&mut self, symbol: &str) -> Result<(), Refusal> {
        if self.symbol(symbol) { Ok(()) } else { Err(self.wanted(&format!("`{symbol}`"))) }
    }

    fn word(&mut self) -> Option<&'t str> {
        self.token(take_while(1..=limits::NAME_CHARS, is_name_letter))
    }

    fn string(&mut self) -> Option<&'t str> {
        let quoted = |open: char, close: char| delimited(open, take_till(0.., close), close);
        self.token(alt((quoted('"', '"'), quoted('\'', '\''), quoted('“', '”'))))
    }

    fn wanted(&self, what: &str) -> Refusal {
        match self.rest.trim_start().chars().take(20).collect::<String>() {
            here if here.is_empty() => Refusal::new(format!("the expression ends where it needs {what}")),
            here => Refusal::new(format!("the expression needs {what} at `{here}`")),
        }
    }

    fn binary(&mut self, looser: u8) -> Result<Term, Refusal> {
        let mut left = self.operand()?;
        loop {
            self.rest = self.rest.trim_start();
            let next = OPERATORS.into_iter().find(|(symbol, ..)| self.rest.starts_with(symbol));
            let Some((symbol, operator, binding)) = next.filter(|&(.., binding)| binding > looser) else {
                return Ok(left);
            };
            self.symbol(symbol);
            left = Term::Binary(operator, Box::new([left, self.binary(binding)?]));
        }
    }

    fn operand(&mut self) -> Result<Term, Refusal> {
        (self.depth, self.parts) = (self.depth + 1, self.parts + 1);
        if self.depth > limits::DEPTH {
            refuse!(Limit: "the expression is nested deeper than the limit of {}", limits::DEPTH);
        }
        if self.parts > limits::EXPRESSION_PARTS {
            refuse!(Limit: "the expression has more than the limit of {} values", limits::EXPRESSION_PARTS);
        }
        let term = self.value()?;
        self.depth -= 1;
        Ok(term)
    }

    fn value(&mut self) -> Result<Term, Refusal> {
        for (symbol, unary) in [("!", Unary::Not), ("-", Unary::Negate)] {
            if self.symbol(symbol) {
                return Ok(Term::Unary(unary, Box::new(self.operand()?)));
            }
        }
        if self.symbol("(") {
            return self.binary(0).and_then(|inner| self.close(")").map(|()| inner));
        }
        if let Some(string) = self.string() {
            return Ok(Term::Literal(string.into()));
        }
        let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
        if let Some(number) = self.token((digits, opt((one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1))).take()) {
            let finite = number.parse::<f64>().ok().filter(|number| number.is_finite());
            return finite
                .map(|number| Term::Literal(number.into()))
                .ok_or_else(|| Refusal::new("a number must be finite"));
        }
        let start = self.rest;
        let word = self.word().ok_or_else(|| self.wanted("a value"))?;
        match word.to_lowercase().as_str() {
            "true" => Ok(Term::Literal(true.into())),
            "false" => Ok(Term::Literal(false.into())),
            "null" => Ok(Term::Literal(().into())),
            _ if self.symbol("(") => self.call(word),
            _ => self.path(word, start),
        }
    }

    fn call(&mut self, function: &str) -> Result<Term, Refusal> {
        let unary = match text::choose("function", function, ["size", "abs", "event"].into_iter())? {
            "size" => Unary::Size,
            "abs" => Unary::Abs,
            _ => return self.event(),
        };
        let inner = Box::new(self.binary(0)?);
        self.close(")").map(|()| Term::Unary(unary, inner))
    }

    fn event(&mut self) -> Result<Term, Refusal> {
        let event = text::choose("event", self.name()?, EventKind::VARIANTS.iter().copied())?;
        let (mut entity, mut filters) = (None, Vec::new());
        while self.symbol(",") {
            let name = self.name()?;
            if self.symbol("==") {
                let value = match self.operand()? {
                    Term::Literal(value) => value,
                    Term::Path(path) if path.steps.is_empty() => path.text.into(),
                    _ => refuse!("an event's `{name}` can be compared only with a plain value or a name"),
                };
                filters.push((field_of(event, name)?.0, value));
            } else if entity.replace(name.into()).is_some() {
                return Err(self.wanted("`==` and a value"));
            }
        }
        self.close(")")?;
        let key = self.symbol(".").then(|| self.word().ok_or_else(|| self.wanted("a field"))).transpose()?;
        let field = key.map(|key| field_of(event, key)).transpose()?.map(|(key, _)| key);
        Ok(match field.is_none() && filters.is_empty() {
            true => Term::Event(event, entity),
            false => Term::Events(Selection { event, entity, filters, field }.into()),
        })
    }

    fn name(&mut self) -> Result<&'t str, Refusal> {
        self.string().or_else(|| self.word()).ok_or_else(|| self.wanted("a name"))
    }

    fn path(&mut self, root: &str, start: &'t str) -> Result<Term, Refusal> {
        let mut steps = Vec::new();
        while steps.len() < limits::DEPTH {
            if self.symbol(".") {
                steps.push(Step::Key(self.word().ok_or_else(|| self.wanted("a field"))?.into()));
            } else if self.symbol("[") {
                steps.push(Step::Index(self.binary(0)?));
                self.close("]")?;
            } else {
                let text = start[..start.len() - self.rest.len()].trim_end().to_owned();
                return Ok(Term::Path(Path { text, root: root.into(), steps }));
            }
        }
        refuse!(Limit: "the path is deeper than the limit of {}", limits::DEPTH)
    }
}
