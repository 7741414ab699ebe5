//! Tells our words from their typos and from the words of other games.

use super::devices::FERRY;
use super::element::Element;
use super::properties::{Given, is_set};
use super::report::{Place, Report};
use crate::config::PickupKind;
use crate::level::BlockKind;
use crate::{PLAYER, Refusal, text};
use strum::VariantNames;

/// The class of a layer, tile or object that is only for the map's maker.
pub(super) const NOTE: &str = "note";
pub(super) const SIGN: &str = "sign";
pub(super) const LANDMARK: &str = "landmark";

/// The classes that are not an enemy or a pickup.
pub(crate) fn classes() -> impl Iterator<Item = &'static str> + Clone {
    [PLAYER, SIGN, NOTE, FERRY, LANDMARK].into_iter().chain(BlockKind::VARIANTS.iter().copied())
}

/// The kind of block that a class stands for, if tiles can be one. The others need an object's name or properties.
pub(super) fn terrain(class: &str) -> Option<BlockKind> {
    class.parse().ok().filter(|&kind: &BlockKind| kind != BlockKind::Door && !kind.is_device())
}

/// The known word that `word` is in any letter case, or `None` if it is nothing like one. A typo is refused.
pub(super) fn recognise<'k>(what: &str, word: &str, known: &[&'k str]) -> Result<Option<&'k str>, Refusal> {
    if let Some(ours) = known.iter().find(|ours| text::same_word(ours, word)) {
        return Ok(Some(ours));
    }
    let near: Vec<_> = known.iter().filter(|ours| is_typo(&word.to_lowercase(), &ours.to_lowercase())).collect();
    if near.is_empty() { Ok(None) } else { Err(Refusal::unknown(what, word, near)) }
}

/// Short words must be nearer, since `snow` is no typo of `slow`, nor `layer` or `player2` of `player`.
fn is_typo(word: &str, ours: &str) -> bool {
    let numbered = word.strip_prefix(ours).is_some_and(|rest| rest.ends_with(|last: char| last.is_ascii_digit()));
    if numbered || word.len().abs_diff(ours.len()) > 2 || word.chars().next() != ours.chars().next() {
        return false;
    }
    let one_letter_replaced = strsim::hamming(word, ours) == Ok(1);
    match (strsim::damerau_levenshtein(word, ours), ours.len()) {
        (1, ..6) => !one_letter_replaced && word != "tile",
        (1, _) | (2, 9..) => true,
        (2, 8) => word.len() == 6,
        _ => false,
    }
}

/// What a layer makes of its tiles and objects that have no meaning of their own.
#[derive(Clone)]
pub(super) struct Inherited {
    pub class: String,
    /// The property that a tile or object must have set, if not all of them are meant.
    only_with: Option<String>,
}

impl Inherited {
    /// The class of a tile or object with these properties. One such as `solid` set to false is left out.
    pub fn class_for(&self, properties: &Given) -> Option<&str> {
        let wanted = self.only_with.as_ref().is_none_or(|name| properties.word(name).is_some_and(is_set));
        (wanted && properties.word(&self.class).is_none_or(is_set)).then_some(&self.class)
    }
}

/// Every class that means something.
pub(super) struct Vocabulary {
    classes: Vec<&'static str>,
    /// Those that a property can give.
    pub marks: Vec<&'static str>,
}

impl Vocabulary {
    pub fn new(kinds: impl Iterator<Item = &'static str>) -> Self {
        let marks = classes().filter(|&class| class == NOTE || terrain(class).is_some()).collect();
        Self { classes: classes().chain(PickupKind::VARIANTS.iter().copied()).chain(kinds).collect(), marks }
    }

    /// The meaning that a class gives, as it is spelled there, or else the one that a property gives.
    pub fn own<'w>(&self, class: &'w str, properties: &Given) -> Result<Option<&'w str>, Refusal> {
        let marked = || self.marks.iter().copied().find(|mark| properties.word(mark).is_some_and(is_set));
        Ok(recognise("class", class, &self.classes)?.map(|_| class).or_else(marked))
    }

    /// What a layer's class, a property of it, or its name says.
    pub fn of_layer(&self, layer: &Element, place: Place, report: &mut Report) -> Option<Inherited> {
        let (class, name, properties) = (layer.class().unwrap_or_default(), layer.name().trim(), Given::of(layer));
        let for_all = |class: &str| Inherited { class: class.into(), only_with: None };
        let for_some = |&mark: &&str| {
            let other =
                properties.word(mark).filter(|word| word.starts_with(char::is_alphabetic) && *word != "false")?;
            Some(Inherited { class: mark.into(), only_with: Some(other.into()) })
        };
        let own = report.keep(place, self.own(class, &properties))?;
        let meaning = own.map(for_all).or_else(|| self.marks.iter().find_map(for_some)).or_else(|| {
            // A name such as `signs` only says what the layer is for.
            let plural = name
                .strip_suffix(['s', 'S'])
                .is_some_and(|one| self.classes.iter().any(|ours| text::same_word(ours, one)));
            let named = if plural { Ok(None) } else { recognise("layer name", name, &self.classes) };
            report.keep(place, named).flatten().map(for_all)
        });
        if !meaning.as_ref().is_some_and(|meaning| text::same_word(&meaning.class, NOTE)) {
            properties.report(&self.marks, place, report);
        }
        meaning
    }
}
