//! The terrain of the built-in levels, with nobody else about.

use crate::moves::hero;
use crate::reach::{self, Pace, Reach};
use crate::support::{blocks, world_of};
use labrys_core::level::{BlockId, BlockKind, Level, built_in_levels};
use labrys_core::{Button, Rect, Vec2, World};
use rayon::prelude::*;

/// Whether a whole tile has floor under it and room for the hero above.
fn walkable(world: &World, feet: Vec2) -> bool {
    let any = |area: Rect, test: fn(BlockKind) -> bool| {
        world.terrain.within(area).any(|(_, block)| test(block.kind) && block.area.overlaps(area))
    };
    let body = Rect::standing(feet, Vec2::new(1.0, hero(world).actor.body.size.y));
    any(Rect::around(feet, Vec2::splat(0.1)), BlockKind::is_floor) && !any(body, BlockKind::is_wall)
}

#[test]
fn no_floor_has_a_seam_that_snags() {
    for name in built_in_levels() {
        let mut level =
            Level { placements: Vec::new(), doors: Vec::new(), devices: Vec::new(), ..Level::load(name).unwrap() };
        level.blocks.retain(|block| block.kind.is_floor() && block.kind != BlockKind::Crumbling);
        let world = world_of(level).unwrap();
        let size = world.level.bounds.max.as_ivec2();
        let spots = (0..size.x).flat_map(|column| (1..size.y).map(move |height| (column, height)));
        let mut crossings = 0;
        for spot in spots.filter(|&spot| walkable(&world, reach::feet(spot))) {
            for (button, way) in [(Button::Left, -1.0), (Button::Right, 1.0)] {
                let (mut walker, goal) = (reach::standing_on(spot, &world), reach::feet(spot) + Vec2::X * way);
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

/// Places that can be got to, by sprinting too, from which no walk leads to one of `goals`.
fn traps(world: &World, shut: Option<BlockId>, goals: &[Rect]) -> Vec<reach::Spot> {
    let reach = Reach::new(world, Pace::Sprint, |block| Some(block) == shut).unwrap();
    let maps: Vec<_> = goals.iter().map(|&goal| reach.ticks_to(goal, Pace::Walk)).collect();
    reach.spots.iter().copied().filter(|spot| maps.iter().any(|map| !map.contains_key(spot))).collect()
}

#[test]
fn an_empty_gauge_strands_the_hero_nowhere() {
    built_in_levels().par_bridge().for_each(|name| {
        let world = world_of(Level::load(name).unwrap()).unwrap();
        let exits: Vec<_> = blocks(&world.level, BlockKind::Exit).map(|block| block.area).collect();
        assert_eq!(traps(&world, None, &exits), [], "{name}: no way to the exit");
        for (door, openers) in world.terrain.doors() {
            let posts = world.level.placements.iter().filter(|placement| openers.contains(&placement.name));
            let goals: Vec<_> = posts.map(|placement| Rect::standing(placement.at, Vec2::ONE)).collect();
            assert_eq!(traps(&world, Some(*door), &goals), [], "{name}: no way back to {openers:?}");
        }
    });
}

#[test]
fn a_pit_with_no_way_out_is_noticed() {
    let mut level = Level::arena(30.0);
    let ledge = Rect::new(0.0, 0.0, 10.0, 4.0);
    level.blocks.push(labrys_core::level::Block { kind: BlockKind::Solid, area: ledge });
    level.start.y = 4.0;
    let stranded = traps(&world_of(level).unwrap(), None, &[ledge.grown(0.1).moved(Vec2::new(-1.0, 4.0))]);
    assert_eq!(stranded, (10..30).map(|column| (column, 0)).collect::<Vec<_>>());
}
