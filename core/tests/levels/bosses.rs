//! A boss has to be played against, not just hit.

use crate::support::{blocks, hero, world_of};
use labrys_core::level::{BlockKind, CAMPAIGN, Level};
use labrys_core::world::Enemy;
use labrys_core::{Button, Buttons, TICK_RATE, World};

fn boss(world: &World) -> &Enemy {
    world.enemies.iter().find(|enemy| world.kind_of(enemy).boss.is_some()).unwrap()
}

/// Plays each boss from its last checkpoint, with full health, and checks that the boss outlives the hero.
fn loses(tactic: impl Fn(&World) -> Buttons) {
    for act in CAMPAIGN.chunks(4) {
        let mut level = Level::load(act[3]).unwrap();
        let checkpoints = blocks(&level, BlockKind::Checkpoint).map(|block| block.area.feet());
        level.start = checkpoints.max_by(|one, other| one.x.total_cmp(&other.x)).unwrap();
        let mut world = world_of(level).unwrap();
        while hero(&world).actor.alive() && world.tick < 300 * TICK_RATE {
            world.step(tactic(&world));
        }
        assert!(boss(&world).actor.alive(), "{} fell, to {} health", act[3], hero(&world).actor.health);
        assert!(!boss(&world).asleep, "{} never woke", act[3]);
        assert!(!hero(&world).actor.alive(), "{} never finished the hero", act[3]);
    }
}

fn mash(world: &World) -> Buttons {
    if world.tick.is_multiple_of(2) { Button::Attack.into() } else { Buttons::NONE }
}

#[test]
fn holding_right_and_attack_beats_no_boss() {
    loses(|_| Buttons::from(Button::Right) | Button::Attack);
}

#[test]
fn holding_right_and_mashing_attack_beats_no_boss() {
    loses(|world| mash(world) | Button::Right);
}

#[test]
fn following_a_boss_and_mashing_attack_beats_none() {
    loses(|world| {
        let behind = !boss(world).asleep && boss(world).actor.body.at.x < hero(world).actor.body.at.x;
        mash(world) | if behind { Button::Left } else { Button::Right }
    });
}
