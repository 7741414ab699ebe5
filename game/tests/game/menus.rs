use crate::storage::PROGRESS;
use crate::table::Table;
use labrys::input::KeyCode::*;
use labrys::input::{Action, Device, Pad};
use labrys::menu::Screen;
use labrys::storage::{Settings, Store};
use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_core::runner::Clock;
use labrys_picture::{Hit, Painter, Size};
use serde_json::json;
use std::time::{Duration, Instant};

const OPTIONS: [labrys::input::KeyCode; 3] = [ArrowUp, ArrowUp, Enter];

fn playing(table: &mut Table) -> Option<&str> {
    table.settle();
    let frame = table.game.frame();
    (table.game.screen().is_none() && frame.clock == Clock::Running).then_some(&frame.world.level.name)
}

fn saved(table: &Table) -> Store<Settings> {
    Store::open(Some(table.folder.path().into()))
}

#[test]
fn a_gamepad_goes_from_the_title_into_a_level_and_back_and_quits() {
    let mut table = Table::at_title();
    table.tap(Pad::South);
    assert_eq!(playing(&mut table), Some("gates"));
    table.tap(Pad::Start);
    table.settle();
    assert_eq!((table.game.screen(), table.game.frame().clock), (Some(&Screen::Pause), Clock::Paused));
    for screen in [Screen::Pause, Screen::Title] {
        assert_eq!((table.game.screen(), table.game.is_over()), (Some(&screen), false));
        table.tap(Pad::StickUp);
        table.tap(Pad::South);
    }
    assert!(table.game.is_over());
}

#[test]
fn levels_open_in_order() {
    let mut table = Table::at_title_with(&[("progress.json", PROGRESS)]);
    table.taps(&[ArrowDown, Enter, ArrowRight, Enter]);
    assert_eq!(playing(&mut table), None);
    table.taps(&[ArrowLeft, Enter]);
    assert_eq!(playing(&mut table), Some("potters-hall"));
}

#[test]
fn the_level_select_offers_the_proving_ground() {
    let mut table = Table::at_title();
    table.taps(&[ArrowDown, Enter, ArrowUp, ArrowRight, Enter]);
    assert_eq!(table.game.screen(), Some(&Screen::Title));
    table.taps(&[Enter, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(playing(&mut table), Some("proving-ground"));
}

#[test]
fn speed_and_difficulty_are_saved_and_reach_the_runner() {
    let mut table = Table::at_title();
    table.taps(&OPTIONS);
    table.taps(&[ArrowDown; 6]);
    table.taps(&[ArrowLeft; 9]);
    table.taps(&[ArrowDown, ArrowRight, Escape, ArrowDown, ArrowDown, Enter]);
    assert_eq!(playing(&mut table), Some("gates"));
    let hard = ConfigFiles { folder: None, difficulty: Difficulty::Hard }.load().unwrap();
    assert_eq!((table.game.frame().speed, json!(table.game.frame().world.config)), (0.5, json!(hard)));
    assert_eq!(saved(&table).difficulty, Difficulty::Hard);
}

#[test]
fn a_control_is_remapped_by_pressing_it_and_escape_gives_up() {
    let mut table = Table::at_title();
    table.taps(&OPTIONS);
    table.taps(&[ArrowUp, ArrowUp, Enter, Enter, KeyQ, Enter]);
    table.tap(Pad::North);
    table.taps(&[Enter, Escape]);
    assert_eq!(table.game.screen(), Some(&Screen::Controls));
    assert_eq!(
        [Device::Keyboard, Device::Gamepad].map(|on| saved(&table).controls.label(Action::Left, on)),
        ["Q", "Y"]
    );
    table.taps(&[ArrowUp, ArrowUp, Enter]);
    assert_eq!(*saved(&table), Settings::default());
}

#[test]
fn a_held_direction_repeats() {
    let mut table = Table::at_title();
    table.taps(&OPTIONS);
    table.press(Pad::StickLeft);
    (1..=3).for_each(|seconds| table.game.update(Instant::now() + Duration::from_secs(seconds)));
    assert_eq!(table.game.settings().music_volume.share(), 0.3);
}

#[test]
fn the_mouse_chooses_rows_and_sets_sliders() {
    let (mut table, mut painter) = (Table::at_title(), Painter::new().unwrap());
    let mut click = |table: &mut Table, wanted: fn(&Hit) -> bool, along: f32| {
        let picture = table.game.paint(&mut painter, Size { width: 640, height: 360 }, Instant::now());
        let [left, top, width, height] = picture.targets.iter().find(|target| wanted(&target.hit)).unwrap().area;
        table.game.click(&picture, [left + along * width, top + height / 2.0]);
    };
    click(&mut table, |hit| *hit == Hit::Item(3), 0.5);
    click(&mut table, |hit| matches!(hit, Hit::Slider { item: 1, .. }), 0.21);
    assert_eq!(table.game.settings().effects_volume.share(), 0.2);
}

#[test]
fn damaged_progress_is_announced_on_the_title_screen() {
    let table = Table::at_title_with(&[("progress.json", "{ oops")]);
    assert!(table.notice().contains("progress.set-aside-1.json"), "{}", table.notice());
    assert_eq!(table.game.screen(), Some(&Screen::Title));
}

#[test]
fn restarting_in_play_needs_a_second_press() {
    let mut table = Table::in_arena();
    let history = table.game.frame().history;
    table.taps(&[KeyR]);
    table.settle();
    table.tap(Escape);
    assert_eq!(playing(&mut table), Some("arena"));
    assert_eq!(table.game.frame().history, history);
    table.taps(&[KeyR, KeyR]);
    table.settle();
    assert_eq!(table.game.frame().history, history + 1);
}

#[test]
fn a_binding_that_takes_a_key_from_another_action_says_so() {
    let mut table = Table::at_title();
    table.taps(&OPTIONS);
    table.taps(&[ArrowUp, ArrowUp, Enter, ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter, KeyJ]);
    table.settle();
    assert_eq!(table.notice(), "J is now Jump. Attack has lost it, and is on X.");
}
