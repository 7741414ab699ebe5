//! The scene that every engine moves: floors 64 wide and 6 apart, with four pillars and 20 actors each.

use labrys_core::{Rect, Vec2};

pub const ACTOR: Vec2 = Vec2::new(1.0, 2.0);
pub const SPEED: f64 = 3.0;
const EACH_FLOOR: usize = 20;

pub fn blocks(actors: usize) -> impl Iterator<Item = Rect> {
    (0..actors.div_ceil(EACH_FLOOR)).flat_map(|floor| {
        let y = 6.0 * floor as f64;
        [0.0, 21.0, 42.0, 63.0].map(|x| Rect::new(x, y, 1.0, 3.0)).into_iter().chain([Rect::new(
            0.0,
            y - 1.0,
            64.0,
            1.0,
        )])
    })
}

pub fn feet(actors: usize) -> impl Iterator<Item = Vec2> {
    (0..actors).map(|index| {
        let (floor, place) = (index / EACH_FLOOR, index % EACH_FLOOR);
        Vec2::new(3.0 + 21.0 * (place % 3) as f64 + 2.5 * (place / 3) as f64, 6.0 * floor as f64)
    })
}

/// The tower in Labrys. Every enemy, however far from the player, charges, wanders and would strike, and rushes hit them.
pub fn script(actors: usize) -> String {
    let kind = serde_json::json!({
        "health": 1_000_000, "baseAttack": 1, "speed": SPEED, "width": ACTOR.x, "height": ACTOR.y,
        "targets": "everyone",
        "charge": {
            "speedMultiplier": 2, "duration": 2.5, "windupDuration": 0.5, "cooldown": 3,
            "damageMultiplier": 1.5, "aggroRadius": 100_000, "knockback": 3, "overshoot": 8,
        },
        "melee": { "range": 1, "cooldown": 2 },
        "wander": { "radius": 8, "speedMultiplier": 1, "pause": 0.1 },
    });
    let solids = blocks(actors)
        .map(|block| format!("solid {} {} {} {}\n", block.min.x, block.min.y, block.size().x, block.size().y));
    let spawns = feet(actors).map(|at| format!("spawn walker {} {}\n", at.x, at.y));
    let start = format!("arena 64\nset config.walker {kind}\nset player.x 32\nset player.health 1000000000\n");
    [start].into_iter().chain(solids).chain(spawns).collect()
}
