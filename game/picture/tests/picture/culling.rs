use crate::fixtures::{SMALL, paint, painter, play, run, scene};

#[test]
fn what_is_far_from_the_view_costs_no_quads() {
    let (mut console, mut painter) = (play("arena 2000"), painter());
    let alone = paint(&mut painter, scene(&console)).quads.len();
    for x in (100..1900).step_by(10) {
        run(&mut console, &format!("solid {x} 4 3 2; hazard {x} 0 1 1; spawn minotaur {x} 6; spawn healing {x} 7"));
    }
    assert_eq!(paint(&mut painter, scene(&console)).quads.len(), alone);
    run(&mut console, "spawn minotaur 12 0");
    assert!(paint(&mut painter, scene(&console)).quads.len() > alone);
}

#[test]
fn a_crowd_costs_little_more_than_its_front_rank() {
    let (mut console, mut painter) = (play("arena 26"), painter());
    for place in 0..2000 {
        run(&mut console, &format!("spawn skeleton {} 0", 1.0 + f64::from(place) * 0.012));
    }
    let quads = paint(&mut painter, scene(&console)).quads.len();
    assert!((1000..5000).contains(&quads), "{quads}");
}

#[test]
fn no_level_starts_with_more_than_two_screens_of_overdraw() {
    let mut painter = painter();
    for name in labrys_core::level::CAMPAIGN {
        let quads = paint(&mut painter, scene(&play(&format!("level {name}")))).quads;
        let area: f32 = quads.iter().map(labrys_picture::Quad::area).sum();
        let screens = area / (SMALL.width * SMALL.height) as f32;
        assert!(screens < 2.0, "{name}: {screens}");
    }
}
