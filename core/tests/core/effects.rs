use crate::attacks::foe;
use crate::support::play;

#[test]
fn an_effect_of_n_ticks_governs_the_next_n_moves() {
    play(
        "arena 40\nhold right\neffect player 3 0\nstep 3\nexpect player.x == 2 && !player.frozen\nstep\nexpect player.x > 2",
    );
}

#[test]
fn effects_scale_the_speed_of_any_actor() {
    play(
        "arena 99\nset config.player.speed 4\nhold right sprint\neffect player 0 0.5\neffect player 0 3\nstep 20\nexpect player.vx == 12",
    );
    foe(r#""speed": 4, "chase": {}"#, 12.0)
        .run("effect f 10 0.25\nstep 10\nexpect f.vx == -1\nstep\nexpect f.vx == -4");
}

#[test]
fn a_freeze_stops_sideways_movement_and_knockback_at_once_but_not_the_fall() {
    foe(r#""melee": {"range": 3, "cooldown": 0.1, "knockback": 9}"#, 21.0).run(
        "until meleeAttackHit\neffect player 0 0\nexpect player.vx == 0\nstep\nuntil meleeAttackHit\nstep\nexpect player.x == 21",
    );
    play(
        "arena 40\nset player.y 5\nhold right\nstep 3\neffect player 200 0\nset player.x 9\nstep 60\nexpect player.y == 0 && player.x == 9",
    );
}

#[test]
fn the_frozen_cannot_jump_or_dash_but_may_attack() {
    foe("\"speed\": 0", 19.0).run(
        "set config.player.baseAttack 10\neffect player 60 0\nhold jump dash attack\nstep 12
        expect player.y == 0 && player.dash.phase == \"ready\" && f.health == 20",
    );
}

#[test]
fn a_permanent_effect_has_no_ticks_left_and_bad_ones_are_refused() {
    let mut console = play(
        "arena 40\neffect player 0 2\nexpect player.effects[0].ticksLeft == null && player.effects[0].multiplier == 2",
    );
    console.refuses("effect player -1 1", &["TICKS", "at least 0"]);
    console.refuses("effect player 1 -1", &["MULTIPLIER", "at least 0"]);
}

#[test]
fn a_huge_product_stays_finite_and_inside_the_walls() {
    let mut console =
        play(&format!("arena 40\nhold right\n{}step 9\nexpect player.x < 40", "effect player 0 1000000\n".repeat(80)));
    console.run("effect player 5 0\nexpect player.frozen");
}
