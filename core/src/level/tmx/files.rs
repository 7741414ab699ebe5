//! The files of a map: itself, its tilesets and its templates. Each is read once.

use super::element::Element;
use super::object::Object;
use super::tileset::{Tileset, Tilesets};
use crate::base::refusal::refuse;
use crate::{Refusal, text};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Tilesets and templates in files of their own.
const MOST_FILES: usize = 1_000;

pub(in crate::level) type Read<'r> = &'r dyn Fn(&Path) -> Result<Vec<u8>, Refusal>;

pub(super) struct Files<'r> {
    read: Read<'r>,
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Result<Rc<Object>, Refusal>>,
}

impl<'r> Files<'r> {
    pub fn new(read: Read<'r>) -> Self {
        Self { read, tilesets: HashMap::new(), templates: HashMap::new() }
    }

    /// The root of a file, which must have this tag.
    pub fn open(&self, path: &Path, tag: &str) -> Result<Element, Refusal> {
        if self.tilesets.len() + self.templates.len() >= MOST_FILES {
            refuse!(Limit: "more tilesets and templates than the limit of {MOST_FILES}");
        }
        let root = Element::parse(&text::decode(&(self.read)(path)?)?)?;
        if root.tag != tag {
            refuse!("this is a {:.20}, not a {tag}", root.tag);
        }
        Ok(root)
    }

    /// Adds one that the map or template at `path` holds or names.
    pub fn add_tileset(&mut self, mention: &Element, path: &Path, sets: &mut Tilesets) -> Result<(), Refusal> {
        let set = match mention.get("source").map(|source| path.with_file_name(source)) {
            None => Tileset::read(mention).map_err(|refusal| refusal.about(format!("\"{}\"", mention.name())))?.into(),
            Some(file) if let Some(known) = self.tilesets.get(&file) => known.clone(),
            Some(file) => {
                let set = self.open(&file, "tileset").and_then(|root| Tileset::read(&root));
                let set = Rc::new(set.map_err(|refusal| within(refusal, &file))?);
                self.tilesets.insert(file, set.clone());
                set
            }
        };
        let first = mention.whole("firstgid")?.unwrap_or(1);
        sets.0.insert(sets.0.partition_point(|&(other, _)| other <= first), (first, set));
        Ok(())
    }

    pub fn template(&mut self, file: PathBuf) -> Result<Rc<Object>, Refusal> {
        if let Some(known) = self.templates.get(&file) {
            return known.clone();
        }
        let template = self.read_template(&file).map(Rc::new).map_err(|refusal| within(refusal, &file));
        self.templates.insert(file, template.clone());
        template
    }

    fn read_template(&mut self, file: &Path) -> Result<Object, Refusal> {
        let (root, mut sets) = (self.open(file, "template")?, Tilesets::default());
        root.all("tileset").try_for_each(|mention| self.add_tileset(mention, file, &mut sets))?;
        match root.child("object") {
            Some(object) if object.get("template").is_none() => Object::read(object, &Object::default(), &sets),
            Some(_) => refuse!("only a map's objects may use a template"),
            None => refuse!("it has no object"),
        }
    }
}

/// Makes the file part of the cause, so that the map's own name can go before it.
fn within(refusal: Refusal, file: &Path) -> Refusal {
    Refusal::of(refusal.kind, refusal.in_file(file))
}
