//! Puts the objects of all layers into a level that has its bounds and tiles.

use super::devices::STARTED_BY;
use super::names::{Names, Opener};
use super::properties::tidy;
use super::report::Report;
use super::roles::{Found, OPENED_BY, Role};
use crate::base::refusal::refuse;
use crate::geometry::Index;
use crate::level::{Block, DevicePlan, Door, Level, Mechanism, Placement, Sign};
use crate::{PLAYER, Rect, Refusal, Vec2, text};

/// Feet placed no deeper than this in a floor were meant to stand on it.
const SUNKEN: f64 = 0.5;

pub(super) fn furnish(objects: &[Found], level: &mut Level, report: &mut Report) {
    let mut names = Names::default();
    for Found { origin, role, .. } in objects {
        match role {
            Role::Blocks(blocks) => level.blocks.extend(blocks),
            Role::Placement { name, .. } | Role::Device { name, .. } => _ = report.keep(origin, names.reserve(name)),
            _ => {}
        }
    }
    let floors = Index::new(level.blocks.iter().map(|block| block.area));
    let mut start: Option<&str> = None;
    for Found { id, origin, area, role } in objects {
        let mut feet = || report.keep(origin, stand(area.feet(), level, &floors)).unwrap_or(area.feet());
        match role {
            Role::Start => match start.replace(origin) {
                Some(first) => {
                    report.refuse(Refusal::new(format!("{origin}: a second `{PLAYER}`; the first is {first}")))
                }
                None => level.start = feet(),
            },
            Role::Placement { kind, name } => {
                let (at, name) = (feet(), names.give(*id, kind, name));
                level.placements.push(Placement { kind: kind.as_str().into(), name, at, origin: origin.clone() });
            }
            Role::Sign(words) => level.signs.push(Sign { at: area.centre(), text: tidy(words) }),
            Role::Landmark(landmark) => level.landmarks.push(landmark.clone()),
            Role::Device { kind, name, mechanism, .. } => {
                let area = if let Mechanism::Lift(_) = mechanism { *area } else { area.moved(feet() - area.feet()) };
                let device = DevicePlan { name: names.give(*id, kind, name), area, mechanism: mechanism.clone() };
                report.keep(origin, device.check());
                level.devices.push(device);
            }
            Role::Blocks(_) | Role::Door { .. } => {}
        }
    }
    if start.is_none() {
        report.refuse(Refusal::new(format!("the map has no start; add an object of the class `{PLAYER}`")));
    }
    connect(objects, &names, level, report);
}

/// Tells the doors and the lifts what they wait for, once everything has its name.
fn connect(objects: &[Found], names: &Names, level: &mut Level, report: &mut Report) {
    let mut devices = 0..;
    for Found { origin, area, role, .. } in objects {
        let mut find = |list: &[Opener], key| -> Vec<_> {
            let found = list.iter().filter_map(|one| match one {
                Opener::Named(name) if key == STARTED_BY && text::same_word(name, PLAYER) => Some(PLAYER.into()),
                _ if report.is_full() => None,
                _ => report.keep(format_args!("{origin}: {key}"), names.find(one, level)),
            });
            found.collect()
        };
        match role {
            Role::Door { openers, any } => {
                let opened_by = find(openers, OPENED_BY);
                level.doors.push(Door { area: *area, opened_by, any: *any });
            }
            Role::Device { starters, .. } => {
                let started_by = find(starters, STARTED_BY);
                let device = devices.next().and_then(|index| level.devices.get_mut(index));
                if let Some(DevicePlan { mechanism: Mechanism::Lift(lift), .. }) = device {
                    lift.started_by = started_by;
                }
            }
            _ => {}
        }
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
