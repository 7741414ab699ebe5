//! The terrain of the built-in levels, with nobody else about.

use crate::support::{hero, world_of};
use labrys_core::level::{BlockKind, Level, built_in_levels};
use labrys_core::{Button, Buttons, Rect, Vec2, World};

fn standing_on(feet: Vec2, world: &World) -> World {
    let mut world = world.clone();
    world.player.as_mut().unwrap().actor.body.at = feet;
    world.step(Buttons::NONE);
    world
}

/// Whether a whole tile has floor under it and room for the hero above.
fn walkable(world: &World, feet: Vec2) -> bool {
    let any = |area: Rect, test: fn(BlockKind) -> bool| {
        world.terrain.within(area).any(|(_, block)| test(block.kind) && block.area.overlaps(area))
    };
    let body = Rect::standing(feet, Vec2::new(1.0, hero(world).actor.body.size.y));
    let mut under = world.terrain.within(Rect::around(feet, Vec2::splat(0.1))).map(|(_, block)| block);
    under.any(|it| it.kind.is_floor() && it.area.max.y == feet.y && (it.area.min.x..=it.area.max.x).contains(&feet.x))
        && !any(body, BlockKind::is_wall)
}

#[test]
fn no_floor_has_a_seam_that_snags() {
    for name in built_in_levels() {
        let mut level =
            Level { placements: Vec::new(), doors: Vec::new(), devices: Vec::new(), ..Level::load(name).unwrap() };
        level.blocks.retain(|block| block.kind.is_floor() && block.kind != BlockKind::Crumbling);
        let world = world_of(level).unwrap();
        let size = world.level.bounds.max.as_ivec2();
        let spots = (0..size.x)
            .flat_map(|column| (1..size.y).map(move |height| Vec2::new(f64::from(column) + 0.5, height.into())));
        let mut crossings = 0;
        for spot in spots.filter(|&spot| walkable(&world, spot)) {
            for (button, way) in [(Button::Left, -1.0), (Button::Right, 1.0)] {
                let (mut walker, goal) = (standing_on(spot, &world), spot + Vec2::X * way);
                while walkable(&world, goal) && (goal.x - hero(&walker).actor.body.at.x) * way > 0.0 {
                    let speed = hero(&walker).actor.body.vx() * way;
                    walker.step(button.into());
                    let body = &hero(&walker).actor.body;
                    let smooth = body.grounded && body.at.y == goal.y && body.vx() * way >= speed.max(0.1);
                    assert!(smooth || body.at.distance(goal) < 0.1, "{name}: a snag at {}", body.at);
                    crossings += 1;
                }
            }
        }
        assert!(crossings > size.x, "{name} has hardly any floor");
    }
}
