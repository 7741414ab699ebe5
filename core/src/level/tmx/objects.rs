//! Turns objects into the start, enemies, pickups, devices, doors, signs and zones.

use super::devices::{self, FERRY, STARTED_BY};
use super::properties::{Properties, tidy, words};
use super::{Frame, NOTE};
use crate::PLAYER;
use crate::base::refusal::refuse;
use crate::base::text;
use crate::geometry::Index;
use crate::level::{
    Block, BlockKind, DevicePlan, Door, Landmark, Level, Mechanism, Placement, Sign, check_area, check_point,
};
use crate::{Name, Rect, Refusal, Vec2};
use std::collections::HashMap;
use strum::VariantNames;
use tiled::{Object, ObjectAlignment, ObjectShape, PropertyValue};

const SIGN: &str = "sign";
const LANDMARK: &str = "landmark";
const OPENED_BY: &str = "openedBy";
/// Feet placed no deeper than this in a floor were meant to stand on it.
const SUNKEN: f64 = 0.5;

/// The classes of object that are not an enemy or a pickup.
pub(crate) fn classes() -> impl Iterator<Item = &'static str> + Clone {
    [PLAYER, SIGN, NOTE, FERRY, LANDMARK].into_iter().chain(BlockKind::VARIANTS.iter().copied())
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
    Door { openers: Vec<Opener>, any: bool },
    Device { kind: String, name: String, mechanism: Mechanism, starters: Vec<Opener> },
    Sign(String),
    Landmark(Landmark),
}

/// How a door or a lift refers to what it waits for.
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
            let (area, role) = read(&object, class, frame).map_err(here)?;
            self.0.push(Found { id: object.id(), origin, area, role });
        }
        Ok(())
    }

    pub(super) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().filter(|found| !matches!(found.role, Role::Landmark(_))).map(|found| match &found.role {
            Role::Device { mechanism, .. } => plan(Name::default(), found.area, mechanism).range(),
            _ => found.area,
        })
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
                Role::Landmark(landmark) => level.landmarks.push(landmark.clone()),
                Role::Device { kind, name, mechanism, .. } => {
                    let mut device = plan(names.give(*id, kind, name), *area, mechanism);
                    if !matches!(mechanism, Mechanism::Lift(_)) {
                        device.area = area.moved(feet()? - area.feet());
                    }
                    device.check().map_err(|refusal| refusal.about(origin))?;
                    level.devices.push(device);
                }
                Role::Block(_) | Role::Door { .. } => {}
            }
        }
        if start.is_none() {
            refuse!("the map has no start; add an object of the class `{PLAYER}`");
        }
        let mut devices = 0..;
        for Found { origin, area, role, .. } in &self.0 {
            let find = |list: &[Opener], key| {
                let found = list.iter().map(|one| match one {
                    Opener::Named(name) if key == STARTED_BY && text::same_word(name, PLAYER) => Ok(PLAYER.into()),
                    _ => names.find(one, level),
                });
                found.collect::<Result<Vec<_>, _>>().map_err(|refusal| refusal.about(key).about(origin))
            };
            match role {
                Role::Door { openers, any } => {
                    let opened_by = find(openers, OPENED_BY)?;
                    level.doors.push(Door { area: *area, opened_by, any: *any });
                }
                Role::Device { starters, .. } => {
                    let started_by = find(starters, STARTED_BY)?;
                    let device = devices.next().and_then(|index| level.devices.get_mut(index));
                    if let Some(DevicePlan { mechanism: Mechanism::Lift(lift), .. }) = device {
                        lift.started_by = started_by;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn plan(name: Name, area: Rect, mechanism: &Mechanism) -> DevicePlan {
    DevicePlan { name, area, mechanism: mechanism.clone() }
}

/// The names of the enemies, pickups and devices.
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
            if let Role::Placement { name, .. } | Role::Device { name, .. } = role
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

    fn find(&self, opener: &Opener, level: &Level) -> Result<Name, Refusal> {
        match opener {
            Opener::Named(name) => self.by_lower_case.get(&name.to_lowercase()).copied().ok_or_else(|| {
                Refusal::unknown("enemy, pickup or device", name, level.names().map(|name| name.as_str()))
            }),
            Opener::Object(id) => self
                .by_id
                .get(id)
                .copied()
                .ok_or_else(|| Refusal::new(format!("object {id} is no enemy, pickup or device"))),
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

fn read(object: &Object, class: String, frame: Frame) -> Result<(Rect, Role), Refusal> {
    if object.rotation % 360.0 != 0.0 {
        refuse!("it is rotated, but everything in a level is upright");
    }
    let (ferry, block) = (text::same_word(&class, FERRY), class.parse::<BlockKind>().ok());
    let ((area, mechanism), starters) = if ferry || block == Some(BlockKind::Lift) {
        devices::lift(object, frame, ferry).map(|(area, lift, starters)| ((area, lift), openers(starters)))?
    } else {
        let area = area_of(object, frame)?;
        let landmark = text::same_word(&class, LANDMARK);
        if block.is_some() || landmark {
            check_area(area).map_err(|refusal| refusal.about(format!("every `{class}` is a rectangle")))?;
        }
        match block {
            Some(BlockKind::Plate) => (devices::plate(object, area)?, Vec::new()),
            Some(BlockKind::Column) => (devices::column(object, area)?, Vec::new()),
            _ if landmark => return Ok((area, Role::Landmark(Landmark::new(object.name.trim(), area)?))),
            _ => return Ok((area, role_of(object, class, block)?)),
        }
    };
    Ok((area, Role::Device { kind: class, name: object.name.trim().into(), mechanism, starters }))
}

fn area_of(object: &Object, frame: Frame) -> Result<Rect, Refusal> {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => (width, height),
        ObjectShape::Point(..) => (0.0, 0.0),
        _ => refuse!("its shape must be a rectangle, a point, a tile or text"),
    };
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

fn role_of(object: &Object, class: String, block: Option<BlockKind>) -> Result<Role, Refusal> {
    let properties = |known| Properties::new(&object.properties, known);
    Ok(match block {
        Some(BlockKind::Door) => {
            let properties = properties(&[OPENED_BY, "any"])?;
            let openers = openers(properties.get(OPENED_BY));
            if openers.is_empty() {
                refuse!("a door needs the property `{OPENED_BY}`: the names of what opens it");
            }
            Role::Door { openers, any: properties.flag("any", false)? }
        }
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

fn openers(value: Option<&PropertyValue>) -> Vec<Opener> {
    match value {
        Some(PropertyValue::StringValue(names)) => words(names).map(|name| Opener::Named(name.into())).collect(),
        Some(&PropertyValue::ObjectValue(id)) => vec![Opener::Object(id)],
        Some(PropertyValue::ListValue(items)) => items.iter().flat_map(|item| openers(Some(item))).collect(),
        _ => Vec::new(),
    }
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
