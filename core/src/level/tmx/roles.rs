//! What an object is in the level: the start, an enemy, a pickup, a device, a door, a sign, a landmark or blocks.

use super::devices::{self, FERRY};
use super::meaning::{LANDMARK, NOTE, SIGN, terrain};
use super::names::{Opener, openers};
use super::object::Object;
use super::properties::Properties;
use super::report::Place;
use super::shape::{Form, Outline};
use super::steps::{self, STEPPED};
use super::{Frame, Layer, Reader};
use crate::level::{Block, BlockKind, DevicePlan, Landmark, Mechanism, check_area, check_point};
use crate::{Name, PLAYER, Rect, Refusal, text};

pub(super) const OPENED_BY: &str = "openedBy";

pub(super) struct Found {
    pub id: u32,
    /// Its layer and id, for messages.
    pub origin: String,
    pub area: Rect,
    pub role: Role,
}

pub(super) enum Role {
    Start,
    Placement { kind: String, name: String },
    Blocks(Vec<Block>),
    Door { openers: Vec<Opener>, any: bool },
    Device { kind: String, name: String, mechanism: Mechanism, starters: Vec<Opener> },
    Sign(String),
    Landmark(Landmark),
}

impl Found {
    /// Everywhere that it matters to play.
    pub fn range(&self) -> Option<Rect> {
        match &self.role {
            Role::Device { mechanism, .. } => {
                Some(DevicePlan { name: Name::default(), area: self.area, mechanism: mechanism.clone() }.range())
            }
            Role::Landmark(_) => None,
            _ => Some(self.area),
        }
    }
}

impl Reader<'_> {
    pub(super) fn add_object(&mut self, object: &Object, layer: &Layer, place: Place) -> Result<(), Refusal> {
        let words = matches!(object.shape.form, Form::Text(_)) && object.class.is_empty();
        let own = self.vocabulary.own(&object.class, &object.properties)?.or(words.then_some(SIGN));
        let outline = layer.frame.outline(&object.outline());
        // A point on a layer of terrain marks something else, such as another game's start.
        let fits = |class: &&str| terrain(class).is_none() || outline.bounds().size().max_element() > 0.0;
        let inherited = || layer.meaning.as_ref()?.class_for(&object.properties).filter(fits);
        let Some(class) = own.or_else(inherited) else {
            self.report.note(
                place,
                match object.class.as_str() {
                    "" => "it has no class, so it is scenery".into(),
                    class => format!("the class `{class:.64}` is not one of ours, so it is scenery"),
                },
            );
            return Ok(());
        };
        if text::same_word(class, NOTE) {
            return Ok(());
        }
        let read = self.role(object, class, &outline, layer.frame, place);
        // An enemy or a door may well have another game's `solid`, so only on terrain is that one of our names.
        let marks = if terrain(class).is_some() { &self.vocabulary.marks[..] } else { &[] };
        object.properties.report(marks, place, &mut self.report);
        self.objects.extend(read?.map(|(area, role)| Found { id: object.id, origin: place.to_string(), area, role }));
        Ok(())
    }

    /// `None` for a door or a sign that lacks what ours have, as those of another game do.
    fn role(
        &mut self,
        object: &Object,
        class: &str,
        outline: &Outline<crate::Vec2>,
        frame: Frame,
        place: Place,
    ) -> Result<Option<(Rect, Role)>, Refusal> {
        let (is, block, area) = (|word| text::same_word(class, word), class.parse().ok(), outline.bounds());
        let device = |(area, mechanism), starters| {
            Ok(Some((area, Role::Device { kind: class.into(), name: object.name.clone(), mechanism, starters })))
        };
        if is(FERRY) || block == Some(BlockKind::Lift) {
            let (area, lift, starters) = devices::lift(object, frame, is(FERRY))?;
            return device((area, lift), openers(starters));
        }
        check_point(area.min)?;
        check_point(area.max)?;
        let mut boxed = || {
            check_area(area).map_err(|refusal| refusal.about(format!("every `{class}` is a rectangle")))?;
            if steps::boxes(outline).0 != [area] {
                self.report.note(place, format!("a `{class}` is played as the upright box round its shape"));
            }
            Ok::<_, Refusal>(area)
        };
        let role = match block {
            Some(BlockKind::Plate) => return device(devices::plate(object, boxed()?)?, Vec::new()),
            Some(BlockKind::Column) => return device(devices::column(object, boxed()?)?, Vec::new()),
            Some(BlockKind::Door) => {
                let properties = Properties::new(&object.properties, &[OPENED_BY, "any"])?;
                let (openers, any) = (openers(properties.get(OPENED_BY)), properties.flag("any", false));
                if openers.is_empty() { Err(OPENED_BY) } else { boxed().map(|_| Ok(Role::Door { openers, any }))? }
            }
            Some(kind @ (BlockKind::Checkpoint | BlockKind::Exit | BlockKind::Secret)) => {
                Ok(Role::Blocks(vec![Block { kind, area: boxed()? }]))
            }
            Some(kind) if area.size() == crate::Vec2::ZERO => Ok(Role::Blocks(vec![Block { kind, area: boxed()? }])),
            Some(kind) => Ok(Role::Blocks(self.blocks_of(object, kind, frame, place)?)),
            None if is(LANDMARK) => Ok(Role::Landmark(Landmark::new(&object.name, boxed()?)?)),
            None if is(PLAYER) => Ok(Role::Start),
            None if is(SIGN) => {
                match (Properties::new(&object.properties, &["text"])?.text("text")?, &object.shape.form) {
                    (Some(words), _) => Ok(Role::Sign(words.into())),
                    (None, Form::Text(words)) => Ok(Role::Sign(words.clone())),
                    (None, _) => Err("text"),
                }
            }
            None => Ok(Role::Placement { kind: class.into(), name: object.name.clone() }),
        };
        let lacks = |property| self.report.note(place, format!("a `{class}` with no `{property}` is scenery"));
        Ok(role.map_err(lacks).ok().map(|role| (area, role)))
    }

    /// The blocks of its tile's collision shapes, or else of its own shape.
    fn blocks_of(
        &mut self,
        object: &Object,
        kind: BlockKind,
        frame: Frame,
        place: Place,
    ) -> Result<Vec<Block>, Refusal> {
        let outlines = match object.tile.as_ref().filter(|tile| !tile.tile().shapes.is_empty()) {
            Some(tile) => {
                let shapes = self.collision_shapes(tile.tile(), Some(kind))?;
                shapes.into_iter().map(|(kind, part)| (kind, object.on_tile(tile, &part))).collect()
            }
            None => vec![(kind, object.outline())],
        };
        let mut blocks = Vec::new();
        for (kind, outline) in outlines {
            let (boxes, rough) = steps::boxes(&frame.outline(&outline));
            if rough {
                self.report.note(place, STEPPED);
            } else if boxes.is_empty() {
                self.report.note(place, "it has no area, so it is scenery");
            }
            self.claim_blocks(boxes.len())?;
            blocks.extend(boxes.into_iter().map(|area| Block { kind, area }));
        }
        Ok(blocks)
    }
}
