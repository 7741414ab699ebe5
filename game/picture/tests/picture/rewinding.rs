use crate::fixtures::{painter, play, render, run, scene};
use labrys_core::history::Log;
use labrys_picture::Scene;

const BRAWL: &str = "arena 40; set config.player.health 9000; set player.health 9000; set player.x 15; \
    spawn minotaur 20 0; spawn centaur 8 0; spawn zeus 23 0; spawn cyclops 9 0; spawn skeleton 16 0";

#[test]
fn a_rewound_frame_has_the_pixels_of_the_live_one() {
    let (mut console, mut live_painter) = (play(BRAWL), painter());
    let mut live = Vec::new();
    for _ in 0..14 {
        run(&mut console, "tap attack; step 23");
        live.push((console.world().tick, render(&mut live_painter, Scene { blend: 0.4, ..scene(&console) })));
    }
    assert!(live.windows(2).all(|pair| pair[0].1 != pair[1].1), "the frames differ from each other");

    // Another painter bakes its art in another order, which must not show either.
    let mut later_painter = painter();
    for (tick, pixels) in live.iter().rev() {
        run(&mut console, &format!("goto {tick}"));
        assert!(render(&mut later_painter, Scene { blend: 0.4, ..scene(&console) }) == *pixels, "tick {tick}");
    }
}

#[test]
fn that_comparison_notices_lost_particles() {
    let (mut console, mut painter) = (play(BRAWL), painter());
    run(&mut console, r#"tap attack; until event("damaged"); step 12"#);
    let (whole, forgetful) = (Scene { hud: None, ..scene(&console) }, Log::default());
    assert!(render(&mut painter, whole) != render(&mut painter, Scene { log: &forgetful, ..whole }));
}
