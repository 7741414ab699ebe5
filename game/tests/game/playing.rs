use crate::harness::{GameHarness, hero};
use labrys::input::KeyCode::*;
use labrys::menu::Screen;
use labrys::play::{Game, Opening};
use labrys_core::{Button, Buttons};
use labrys_picture::{Painter, Size};
use labrys_runner::{Clock, Launch, Request};
use std::fs;
use std::time::Instant;

fn count(game: &Game, event: &str) -> usize {
    game.frame().log.during(0..=game.frame().world.tick).filter(|logged| logged.name() == event).count()
}

fn run_on(harness: &mut GameHarness, ticks: u32) {
    harness.sync();
    let from = harness.game.frame().world.tick;
    harness.until("time passes", |game| game.frame().world.tick >= from + ticks);
}

#[test]
fn a_press_shorter_than_a_tick_counts_once() {
    let mut harness = GameHarness::in_arena();
    harness.tap(KeyJ);
    run_on(&mut harness, 45);
    assert_eq!(count(&harness.game, "axeSwung"), 1);
}

#[test]
fn the_press_that_closes_a_menu_does_not_jump() {
    let mut harness = GameHarness::in_arena();
    harness.tap(Escape);
    harness.sync();
    harness.press(Space);
    run_on(&mut harness, 10);
    assert_eq!(count(&harness.game, "jumped"), 0);
}

#[test]
fn losing_focus_releases_all_and_pauses_only_without_an_inspector() {
    let mut harness = GameHarness::in_arena();
    harness.press(KeyD);
    harness.until("the hero runs", |game| hero(game).held.has(Button::Right));
    harness.game.lose_focus(true);
    harness.until("the hero stops", |game| hero(game).held == Buttons::NONE);
    assert_eq!(harness.game.screen(), None);
    harness.game.lose_focus(false);
    assert_eq!(harness.game.screen(), Some(&Screen::Pause));
}

#[test]
fn toggled_sprint_lasts_from_one_press_to_the_next() {
    let mut harness = GameHarness::at_title_with(&[("settings.json", r#"{"version": 1, "sprint": "toggle"}"#)]);
    harness.begin();
    harness.sync();
    harness.tap(ShiftLeft);
    run_on(&mut harness, 5);
    assert!(hero(&harness.game).held.has(Button::Sprint));
    harness.tap(ShiftLeft);
    run_on(&mut harness, 3);
    assert!(!hero(&harness.game).held.has(Button::Sprint));
}

#[test]
fn the_thread_rewinds_while_it_is_held() {
    let mut harness = GameHarness::in_arena();
    run_on(&mut harness, 30);
    harness.press(KeyL);
    harness.until("it rewinds", |game| matches!(game.frame().clock, Clock::Rewinding(ticks) if ticks.0 >= 20));
    harness.game.release(KeyL.into());
    harness.until("it is recorded", |game| count(game, "threadPulled") == 1);
}

#[test]
fn the_debugger_keys_pause_step_and_select() {
    let mut harness = GameHarness::in_arena();
    harness.tap(KeyM);
    run_on(&mut harness, 2);
    harness.tap(KeyP);
    harness.sync();
    let from = harness.game.frame().world.tick;
    harness.taps(&[BracketRight, BracketRight, BracketLeft, Period, Period, Comma, KeyM, KeyN, KeyN, KeyB]);
    harness.sync();
    assert_eq!((harness.game.frame().world.tick, harness.game.frame().clock), (from + 69, Clock::Paused));

    let picture = harness.game.paint(&mut Painter::new().unwrap(), Size { width: 320, height: 180 }, Instant::now());
    let mut grid = (0..40).flat_map(|x| (0..22).map(move |y| [x as f32 * 8.0, y as f32 * 8.0]));
    let selected = grid.find_map(|point| {
        harness.game.click(&picture, point);
        harness.sync();
        harness.game.frame().selected
    });
    assert_eq!(selected.as_deref(), Some("player"));
}

#[test]
fn menus_make_way_for_the_inspector() {
    let mut harness = GameHarness::at_title();
    harness.inspect("level styx");
    harness.sync();
    assert_eq!((harness.game.screen(), &*harness.game.frame().world.level.name), (None, "styx"));
    harness.tap(Escape);
    harness.sync();
    assert_eq!(harness.game.screen(), Some(&Screen::Pause));
    harness.inspect("step");
    harness.sync();
    assert_eq!(harness.game.screen(), None);
    harness.inspector.send(Request::Quit);
    harness.until("the game ends with the runner", Game::is_over);
}

#[test]
fn a_file_plays_from_its_start_and_hands_over() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("walk.lab");
    fs::write(&file, "arena 100\nhold right\nstep 30\n").unwrap();
    let mut harness = GameHarness::new(Opening::Replay, Launch { file: Some(file), ..Launch::default() }, folder);
    harness.inspect("expect tick == 0");
    harness.until("it plays past its end", |game| game.frame().world.tick > 32);
    assert!(hero(&harness.game).actor.body.at.x > 3.0);
    assert_eq!(hero(&harness.game).held, Buttons::NONE);
    harness.press(KeyA);
    harness.until("the player has the controls", |game| hero(game).held == Button::Left.into());
}

#[test]
fn each_save_makes_a_new_file_that_opens() {
    let mut harness = GameHarness::in_arena();
    for name in ["arena-001.lab", "arena-002.lab"] {
        harness.tap(F5);
        harness.sync();
        assert!(harness.notice().ends_with(name), "{}", harness.notice());
    }
    assert_eq!(harness.game.frame().clock, Clock::Running);
    harness
        .inspect(&format!("open {}", labrys_core::console::quote(&harness.folder.path().join("runs/arena-001.lab"))));
}

#[test]
fn a_run_that_cannot_be_saved_is_reported_and_play_goes_on() {
    let mut harness = GameHarness::in_arena();
    fs::write(harness.folder.path().join("runs"), "a file where the folder should be").unwrap();
    harness.tap(F5);
    run_on(&mut harness, 2);
    assert!(harness.notice().starts_with("The run was not saved"), "{}", harness.notice());
}
