//! What the campaign as a whole promises.

use crate::support::{blocks, world_of};
use labrys_core::config::Config;
use labrys_core::level::{Act, BlockKind, CAMPAIGN, Level, built_in_levels};
use labrys_core::{Rect, TICK_RATE};
use strum::IntoEnumIterator;

#[test]
fn each_level_has_checkpoints_and_one_secret_with_a_reward() {
    for (names, act) in CAMPAIGN.chunks(4).zip(Act::iter()) {
        for level in names.iter().map(|name| Level::load(name).unwrap()) {
            assert_eq!(level.act, act, "{}", level.name);
            // A fight with a boss has no checkpoint inside it.
            let least = if level.name == names[3] { 1 } else { 2 };
            assert!(blocks(&level, BlockKind::Checkpoint).count() >= least, "{}", level.name);
            let world = world_of(level.clone()).unwrap();
            let rewards = |area: Rect| world.pickups.iter().any(|pickup| area.contains(pickup.rect()));
            let secrets: Vec<_> = blocks(&level, BlockKind::Secret).map(|secret| rewards(secret.area)).collect();
            assert_eq!(secrets, [true], "{}", level.name);
        }
    }
}

#[test]
fn every_kind_appears_in_a_built_in_level() {
    let placed: Vec<_> = built_in_levels().flat_map(|name| Level::load(name).unwrap().placements).collect();
    for (kind, _) in Config::built_in().unwrap().kinds() {
        assert!(placed.iter().any(|placement| placement.kind == kind), "{kind}");
    }
}

#[test]
fn nobody_starts_in_a_wall_and_no_respawn_is_in_harms_way() {
    let mut unsafe_starts = Vec::new();
    for name in built_in_levels() {
        let level = Level::load(name).unwrap();
        let world = world_of(level.clone()).unwrap();
        for enemy in world.enemies.iter() {
            assert_eq!(enemy.actor.body.at, enemy.home, "{name}: {}", enemy.actor.name);
        }
        let respawns = blocks(&level, BlockKind::Checkpoint).map(|block| block.area.feet());
        for start in respawns.chain([level.start]) {
            let mut world = world_of(Level { start, ..level.clone() }).unwrap();
            (0..2 * TICK_RATE).for_each(|_| world.step(Default::default()));
            let hero = &world.player.unwrap().actor;
            if hero.last_hit.is_some() || hero.body.at != start {
                unsafe_starts.push(format!("{name} at {start}: {:?}", hero.last_hit.and_then(|hit| hit.by)));
            }
        }
    }
    assert!(unsafe_starts.is_empty(), "{unsafe_starts:#?}");
}

#[test]
fn tiled_is_told_of_every_class() {
    let types = String::from_utf8(labrys_assets::read("levels/object-types.xml").unwrap().into()).unwrap();
    for (kind, _) in Config::built_in().unwrap().kinds() {
        assert!(types.contains(&format!("<objecttype name=\"{kind}\"")), "{kind}");
    }
}
