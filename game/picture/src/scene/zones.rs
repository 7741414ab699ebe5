//! What the player walks into: hazards, slow and hastening ground, checkpoints, the exit, pickups and signs.

use super::blocks::VisibleBlock;
use super::moment::{Random, ease_out, fade_out};
use crate::palette::{CREAM, GLAZE, GOLD};
use crate::{Area, Canvas, Colour, Moment, Motif, Style};
use glam::Vec2;
use labrys_core::config::PickupKind;
use labrys_core::level::Sign;
use std::f32::consts::PI;

pub const MUD: Colour = Colour::hex(0xA9A565);
/// The widest that a sign is set, in units.
const SIGN_WIDTH: f32 = 9.0;

pub fn icon(kind: PickupKind) -> Motif {
    match kind {
        PickupKind::SprintRefill => Motif::Sandal,
        PickupKind::Healing => Motif::Cup,
        PickupKind::Key => Motif::Key,
        PickupKind::Horns => Motif::Horns,
        PickupKind::StormAxe => Motif::StormAxe,
    }
}

/// Points about `spacing` apart along the visible part of an area's bottom, each with a seed of its own.
pub fn along(canvas: &Canvas, area: Area, spacing: f32) -> impl Iterator<Item = (Vec2, u64)> + use<> {
    let count = (area.size().x / spacing).round().max(1.0);
    let step = area.size().x / count;
    let [first, end] = [canvas.view().min.x - 1.5, canvas.view().max.x + 1.5]
        .map(|x| ((x - area.min.x) / step).clamp(0.0, count) as u32);
    let point = move |place: u32| area.min + Vec2::X * (place as f32 + 0.5) * step;
    (first..end).map(point).map(|point| (point, point.x.to_bits().into()))
}

/// A flame that flickers at a phase set by `seed`.
pub fn flame(canvas: &mut Canvas, now: f32, base: Vec2, size: f32, seed: u64) {
    let phase = now / 7.0 + Random::new([seed]).spread(20.0);
    let side = if (phase / PI).rem_euclid(2.0) < 1.0 { 1.0 } else { -1.0 };
    let stamp = Motif::Flame.at(base).sized(size).stretched(side, 0.85 + 0.25 * phase.sin().abs());
    canvas.stamp(stamp.turned(0.08 * (phase * 0.7).sin()));
}

/// Spears in a fire that is as tall as the hazard.
pub fn hazard(canvas: &mut Canvas, moment: &Moment, area: Area) {
    const TIER: f32 = 0.6;
    let tiers = ((area.size().y - 0.4) / TIER).round().max(1.0);
    let tier_at = |y: f32| ((y - area.min.y) / TIER).clamp(0.0, tiers) as u32;
    for tier in (tier_at(canvas.view().min.y - 2.0)..tier_at(canvas.view().max.y + 1.0)).rev() {
        for (base, seed) in along(canvas, area, 0.5) {
            let (mut rng, base) = (Random::new([seed, tier.into()]), base + Vec2::Y * TIER * tier as f32);
            let base = base + Vec2::X * rng.spread(0.08);
            flame(canvas, moment.now, base, rng.range(0.8, 1.15), seed + u64::from(tier));
        }
    }
    for (base, seed) in along(canvas, area, 0.5) {
        for (rise, mut rng) in moment.particle_loop(1, 70.0, seed) {
            let ember = base + Vec2::new(rng.spread(0.4) * rise, TIER * tiers + rise * rng.range(0.3, 1.2));
            canvas.stamp(Motif::Star.at(ember).sized(0.4 * (1.0 - rise)).tinted(GOLD));
        }
    }
    let spears = area.band(area.min.y, area.min.y + 1.0);
    canvas.tile(Motif::Spikes, spears.point(0.0, 1.0), spears, Colour::WHITE);
}

/// A slow zone: a bog with reeds and slow bubbles.
pub fn mire(canvas: &mut Canvas, moment: &Moment, area: Area) {
    for (base, seed) in along(canvas, area, 1.1) {
        let mut rng = Random::new([seed]);
        let reeds = Motif::Reeds.at(base + Vec2::X * rng.spread(0.25)).sized(rng.range(0.7, 1.15));
        canvas.stamp(reeds.stretched(rng.spread(1.0).signum(), 1.0).turned(0.07 * (moment.now / 40.0 + base.x).sin()));
        for (swell, mut rng) in moment.particle_loop(1, 110.0, seed) {
            canvas.arc(base + Vec2::new(rng.spread(0.4), 0.27 + 0.1 * swell), 0.15 * swell, 1.0, 0.04, MUD);
        }
    }
    canvas.tile(Motif::Mire, area.min + Vec2::Y, area.band(area.min.y, area.min.y + 0.4), Colour::WHITE);
}

/// A haste zone: wings, and chevrons that race along the ground.
pub fn wind(canvas: &mut Canvas, moment: &Moment, area: Area) {
    for (base, _) in along(canvas, area, 0.5) {
        let pulse = (moment.now / 5.0 - base.x * 1.6).sin() * 0.5 + 0.5;
        canvas.stamp(Motif::Chevron.at(base + Vec2::Y * 0.22).sized(1.25).tinted(GLAZE));
        canvas.stamp(Motif::Chevron.at(base + Vec2::Y * 0.22).sized(0.9).tinted(GOLD.mixed(CREAM, pulse)));
    }
    for (base, seed) in along(canvas, area, 1.5) {
        for (blown, mut rng) in moment.particle_loop(1, 40.0, seed) {
            let at = base + Vec2::new(blown * 1.6 - 0.8, rng.range(0.7, 1.5));
            canvas.stamp(Motif::Gust.at(at).tinted(canvas.palette.dust.faded((blown * PI).sin())));
        }
    }
    for (end, side) in [(0.0, 1.0), (1.0, -1.0)] {
        let wing = Motif::Wing.at(area.point(end, 0.0) + Vec2::Y * 0.08).stretched(side, 1.0);
        canvas.stamp(wing.turned(side * (0.15 * (moment.now / 6.0).sin() - 0.3)));
    }
}

/// A tripod, which burns while it is the place to respawn.
pub fn checkpoint(canvas: &mut Canvas, moment: &Moment, block: VisibleBlock) {
    let (base, current) = (block.area.point(0.5, 0.0), moment.world.progress.checkpoint);
    let bowl = base + Vec2::Y * 1.35;
    if current.block == Some(block.id) {
        let kindled = ease_out(moment.since(current.tick) / 20.0);
        canvas.stamp(Motif::Glow.at(bowl + Vec2::Y * 0.4).sized(2.4 * kindled).tinted(GOLD.faded(0.6)));
        flame(canvas, moment.now, bowl, 1.25 * kindled, 0);
    } else {
        for (rise, mut rng) in moment.particle_loop(2, 130.0, block.id.0.into()) {
            let smoke = Motif::Puff.at(bowl + Vec2::new(rng.spread(0.3) * rise, rise)).sized(0.25 + 0.4 * rise);
            canvas.stamp(smoke.tinted(canvas.palette.dust.faded(0.5 * (1.0 - rise))));
        }
    }
    canvas.stamp(Motif::Tripod.at(base));
}

/// The exit: a shrine with daylight in its door.
pub fn exit(canvas: &mut Canvas, moment: &Moment, area: Area) {
    let base = area.point(0.5, 0.0);
    canvas.stamp(Motif::Portal.at(base));
    for (rise, mut rng) in moment.particle_loop(5, 90.0, 0) {
        let mote = base + Vec2::new(rng.spread(0.7), 0.4 + rise * 2.4);
        canvas.stamp(Motif::Star.at(mote).sized(0.7 * (rise * PI).sin()));
    }
}

pub fn pickups(canvas: &mut Canvas, moment: &Moment) {
    let near = canvas.view().grown(2.0);
    for pickup in moment.world.pickups.iter().filter(|pickup| near.contains(pickup.at.as_vec2())) {
        let taken = pickup.taken.map_or(0.0, |tick| (moment.since(tick) / 24.0).min(1.0));
        let bob = 0.08 * (moment.now / 18.0 + pickup.at.x as f32).sin();
        let (centre, size) = (pickup.at.as_vec2() + Vec2::Y * (0.85 + bob + 1.3 * ease_out(taken)), fade_out(taken));
        canvas.stamp(Motif::Halo.at(centre).sized(size * 1.05).turned(moment.now / 90.0).tinted(canvas.palette.dust));
        canvas.stamp(Motif::Medallion.at(centre).sized(size * 0.92));
        canvas.stamp(icon(pickup.kind).at(centre).sized(size * 0.92));
    }
}

/// Slides a box sideways out of the walls that it reaches into.
fn clear_of_walls(moment: &Moment, area: Area) -> Area {
    let walls = moment.world.terrain.within(area.into()).filter(|(_, block)| block.kind.is_wall());
    let overlaps = walls.filter_map(|(_, block)| area.intersect(block.area.into()));
    let away = |wall: Area| {
        if wall.min.x > area.centre().x {
            wall.min.x - area.max.x
        } else if wall.max.x < area.centre().x {
            wall.max.x - area.min.x
        } else {
            0.0
        }
    };
    let (left, right) =
        overlaps.map(away).fold((0.0_f32, 0.0_f32), |(left, right), push| (left.min(push), right.max(push)));
    let shift = Vec2::X * (left + right) * 1.05;
    Area::between(area.min + shift, area.max + shift)
}

/// The level's signs, each between two rosettes.
pub fn signs(canvas: &mut Canvas, moment: &Moment) {
    let (near, palette) = (canvas.view().grown(SIGN_WIDTH), canvas.palette);
    let shown = |sign: &&Sign| near.contains(sign.at.as_vec2()) && !moment.is_in_secret(sign.at.as_vec2());
    for sign in moment.world.level.signs.iter().filter(shown).filter(|sign| !super::speech::is_spoken(sign)) {
        let paragraph =
            canvas.wrap(&sign.text, moment.scene.keys, Style::STRONG.coloured(palette.ink).within(SIGN_WIDTH));
        let size = paragraph.size();
        let plaque = clear_of_walls(moment, Area::around(sign.at.as_vec2(), size.x + 1.5, size.y + 0.3));
        let centre = plaque.centre();
        canvas.rounded_box(plaque, palette.ground.mixed(palette.dust, 0.1).faded(0.88));
        canvas.write_paragraph(&paragraph, centre);
        for side in [-1.0, 1.0] {
            let rosette = Motif::Rosette.at(centre + Vec2::X * side * (size.x / 2.0 + 0.4));
            canvas.stamp(rosette.sized(0.75).tinted(palette.danger));
        }
    }
}
