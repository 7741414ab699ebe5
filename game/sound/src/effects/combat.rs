//! Weapons, and bodies that break like pots.

use crate::synth::{Clip, air, band, bronze, clay, layer, lyre, scatter, thump, tone, vocal};

/// A broad head pushing air, with a thin whistle from its edge.
pub fn axe_swing() -> Clip {
    let edge = band(0.2, &[1500.0, 3100.0, 1500.0], 7.0).swell(0.35);
    layer([(0.0, 1.0, air(0.23, &[340.0, 1150.0, 520.0, 260.0], 0.3)), (0.0, 0.25, edge)])
}

/// A grunt and a scrape, both rising in pitch and volume.
pub fn melee_windup() -> Clip {
    let scrape = band(0.3, &[1500.0, 3300.0], 6.0).ragged(90.0).swell(0.8);
    layer([(0.0, 0.8, vocal(0.3, &[92.0, 138.0], &[340.0, 560.0]).swell(0.7)), (0.0, 0.55, scrape)])
}

pub fn melee_swing() -> Clip {
    air(0.26, &[260.0, 720.0, 330.0, 170.0], 0.3)
}

fn shards(seconds: f32, count: u64) -> Clip {
    scatter(seconds, count, |random| clay(1300.0 + 3200.0 * random, 0.13 - 0.07 * random))
}

pub fn crack() -> Clip {
    layer([
        (0.0, 1.3, band(0.09, &[3400.0, 1500.0], 0.5).struck()),
        (0.0, 0.9, clay(930.0, 0.11)),
        (0.0, 0.4, thump(150.0, 0.1)),
        (0.025, 0.45, shards(0.1, 4)),
    ])
    .driven(1.4)
}

pub fn heavy_hit() -> Clip {
    layer([
        (0.0, 1.2, crack()),
        (0.0, 0.65, thump(70.0, 0.4)),
        (0.012, 0.9, clay(410.0, 0.22)),
        (0.06, 0.5, shards(0.25, 8)),
    ])
    .driven(1.3)
}

pub fn player_hurt() -> Clip {
    let cry = vocal(0.26, &[205.0, 190.0, 125.0], &[700.0, 620.0, 420.0]).swell(0.15);
    layer([(0.0, 0.8, crack()), (0.0, 0.6, thump(85.0, 0.2)), (0.025, 0.8, cry)])
}

/// The hollow pop of a pot, then its pieces landing.
pub fn shatter() -> Clip {
    layer([
        (0.0, 0.8, crack()),
        (0.0, 0.7, clay(330.0, 0.2)),
        (0.0, 0.6, band(0.3, &[4200.0, 2400.0], 0.6).ragged(120.0).struck()),
        (0.02, 1.0, shards(0.7, 28)),
    ])
}

/// Wood creaking: slips that come ever faster.
pub fn bow_draw() -> Clip {
    let slips = (0..26_u8).map(|slip| {
        let progress = f32::from(slip) / 26.0;
        (0.45 * progress.powf(0.7), 0.4 + 0.6 * progress, clay(520.0 + 430.0 * progress, 0.03))
    });
    layer(slips.chain([(0.0, 0.12, air(0.47, &[1500.0, 2600.0], 0.8))]))
}

pub fn bow_loose() -> Clip {
    layer([
        (0.0, 1.0, lyre(50).damped(0.2)),
        (0.0, 0.6, clay(760.0, 0.04)),
        (0.01, 0.4, air(0.24, &[4200.0, 1800.0], 0.15)),
    ])
}

/// The point bites and the shaft quivers.
pub fn arrow_thunk() -> Clip {
    let quiver = tone(0.34, &[215.0, 190.0]).driven(2.5).flutter(31.0, 0.9).struck();
    layer([(0.0, 1.0, clay(480.0, 0.07)), (0.0, 0.6, thump(150.0, 0.07)), (0.01, 0.7, quiver)])
}

pub fn guard_clang() -> Clip {
    layer([
        (0.0, 1.0, bronze(610.0, 1.1)),
        (0.0, 0.7, bronze(1042.0, 0.8)),
        (0.0, 1.0, band(0.04, &[4000.0], 0.6).struck()),
        (0.0, 0.5, thump(170.0, 0.07)),
    ])
}

pub fn horns_clash() -> Clip {
    layer([(0.0, 1.0, heavy_hit()), (0.0, 0.8, clay(520.0, 0.16)), (0.03, 0.6, clay(390.0, 0.2))])
}

/// The blade rings, and the ring bends upward with the hero.
pub fn bounce() -> Clip {
    layer([(0.0, 0.7, bronze(990.0, 0.2)), (0.0, 0.5, tone(0.2, &[260.0, 620.0]).struck())])
}

/// A zap played inward, which leaves the blade singing.
pub fn bolt_catch() -> Clip {
    layer([
        (0.0, 1.0, band(0.18, &[1100.0, 5200.0], 0.5).ragged(170.0).swell(0.8)),
        (0.12, 0.7, bronze(660.0, 0.8)),
        (0.12, 0.4, bronze(990.0, 0.7)),
    ])
}

pub fn bolt_throw() -> Clip {
    layer([
        (0.0, 1.2, band(0.45, &[5200.0, 1800.0], 0.5).ragged(170.0).struck()),
        (0.0, 0.5, tone(0.35, &[300.0, 1900.0]).driven(3.0).flutter(95.0, 0.8).struck()),
    ])
}
