use crate::harness::{GameHarness, hero};
use crate::storage::PROGRESS;
use labrys::input::KeyCode::*;
use labrys::input::{Action, Device, Pad};
use labrys::menu::Screen;
use labrys::storage::{Settings, Store};
use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_picture::{Hit, Painter, Size};
use labrys_runner::Clock;
use serde_json::json;
use std::time::{Duration, Instant};

const OPTIONS: [labrys::input::KeyCode; 3] = [ArrowUp, ArrowUp, Enter];

fn saved(harness: &GameHarness) -> Store<Settings> {
    Store::open(Some(harness.folder.path().into()))
}

#[test]
fn a_gamepad_goes_from_the_title_into_a_level_and_back_and_quits() {
    let mut harness = GameHarness::at_title();
    (0..4).for_each(|_| harness.tap(Pad::South));
    assert_eq!(harness.playing(), Some("gates"));
    harness.tap(Pad::Start);
    harness.sync();
    assert_eq!((harness.game.screen(), harness.game.frame().clock), (Some(&Screen::Pause), Clock::Paused));
    for screen in [Screen::Pause, Screen::Title] {
        assert_eq!((harness.game.screen(), harness.game.is_over()), (Some(&screen), false));
        harness.tap(Pad::StickUp);
        harness.tap(Pad::South);
    }
    assert!(harness.game.is_over());
}

#[test]
fn levels_open_in_order() {
    let mut harness = GameHarness::at_title_with(&[("progress.json", PROGRESS)]);
    harness.taps(&[ArrowDown, Enter, ArrowRight, Enter]);
    assert_eq!(harness.playing(), None);
    harness.taps(&[ArrowLeft, Enter]);
    assert_eq!(harness.playing(), Some("potters-hall"));
}

#[test]
fn the_level_select_offers_the_proving_ground() {
    let mut harness = GameHarness::at_title();
    harness.taps(&[ArrowDown, Enter, ArrowUp, ArrowRight, Enter]);
    assert_eq!(harness.game.screen(), Some(&Screen::Title));
    harness.taps(&[Enter, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(harness.playing(), Some("proving-ground"));
}

#[test]
fn speed_and_difficulty_are_saved_and_reach_the_runner() {
    let mut harness = GameHarness::at_title();
    harness.taps(&OPTIONS);
    harness.taps(&[ArrowDown; 6]);
    harness.taps(&[ArrowLeft; 9]);
    harness.taps(&[ArrowDown, ArrowRight, Escape, ArrowDown, ArrowDown]);
    harness.begin();
    assert_eq!(harness.playing(), Some("gates"));
    let hard = ConfigFiles { folder: None, difficulty: Difficulty::Hard }.load().unwrap();
    assert_eq!((harness.game.frame().speed, json!(harness.game.frame().world.config)), (0.5, json!(hard)));
    assert_eq!(saved(&harness).difficulty, Difficulty::Hard);
}

#[test]
fn a_control_is_remapped_by_pressing_it_and_escape_gives_up() {
    let mut harness = GameHarness::at_title();
    harness.taps(&OPTIONS);
    harness.taps(&[ArrowUp, ArrowUp, Enter, Enter, KeyQ, Enter]);
    harness.tap(Pad::North);
    harness.taps(&[Enter, Escape]);
    assert_eq!(harness.game.screen(), Some(&Screen::Controls));
    assert_eq!(
        [Device::Keyboard, Device::Gamepad].map(|on| saved(&harness).controls.label(Action::Left, on)),
        ["Q", "Y"]
    );
    harness.taps(&[ArrowUp, ArrowUp, Enter]);
    assert_eq!(*saved(&harness), Settings::default());
}

#[test]
fn a_held_direction_repeats() {
    let mut harness = GameHarness::at_title();
    harness.taps(&OPTIONS);
    harness.press(Pad::StickLeft);
    (1..=3).for_each(|seconds| harness.game.update(Instant::now() + Duration::from_secs(seconds)));
    assert_eq!(harness.game.settings().music_volume.share(), 0.3);
}

#[test]
fn the_mouse_chooses_rows_and_sets_sliders() {
    let (mut harness, mut painter) = (GameHarness::at_title(), Painter::new().unwrap());
    let mut click = |harness: &mut GameHarness, wanted: fn(&Hit) -> bool, along: f32| {
        let picture = harness.game.paint(&mut painter, Size { width: 640, height: 360 }, Instant::now());
        let [left, top, width, height] = picture.targets.iter().find(|target| wanted(&target.hit)).unwrap().area;
        harness.game.click(&picture, [left + along * width, top + height / 2.0]);
    };
    click(&mut harness, |hit| *hit == Hit::Item(4), 0.5);
    click(&mut harness, |hit| matches!(hit, Hit::Slider { item: 1, .. }), 0.21);
    assert_eq!(harness.game.settings().effects_volume.share(), 0.2);
}

#[test]
fn damaged_progress_is_announced_on_the_title_screen() {
    let harness = GameHarness::at_title_with(&[("progress.json", "{ oops")]);
    assert!(harness.notice().contains("progress.set-aside-1.json"), "{}", harness.notice());
    assert_eq!(harness.game.screen(), Some(&Screen::Title));
}

#[test]
fn restarting_in_play_needs_a_second_press() {
    let mut harness = GameHarness::in_arena();
    let history = harness.game.frame().history;
    harness.taps(&[KeyR]);
    harness.sync();
    harness.tap(Escape);
    assert_eq!(harness.playing(), Some("arena"));
    assert_eq!(harness.game.frame().history, history);
    harness.taps(&[KeyR, KeyR]);
    harness.sync();
    assert_eq!(harness.game.frame().history, history + 1);
}

#[test]
fn a_binding_that_takes_a_key_from_another_action_says_so() {
    let mut harness = GameHarness::at_title();
    harness.taps(&OPTIONS);
    harness.taps(&[ArrowUp, ArrowUp, Enter, ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter, KeyJ]);
    harness.sync();
    assert_eq!(harness.notice(), "J is now Jump. Attack has lost it, and is on X.");
}

#[test]
fn begin_offers_the_difficulty() {
    let mut harness = GameHarness::at_title();
    harness.tap(Enter);
    assert_eq!(harness.game.screen(), Some(&Screen::Difficulty));
    harness.taps(&[ArrowLeft, ArrowLeft, Enter, Escape]);
    assert_eq!(harness.playing(), Some("gates"));
    assert_eq!([saved(&harness).difficulty, harness.game.frame().script.difficulty], [Difficulty::Easy; 2]);
}

#[test]
fn pause_leads_to_the_levels() {
    let mut harness = GameHarness::at_title_with(&[("progress.json", PROGRESS)]);
    harness.tap(Enter);
    assert_eq!(harness.playing(), Some("potters-hall"));
    harness.taps(&[Escape, ArrowDown, ArrowDown, ArrowDown, Enter, Escape]);
    assert_eq!(harness.game.screen(), Some(&Screen::Pause));
    harness.taps(&[Enter, ArrowLeft, Enter]);
    assert_eq!(harness.playing(), Some("bull-run"));
}

#[test]
fn pause_leads_back_to_the_checkpoint_in_a_run_that_still_counts() {
    let mut harness = GameHarness::in_arena();
    harness.press(KeyD);
    harness.until("the hero walks off", |game| hero(game).actor.body.at.x > 4.0);
    harness.game.release(KeyD.into());
    let assisted = harness.game.frame().assisted;
    harness.taps(&[Escape, ArrowDown, Enter]);
    assert_eq!(harness.playing(), Some("arena"));
    let (frame, x) = (harness.game.frame(), hero(&harness.game).actor.body.at.x);
    assert_eq!(
        (x, frame.world.progress.deaths, frame.world.progress.edited, frame.assisted),
        (2.0, 0, false, assisted)
    );
}
