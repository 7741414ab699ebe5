//! The custom properties of a map, a layer, a tile or an object.

use super::element::Element;
use super::meaning::recognise;
use super::report::{Place, Report};
use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub(super) enum PropertyValue {
    /// A string, a number or a flag. Old versions of Tiled have only strings, so its type does not count.
    Word(String),
    Object(u32),
    List(Vec<PropertyValue>),
}

impl PropertyValue {
    fn of(property: &Element) -> Self {
        let word = property.get("value").unwrap_or(&property.text);
        match (property.get("type"), word.parse()) {
            (Some("list"), _) => Self::List(property.all("item").map(Self::of).collect()),
            (Some("object"), Ok(0) | Err(_)) | (Some("class"), _) => Self::List(Vec::new()),
            (Some("object"), Ok(id)) => Self::Object(id),
            _ => Self::Word(word.into()),
        }
    }
}

/// Whether a property is true. In old maps it was enough to have one.
pub(super) fn is_set(word: &str) -> bool {
    ["true", "1", ""].iter().any(|set| word.eq_ignore_ascii_case(set))
}

/// The properties that a file gives.
#[derive(Debug, Clone, Default)]
pub(super) struct Given {
    values: BTreeMap<String, PropertyValue>,
    /// The names that have been looked for.
    read: Cell<&'static [&'static str]>,
    /// What was wrong with the values that have been read. Reading goes on with the usual value, so that all are named.
    mistakes: RefCell<Vec<Refusal>>,
}

impl Given {
    pub fn of(owner: &Element) -> Self {
        let all = owner.all("properties").flat_map(|list| list.all("property"));
        Self { values: all.map(|one| (one.name().into(), PropertyValue::of(one))).collect(), ..Self::default() }
    }

    /// These, laid over those of a template or a tile.
    pub fn over(mut self, below: &Self) -> Self {
        let own: std::collections::HashSet<_> = self.values.keys().map(|name| name.to_lowercase()).collect();
        let inherited = below.values.iter().filter(|(name, _)| !own.contains(&name.to_lowercase()));
        self.values.extend(inherited.map(|(name, value)| (name.clone(), value.clone())));
        self
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        match self.values.iter().find(|(given, _)| text::same_word(given, name))? {
            (_, PropertyValue::Word(word)) => Some(word.trim()),
            _ => None,
        }
    }

    /// Refuses each wrong value, and each typo of a name that was looked for or is one of `marks`. It notes each other
    /// unread property.
    pub fn report(&self, marks: &[&'static str], place: Place, report: &mut Report) {
        self.mistakes.take().into_iter().for_each(|mistake| report.refuse(mistake.about(place)));
        let known = [self.read.get(), marks].concat();
        for name in self.values.keys() {
            if report.keep(place, recognise("property", name, &known)) == Some(None) {
                report.note(place, format!("the property `{name:.64}` has no effect"));
            }
        }
    }
}

/// The properties that have known names, whatever their letter case.
pub(super) struct Properties<'m> {
    given: &'m Given,
    found: BTreeMap<&'static str, &'m PropertyValue>,
}

impl<'m> Properties<'m> {
    pub(super) fn new(given: &'m Given, known: &'static [&'static str]) -> Result<Self, Refusal> {
        given.read.set(known);
        let mut found = BTreeMap::new();
        for (name, value) in &given.values {
            if let Some(&name) = known.iter().find(|known| text::same_word(known, name))
                && found.insert(name, value).is_some()
            {
                refuse!("the property `{name}` is given twice");
            }
        }
        Ok(Self { given, found })
    }

    pub(super) fn get(&self, name: &str) -> Option<&'m PropertyValue> {
        self.found.get(name).copied()
    }

    /// A string property. An empty one, which is how Tiled shows a default, counts as missing.
    pub(super) fn text(&self, name: &str) -> Result<Option<&'m str>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(PropertyValue::Word(words)) => Ok(Some(words.as_str()).filter(|words| !words.is_empty())),
            Some(_) => refuse!("the property `{name}` must be a string"),
        }
    }

    /// A string property that is one of a set of words.
    pub(super) fn word<T: std::str::FromStr + strum::VariantNames>(&self, name: &str, usual: T) -> T {
        let word = self.keep(self.text(name)).flatten();
        word.and_then(|word| self.keep(text::variant(name, word.trim()))).unwrap_or(usual)
    }

    /// It refuses only a `usual` that is no `T`.
    pub(super) fn number<T: TryFrom<f64, Error = Refusal>>(&self, name: &str, usual: f64) -> Result<T, Refusal> {
        let number = self.get(name).and_then(|value| {
            self.keep(match value {
                PropertyValue::Word(digits) if let Ok(number) = digits.trim().parse() => {
                    T::try_from(number).map_err(|refusal| refusal.about(name))
                }
                _ => Err(Refusal::new(format!("the property `{name}` must be a number"))),
            })
        });
        number.map_or_else(|| T::try_from(usual), Ok)
    }

    pub(super) fn flag(&self, name: &str, usual: bool) -> bool {
        let flag = self.get(name).and_then(|value| {
            self.keep(match value {
                PropertyValue::Word(word) if let Ok(flag) = word.trim().parse() => Ok(flag),
                _ => Err(Refusal::new(format!("the property `{name}` must be true or false"))),
            })
        });
        flag.unwrap_or(usual)
    }

    fn keep<T>(&self, value: Result<T, Refusal>) -> Option<T> {
        value.map_err(|mistake| self.given.mistakes.borrow_mut().push(mistake)).ok()
    }
}

/// The words of a list with commas or blanks between.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|word| !word.is_empty())
}

/// Words to show, the same whatever blanks and line endings an editor saved them with.
pub(super) fn tidy(words: &str) -> String {
    let lines = words.trim().lines().flat_map(|line| line.split('\r'));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("\n")
}
