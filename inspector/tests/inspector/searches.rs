//! Searches, from the keys.

use crate::harness::InspectorHarness;

#[test]
fn one_key_measures_the_window_of_a_hit() {
    let mut harness = InspectorHarness::new();
    harness.command("arena 40").command("spawn zeus 12 0 as z").command("step 80");
    harness.press("7/projectileHit<enter>E").shows("Fair: z left 30 ticks, 500 ms");
    let screen = harness.screen_of(160, 40);
    assert!(
        screen.contains("from 31 to the hit at 67") && screen.contains("14 ticks, 233 ms, for a person"),
        "{screen}"
    );
    assert!(harness.frame().ghost.is_some());
}

#[test]
fn a_search_that_finds_nothing_shows_where_it_has_been() {
    let mut harness = InspectorHarness::new();
    harness.command("arena 30").command("solid 12 0 1 9").command("budget 20000").command("solve player.x > 20");
    let screen = harness.wait_for("None was found");
    assert!(screen.contains("++"), "{screen}");
    assert!(!harness.press("<esc>").screen().contains("++"));
}
