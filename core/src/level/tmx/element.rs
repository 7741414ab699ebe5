//! A file of Tiled's as a tree of elements, whether it was saved as XML or as JSON.

use crate::base::refusal::refuse;
use crate::{Refusal, limits};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::str::FromStr;

/// Elements in one file, apart from the tiles of its layers.
pub(super) const MOST_ELEMENTS: usize = 4 << 20;

/// An element of the XML format.
#[derive(Debug, Default)]
pub(super) struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if text.trim_start().starts_with('{') { super::json::parse(text) } else { parse_xml(text) }
    }

    /// An attribute. An empty one counts as missing.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, value)| name == key && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default()
    }

    /// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type")).map(str::trim)
    }

    pub fn all<'e>(&'e self, tag: &str) -> impl Iterator<Item = &'e Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    /// A length in pixels.
    pub fn pixels(&self, key: &str) -> Result<Option<f32>, Refusal> {
        self.get(key).map(|digits| finite(digits).map_err(|refusal| refusal.about(key))).transpose()
    }

    /// An id or a count.
    pub fn whole(&self, key: &str) -> Result<Option<u32>, Refusal> {
        self.parsed(key, "a whole number", |_| true)
    }

    /// A whole number from `least` up to the limit on coordinates, or 0 if it is missing.
    pub fn bounded(&self, key: &str, least: f64) -> Result<i32, Refusal> {
        let rule = format!("a whole number from {least} to {}, the limit", limits::COORDINATE);
        Ok(self.parsed(key, &rule, |&number: &i32| (least..=limits::COORDINATE).contains(&number.into()))?.unwrap_or(0))
    }

    fn parsed<T: FromStr>(&self, key: &str, rule: &str, fits: impl Fn(&T) -> bool) -> Result<Option<T>, Refusal> {
        let Some(digits) = self.get(key) else { return Ok(None) };
        match digits.trim().parse() {
            Ok(number) if fits(&number) => Ok(Some(number)),
            _ => refuse!("{key}: `{digits:.20}` is refused: it must be {rule}"),
        }
    }
}

pub(super) fn finite(digits: &str) -> Result<f32, Refusal> {
    let number = digits.trim().parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| Refusal::new(format!("`{digits:.20}` is not a number")))
}

fn parse_xml(xml: &str) -> Result<Element, Refusal> {
    let mut reader = Reader::from_str(xml);
    reader.expand_empty_elements(true);
    let mut tree = Tree::default();
    loop {
        match reader.read_event().map_err(Refusal::new).and_then(|event| tree.take(event)) {
            Ok(None) => {}
            Ok(Some(root)) => return Ok(root),
            Err(refusal) => return Err(refusal.on_line(crate::text::line_at(xml, reader.buffer_position()))),
        }
    }
}

#[derive(Default)]
struct Tree {
    /// The elements that have begun and not ended, outermost first.
    open: Vec<Element>,
    count: usize,
}

impl Tree {
    /// Gives the root once it has ended.
    fn take(&mut self, event: Event) -> Result<Option<Element>, Refusal> {
        match (event, self.open.last_mut()) {
            (Event::Start(tag), _) => self.begin(&tag)?,
            (Event::End(_), _) => return self.end(),
            (Event::Text(text), Some(open)) => open.text += &text.unescape().map_err(Refusal::new)?,
            (Event::CData(text), Some(open)) => open.text += &String::from_utf8_lossy(&text),
            (Event::Eof, _) => refuse!("the file is cut short, or is not Tiled's"),
            _ => {}
        }
        Ok(None)
    }

    fn begin(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        if self.open.len() >= limits::DEPTH {
            refuse!(Limit: "nested deeper than the limit of {}", limits::DEPTH);
        }
        let word = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut element = Element { tag: word(tag.local_name().as_ref()), ..Element::default() };
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(Refusal::new)?;
            let value = attribute.unescape_value().map_err(Refusal::new)?;
            element.attributes.push((word(attribute.key.local_name().as_ref()), value.into_owned()));
        }
        self.open.push(element);
        Ok(())
    }

    fn end(&mut self) -> Result<Option<Element>, Refusal> {
        let ended = self.open.pop();
        match (ended, self.open.last_mut()) {
            // The oldest layer format has an element for each cell. As CSV they take far less memory.
            (Some(tile), Some(data)) if tile.tag == "tile" && ["data", "chunk"].contains(&data.tag.as_str()) => {
                data.text.extend([tile.get("gid").unwrap_or("0"), ","]);
            }
            (Some(_), Some(_)) if self.count >= MOST_ELEMENTS => {
                refuse!(Limit: "more elements than the limit of {MOST_ELEMENTS}")
            }
            (Some(child), Some(parent)) => {
                self.count += 1;
                parent.children.push(child);
            }
            (root, _) => return Ok(root),
        }
        Ok(None)
    }
}
