use crate::support::play;
use serde_json::json;

#[test]
fn values_and_operators() {
    let mut console = play("arena 40\nspawn minotaur 9 0 as m\nspawn zeus 30 0 as Δίας\nstep");
    for (expression, value) in [
        ("1 + 2 * 3 - 4 / 8", json!(6.5)),
        ("10 - 3 - 2 == 5.0 && !(1 > 2) || false", json!(true)),
        ("-(7 % 4) + abs(-.5e1)", json!(2)),
        ("\"a # b\"  # a comment", json!("a # b")),
        ("m.charge.phase == 'windup'", json!(true)),
        ("enemies[1].kind", json!("zeus")),
        ("enemies[size(enemies)].x", json!(null)),
        ("Δίας.charge.phase", json!(null)),
        ("config.minotaur[\"charge\"].duration", json!(4)),
        ("PLAYER.Sprint.GAUGE", json!(100)),
        ("chargeStart && event(\"chargeStart\", m) && !event(chargeStart, \"Δίας\")", json!(true)),
        ("null < 1 || null >= 1 || null == 0", json!(false)),
    ] {
        assert_eq!(console.ask(&format!("print {expression}")), value, "{expression}");
    }
}

#[test]
fn an_actor_from_elsewhere_in_history_is_null_and_the_dead_stay_readable() {
    play(
        "arena 40\nstep 5\nspawn zeus 30 0 as z\nset z.health 0\nstep\nexpect z.x == 30\ngoto 0\nexpect z.x == null && !(z.x > 0)",
    );
}

#[test]
fn mistakes_are_named_with_the_nearest_word() {
    let mut console = play("arena 40\nspawn minotaur 9 0 as m");
    for (expression, part) in [
        ("m.helth", "nearest is `health`"),
        ("false && plyer.x > 1", "nearest is `player`"),
        ("config.minotaur.charge.cooldwn", "nearest is `cooldown`"),
        ("event(\"chargeStat\")", "nearest is `chargeStart`"),
        ("event(\"died\", mm)", "nearest is `m`"),
        ("m.x = 3", "`==`"),
        ("(1 + ", "ends"),
        ("1 / 0", "finite"),
        ("1e999", "finite"),
        ("m.kind > 3", "two numbers"),
        ("m.x && true", "not true or false"),
        (&"(".repeat(100_000), "deeper than the limit"),
        (&"!".repeat(100_000), "deeper than the limit"),
        (&"1+".repeat(100_000), "more than the limit"),
    ] {
        console.refuses(&format!("print {expression}"), &[part]);
    }
}

#[test]
fn a_mistyped_key_is_refused_even_where_its_path_is_null_for_now() {
    let mut console = play("arena 40\nstep\nspawn minotaur 9 0 as m\ngoto 0");
    console.refuses("break m.chrge.phase == 'rush'", &["nearest is `charge`"]);
    console.refuses("watch projectiles[0].damge", &["nearest is `damage`"]);
    console.refuses("expect config.skeleton.charge.cooldwn == null", &["nearest is `cooldown`"]);
    console.run("expect M.Charge.phase == null && config.skeleton.boss.phases[0].set.speed == null");
}

#[test]
fn a_failed_expect_or_until_shows_the_values_and_exits_with_one() {
    let failure = play("arena 40").attempt("step\nexpect player.x > 5 && tick == 1").unwrap_err();
    assert_eq!(
        failure.to_string(),
        "test.lab:2: `player.x > 5 && tick == 1` is false at tick 1: player.x = 2, tick = 1"
    );
    let failure = play("arena 40").attempt("until player.x > 5").unwrap_err();
    assert!(failure.exit_code() == 1 && failure.to_string().contains("at tick 36000"));
}
