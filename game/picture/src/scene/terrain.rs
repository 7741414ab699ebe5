//! Solid ground, with ornament along whichever of its edges face the air.

use crate::{Area, Canvas, Motif};
use glam::Vec2;

/// Gaps and steps smaller than this are ignored.
const SLACK: f32 = 0.02;
/// How deep the line round the terrain lies.
const CONTOUR: f32 = 0.08;
const LINE: f32 = 0.04;
/// How deep a floor's frieze begins and ends.
const FRIEZE: [f32; 2] = [0.2, 0.7];

/// From and to, along an edge.
type Span = [f32; 2];

/// The way that an edge faces.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Floor,
    Ceiling,
    Left,
    Right,
}

impl Side {
    /// The axis that it runs along, and the other.
    fn axes(self) -> (usize, usize) {
        if matches!(self, Self::Floor | Self::Ceiling) { (0, 1) } else { (1, 0) }
    }

    /// The sign of the way into the rock.
    fn inwards(self) -> f32 {
        if matches!(self, Self::Floor | Self::Right) { -1.0 } else { 1.0 }
    }
}

/// All the faces of rock that lie on one straight line and face one way.
#[derive(Clone, Copy)]
struct Edge<'a> {
    rock: &'a [Area],
    side: Side,
    level: f32,
}

impl Edge<'_> {
    /// Where there is rock at a depth behind the edge, in order and joined up.
    fn solid_at(self, depth: f32) -> Vec<Span> {
        let ((along, across), level) = (self.side.axes(), self.level + depth * self.side.inwards());
        let crossed = self.rock.iter().filter(|area| (area.min[across]..=area.max[across]).contains(&level));
        let mut spans: Vec<Span> = crossed.map(|area| [area.min[along], area.max[along]]).collect();
        spans.sort_by(|a, b| a[0].total_cmp(&b[0]));
        spans.dedup_by(|next, last| {
            let joined = next[0] <= last[1] + SLACK;
            last[1] = if joined { last[1].max(next[1]) } else { last[1] };
            joined
        });
        spans
    }

    /// The stretches that face the air, and for each end whether it is an outer corner.
    fn exposed(self) -> Vec<(Span, [bool; 2])> {
        let covered = self.solid_at(-SLACK);
        let mut open = Vec::new();
        for [start, end] in self.solid_at(SLACK) {
            let mut from = start;
            for &[near, far] in covered.iter().filter(|cover| cover[1] > start && cover[0] < end).chain([&[end, end]]) {
                if near > from + SLACK {
                    open.push(([from, near], [from == start, near == end]));
                }
                from = far;
            }
        }
        open
    }

    /// The parts of a span that have rock `depth` behind them, with `margin` to spare at either end.
    fn backed(self, [from, to]: Span, depth: f32, margin: f32) -> impl Iterator<Item = Span> {
        let shared = move |[near, far]: Span| [from.max(near + margin), to.min(far - margin)];
        self.solid_at(depth).into_iter().map(shared).filter(|[from, to]| to - from > 0.3)
    }

    fn strip(self, [from, to]: Span, [near, far]: Span) -> Area {
        let point = |along: f32, depth: f32| {
            let point = Vec2::new(along, self.level + depth * self.side.inwards());
            if self.side.axes().0 == 0 { point } else { Vec2::new(point.y, point.x) }
        };
        Area::between(point(from, near), point(to, far))
    }
}

/// Draws boxes of rock as one mass.
pub fn draw(canvas: &mut Canvas, rock: &[Area]) {
    for &area in rock {
        canvas.tile(Motif::Ashlar, Vec2::ZERO, area, canvas.palette.rock);
    }
    for side in [Side::Left, Side::Right, Side::Ceiling, Side::Floor] {
        let face = |area: &Area| if side.inwards() < 0.0 { area.max } else { area.min }[side.axes().1];
        let mut levels: Vec<f32> = rock.iter().map(face).collect();
        levels.sort_by(f32::total_cmp);
        levels.dedup();
        for edge in levels.into_iter().map(|level| Edge { rock, side, level }) {
            for (span, outer) in edge.exposed() {
                decorate(canvas, edge, span, outer);
            }
        }
    }
}

fn decorate(canvas: &mut Canvas, edge: Edge, [from, to]: Span, outer: [bool; 2]) {
    let (palette, line) = (canvas.palette, canvas.whole_pixels(LINE));
    // The span, drawn in by one amount at each outer corner and by another at each inner one.
    let drawn_in = |at_outer: [f32; 2], at_inner: f32| {
        let [start, end] = [0, 1].map(|end| if outer[end] { at_outer[end] } else { at_inner });
        [from + start, to - end]
    };
    let band = |canvas: &mut Canvas, motif: Motif, span: Span, depth: f32, tint| {
        let strip = edge.strip(span, [depth, depth + 0.5]);
        let anchor = if edge.side.axes().0 == 0 { Vec2::new(0.0, strip.max.y) } else { Vec2::new(strip.min.x, 0.0) };
        canvas.tile(motif, anchor, strip, tint);
    };
    canvas.fill(edge.strip(drawn_in([CONTOUR; 2], -CONTOUR - line), [CONTOUR, CONTOUR + line]), palette.trim);
    match edge.side {
        Side::Floor => {
            let (motif, ink, behind) = palette.frieze;
            for span in edge.backed(drawn_in([FRIEZE[0]; 2], 0.0), 0.9, FRIEZE[0]) {
                if let Some(colour) = behind {
                    canvas.fill(edge.strip(span, FRIEZE), colour);
                }
                band(canvas, motif, span, FRIEZE[0], ink);
                canvas.fill(edge.strip(span, [0.76, 0.76 + line]), palette.trim);
            }
            for span in edge.backed(drawn_in([0.75; 2], 0.0), 1.9, 0.75) {
                band(canvas, Motif::Buds, span, 0.86, palette.undertone);
            }
        }
        Side::Ceiling => {
            for span in edge.backed(drawn_in([0.25; 2], 0.0), 1.9, 0.25) {
                band(canvas, Motif::Tongues, span, 0.14, palette.undertone);
            }
        }
        Side::Left | Side::Right => {
            for span in edge.backed(drawn_in([0.7, 0.9], 0.0), 1.4, 0.7) {
                band(canvas, Motif::Ivy, span, 0.15, palette.undertone);
            }
        }
    }
}
