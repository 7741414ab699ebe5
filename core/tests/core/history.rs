use crate::support::{ConsoleHarness, play};
use serde_json::{Value, json};

/// The player walks away from a Minotaur's rush, in 240 ticks.
pub fn escape() -> ConsoleHarness {
    play(
        r#"arena 60
        set config.minotaur {"baseAttack": 5, "speed": 3.5, "melee": null, "chase": null, "wander": null}
        set player.x 30
        spawn minotaur 35 0 as m
        step 100
        hold left
        step 140"#,
    )
}

fn branch_count(console: &mut ConsoleHarness) -> usize {
    console.run("branches").len()
}

#[test]
fn seeking_replays_input_and_edits_and_the_world_includes_the_edits_of_its_tick() {
    let mut console = play("arena 40\nhold right\nstep 256\nset player.health 50\nhold left\nstep 300");
    let end = console.hash();
    console.run("goto 255\nexpect player.health == 100\nstep\nexpect player.health == 50\nback 999\nexpect tick == 0\ngoto 256\nexpect player.health == 50");
    assert_eq!(console.ask("goto 556\nhash"), end);
    assert_eq!(branch_count(&mut console), 1);
}

#[test]
fn an_edit_behind_the_end_starts_one_branch_and_keeps_the_old_line() {
    let mut console = escape();
    let old = console.hash();
    console.run("goto 10\nset player.health 9\nset m.health 9\ngoto 240\nexpect player.health == 9 && player.x < 20");
    assert_eq!(console.run("branches")[1]["forkedAt"], 10);
    assert_eq!(console.ask("rename b1 hurt\nbranch main\nhash"), old);
    console.refuses("drop main", &["switch"]);
    console.run("drop hurt");
    assert_eq!(branch_count(&mut console), 1);
}

#[test]
fn hold_takes_over_the_input_and_goes_on_without_more_branches() {
    let mut console = escape();
    console.run("goto 50\nhold right\nstep 20\nhold\nstep 20\nset player.health 80\ngoto 240\nexpect player.x > 30");
    assert_eq!(branch_count(&mut console), 2);
}

#[test]
fn tap_adds_a_button_for_its_ticks_and_outlasts_a_hold() {
    play(
        "arena 40\ntap sprint 30\nstep 10\nhold right\nstep 20\nexpect player.sprint.active\nstep\nexpect !player.sprint.active && player.vx > 0",
    );
}

#[test]
fn a_replayed_edit_that_no_longer_fits_is_skipped_with_an_event() {
    let mut console = escape();
    console.run("set m.x 50\ngoto 5\nremove m\ngoto 240\nexpect m == null");
    assert_eq!(console.ticks_of("editSkipped"), [240]);
}

#[test]
fn events_stop_at_the_cursor() {
    let mut console = escape();
    assert_eq!(console.run("goto 150\nevents")[0], json!({"tick": 1, "entity": "m", "event": "chargeStart"}));
    assert_eq!(console.events_of("m"), "1 chargeStart, 1 chargeWindupStart");
}

#[test]
fn find_and_rfind_stop_where_a_condition_turns_true_or_stay() {
    let mut console = play("arena 40\nstep 5000\ngoto 0");
    let mut turns = |command: &str| console.ask(&format!("{command} tick % 1024 < 600"));
    assert_eq!([0; 5].map(|_| turns("find")), [json!(1024), json!(2048), json!(3072), json!(4096), Value::Null]);
    assert_eq!([0; 5].map(|_| turns("rfind")), [json!(3072), json!(2048), json!(1024), json!(0), Value::Null]);
    assert_eq!(
        console.run("goto 4999\nrfind tick >= 3\nfind tick > 5000\nprint tick"),
        [json!(3), Value::Null, json!(3)]
    );
}

#[test]
fn diff_names_the_first_tick_and_field_that_play_out_differently() {
    let mut console = escape();
    assert_eq!(console.ask("diff"), Value::Null);
    assert_eq!(console.ask("goto 0\nset config.minotaur.charge.damageMultiplier 3\ndiff"), Value::Null);
    let diff = console.ask("set config.minotaur.charge.windupDuration 1.5\ndiff");
    assert_eq!(diff["tick"], 91);
    assert_eq!(diff["changes"][0], json!({"path": "m.charge.phase", "was": "windup", "now": "rush"}));
    console.run("expect tick == 0");
}

#[test]
fn diff_counts_a_use_of_the_thread_but_not_a_new_allowance() {
    let mut console = play("arena 40\nstep 20\ngoto 10");
    assert_eq!(console.ask("set config.player.thread.uses 5\ndiff"), Value::Null);
    assert_eq!(console.ask("thread 5\ndiff")["changes"], json!([{"path": "level.threads", "was": 3, "now": 4}]));
}

#[test]
fn sweep_tries_each_value_and_leaves_history_as_it_was() {
    let mut console = escape();
    let start = console.ask("goto 0\nhash");
    let rows = console.run("sweep config.minotaur.charge.windupDuration 0.5, 2.5 player.health - 0");
    assert_eq!(rows, [json!({"value": 0.5, "result": 93}), json!({"value": 2.5, "result": 100})]);
    assert_eq!(console.run("sweep config.minotaur {\"speed\": 0, \"health\": 2},{} m.x == 35")[0]["result"], true);
    console.refuses("sweep config.minotaur.charge.windupDuration 1,9 tick", &["9 is refused"]);
    assert_eq!((console.ask("hash"), branch_count(&mut console)), (start, 1));
}

#[test]
fn thinned_history_still_reaches_every_tick() {
    let crowd: String = (0..300).map(|index| format!("spawn minotaur {} 0\n", 5 + index % 30)).collect();
    let mut console = play(&format!("arena 40\n{crowd}set player.health 1000000\nstep 777"));
    let middle = console.hash();
    // With this many branches, each one's share of memory holds about one keyframe.
    console.run(&format!("step 600\n{}", "goto 1\nset player.x 3\nbranch main\n".repeat(600)));
    assert_eq!(console.ask("goto 777\nhash"), middle);
}
