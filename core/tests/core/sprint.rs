use crate::support::play;

#[test]
fn the_gauge_loses_the_floor_of_all_the_ticks_held_so_tapping_earns_nothing() {
    for (drain, tenths) in [(20.0, 200), (7.0, 70), (0.3, 3), (33.3, 333)] {
        let mut console = play(&format!("arena 40\nset config.player.sprint.drainPerSecond {drain}"));
        for held in 1..=220_u64 {
            let gauge = console.ask("hold sprint\nstep\nhold\nstep\nprint player.sprint.gauge");
            assert_eq!(gauge, 100_u64.saturating_sub(held * tenths / 600), "{drain} a second for {held} ticks");
        }
    }
}

#[test]
fn speed_follows_from_the_keys_held_now_in_whatever_order_they_came() {
    for keys in ["sprint;sprint right", "right;right sprint", "left sprint;left right sprint;right sprint"] {
        let holds: String = keys.split(';').map(|held| format!("hold {held}\nstep 30\n")).collect();
        play(&format!("arena 200\nset config.player.speed 5\nset player.x 99\n{holds}expect player.vx == 10 && player.sprint.active"))
            .run("hold right\nstep 10\nexpect player.vx == 5 && !player.sprint.active");
    }
}

#[test]
fn standing_still_is_free_only_if_the_config_says_so() {
    play(
        "arena 40\nset config.player.sprint.drainWhenStill false\nhold sprint\nstep 60\nexpect player.sprint.gauge == 100
        hold sprint right\nstep 60\nexpect player.sprint.gauge == 80",
    );
}

#[test]
fn an_empty_gauge_is_not_active_and_a_power_up_refills_it_once_and_no_further() {
    play(
        "arena 40\nset player.sprint.gauge 1\nhold sprint\nstep 3\nexpect sprintEmpty && !player.sprint.active\nhold
        spawn sprintRefill 2 0\nstep\nexpect player.sprint.gauge == 100 && size(pickups) == 0
        spawn sprintRefill 2 0\nstep\nexpect player.sprint.gauge == 100\nhold sprint\nstep 60\nexpect player.sprint.gauge == 80",
    )
    .refuses("set player.sprint.gauge 101", &["101", "sprint.max"]);
}

#[test]
fn walking_and_dashing_is_slower_than_sprinting_at_every_distance() {
    let (mut dasher, mut sprinter) = (play("arena 200"), play("arena 200\nhold right sprint"));
    for tick in 0..280 {
        dasher.run(if tick % 2 == 0 { "hold right dash" } else { "hold right" });
        let [dashed, sprinted] =
            [&mut dasher, &mut sprinter].map(|console| console.ask("step\nprint player.x").as_f64().unwrap());
        assert!(dashed < sprinted, "tick {tick}");
    }
    assert!(dasher.ticks_of("dashed").len() > 2);
}
