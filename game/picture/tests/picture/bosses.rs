use crate::fixtures::{SMALL, paint, painter, play, render, run, scene};
use labrys_core::Console;
use labrys_picture::{Comfort, Scene};

#[test]
fn a_boss_beyond_the_screen_has_a_marker_and_a_bar_once_it_wakes() {
    let (mut console, mut painter) = (play("arena 200; step 200; spawn kingZeus 150 0 as z"), painter());
    let mut quads = |console: &Console| {
        [Scene { hud: None, ..scene(console) }, scene(console)].map(|scene| paint(&mut painter, scene).quads.len())
    };
    let [world, whole] = quads(&console);
    run(&mut console, "set config.kingZeus.boss.wakesWithin 500; step 104");
    let [marked, barred] = quads(&console);
    assert!(marked > world + 10 && barred - marked > whole - world + 10, "{world} {whole} {marked} {barred}");
}

#[test]
fn the_view_leans_towards_a_dying_boss_and_comes_back() {
    let mut console = play("arena 200; set player.x 100; step 200; spawn asterion 86 0 as a; set a.health 0; step 40");
    let left = |console: &Console, shake| {
        Scene { comfort: Comfort { shake, flashes: true }, ..scene(console) }.to_world(SMALL, [0.0; 2]).x
    };
    assert!(left(&console, true) < left(&console, false) - 6.0);
    run(&mut console, "step 60");
    assert_eq!(left(&console, true), left(&console, false));
}

#[test]
fn a_frozen_monster_shatters_into_ice() {
    let frozen = "arena 26; spawn bronzeBull 12 0 as b; bolt 12 2 skyOffset=1 freezeTicks=600 targets=everyone";
    let mut painter = painter();
    let mut ice = |death: &str| {
        let console = play(&format!("{frozen}; until b.frozen; step 30; {death}; step 20"));
        render(&mut painter, scene(&console)).pixels().iter().filter(|pixel| pixel.blue() > pixel.red()).count()
    };
    let (shattered, killed) = (ice("spawn centaur 20 0 as c; charge c 5 0; until shattered"), ice("set b.health 0"));
    assert!(shattered > killed + 300, "{shattered} pixels against {killed}");
}
