use crate::attacks::foe;
use crate::support::play;

const STORM: &str =
    r#""ranged": {"projectile": "lightning", "range": 9, "cooldown": 5, "knockback": 4, "aimed": true}"#;

#[test]
fn a_bolt_appears_above_the_centre_with_no_windup_and_falls_from_the_next_tick() {
    foe(STORM, 14.0).run(
        "step\nexpect rangedAttackFired && projectiles[0].x == 14 && projectiles[0].y == 8.85
        step\nexpect projectiles[0].x == 14 && abs(projectiles[0].y - 8.65) < 1e-9
        until projectileHit\nexpect player.health == 93 && player.vx == 0 && player.effects[0].ticksLeft == 120",
    );
}

#[test]
fn a_hit_happens_in_one_tick_and_in_order() {
    let mut console = play("arena 40\nbolt 2 1 damage=10\nstep 60");
    let events = console.run("events");
    let hit: Vec<_> = events.iter().filter(|event| event["tick"] == 37).collect();
    let names: Vec<_> = hit.iter().map(|event| &event["event"]).collect();
    assert_eq!(names, ["damaged", "projectileHit", "applySpeedEffect", "projectileExpired", "zap"]);
    assert_eq!(
        (&hit[2]["entity"], &hit[2]["ticks"], &hit[2]["multiplier"]),
        (&"player".into(), &120.into(), &0.into())
    );
}

#[test]
fn a_miss_expires_after_its_sky_offset_and_two_and_never_hits_an_enemy() {
    let mut console = foe("\"speed\": 0", 2.0);
    console.run("bolt 20 1 damage=10\nstep 49\nexpect size(projectiles) == 1\nstep\nexpect projectileExpired && f.health == 30 && !f.frozen");
    assert_eq!(console.ticks_of("zap"), [0; 0]);
}

#[test]
fn a_bolt_is_three_tenths_wide_and_cannot_outrun_contact() {
    play("arena 40\nbolt 2.49 1\nstep 60\nexpect player.frozen");
    play("arena 40\nbolt 2.51 1\nstep 60\nexpect !player.frozen");
    play("arena 40\nbolt 2 1 speed=90000\nstep\nexpect player.frozen");
}

#[test]
fn a_missed_bolt_does_not_make_its_caster_fire_sooner() {
    let mut console = foe(STORM, 14.0);
    console.run("step\nset player.x 17\nstep 400");
    assert_eq!(console.ticks_of("rangedAttackFired"), [1, 301]);
}

#[test]
fn a_second_strike_neither_cancels_nor_shortens_the_first() {
    play(
        "arena 40\nbolt 2 1\nstep 40\nbolt 2 1 freezeTicks=10\nstep 37\nexpect size(player.effects) == 2
        goto 156\nexpect player.frozen\nstep\nexpect !player.frozen",
    );
}

#[test]
fn zeus_casts_lightning() {
    play("arena 40\nspawn zeus 10 0 as z\nuntil rangedAttackFired\nexpect projectiles[0].kind == \"lightning\"");
}

#[test]
fn a_boss_phase_begins_below_its_share_and_changes_the_attack() {
    foe(STORM, 14.0).run(
        r#"set config.foe.boss {"title": "Foe", "phases": [{"below": 0.5, "set": {"ranged": {"shots": 3, "spread": 2}}}]}
        set f.health 15
        expect f.bossPhase == 1
        set f.health 14
        expect bossPhase && f.bossPhase == 2
        step
        expect projectiles[0].x == 14 && projectiles[1].x == 12 && projectiles[2].x == 16"#,
    );
}

#[test]
fn bad_ranged_numbers_are_refused() {
    let mut console = foe(STORM, 14.0);
    for (key, value) in [("projectileSpeed", 0), ("cooldown", 0), ("range", -1), ("knockback", -1), ("freezeTicks", 0)]
    {
        console.refuses(&format!("set config.foe.ranged.{key} {value}"), &[key, "must be"]);
    }
    console.refuses("bolt 1 1 freezeTicks=0", &["freezeTicks", "at least 1"]);
    console.refuses("bolt 1 1 speed=0", &["speed", "above 0"]);
}
