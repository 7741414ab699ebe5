//! The custom properties of a map, a layer or an object.

use crate::Refusal;
use crate::base::refusal::refuse;
use crate::base::text;
use std::collections::BTreeMap;
use tiled::PropertyValue;

/// Properties whose names are all known, whatever their letter case.
pub(super) struct Properties<'m>(BTreeMap<&'static str, &'m PropertyValue>);

impl<'m> Properties<'m> {
    pub(super) fn new(given: &'m tiled::Properties, known: &[&'static str]) -> Result<Self, Refusal> {
        let mut found = BTreeMap::new();
        // Sorted, so that the same mistake is named every time.
        for (name, value) in given.iter().collect::<BTreeMap<_, _>>() {
            let name = text::choose("property", name, known.iter().copied())?;
            if found.insert(name, value).is_some() {
                refuse!("the property `{name}` is given twice");
            }
        }
        Ok(Self(found))
    }

    pub(super) fn get(&self, name: &str) -> Option<&'m PropertyValue> {
        self.0.get(name).copied()
    }

    /// A string property. An empty one, which is how Tiled shows a default, counts as missing.
    pub(super) fn text(&self, name: &str) -> Result<Option<&'m str>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(PropertyValue::StringValue(words)) => Ok(Some(words.as_str()).filter(|words| !words.is_empty())),
            Some(_) => refuse!("the property `{name}` must be a string"),
        }
    }

    /// A string property that is one of a set of words.
    pub(super) fn word<T: std::str::FromStr + strum::VariantNames>(&self, name: &str, usual: T) -> Result<T, Refusal> {
        self.text(name)?.map_or(Ok(usual), |word| text::variant(name, word.trim()))
    }

    pub(super) fn number<T: TryFrom<f64, Error = Refusal>>(&self, name: &str, usual: f64) -> Result<T, Refusal> {
        let number = match self.get(name) {
            None => Some(usual),
            Some(&PropertyValue::IntValue(number)) => Some(number.into()),
            // By way of its digits, so that 0.1 stays 0.1.
            Some(PropertyValue::FloatValue(number)) => number.to_string().parse().ok(),
            Some(PropertyValue::StringValue(digits)) => digits.trim().parse().ok(),
            Some(_) => None,
        };
        let Some(number) = number else { refuse!("the property `{name}` must be a number") };
        T::try_from(number).map_err(|refusal| refusal.about(name))
    }

    pub(super) fn flag(&self, name: &str, usual: bool) -> Result<bool, Refusal> {
        match self.get(name) {
            None => Ok(usual),
            Some(&PropertyValue::BoolValue(flag)) => Ok(flag),
            Some(PropertyValue::StringValue(word)) if let Ok(flag) = word.trim().parse() => Ok(flag),
            Some(_) => refuse!("the property `{name}` must be true or false"),
        }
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
