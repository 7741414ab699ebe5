//! A map's `activeRadius`.

use crate::support::{hero, load, world_of};
use labrys_core::{Button, Buttons, World};

/// A long floor with the hero at x = 2, and an enemy called `far`.
fn world(radius: u32, kind: &str, [x, y]: [u32; 2]) -> World {
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="80" height="20" tilewidth="1" tileheight="1" infinite="0">
<properties><property name="activeRadius" value="{radius}"/></properties>
<objectgroup name="all"><object id="1" type="solid" y="19" width="80" height="1"/>
<object id="2" type="player" x="2" y="19"/><object id="3" type="{kind}" name="far" x="{x}" y="{}"/></objectgroup></map>"#,
        19 - y
    );
    world_of(load(map).unwrap()).unwrap()
}

/// Whether the enemy is ever somewhere else in these ticks.
fn moves(world: &mut World, buttons: Buttons, ticks: u32) -> bool {
    let at = |world: &World| world.actor("far".into()).unwrap().body.at;
    let start = at(world);
    (0..ticks).any(|_| {
        world.step(buttons);
        at(world) != start
    })
}

#[test]
fn a_distant_enemy_waits_until_the_hero_is_near() {
    let mut paused = world(30, "skeleton", [60, 0]);
    assert!(!moves(&mut paused, Buttons::NONE, 600));
    assert!(moves(&mut paused, Button::Right.into(), 600));
    assert!(hero(&paused).actor.body.at.x >= 30.0);
    assert!(moves(&mut world(0, "skeleton", [60, 0]), Buttons::NONE, 600));
}

#[test]
fn a_distant_enemy_still_falls_to_the_floor() {
    let mut world = world(30, "skeleton", [60, 10]);
    (0..200).for_each(|_| world.step(Buttons::NONE));
    assert_eq!(world.actor("far".into()).unwrap().body.at.y, 1.0);
}

#[test]
fn a_rush_goes_on_beyond_the_radius() {
    // A steed runs far past the hero.
    let mut world = world(10, "steed", [5, 0]);
    (0..45).for_each(|_| world.step(Button::Right.into()));
    let mut furthest: f64 = 0.0;
    for _ in 0..1500 {
        world.step(Buttons::NONE);
        furthest = furthest.max(world.actor("far".into()).unwrap().body.at.distance(hero(&world).actor.body.at));
    }
    assert!(furthest > 30.0, "{furthest}");
}

#[test]
fn a_boss_is_never_paused() {
    let mut world = world(5, "zeus", [14, 0]);
    assert!(moves(&mut world, Buttons::NONE, 120));
}
