//! How the hero moves and fights.

use crate::attacks::foe;
use crate::support::play;

#[test]
fn full_speed_takes_six_ticks_on_the_ground_and_eight_in_the_air() {
    play(
        "arena 40\nhold right\nstep 5\nexpect player.vx < config.player.speed\nstep\nexpect player.vx == config.player.speed",
    );
    play(
        "arena 40\nset player.y 9\nhold right\nstep 7\nexpect player.vx < config.player.speed\nstep\nexpect player.vx == config.player.speed",
    );
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tap_far_less() {
    play("arena 40\nhold jump\nstep\nuntil player.vy <= 0\nexpect player.y > 3.1 && player.y < 3.7");
    play("arena 40\ntap jump 1\nstep\nuntil player.vy <= 0\nexpect player.y < 1.5");
}

#[test]
fn a_jump_is_allowed_for_six_ticks_after_leaving_a_ledge() {
    for (late, jumps) in [(5, true), (6, false)] {
        let mut console = play("arena 40\nset player.y 5\nsolid 0 0 4 5\nhold right\nuntil !player.grounded");
        assert_eq!(console.ask(&format!("step {late}\nhold right jump\nstep\nprint jumped")), jumps);
    }
}

#[test]
fn a_jump_pressed_five_ticks_early_waits_for_the_ground() {
    for (early, jumps) in [(5, 1), (6, 0)] {
        let mut console = play("arena 40\nset player.y 9\nuntil player.grounded");
        console.run(&format!("back {early}\ntap jump 1\nstep 20"));
        assert_eq!(console.ticks_of("jumped").len(), jumps);
    }
}

#[test]
fn the_head_slips_past_a_corner_that_it_only_just_hits() {
    play("arena 40\nsolid 2.15 2 3 1\nhold jump\nstep 20\nexpect player.y > 2 && abs(player.x - 1.8) < 1e-6");
    play("arena 40\nsolid 1.9 2 3 1\nhold jump\nstep 4\nexpect player.y < 0.31 && player.x == 2");
}

#[test]
fn the_dash_dodges_a_rush_but_not_lightning_and_then_cools_down() {
    play(
        "arena 40\nspawn centaur 9 0 as c\nuntil c.x < 4\nhold dash right\nstep 40\nexpect player.health == 100 && player.dash.phase == \"cooldown\"",
    );
    play("arena 40\nhold dash\nstep\nbolt 2 1 skyOffset=0\nstep\nexpect player.frozen");
}

#[test]
fn a_swing_hits_each_enemy_in_front_once_and_none_behind_a_wall() {
    foe("\"speed\": 0", 19.0).run(
        "set config.player.baseAttack 10\nspawn foe 20.5 0 as g\nspawn foe 17.5 0 as behind\nhold attack\nstep 60
        expect f.health == 20 && g.health == 20 && behind.health == 30 && f.x > 20",
    );
    foe("\"speed\": 0", 18.9).run("solid 19.3 0 0.1 5\nhold attack\nstep 60\nexpect f.health == 30");
}

#[test]
fn a_guard_turns_aside_its_share_of_a_blow() {
    let mut console = foe("\"guard\": 0.8", 19.0);
    console.run("set config.player.baseAttack 10\nhold attack\nuntil guarded\nexpect f.health == 28");
    assert!(console.ask("why f")["lastHit"]["text"].as_str().unwrap().starts_with("10 x 0.2"));
}

#[test]
fn whoever_is_put_in_a_wall_is_moved_out_by_the_shortest_way() {
    play("arena 40\nsolid 10 0 6 1\nset player.x 12\nexpect pushedOut && player.y == 1 && player.grounded");
    play(
        "arena 40\nsolid 10 0 6 9\nspawn minotaur 9 0 as m\nset config.minotaur.width 4\nexpect m.x == 8 && m.width == 4",
    );
}

#[test]
fn movement_is_as_exact_far_from_the_origin() {
    play(
        "arena 100000\nset player.x 99900\nhold right\nstep 6\nset player.x 99900\nstep 60\nexpect abs(player.x - 99906) < 1e-6 && player.y == 0",
    );
}

#[test]
fn whoever_is_put_in_a_corner_of_the_level_comes_in_and_up() {
    play("arena 40\nspawn centaur 0.5 -0.6 as c\nexpect c.x == c.width / 2 && abs(c.y) < 1e-9 && c.grounded");
}
