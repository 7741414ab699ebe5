use crate::support::{ConsoleHarness, play};

/// A charger with nothing else to do, at x = 20, and the player at x = 12.
fn ram(charge: &str) -> ConsoleHarness {
    play(&format!(
        r#"arena 80
        set config.ram {{"health": 50, "baseAttack": 10, "speed": 3, "width": 1, "height": 2, "charge": {{"speedMultiplier": 2, "duration": 4, "windupDuration": 0.5, "cooldown": 3, "damageMultiplier": 1.5, "aggroRadius": 10}}}}
        set config.ram.charge {{{charge}}}
        set player.x 12
        spawn ram 20 0 as r"#
    ))
}

#[test]
fn the_shipped_chargers_have_their_numbers_and_can_cover_their_radius() {
    for (kind, windup, knockback) in [("minotaur", 2.5, 5), ("centaur", 0.0, 3)] {
        let script = format!(
            "expect C.speedMultiplier == 2 && C.duration == 4 && C.windupDuration == {windup} && C.cooldown == 3
            expect C.damageMultiplier == 1.5 && C.aggroRadius == 10 && C.knockback == {knockback} && C.endOnHit
            expect C.overshoot == 0 && C.stunOnBlock == 0
            expect config.{kind}.speed * C.speedMultiplier * (C.duration - C.windupDuration) >= C.aggroRadius"
        );
        play(&script.replace("C.", &format!("config.{kind}.charge.")));
    }
}

#[test]
fn a_minotaur_that_hits_nothing_keeps_its_timetable() {
    let mut console = play(
        "arena 80\nset config.minotaur {\"chase\": null, \"wander\": null}\nset player.x 30\nspawn minotaur 38 0 as m",
    );
    console.run("step\nset player.x 22\nstep 420");
    let timetable = "1 chargeStart, 1 chargeWindupStart, 151 chargeRushStart, 241 chargeEnd, 421 chargeStart, 421 chargeWindupStart";
    assert_eq!(console.events_of("m"), timetable);
}

#[test]
fn with_no_windup_the_rush_starts_at_once() {
    let mut console = ram(r#""windupDuration": null"#);
    console.run("step\nexpect r.vx == -6 && r.x == 19.9");
    assert_eq!(console.events_of("r"), "1 chargeStart, 1 chargeRushStart");
}

#[test]
fn the_aggro_radius_is_a_circle_that_includes_its_boundary() {
    ram("").run("solid 10 7 5 1\nset player.x 14\nset player.y 8\nstep\nexpect r.task == \"charge\"");
    ram("").run("solid 10 7 5 1\nset player.x 13.99\nset player.y 8\nstep\nexpect r.task == null");
}

#[test]
fn the_damage_multiplier_holds_only_during_a_charge() {
    ram("").run(
        "expect r.charge.damageMultiplier == 1\nstep\nexpect r.charge.damageMultiplier == 1.5
        step 30\nexpect r.charge.phase == \"rush\" && r.charge.damageMultiplier == 1.5
        until chargeEnd\nexpect r.charge.damageMultiplier == 1 && r.vx == 0",
    );
}

#[test]
fn damage_rounds_down_as_decimals_would() {
    for (base, multiplier, damage) in [(100, 1.15, 115), (5, 1.5, 7), (10, 1.1, 11), (100, 4.35, 435), (3, 1.3333, 3)] {
        let mut console = ram(&format!(r#""damageMultiplier": {multiplier}"#));
        console.run(&format!("set config.ram.baseAttack {base}\nset player.health 1000\nuntil touchAttackHit"));
        assert_eq!(console.ask("print 1000 - player.health"), damage);
    }
}

#[test]
fn a_rush_that_does_not_end_on_its_hit_runs_its_time_and_lands_once() {
    let mut console = ram(r#""endOnHit": false"#);
    console.run("until chargeEnd\nexpect tick == 241 && player.health == 85");
    assert_eq!(console.ticks_of("touchAttackHit").len(), 1);
}

#[test]
fn it_stays_on_the_point_without_jitter_and_is_still_dangerous() {
    let mut console = ram("");
    let x = console.ask("step\nset player.x 60\nstep 130\nprint r.x");
    assert!((x.as_f64().unwrap() - 12.0).abs() < 1e-6);
    for _ in 0..20 {
        assert_eq!(console.ask("step\nexpect r.vx == 0 && r.stance == \"rear\"\nprint r.x"), x);
    }
    console.run("set player.x 12\nstep\nexpect player.health == 85");
}

#[test]
fn a_charger_on_foot_uses_only_the_x_of_the_point() {
    ram("").run("set player.x 70\ncharge r 25 9\nstep 120\nexpect abs(r.x - 25) < 1e-6 && r.y == 0");
}

#[test]
fn knockback_starts_at_its_speed_away_from_the_charger_and_fades() {
    ram(r#""knockback": 5"#).run(
        "until touchAttackHit\nexpect player.vx == -5\nstep 5\nexpect player.vx > -5 && player.vx < 0
        step 90\nexpect player.vx == 0 && player.x < 11.5",
    );
}

#[test]
fn walls_ledges_and_hazards_block_a_rush_but_never_a_windup() {
    let obstacles = [
        ("solid 18.5 0 1 3", "wall"),
        ("hazard 18.5 0 1 1", "hazard"),
        ("set r.y 1\nset player.x 12\nsolid 19.5 0 5 1", "ledge"),
    ];
    for (obstacle, reason) in obstacles {
        let mut console = ram("");
        console.run(&format!("{obstacle}\nstep 40\nexpect r.x == 20 && r.health == 50"));
        assert_eq!(
            console.events_of("r"),
            "1 chargeStart, 1 chargeWindupStart, 31 chargeRushStart, 31 movementBlocked, 31 chargeEnd"
        );
        assert_eq!(console.ask("why r")["lastCharge"]["reason"], reason);
    }
}

#[test]
fn every_ending_gives_one_charge_end_and_starts_the_cooldown_in_that_tick() {
    for ticks in [5, 40] {
        for ending in ["set r.health 0", "set player.health 0", "remove player", "endcharge r"] {
            let mut console = ram("");
            console.run(&format!(
                "step {ticks}\n{ending}\nexpect r.charge.ticksLeft == 180 && r.vx == 0\nendcharge r\nstep 100"
            ));
            assert_eq!(console.ticks_of("chargeEnd"), [ticks], "{ending}");
        }
    }
    for ending in ["remove r", "set config.ram.charge null"] {
        let mut console = ram("");
        console.run(&format!("step 40\n{ending}\nstep 100\nexpect player.health == 100"));
        assert_eq!(console.ticks_of("chargeEnd"), [40], "{ending}");
    }
}

#[test]
fn a_killing_rush_ends_the_other_charges_in_the_same_tick() {
    let mut console = ram("");
    console.run("set player.health 1\nspawn ram 11 0 as near\nstep 100");
    assert_eq!(console.ticks_of("chargeEnd"), [console.ticks_of("died")[0]; 2]);
}

#[test]
fn with_no_touch_attack_it_moves_deals_nothing_and_warns() {
    let mut console = ram("");
    console.run(
        "set config.ram.touchAttack false\nuntil chargeEnd\nexpect tick == 241 && r.x < 12.1 && player.health == 100",
    );
    assert_eq!(console.ticks_of("warning"), [31]);
}

#[test]
fn a_baited_charger_overshoots_into_a_wall_and_is_stunned() {
    ram(r#""overshoot": 3"#).run("step\nset player.x 70\nstep 200\nexpect abs(r.x - 9) < 1e-6");
    ram(r#""overshoot": 30, "stunOnBlock": 1"#).run(
        "set config.ram.wander {}\nset config.ram.speed 9\nstep\nset player.x 70\nuntil movementBlocked
        step 59\nexpect r.stunned && r.task == null\nstep\nexpect r.task == \"wander\"",
    );
}

#[test]
fn the_charge_command_does_nothing_unless_ready() {
    let mut console = ram("");
    console.run("set player.x 70\ncharge r 25 0\ncharge r 5 0\nstep 30\nexpect r.vx == 6\nendcharge r\ncharge r 5 0");
    assert_eq!(console.ticks_of("chargeStart"), [0]);
}

#[test]
fn nothing_fast_passes_through_a_target_or_a_wall() {
    let fast = r#""speedMultiplier": 5000, "overshoot": 10"#;
    ram(fast).run("step 31\nexpect player.health == 85 && abs(r.x - 12.85) < 0.001");
    ram(fast).run("solid 15 0 0.01 3\nstep 31\nexpect player.health == 100 && movementBlocked && r.x > 15.5");
}

#[test]
fn a_running_timer_keeps_its_length_when_the_config_changes() {
    ram("")
        .run("step\nset config.ram.charge {\"windupDuration\": 2, \"speedMultiplier\": 3}\nstep 30\nexpect r.vx == -9");
}

#[test]
fn bad_charge_numbers_are_refused_with_the_place_the_value_and_the_rule() {
    let mut console = ram("");
    for (key, value, rule) in [
        ("duration", "0", "above 0"),
        ("windupDuration", "-1", "at least 0"),
        ("windupDuration", "4", "less than `duration`"),
        ("cooldown", "-0.5", "at least 0"),
        ("damageMultiplier", "1", "above 1"),
        ("speedMultiplier", "1", "above 1"),
        ("aggroRadius", "-1", "at least 0"),
        ("knockback", "-1", "at least 0"),
        ("cooldown", "1e999", "finite"),
        ("cooldown", "NaN", "finite"),
    ] {
        console.refuses(&format!("set config.ram.charge.{key} {value}"), &["test.lab:1", key, value, rule]);
    }
}
