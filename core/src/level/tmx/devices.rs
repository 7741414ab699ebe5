//! Turns objects into lifts, ferries, plates and columns.

use super::Frame;
use super::object::Object;
use super::properties::{Properties, PropertyValue};
use super::shape::Form;
use crate::base::refusal::refuse;
use crate::config::Side;
use crate::level::{ColumnPlan, Falls, LiftPlan, Mechanism, PlatePlan, Returns, check_point};
use crate::{Rect, Refusal, Vec2};

pub(super) const FERRY: &str = "ferry";
pub(super) const STARTED_BY: &str = "startedBy";
const LIFT_THICKNESS: f64 = 0.5;
/// A plate is this high, whatever the height of its rectangle.
const PLATE_HEIGHT: f64 = 0.25;

/// A lift is a line, which the middle of its top follows. Its `startedBy` is left for the caller to look up.
pub(super) fn lift(
    object: &Object,
    frame: Frame,
    ferry: bool,
) -> Result<(Rect, Mechanism, Option<&PropertyValue>), Refusal> {
    let closed = match object.shape.form {
        Form::Polyline(_) => false,
        Form::Polygon(_) => true,
        _ => refuse!("a lift or a ferry is a polyline or a polygon, which the middle of its top follows"),
    };
    let mut points = object.shape.outline().points.into_iter().map(|point| frame.point(point));
    let Some(start) = points.next() else { refuse!("its path has no points") };
    check_point(start)?;
    let properties = Properties::new(&object.properties, &["width", "speed", "pause", "returns", STARTED_BY])?;
    let size = Vec2::new(properties.number::<Side>("width", if ferry { 5.0 } else { 3.0 })?.get(), LIFT_THICKNESS);
    let plan = LiftPlan {
        path: points.chain(closed.then_some(start)).map(|point| point - start).collect(),
        speed: properties.number("speed", 3.0)?,
        pause: properties.number("pause", 1.0)?,
        started_by: Vec::new(),
        returns: properties.word("returns", Returns::Always),
        ferry,
    };
    Ok((Rect::standing(start - Vec2::Y * size.y, size), Mechanism::Lift(plan), properties.get(STARTED_BY)))
}

pub(super) fn plate(object: &Object, area: Rect) -> Result<(Rect, Mechanism), Refusal> {
    let properties = Properties::new(&object.properties, &["hold", "latch"])?;
    let plan = PlatePlan { hold: properties.number("hold", 0.0)?, latch: properties.flag("latch", false) };
    Ok((Rect::standing(area.feet(), area.size().with_y(PLATE_HEIGHT)), Mechanism::Plate(plan)))
}

pub(super) fn column(object: &Object, area: Rect) -> Result<(Rect, Mechanism), Refusal> {
    let properties = Properties::new(&object.properties, &["damage", "falls", "bridge"])?;
    let plan = ColumnPlan {
        damage: properties.number("damage", 40.0)?,
        falls: properties.word("falls", Falls::Away),
        bridge: properties.flag("bridge", true),
    };
    Ok((area, Mechanism::Column(plan)))
}
