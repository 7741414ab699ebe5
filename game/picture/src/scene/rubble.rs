//! Masonry that has been smashed, and falls stone by stone.

use super::moment::{Random, ease_out, fade_out};
use crate::{Area, Canvas, Moment, Motif};
use glam::Vec2;

/// Ticks for which the stones fall.
const FALL: f32 = 84.0;
/// In units per tick squared.
const GRAVITY: f32 = 0.007;
/// More stones than this would hide each other.
const MOST_STONES: usize = 300;

/// A block that was smashed `age` ticks ago.
pub fn draw(canvas: &mut Canvas, moment: &Moment, area: Area, age: f32) {
    let Some(visible) = area.intersect(canvas.view().grown(5.0)).filter(|_| age < FALL) else { return };
    let count = area.size().round().max(Vec2::ONE);
    let cell = area.size() / count;
    let [first, end] = [visible.min, visible.max].map(|corner| ((corner - area.min) / cell).round().as_uvec2());
    let cells = (first.y..end.y).flat_map(|row| (first.x..end.x).map(move |column| (column, row)));
    // A floor takes longer to come down than a wall, whose stones must not seem to bar the way.
    let life = if area.size().x > 2.0 * area.size().y { FALL } else { FALL / 2.5 };
    for (column, row) in cells.take(MOST_STONES).filter(|_| age < life) {
        let start = area.min + cell * Vec2::new(column as f32 + 0.5, row as f32 + 0.5);
        let mut rng = Random::new([start.x.to_bits().into(), start.y.to_bits().into()]);
        let speed = Vec2::new(rng.spread(0.03), rng.range(-0.06, 0.09) - GRAVITY * rng.range(0.7, 1.3) * age / 2.0);
        let (at, size) = (start + speed * age, fade_out(age / life) * rng.range(0.75, 1.15));
        let floor = moment.floor_below(at.with_y(area.min.y), 12.0).map_or(f32::MIN, |floor| floor.y + 0.4 * size);
        let stone = Motif::Rubble.at(at.with_y(at.y.max(floor))).stretched(cell.x * size, cell.y * size);
        canvas.stamp(stone.turned(rng.spread(0.4) + rng.spread(0.08) * age));
        if row == first.y {
            let rise = Vec2::new(rng.spread(0.8), rng.range(0.3, 1.8)) * ease_out(age / life);
            let dust = Motif::Puff.at(start + rise).sized(rng.range(0.7, 1.2) + age / life);
            let opacity = 0.8 * (1.0 - 1.5 * age / life);
            canvas.stamp(dust.stretched(rng.spread(1.0).signum(), 1.0).tinted(canvas.palette.dust.faded(opacity)));
        }
    }
}
