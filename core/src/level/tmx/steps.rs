//! Turns any outline into upright boxes, which are all that the rules know.

use super::shape::Outline;
use crate::level::check_area;
use crate::{Rect, Vec2};

pub(super) const STEPPED: &str = "a slope, a curve or a line is played as the nearest steps";
/// The widest step, and the grid that the height of one is rounded to.
const STEP: Vec2 = Vec2::new(0.5, 0.25);
/// The steps of a very wide shape are wider.
const MOST_STEPS: f64 = 1_024.0;

type Edge = [Vec2; 2];

/// The boxes of an outline in units, and whether they only come near it.
pub(super) fn boxes(outline: &Outline<Vec2>) -> (Vec<Rect>, bool) {
    let points = &outline.points;
    let step = STEP.x.max(outline.bounds().size().x / MOST_STEPS);
    let (mut boxes, rough) = if outline.closed {
        let edges = edges(points);
        (fill(&edges, step), edges.iter().any(is_sloped))
    } else {
        (points.array_windows().flat_map(|&line| fill(&edges(&thickened(line)), step)).collect(), true)
    };
    boxes.retain(|&area| area.size().min_element() > 0.0 && check_area(area).is_ok());
    (boxes, rough)
}

fn edges(points: &[Vec2]) -> Vec<Edge> {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(&from, &to)| [from, to]).collect()
}

fn is_sloped([from, to]: &Edge) -> bool {
    from.x != to.x && from.y != to.y
}

/// A line that is more flat than steep is the top of a floor. Any other is the middle of a wall.
fn thickened([from, to]: Edge) -> [Vec2; 4] {
    let span = (to - from).abs();
    let (one, other) =
        if span.x >= span.y { (Vec2::ZERO, -Vec2::Y * STEP.x) } else { (-Vec2::X * STEP.y, Vec2::X * STEP.y) };
    [from + one, to + one, to + other, from + other]
}

/// Cuts an area into upright strips, and joins neighbours that are alike.
fn fill(edges: &[Edge], step: f64) -> Vec<Rect> {
    let xs = edges.iter().map(|[from, _]| from.x);
    let mut cuts: Vec<f64> = edges.iter().filter(|edge| !is_sloped(edge)).flatten().map(|point| point.x).collect();
    cuts.extend(xs.clone().reduce(f64::min).into_iter().chain(xs.reduce(f64::max)));
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let (mut boxes, mut previous) = (Vec::<Rect>::new(), Vec::new());
    let sloped = edges.iter().any(is_sloped);
    for &[left, right] in cuts.array_windows() {
        let count = if sloped { ((right - left) / step).ceil() as u32 } else { 1 };
        let side = |strip: u32| {
            if strip == count { right } else { left + (right - left) * f64::from(strip) / f64::from(count) }
        };
        for (left, right) in (0..count).map(|strip| (side(strip), side(strip + 1))) {
            let spans = inside(edges, left.midpoint(right));
            if spans == previous {
                boxes.iter_mut().rev().take(spans.len()).for_each(|area| area.max.x = right);
            } else {
                boxes.extend(
                    spans.iter().map(|&[low, high]| Rect { min: Vec2::new(left, low), max: Vec2::new(right, high) }),
                );
            }
            previous = spans;
        }
    }
    boxes
}

/// The stretches of an upright line that are inside the area.
fn inside(edges: &[Edge], x: f64) -> Vec<[f64; 2]> {
    let crossing = |edge @ [from, to]: &Edge| {
        let y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        ((from.x < x) != (to.x < x)).then(|| if is_sloped(edge) { (y / STEP.y).round() * STEP.y } else { from.y })
    };
    let mut heights: Vec<f64> = edges.iter().filter_map(crossing).collect();
    heights.sort_by(f64::total_cmp);
    // A sliver that rounding has closed would leave a hole in a floor.
    heights.as_chunks().0.iter().map(|&[low, high]| [if low == high { high - STEP.y } else { low }, high]).collect()
}
