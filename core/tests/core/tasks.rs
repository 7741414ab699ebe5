//! Which task runs, chasing, wandering, flying and `why`.

use crate::attacks::foe;
use crate::support::play;
use serde_json::json;

const EVERYTHING: &str = r#""melee": {"range": 2.5, "cooldown": 1}, "ranged": {"range": 6, "cooldown": 1}, "chase": {"sight": 12}, "wander": {},
    "charge": {"speedMultiplier": 2, "duration": 4, "windupDuration": 2, "cooldown": 3, "damageMultiplier": 1.5, "aggroRadius": 10}"#;

#[test]
fn the_highest_priority_that_wants_to_run_does() {
    let mut console = foe(&EVERYTHING.replace('\n', " "), 21.0);
    console.run("step\nexpect f.task == \"charge\"\nendcharge f");
    for (x, task) in [(21, "melee"), (25, "ranged"), (29, "chase"), (70, "wander")] {
        assert_eq!(console.ask(&format!("set player.x {x}\nstep\nprint f.task")), task);
    }
    console.run("set player.x 21\nset player.health 0\nstep\nexpect f.task == \"wander\"");
}

#[test]
fn why_gives_each_priority_with_its_reason_and_numbers() {
    let mut console = foe(&EVERYTHING.replace('\n', " "), 24.2);
    let why = console.ask("step\nendcharge f\nstep 107\nset player.x 24.2\nwhy f");
    assert_eq!(
        why["tasks"][0],
        json!({"task": "charge", "priority": -1, "reason": "cooling down, 73 ticks left", "ticksLeft": 73})
    );
    assert_eq!(why["tasks"][1]["reason"], "4.2 away, range 2.5");
    let priorities: Vec<_> = why["tasks"].as_array().unwrap().iter().map(|task| &task["priority"]).collect();
    assert_eq!(priorities, [-1, -1, 12, 10, 1]);
    let speed = console.ask("set config.player.speed 5\nhold sprint\neffect player 9 0.5\nstep\nwhy player");
    assert_eq!(speed["speed"]["text"], "5 x 2 (sprint) x 0.5 (edit) = 5");
}

#[test]
fn a_kind_with_no_blocks_stands_still() {
    play(
        "arena 40\nset config.post {\"health\": 1, \"baseAttack\": 0}\nspawn post 3 0 as p\nstep 99\nexpect p.x == 3 && p.task == null",
    );
}

#[test]
fn a_chase_needs_sight_to_start_and_goes_on_until_the_target_gets_away() {
    foe(r#""chase": {"sight": 8, "giveUp": 12}"#, 14.0).run(
        "solid 16 0 1 5\nstep 9\nexpect f.task == null\nset player.x 26\nstep\nexpect f.task == \"chase\" && f.vx > 0
        set player.x 10\nstep\nexpect f.task == \"chase\"\nset player.x 2\nstep\nexpect f.task == null",
    );
}

#[test]
fn a_wanderer_walks_most_of_the_time_and_keeps_out_of_hazards_and_off_ledges() {
    for terrain in ["", "hazard 17 0 1 1\nhazard 23 0 1 1", "set f.y 2\nsolid 17 0 6 2"] {
        let mut console = foe(r#""wander": {}"#, 70.0);
        let y = console.ask(&format!("{terrain}\nprint f.y"));
        let check = format!("step\nexpect f.health == 30 && f.y == {y} && abs(f.x - 20) <= 4\nprint f.vx != 0");
        assert!((0..2000).filter(|_| console.ask(&check) == true).count() > 1400, "{terrain}");
    }
}

#[test]
fn pacing_keeps_a_chaser_near_its_post() {
    foe(r#""chase": {}, "pacing": {"radius": 2}"#, 12.0).run("step 300\nexpect abs(f.x - 18) < 1e-6");
}

#[test]
fn a_flyer_stays_up_loses_speed_by_its_damping_and_falls_when_frozen() {
    let coast = |damping| {
        foe(&format!("\"flightDamping\": {damping}"), 70.0)
            .ask("set f.y 5\nset f.vy 4\nstep 30\nprint f.vy")
            .as_f64()
            .unwrap()
    };
    assert!(coast(0) == 4.0 && coast(1) > coast(4) && coast(4) > 0.0);
    foe(r#""flightDamping": 2, "chase": {}"#, 14.0)
        .run("set f.y 6\nstep 30\nexpect f.y < 6 && f.y > 4 && f.x < 20\neffect f 0 0\nstep 60\nexpect f.y == 0");
}

#[test]
fn adding_an_enemy_does_not_change_what_another_chooses_but_the_seed_does() {
    let stroll = |start: &str| play(&format!("arena 80\n{start}\nspawn skeleton 60 0 as s\nstep 900")).ask("print s.x");
    assert_eq!(stroll(""), stroll("spawn skeleton 40 0"));
    assert_ne!(stroll(""), stroll("seed 2"));
}

#[test]
fn why_tells_an_actor_from_another_tick_from_a_mistyped_name() {
    let mut console = play("arena 40\nspawn zeus 30 0 as sky\nstep 5\nremove sky");
    console.refuses("why sky", &["`sky` is not in the world at tick 5"]);
    console.refuses("why plyer", &["nearest is `player`"]);
}
