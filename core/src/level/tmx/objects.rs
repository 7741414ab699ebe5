//! Turns objects into the start, enemies, pickups, doors, signs and zones.

use super::properties::{Properties, tidy};
use super::{Frame, NOTE};
use crate::PLAYER;
use crate::base::refusal::refuse;
use crate::base::text;
use crate::geometry::Index;
use crate::level::{Block, BlockKind, Door, Level, Placement, Sign, check_area, check_point};
use crate::{Name, Rect, Refusal, Vec2};
use std::collections::HashMap;
use strum::VariantNames;
use tiled::{Object, ObjectAlignment, ObjectShape, PropertyValue};

const SIGN: &str = "sign";
const OPENED_BY: &str = "openedBy";
/// Feet placed no deeper than this in a floor were meant to stand on it.
const SUNKEN: f64 = 0.5;

/// The classes of object that are not an enemy or a pickup.
pub(crate) fn classes() -> impl Iterator<Item = &'static str> + Clone {
    [PLAYER, SIGN, NOTE].into_iter().chain(BlockKind::VARIANTS.iter().copied())
}

/// The objects of all layers.
#[derive(Default)]
pub(super) struct Objects(Vec<Found>);

struct Found {
    id: u32,
    /// Its layer and id, for messages.
    origin: String,
    area: Rect,
    role: Role,
}

enum Role {
    Start,
    Placement { kind: String, name: String },
    Block(BlockKind),
    Door(Vec<Opener>),
    Sign(String),
}

/// How a door refers to what opens it.
enum Opener {
    Named(String),
    Object(u32),
}

impl Objects {
    pub(super) fn add(&mut self, object: Object, frame: Frame, layer: &str) -> Result<(), Refusal> {
        let mut origin = format!("{layer}, object {}", object.id());
        if !object.name.is_empty() {
            origin += &format!(" \"{}\"", object.name);
        }
        let class = class_of(&object);
        if !text::same_word(&class, NOTE) {
            let here = |refusal: Refusal| refusal.about(&origin);
            let area = area_of(&object, frame).map_err(here)?;
            let role = role_of(&object, class, area).map_err(here)?;
            self.0.push(Found { id: object.id(), origin, area, role });
        }
        Ok(())
    }

    pub(super) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|found| found.area)
    }

    /// Puts the objects into a level that has its bounds and tiles.
    pub(super) fn furnish(&self, level: &mut Level) -> Result<(), Refusal> {
        level.blocks.extend(self.0.iter().filter_map(|found| match found.role {
            Role::Block(kind) => Some(Block { kind, area: found.area }),
            _ => None,
        }));
        let floors = Index::new(level.blocks.iter().map(|block| block.area));
        let mut names = Names::new(&self.0)?;
        let mut start: Option<&str> = None;
        for Found { id, origin, area, role } in &self.0 {
            let feet = || stand(area.feet(), level, &floors).map_err(|refusal| refusal.about(origin));
            match role {
                Role::Start => match start.replace(origin) {
                    Some(first) => refuse!("{origin}: a second `{PLAYER}`; the first is {first}"),
                    None => level.start = feet()?,
                },
                Role::Placement { kind, name } => {
                    let (at, name) = (feet()?, names.give(*id, kind, name));
                    level.placements.push(Placement { kind: kind.as_str().into(), name, at, origin: origin.clone() });
                }
                Role::Sign(words) => level.signs.push(Sign { at: area.centre(), text: tidy(words) }),
                Role::Block(_) | Role::Door(_) => {}
            }
        }
        if start.is_none() {
            refuse!("the map has no start; add an object of the class `{PLAYER}`");
        }
        for Found { origin, area, role, .. } in &self.0 {
            if let Role::Door(openers) = role {
                let opened_by: Result<_, _> = openers.iter().map(|one| names.find(one, &level.placements)).collect();
                let opened_by = opened_by.map_err(|refusal| refusal.about(OPENED_BY).about(origin))?;
                level.doors.push(Door { area: *area, opened_by });
            }
        }
        Ok(())
    }
}

/// The names of the enemies and pickups.
#[derive(Default)]
struct Names {
    by_lower_case: HashMap<String, Name>,
    by_id: HashMap<u32, Name>,
    numbered: HashMap<String, u32>,
}

impl Names {
    fn new(objects: &[Found]) -> Result<Self, Refusal> {
        let mut names = Self::default();
        for Found { origin, role, .. } in objects {
            if let Role::Placement { name, .. } = role
                && !name.is_empty()
                && names.by_lower_case.insert(name.to_lowercase(), name.as_str().into()).is_some()
            {
                refuse!("{origin}: another object has this name");
            }
        }
        Ok(names)
    }

    /// An object's own name, or else its kind with the next free number.
    fn give(&mut self, id: u32, kind: &str, own: &str) -> Name {
        let mut name = own.to_owned();
        while own.is_empty() && (name.is_empty() || self.by_lower_case.contains_key(&name.to_lowercase())) {
            let number = self.numbered.entry(kind.to_lowercase()).or_default();
            *number += 1;
            name = format!("{kind}{number}");
        }
        let given = Name::from(&name);
        self.by_lower_case.insert(name.to_lowercase(), given);
        self.by_id.insert(id, given);
        given
    }

    fn find(&self, opener: &Opener, placed: &[Placement]) -> Result<Name, Refusal> {
        match opener {
            Opener::Named(name) => self.by_lower_case.get(&name.to_lowercase()).copied().ok_or_else(|| {
                Refusal::unknown("enemy or pickup", name, placed.iter().map(|placement| placement.name.as_str()))
            }),
            Opener::Object(id) => {
                self.by_id.get(id).copied().ok_or_else(|| Refusal::new(format!("object {id} is no enemy or pickup")))
            }
        }
    }
}

/// An object's own class, or else its tile's. Text with no class is a sign.
fn class_of(object: &Object) -> String {
    match (object.user_type.trim(), &object.shape) {
        ("", ObjectShape::Text { .. }) => SIGN.into(),
        ("", _) => object.get_tile().and_then(|tile| Some(tile.get_tile()?.user_type.clone())).unwrap_or_default(),
        (own, _) => own.into(),
    }
}

fn area_of(object: &Object, frame: Frame) -> Result<Rect, Refusal> {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => (width, height),
        ObjectShape::Point(..) => (0.0, 0.0),
        _ => refuse!("its shape must be a rectangle, a point, a tile or text"),
    };
    if object.rotation % 360.0 != 0.0 {
        refuse!("it is rotated, but everything in a level is upright");
    }
    let (across, down) = object.get_tile().map_or((0.0, 0.0), |tile| anchor(tile.get_tileset().object_alignment));
    let (left, top) = (object.x - across * width, object.y - down * height);
    let area = Rect { min: frame.point(left, top + height), max: frame.point(left + width, top) };
    check_point(area.min)?;
    check_point(area.max)?;
    Ok(area)
}

/// The point of a tile object that its position gives, as shares of its size from its upper left corner.
fn anchor(alignment: ObjectAlignment) -> (f32, f32) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}

fn role_of(object: &Object, class: String, area: Rect) -> Result<Role, Refusal> {
    let properties = |known| Properties::new(&object.properties, known);
    let block = class.parse::<BlockKind>().ok();
    if block.is_some() {
        check_area(area).map_err(|refusal| refusal.about(format!("every `{class}` is a rectangle")))?;
    }
    Ok(match block {
        Some(BlockKind::Door) => Role::Door(openers(properties(&[OPENED_BY])?.get(OPENED_BY))?),
        Some(kind) => properties(&[]).map(|_| Role::Block(kind))?,
        None if class.is_empty() => refuse!("it has no class; give it one, such as `skeleton`, `exit` or `{NOTE}`"),
        None if text::same_word(&class, PLAYER) => properties(&[]).map(|_| Role::Start)?,
        None if text::same_word(&class, SIGN) => match (properties(&["text"])?.text("text")?, &object.shape) {
            (Some(words), _) => Role::Sign(words.into()),
            (None, ObjectShape::Text { text, .. }) => Role::Sign(text.clone()),
            (None, _) => refuse!("a sign needs the property `text`"),
        },
        None => match object.properties.keys().min() {
            None => Role::Placement { kind: class, name: object.name.trim().into() },
            Some(key) if [OPENED_BY, "text"].iter().any(|known| text::same_word(key, known)) => {
                return Err(Refusal::unknown("class", &class, classes()));
            }
            Some(key) => refuse!("unknown property `{key}`; an enemy's numbers are in its kind, in NPCs.json"),
        },
    })
}

fn openers(value: Option<&PropertyValue>) -> Result<Vec<Opener>, Refusal> {
    let all: Vec<_> = match value {
        Some(PropertyValue::StringValue(names)) => {
            let names = names.split(|letter: char| letter == ',' || letter.is_whitespace());
            names.filter(|name| !name.is_empty()).map(|name| Opener::Named(name.into())).collect()
        }
        Some(&PropertyValue::ObjectValue(id)) => vec![Opener::Object(id)],
        Some(PropertyValue::ListValue(items)) => {
            let lists: Result<Vec<_>, _> = items.iter().map(|item| openers(Some(item))).collect();
            lists?.into_iter().flatten().collect()
        }
        _ => Vec::new(),
    };
    if all.is_empty() {
        refuse!("a door needs the property `{OPENED_BY}`: the names of the enemies and pickups that open it");
    }
    Ok(all)
}

/// Where feet placed at a point stand. A mouse seldom hits a floor's top exactly.
fn stand(at: Vec2, level: &Level, floors: &Index) -> Result<Vec2, Refusal> {
    let point = Rect { min: at, max: at };
    if !level.bounds.contains(point) {
        refuse!("it is outside the map");
    }
    let holding = |at: Vec2| {
        let near = floors.near(Rect::around(at, Vec2::ONE)).into_iter().map(|number| level.blocks[number as usize]);
        near.filter(move |Block { area, .. }| area.min.cmple(at).all() && at.cmplt(area.max).all())
    };
    let tops = holding(at).filter(|block| block.kind.is_floor()).map(|block| block.area.max.y);
    let feet = Vec2::new(at.x, tops.fold(at.y, f64::max));
    if feet.y - at.y > SUNKEN || holding(feet).any(|block| block.kind.is_wall()) {
        refuse!("it is inside a wall");
    }
    Ok(feet)
}
