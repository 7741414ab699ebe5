//! Named attacks, leaps, and what only a boss does.

use crate::support::{ConsoleHarness, play, saved};

const WAVE: &str = r#""projectile": "wave", "range": 30, "cooldown": 9"#;

/// A still enemy `e` of a new kind at x = 20, with these keys besides, and the hero at x = 10.
fn foe(keys: &str) -> ConsoleHarness {
    let kind = format!(r#"{{"health": 100, "baseAttack": 10, {keys}}}"#);
    play(&format!("arena 80\nset player.x 10\nset config.foe {kind}\nspawn foe 20 0 as e"))
}

fn with_attack(keys: &str) -> ConsoleHarness {
    foe(&format!(r#""special": {{"order": ["one"], "attacks": {{"one": {{{keys}}}}}}}"#))
}

#[test]
fn named_attacks_come_in_order_however_close_the_hero_stands() {
    let attack = r#"{"range": 30, "cooldown": 1}"#;
    let mut console = foe(&format!(
        r#""melee": {{"range": 3, "cooldown": 1}}, "special": {{"order": ["a", "b", "b"], "attacks": {{"a": {attack}, "b": {attack}}}}}"#
    ));
    let events = console.run("set player.x 19\nset player.health 900\nstep 420\nevents");
    let made = events.iter().filter(|event| event["event"] == "specialReleased").map(|event| &event["attack"]);
    assert_eq!(made.take(4).collect::<Vec<_>>(), ["a", "b", "b", "a"]);
    assert!(!console.ticks_of("meleeAttackHit").is_empty());
    console.refuses(r#"set config.foe.special.order ["c"]"#, &["special.order", "`c`"]);
    console.refuses("set config.foe.special.order []", &["at least one"]);
}

#[test]
fn a_wave_runs_both_ways_along_the_floor_and_passes_under_a_ledge() {
    with_attack(WAVE).run("until specialReleased\nexpect size(projectiles) == 2\nstep 90\nexpect player.health == 90");
    with_attack(WAVE).run("solid 9 1 2 0.2\nset player.y 1.2\nstep 150\nexpect player.health == 100");
}

#[test]
fn stones_fall_in_a_row_one_after_another() {
    let keys = r#""projectile": "boulder", "falls": true, "range": 30, "cooldown": 9, "shots": 3, "lead": -4, "spread": 2, "sweeps": true, "interval": 0.5"#;
    let mut console = with_attack(keys);
    console.run("until specialReleased\nexpect projectiles[0].x == 14 && projectiles[2].x == 10");
    console.run("step 80\nexpect player.health == 100\nstep 30\nexpect player.health == 90");
}

#[test]
fn a_leap_lands_where_the_hero_stood_and_then_shoots() {
    let keys = format!(r#"{WAVE}, "leap": {{"duration": 1, "height": 4, "radius": 2}}"#);
    with_attack(&keys).run("until leapLanded\nexpect player.hitWith == \"leap\" && size(projectiles) == 2");
    let mut console = with_attack(&keys);
    console.run("until leapt\nset player.x 5\nstep 30\nexpect e.y > 3.9");
    assert_eq!(play(&saved(&mut console)).hash(), console.hash());
    console.run("until leapLanded\nexpect e.x > 9.99 && e.x < 10.01 && player.health == 100");
}

#[test]
fn attacks_at_once_wind_up_together_while_it_chases() {
    let keys = r#""attacksAtOnce": true, "chase": {}, "melee": {"range": 30, "cooldown": 1}, "ranged": {"range": 30, "cooldown": 1}"#;
    foe(keys).run("step 20\nexpect e.melee.phase == \"windup\" && e.ranged.phase == \"windup\" && e.x < 19.5");
}

#[test]
fn a_chase_vaults_a_step_and_keeps_its_gap() {
    let mut console = foe(r#""speed": 6, "chase": {"sight": 30, "gap": 2, "vault": 8}"#);
    console.run("solid 16 0 1 0.5\nstep 200\nexpect e.x > 11.9 && e.x < 12.1");
    assert_eq!(console.ticks_of("leapt").len(), 1);
}

#[test]
fn a_boss_sleeps_until_the_hero_is_near_and_then_roars() {
    let mut console = foe(r#""chase": {}, "boss": {"title": "Foe", "wakesWithin": 6, "roar": 1}"#);
    console.run("step 60\nexpect e.x == 20");
    console.run("set player.x 15\nstep 59\nexpect e.x == 20\nstep 10\nexpect e.x < 20");
}

#[test]
fn each_of_asterions_phases_brings_down_a_floor_and_its_pillars() {
    let mut console = play("level asterion\nset player.x 136\nset player.y 36\nstep 60\nexpect asterion.y == 36");
    for (health, floor) in [(600, 25), (300, 14), (0, 3)] {
        console.run(&format!("set asterion.health {health}\nstep 70\nexpect player.y == {floor}"));
    }
    assert_eq!(console.ticks_of("columnLanded").len(), 12);
}

#[test]
fn a_chained_boss_dies_at_the_end_of_its_chain() {
    let mut console = foe(r#""speed": 6, "chase": {"sight": 70}, "boss": {"title": "Foe", "chain": 30}"#);
    console.run("set player.x 70\nuntil e.x >= 35\nexpect e.health <= 50 && e.health >= 49");
    console.run("until !e.alive\nexpect e.x > 49.9 && e.x < 50.2");
}

#[test]
fn a_herd_hurts_its_boss_comes_back_at_its_call_and_dies_with_it() {
    let mut console = with_attack(&format!(r#"{WAVE}, "revives": true"#));
    console.run(r#"set config.foe.boss {"title": "Foe", "herd": {"kind": "skeleton", "damage": 30}}"#);
    console.run("spawn skeleton 60 0 as s\nset s.health 0\nexpect e.health == 70\nuntil revived\nexpect s.alive");
    console.run("set e.health 0\nexpect !s.alive");
}

#[test]
fn a_boss_thaws_early() {
    let mut console = foe(r#""boss": {"title": "Foe", "thawsAfter": 0.5}"#);
    console.run("bolt 20 1 targets=everyone\nuntil e.frozen\nstep 31\nexpect !e.frozen");
}
