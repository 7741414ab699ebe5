//! The piano roll, undo, bookmarks and totals, by keys and mouse.

use crate::harness::InspectorHarness;
use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag};
use insta::assert_snapshot;
use labrys_core::{Button, Tick};

fn with_a_jump() -> InspectorHarness {
    let mut harness = InspectorHarness::new();
    harness.command("arena 60").command("hold right").command("press jump 21 26").command("step 45").press("i");
    harness
}

fn down(harness: &mut InspectorHarness, button: Button) -> Vec<Tick> {
    let script = harness.frame().script.clone();
    (0..=script.end).filter(|&tick| script.is_down(button, tick)).collect()
}

#[test]
fn piano_roll() {
    let mut harness = InspectorHarness::new();
    assert_snapshot!(harness.command("press jump 30 36").command("goto 40").press("M<enter>i>").screen());
}

#[test]
fn totals() {
    assert_snapshot!(InspectorHarness::new().press("#").screen());
}

#[test]
fn keys_move_a_press_and_the_run_replays_under_the_cursor() {
    let mut harness = with_a_jump();
    let before = harness.world();
    harness.press(">>>>><<").shows("jump 24 to 29");
    assert_eq!((down(&mut harness, Button::Jump), down(&mut harness, Button::Right).len()), ((24..=29).collect(), 45));
    assert!(harness.world().tick == 45 && harness.world().hash() != before.hash());
    harness.control('z').shows("Undid shift jump 21 3");
    assert_eq!((harness.world().hash(), harness.frame().branches.len()), (before.hash(), 1));
    harness.control('y').shows("jump 24 to 29");
}

#[test]
fn quick_keys_each_build_on_the_one_before() {
    let mut harness = with_a_jump();
    harness.press("}}{J<left><left><enter>");
    assert_eq!(down(&mut harness, Button::Jump), [19, 21, 22, 23, 24, 25, 26, 27]);
    harness.press("j<del><down><enter>");
    assert_eq!([Button::Jump, Button::Attack].map(|button| down(&mut harness, button)), [[19], [21]]);
}

#[test]
fn the_mouse_paints_moves_and_erases_and_each_drag_is_one_step() {
    let mut harness = with_a_jump();
    let ((_, row), first) = (harness.place_of("▸jump"), 14);
    let mut drag = |button, ticks: &[u16]| {
        harness.mouse(Down(button), (first + ticks[0], row));
        ticks[1..].iter().for_each(|tick| _ = harness.mouse(Drag(button), (first + tick, row)));
        down(&mut harness, Button::Jump)
    };
    assert_eq!(drag(Left, &[5, 12, 6]), [5, 6, 21, 22, 23, 24, 25, 26]);
    assert_eq!(drag(Left, &[22, 6, 22, 32]), [5, 6, 31, 32, 33, 34, 35, 36]);
    assert_eq!(drag(Right, &[40, 33]), [5, 6, 31, 32]);
    harness.control('z').control('z');
    assert_eq!(down(&mut harness, Button::Jump), [5, 6, 21, 22, 23, 24, 25, 26]);
}

#[test]
fn bookmarks_and_trim_have_keys() {
    let mut harness = InspectorHarness::new();
    harness.press("2[Mlate<enter>[[M<enter><end>").shows("▲late").press("'").shows("tick 120").press("'X");
    harness.shows("tick 240 of 240").control('z').shows("tick 240 of 300");
}

#[test]
fn totals_follow_the_run() {
    let mut harness = InspectorHarness::new();
    harness.press("#").shows("in 0 freezes").command("effect player 90 0").command("step 100");
    harness.shows("90 ticks (1.5 s), in 1 freeze").press("k<enter>").shows("true in 90 ticks (1.5 s)");
}

#[test]
fn f_offers_the_last_search() {
    InspectorHarness::new().press("<home>ftick % 50 == 49<enter>").press("f<enter>").shows("Found at tick 99");
}

#[test]
fn a_long_error_wraps() {
    let name = "a".repeat(60);
    let mut harness = InspectorHarness::new();
    harness.command(&format!("print {name}")).press("0").shows("; the nearest");
}

#[test]
fn a_plot_ends_with_the_cursors_tick() {
    let mut harness = InspectorHarness::new();
    harness.command("watch tick < 300").press("8").wait_for("▁");
}
