use crate::table::{Table, hero};
use labrys::input::KeyCode::*;
use labrys::menu::Screen;
use labrys::play::{Game, Opening};
use labrys_core::runner::{Clock, Launch, Request};
use labrys_core::{Button, Buttons};
use labrys_picture::{Painter, Size};
use std::fs;
use std::time::Instant;

fn count(game: &Game, event: &str) -> usize {
    game.frame().log.during(0..=game.frame().world.tick).filter(|logged| logged.name() == event).count()
}

fn run_on(table: &mut Table, ticks: u32) {
    table.settle();
    let from = table.game.frame().world.tick;
    table.until("time passes", |game| game.frame().world.tick >= from + ticks);
}

#[test]
fn a_press_shorter_than_a_tick_counts_once() {
    let mut table = Table::in_arena();
    table.tap(KeyJ);
    run_on(&mut table, 45);
    assert_eq!(count(&table.game, "axeSwung"), 1);
}

#[test]
fn the_press_that_closes_a_menu_does_not_jump() {
    let mut table = Table::in_arena();
    table.tap(Escape);
    table.settle();
    table.press(Space);
    run_on(&mut table, 10);
    assert_eq!(count(&table.game, "jumped"), 0);
}

#[test]
fn losing_focus_releases_all_and_pauses_only_without_an_inspector() {
    let mut table = Table::in_arena();
    table.press(KeyD);
    table.until("the hero runs", |game| hero(game).held.has(Button::Right));
    table.game.lose_focus(true);
    table.until("the hero stops", |game| hero(game).held == Buttons::NONE);
    assert_eq!(table.game.screen(), None);
    table.game.lose_focus(false);
    assert_eq!(table.game.screen(), Some(&Screen::Pause));
}

#[test]
fn toggled_sprint_lasts_from_one_press_to_the_next() {
    let mut table = Table::at_title_with(&[("settings.json", r#"{"version": 1, "sprint": "toggle"}"#)]);
    table.tap(Enter);
    table.settle();
    table.tap(ShiftLeft);
    run_on(&mut table, 5);
    assert!(hero(&table.game).held.has(Button::Sprint));
    table.tap(ShiftLeft);
    run_on(&mut table, 3);
    assert!(!hero(&table.game).held.has(Button::Sprint));
}

#[test]
fn the_thread_rewinds_while_it_is_held() {
    let mut table = Table::in_arena();
    run_on(&mut table, 30);
    table.press(KeyL);
    table.until("it rewinds", |game| matches!(game.frame().clock, Clock::Rewinding(ticks) if ticks.0 >= 20));
    table.game.release(KeyL.into());
    table.until("it is recorded", |game| count(game, "threadPulled") == 1);
}

#[test]
fn the_debugger_keys_pause_step_and_select() {
    let mut table = Table::in_arena();
    table.tap(KeyM);
    run_on(&mut table, 2);
    table.tap(KeyP);
    table.settle();
    let from = table.game.frame().world.tick;
    table.taps(&[BracketRight, BracketRight, BracketLeft, Period, Period, Comma, KeyM, KeyN, KeyN, KeyB]);
    table.settle();
    assert_eq!((table.game.frame().world.tick, table.game.frame().clock), (from + 69, Clock::Paused));

    let picture = table.game.paint(&mut Painter::new().unwrap(), Size { width: 320, height: 180 }, Instant::now());
    let mut grid = (0..40).flat_map(|x| (0..22).map(move |y| [x as f32 * 8.0, y as f32 * 8.0]));
    let selected = grid.find_map(|point| {
        table.game.click(&picture, point);
        table.settle();
        table.game.frame().selected
    });
    assert_eq!(selected.as_deref(), Some("player"));
}

#[test]
fn menus_make_way_for_the_inspector() {
    let mut table = Table::at_title();
    table.inspect("level styx");
    table.settle();
    assert_eq!((table.game.screen(), &*table.game.frame().world.level.name), (None, "styx"));
    table.tap(Escape);
    table.settle();
    assert_eq!(table.game.screen(), Some(&Screen::Pause));
    table.inspect("step");
    table.settle();
    assert_eq!(table.game.screen(), None);
    table.inspector.send(Request::Quit);
    table.until("the game ends with the runner", Game::is_over);
}

#[test]
fn a_file_plays_from_its_start_and_hands_over() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("walk.lab");
    fs::write(&file, "arena 100\nhold right\nstep 30\n").unwrap();
    let mut table = Table::new(Opening::Replay, Launch { file: Some(file), ..Launch::default() }, folder);
    table.inspect("expect tick == 0");
    table.until("it plays past its end", |game| game.frame().world.tick > 32);
    assert!(hero(&table.game).actor.body.at.x > 3.0);
    assert_eq!(hero(&table.game).held, Buttons::NONE);
    table.press(KeyA);
    table.until("the player has the controls", |game| hero(game).held == Button::Left.into());
}

#[test]
fn each_save_makes_a_new_file_that_opens() {
    let mut table = Table::in_arena();
    for name in ["arena-001.lab", "arena-002.lab"] {
        table.tap(F5);
        table.settle();
        assert!(table.notice().ends_with(name), "{}", table.notice());
    }
    assert_eq!(table.game.frame().clock, Clock::Running);
    table.inspect(&format!("open {}", labrys_core::console::quote(&table.folder.path().join("runs/arena-001.lab"))));
}

#[test]
fn a_run_that_cannot_be_saved_is_reported_and_play_goes_on() {
    let mut table = Table::in_arena();
    fs::write(table.folder.path().join("runs"), "a file where the folder should be").unwrap();
    table.tap(F5);
    run_on(&mut table, 2);
    assert!(table.notice().starts_with("The run was not saved"), "{}", table.notice());
}
