//! Seeded random play. `LABRYS_SOAK_TICKS` makes it as long as wanted.

use crate::random::{for_cases, size};
use crate::support::{ConsoleHarness, play, saved};
use labrys_core::history::Script;
use labrys_core::world::{Charge, EventKind};
use labrys_core::{Name, Tick, World};
use std::collections::HashSet;

#[derive(Default)]
struct Invariants {
    /// Chargers that have hit since their charge began.
    landed: HashSet<Name>,
    hits: u64,
}

impl Invariants {
    fn check(&mut self, before: &World, after: &World) {
        let winding_up =
            |name| after.enemies.get(name).is_some_and(|enemy| matches!(enemy.charge, Charge::Windup { .. }));
        let mut refilled = false;
        for event in &after.events {
            match event.kind {
                EventKind::ChargeStart => drop(self.landed.remove(&event.entity)),
                EventKind::TouchAttackHit { .. } => {
                    assert!(self.landed.insert(event.entity), "two hits in one charge");
                    assert!(!winding_up(event.entity), "damage in a windup");
                    self.hits += 1;
                }
                EventKind::PickedUp { .. } | EventKind::Respawned => refilled = true,
                _ => {}
            }
        }
        let gauge = |world: &World| world.player.as_ref().map(|player| player.sprint.gauge);
        assert!(refilled || gauge(after) <= gauge(before), "the gauge rose by itself");
        for actor in after.actors() {
            let rect = actor.body.rect();
            assert!(actor.body.at.is_finite() && actor.alive() == (actor.health > 0));
            let mut standing = after.terrain.within(rect).filter(|&(id, _)| after.terrain.cleared_at(id).is_none());
            let wall = standing.find(|(_, block)| block.kind.is_wall() && block.area.grown(-1e-5).overlaps(rect));
            assert!(wall.is_none(), "{} at {rect:?} is inside {wall:?} at tick {}", actor.name, after.tick);
        }
    }

    /// An edit may start a charge, or bring back an earlier one.
    fn follow_edit(&mut self, world: &World) {
        self.landed.retain(|&name| {
            world.enemies.get(name).is_some_and(|enemy| matches!(enemy.charge, Charge::Rush { landed: true, .. }))
        });
    }
}

/// The first of these ticks at which a rewound world is not the one that was seen live.
fn first_divergence(console: &mut ConsoleHarness, live: &[(Tick, String)]) -> Option<Tick> {
    live.iter().find(|(tick, hash)| console.ask(&format!("goto 0\ngoto {tick}\nhash")) != *hash).map(|&(tick, _)| tick)
}

#[test]
fn random_play_keeps_the_invariants_and_replays_exactly() {
    const TICKS: u64 = 2_500;
    let hits = std::cell::Cell::new(0);
    for_cases(size("LABRYS_SOAK_TICKS", 60_000) / TICKS, 14_000, |mut random| {
        let (mut invariants, mut live) = (Invariants::default(), Vec::new());
        let mut console = play(&random.start());
        for _ in 0..TICKS {
            if random.below(12) == 0 {
                console.run(&format!("hold {}", random.buttons()));
            }
            if random.below(70) == 0 {
                console.attempt(&random.edit(console.0.world())).ok();
                invariants.follow_edit(console.0.world());
            }
            let before = console.0.world().clone();
            live.extend((random.below(400) == 0).then(|| (before.tick, console.hash())));
            console.run("step");
            invariants.check(&before, console.0.world());
        }
        assert_eq!(play(&saved(&mut console)).hash(), console.hash());
        assert_eq!(first_divergence(&mut console, &live), None);
        hits.update(|hits| hits + invariants.hits);
    });
    assert!(hits.get() > 0, "no rush ever landed, so its invariants were not tried");
}

#[test]
fn the_replay_check_catches_a_change_that_history_was_not_told_of() {
    let mut console = play("arena 40\nspawn minotaur 9 0 as m");
    let mut world = World::clone(console.0.world());
    let mut live = Vec::new();
    for tick in 1..=40 {
        world.step(Default::default());
        if tick == 25 {
            world.camera.at.x = world.camera.at.x.next_up();
        }
        live.push((tick, world.hash()));
    }
    assert_eq!(first_divergence(&mut console, &live), Some(25));
}

/// Plays a script's input and edits from tick 0, with no seek, keyframe or branch.
fn straight_run(script: &Script, until: Tick) -> World {
    let mut world = World::new(script.level.clone(), script.config.clone(), script.seed).unwrap();
    loop {
        script.edits(world.tick..=world.tick).for_each(|edit| drop(world.apply(edit)));
        if world.tick == until {
            return world;
        }
        world.step(script.buttons_after(world.tick));
    }
}

/// The world at the cursor, the branches, and the input of the current one.
fn state(console: &mut ConsoleHarness) -> (String, Vec<serde_json::Value>, Vec<labrys_core::Buttons>) {
    let script = console.0.history().script().clone();
    (console.hash(), console.run("branches"), script.input(0..script.end + 100))
}

#[test]
fn any_order_of_seeks_edits_undos_switches_saves_and_opens_gives_the_world_of_a_straight_run() {
    for_cases(size("LABRYS_SOAK_TICKS", 60_000) / 5_000, 1_400, |mut random| {
        let mut console = play(&random.start());
        for _ in 0..80 {
            let tick = 1 + random.below(console.0.history().script().end as usize + 20);
            let button = random.pick(["left", "right", "jump", "attack"]);
            let command = match random.below(20) {
                12 | 13 => format!("press {button} {tick} {}", tick + random.below(40)),
                14 => format!("release {button} {tick} {}", tick + random.below(40)),
                15 => random.pick([format!("shift {button} {tick} -3"), "trim".into(), "rename b1 x".into()]),
                16 | 17 => "undo".into(),
                18 => "redo".into(),
                0..3 => format!("goto {}", random.below(console.0.history().script().end as usize + 200)),
                3 => format!("back {}", random.below(4)),
                4 => format!("hold {}", random.buttons()),
                5 => format!("tap jump {}", 1 + random.below(30)),
                6 => format!("branch {}", random.pick(console.0.history().branches()).name),
                7 => random
                    .pick(["find jumped", "rfind damaged", "diff", "drop b1", "sweep player.x 3,9 player.y"])
                    .into(),
                8 => saved(&mut console),
                // A bare world cannot use the thread. The test above covers it.
                _ => random.edit(console.0.world()).replace("thread", "step"),
            };
            let before = state(&mut console);
            let outcome = console.attempt(&command);
            assert!(
                outcome.as_ref().err().is_none_or(|failure| failure.exit_code() == 2 && !command.contains('\n')),
                "{outcome:?}"
            );

            let opposite = [("undo", "redo"), ("redo", "undo")].into_iter().find(|(done, _)| *done == command);
            let is_input = ["press", "release", "shift", "trim"].iter().any(|verb| command.starts_with(verb));
            if outcome.is_ok() && state(&mut console) != before && (is_input || opposite.is_some()) {
                let mut copy = ConsoleHarness(console.0.clone());
                copy.run(opposite.map_or("undo", |(_, opposite)| opposite));
                assert_eq!(state(&mut copy), before, "taking back {command}");
            }

            let mut seen = World::clone(console.0.world());
            let logged: Vec<_> = console.0.history().log().during(seen.tick..=seen.tick).copied().collect();
            assert_eq!(logged, seen.events);
            seen.events.retain(|event| !matches!(event.kind, EventKind::EditSkipped { .. }));
            assert_eq!(
                seen.hash(),
                straight_run(console.0.history().script(), seen.tick).hash(),
                "after {command:.60}"
            );
        }
    });
}
