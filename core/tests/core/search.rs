//! `solve`, `escape`, `shrink` and `repair`.

use crate::support::{ConsoleHarness, Folder, play, saved};
use labrys_core::console::{self, Failure};
use labrys_core::{Button, Buttons, TICK_RATE, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

/// The current branch, saved and played again in a fresh history.
fn replayed(console: &mut ConsoleHarness) -> ConsoleHarness {
    play(&saved(console))
}

fn fight(enemies: &str) -> ConsoleHarness {
    let spawn = |(index, kind): (usize, &str)| format!("spawn {kind} {} 0 as {}\n", 12 + 8 * index, ["a", "b"][index]);
    play(&format!(
        "arena 40\nbudget 1000000\n{}",
        enemies.split_whitespace().enumerate().map(spawn).collect::<String>()
    ))
}

#[test]
fn solve_meets_goals_of_many_kinds() {
    for (enemies, goal, clauses) in [
        ("minotaur", "!a.alive", "avoiding player.health < 100"),
        ("centaur", "!a.alive && player.health == 100", ""),
        ("bull", "a.stunned", "without attack"),
        ("", "player.sprint.gauge == 37 && !player.grounded", ""),
        ("minotaur zeus", "player.frozen && a.charge.phase == \"rush\"", ""),
        ("skeleton minotaur", "!a.alive", "without attack"),
        ("zeus", "player.x > 35", "avoiding player.frozen without sprint dash within 500"),
        ("skeleton", "event(\"bounced\")", ""),
        ("cyclops", "!player.alive", ""),
        ("", "player.x > 30 && player.sprint.gauge == 0 && player.vx < 0", ""),
        ("minotaur zeus", "a.frozen", ""),
        ("harpy skeleton", "size(enemies) == 0", ""),
    ] {
        let mut console = fight(enemies);
        let tick = console.ask(&format!("solve {goal} {clauses}"))["tick"].clone();
        assert!(tick.is_u64(), "{goal}");
        assert_eq!(replayed(&mut console).ask(&format!("goto 0\nfind {goal}")), tick, "{goal}");
    }
}

#[test]
fn solve_finds_nothing_where_there_is_nothing_and_changes_nothing() {
    for goal in
        ["player.y > 20", "player.x > 30 within 60", "player.sprint.gauge < 90 without sprint", "player.health > 100"]
    {
        let mut console = fight("skeleton");
        let before = console.run("branches\nhash");
        assert_eq!(console.ask(&format!("budget 30000\nsolve {goal}")), Value::Null, "{goal}");
        assert_eq!(console.run("branches\nhash"), before);
    }
}

#[test]
fn only_sprint_crosses_a_gap_of_eight() {
    let mut console = play("arena 60\nset player.y 8\nsolid 0 0 10 8\nsolid 18 0 10 8\nbudget 300000");
    let across = "solve player.x > 18 && player.y == 8 && player.grounded";
    assert_eq!(console.ask(&format!("{across} without sprint")), Value::Null);
    assert!(console.ask(across)["tick"].is_u64());
}

#[test]
fn a_bad_question_is_refused() {
    let mut console = fight("skeleton");
    console.refuses("solve player.helth == 0", &["health"]);
    console.refuses("solve player.x > 9 without jmup", &["jump"]);
    console.refuses("escape", &["nothing has hit"]);
    console.refuses("shrink player.y > 20", &["never turns true"]);
}

#[test]
fn the_answer_is_the_same_on_any_number_of_cores() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            fight("centaur skeleton").run("step 300\nescape\nhash\nsolve !a.alive\nhash\nshrink a.health < 30\nhash")
        })
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn shrink_drops_all_that_does_not_matter() {
    let mut console = fight("minotaur");
    console.run("spawn harpy 38 9 as far\nstep 5\nhold jump\nstep 30\nhold\nstep 200");
    assert_eq!(console.ask("shrink a.charge.phase == \"rush\""), json!({ "tick": 151 }));
    let script = console.0.history().script();
    assert_eq!(
        script.entries(0..=151).map(|(_, entry)| entry.to_string()).collect::<Vec<_>>(),
        ["spawn minotaur 12 0 as a"]
    );
    assert!((0..151).all(|tick| script.buttons_after(tick) == Buttons::NONE));
}

fn is_hit(world: &World) -> bool {
    world.player.as_ref().unwrap().actor.last_hit.is_some_and(|hit| hit.tick == world.tick)
}

fn buttons(bits: u8) -> Buttons {
    Button::iter().filter(|&button| bits >> button as u8 & 1 == 1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_answer_holds_in_a_fresh_history(
        enemies in prop::sample::select(&["minotaur", "centaur", "zeus", "bull skeleton", "cyclops harpy", "medusa"][..]),
        holds in prop::collection::vec((any::<u8>(), 5..40_u32), 1..5),
        x in 5..38_u32,
    ) {
        let mut console = fight(enemies);
        console.run("set player.x 7");
        holds.iter().for_each(|&(bits, ticks)| drop(console.run(&format!("hold {}\nstep {ticks}", buttons(bits)))));
        prop_assume!(console.attempt("hold\nuntil player.health < 100 || player.frozen").is_ok());
        let mut hurt = ConsoleHarness(console.0.clone());

        let escape = console.ask("escape");
        let [hit, latest] = ["hit", "latest"].map(|key| escape[key].as_u64().unwrap() as u32);
        let mut fresh = replayed(&mut console);
        for tick in latest + 1..=hit + TICK_RATE {
            fresh.run(&format!("goto {tick}"));
            prop_assert!(!is_hit(fresh.0.world()), "hit at {tick} after {escape}");
        }
        for (from, bits) in (latest + 1..hit).flat_map(|from| (0..=u8::MAX).map(move |bits| (from, bits))) {
            hurt.run(&format!("goto {from}"));
            let mut world = World::clone(hurt.0.world());
            let is_hit_anyway = (from..hit + TICK_RATE).any(|_| {
                world.step(buttons(bits));
                is_hit(&world)
            });
            prop_assert!(is_hit_anyway, "{} from {from} beats {escape}", buttons(bits));
        }

        let goal = format!("abs(player.x - {x}) < 1 && !player.grounded");
        console.run(&format!("solve {goal}"));
        replayed(&mut console).run(&format!("expect {goal}"));
        let solved = console.0.world().tick;
        console.run(&format!("shrink {goal}"));
        prop_assert!(console.0.world().tick <= solved);
        replayed(&mut console).run(&format!("expect {goal}"));
    }
}

#[test]
fn a_script_is_repaired_with_its_comments_and_its_expects() {
    let script = "# Over the wall.\narena 40\nsolid 20 0 1 2\nhold right\nstep 155\nhold right jump\nstep 60\nexpect player.x > 22 && player.grounded\n";
    let folder = Folder::with(&[("a.lab", script), ("player.json", r#"{ "speed": 5 }"#)]);
    let path = folder.path("a.lab");
    assert_eq!(console::test(&path, &Default::default()), Ok(()));
    assert!(matches!(console::test(&path, &folder.configs()), Err(Failure::Failed(_))));
    assert!(console::repair_file(&path, &folder.configs()).unwrap().is_some());
    assert_eq!(console::test(&path, &folder.configs()), Ok(()));
    let kept = |text: &str| {
        text.lines()
            .filter(|it| !it.starts_with("hold") && !it.starts_with("step"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(kept(&folder.read("a.lab")), kept(script));
}

#[test]
fn repair_works_on_the_run_in_hand() {
    let mut console = play("arena 40\nsolid 20 0 1 2\nsolve player.x > 30 && player.grounded\nexpect player.x > 30");
    assert!(console.ask("goto 0\nset config.player.speed 5\nrepair")["changed"].as_u64().unwrap() > 0);
    assert!(saved(&mut console).contains("expect player.x > 30"));
    replayed(&mut console).run("expect player.x > 30 && config.player.speed == 5");
}
