//! Melee, arrows, boulders and hazards.

use crate::support::{ConsoleHarness, play};

/// An enemy with these blocks at x = 20, and the player at `x`.
pub fn foe(blocks: &str, x: f64) -> ConsoleHarness {
    play(&format!(
        "arena 80\nset config.foe {{\"health\": 30, \"baseAttack\": 7, {blocks}}}\nset player.x {x}\nspawn foe 20 0 as f"
    ))
}

const MELEE: &str = r#""melee": {"range": 2.5, "cooldown": 1, "knockback": 2}"#;
const BOW: &str = r#""ranged": {"range": 9, "cooldown": 1, "projectileSpeed": 8, "knockback": 2}"#;

#[test]
fn melee_winds_up_for_half_a_second_then_cools_down() {
    let mut console = foe(MELEE, 22.5);
    console.run("step 30\nexpect player.health == 100 && f.melee.phase == \"windup\" && f.melee.ticksLeft == 1");
    console.run("step\nexpect player.health == 93 && player.vx == 2 && f.melee.ticksLeft == 60\nset player.x 21");
    console.run("step 30\nexpect f.task == \"melee\" && f.melee.phase == \"cooldown\"\nstep 60");
    assert_eq!(
        console.events_of("f"),
        "1 meleeWindupStart, 31 meleeAttackHit, 91 meleeWindupStart, 121 meleeAttackHit"
    );
}

#[test]
fn a_stopped_windup_is_dropped_at_no_cost_and_a_miss_still_cools_down() {
    for (blocks, attack) in [(MELEE, "melee"), (BOW, "ranged")] {
        foe(blocks, 21.0)
            .run(&format!("step 10\nset player.x 50\nstep\nexpect f.{attack}.phase == \"ready\" && f.task == null"));
    }
    foe(MELEE, 21.0)
        .run("step 30\nset player.x 50\nstep\nexpect f.melee.phase == \"cooldown\" && player.health == 100");
}

#[test]
fn melee_never_takes_the_multiplier_of_a_charge() {
    let mut console = play("arena 40\nset player.x 20\nspawn minotaur 20.3 0 as m\nset config.minotaur.baseAttack 10");
    console.run("until touchAttackHit\nexpect player.health == 85\nuntil meleeAttackHit\nexpect player.health == 75");
}

#[test]
fn a_shot_leaves_when_its_windup_ends_and_the_cooldown_starts_then() {
    let mut console = foe(BOW, 14.0);
    console.run("step 31\nexpect size(projectiles) == 1 && projectiles[0].kind == \"arrow\" && projectiles[0].vy == 0");
    console
        .run("until projectileHit\nexpect player.health == 93 && player.vx == -2 && size(projectiles) == 0\ngoto 121");
    assert_eq!(
        console.events_of("f"),
        "1 rangedWindupStart, 31 rangedAttackFired, 91 rangedWindupStart, 121 rangedAttackFired"
    );
}

#[test]
fn it_shoots_with_no_line_of_sight_but_arrows_stop_at_terrain() {
    for speed in [8, 90_000] {
        foe(BOW, 14.0).run(&format!(
            "solid 16 0 0.05 5\nset config.foe.ranged.projectileSpeed {speed}\nuntil projectileExpired\nexpect player.health == 100"
        ));
    }
    foe(BOW, 14.0).run("set config.foe.ranged.projectileSpeed 90000\nstep 32\nexpect player.health == 93");
}

#[test]
fn only_an_aimed_arrow_reaches_a_target_above() {
    for (aimed, health) in [(false, 100), (true, 93)] {
        foe(BOW, 14.0).run(&format!(
            "solid 12 3.9 2 0.1\nset player.y 4\nset config.foe.ranged.aimed {aimed}\nuntil projectileExpired\nexpect player.health == {health}"
        ));
    }
}

#[test]
fn a_gaze_petrifies_through_the_speed_effects() {
    play(
        "arena 40\nset config.medusa.petrify.duration 3\nspawn medusa 8 0 as m\nuntil projectileHit
        expect player.frozen && player.effects[0].ticksLeft == 180 && player.effects[0].source == \"petrify\"",
    );
}

#[test]
fn a_boulder_bounces_rolls_and_rewinds_exactly_from_mid_contact() {
    let mut console = foe(
        r#""height": 3, "ranged": {"projectile": "boulder", "range": 9, "cooldown": 9, "projectileSpeed": 8}"#,
        12.0,
    );
    console.run("step 31\nset player.x 70\nuntil boulderBounced\nstep 3\nexpect projectiles[0].vy > 0");
    let contact = console
        .ask("step 110\nexpect projectiles[0].y > 0.5 && projectiles[0].y < 0.8 && projectiles[0].x < 10\nprint tick");
    let live: Vec<_> = (0..300).map(|_| console.ask("step\nhash")).collect();
    console.run(&format!("goto {contact}"));
    assert_eq!((0..300).map(|_| console.ask("step\nhash")).collect::<Vec<_>>(), live);
}

#[test]
fn a_hazard_deals_ten_at_once_and_then_every_half_second_to_any_actor() {
    foe(MELEE, 40.0).run(
        "hazard 39 0 2 1\nhazard 19 0 2 1\nstep\nexpect player.health == 90 && f.health == 20
        step 29\nexpect player.health == 90\nstep\nexpect player.health == 80 && f.health == 10
        step 30\nexpect !f.alive && size(enemies) == 0 && f.x == 20",
    );
}

#[test]
fn a_hit_grants_no_invulnerability() {
    foe(MELEE, 21.0).run("spawn foe 22 0 as g\nstep 31\nexpect player.health == 86");
}
