use super::{Rect, Vec2, to_aabb, to_rapier};

/// The share of the move, from 0 to 1, after which `mover` first meets `target`.
pub(crate) fn first_contact(mover: Rect, by: Vec2, target: Rect) -> Option<f64> {
    if !mover.swept(by).overlaps(target) {
        return None;
    }
    if mover.overlaps(target) {
        return Some(0.0);
    }
    // Growing the target by the mover's size shrinks the mover to a point, and its path to a line.
    let grown = Rect { min: target.min - mover.max, max: target.max - mover.min };
    let (enters, _) = to_aabb(grown).clip_line_parameters(to_rapier(Vec2::ZERO), to_rapier(by))?;
    Some(f64::from(enters).clamp(0.0, 1.0))
}
