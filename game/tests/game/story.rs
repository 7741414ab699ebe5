use crate::harness::GameHarness;
use labrys::input::KeyCode::*;
use labrys::menu::Screen;
use labrys_core::level::CAMPAIGN;
use labrys_picture::Frieze;
use labrys_sound::{Command, Theme};
use serde_json::{Map, json};

/// At the title screen, with the first levels finished.
fn after(levels: usize) -> GameHarness {
    let finished: Map<_, _> = CAMPAIGN[..levels].iter().map(|&level| (level.into(), json!({}))).collect();
    GameHarness::at_title_with(&[("progress.json", &json!({ "finished": finished }).to_string())])
}

#[track_caller]
fn assert_shows(harness: &mut GameHarness, screen: Screen, theme: Theme) {
    harness.sync();
    assert_eq!(harness.game.screen(), Some(&screen));
    assert!(harness.game.sounds().contains(&Command::Theme(Some(theme))), "{screen:?}");
}

#[test]
fn two_friezes_open_the_game() {
    let mut harness = after(0);
    harness.taps(&[Enter, Enter]);
    assert_shows(&mut harness, Screen::Story(Frieze::Prologue), Theme::Title);
    harness.tap(Enter);
    assert_shows(&mut harness, Screen::Story(Frieze::Labyrinth), Theme::Labyrinth);
    harness.tap(Enter);
    assert_eq!(harness.playing(), Some("gates"));
}

#[test]
fn a_frieze_opens_each_later_act_and_can_be_skipped() {
    for (levels, frieze, theme) in [(4, Frieze::Underworld, Theme::Underworld), (8, Frieze::Olympus, Theme::Olympus)] {
        let mut harness = after(levels);
        harness.tap(Enter);
        assert_shows(&mut harness, Screen::Story(frieze), theme);
        harness.tap(Escape);
        assert_eq!(harness.playing(), Some(CAMPAIGN[levels]));
    }
}

#[test]
fn a_finished_level_starts_from_its_card_with_no_frieze() {
    let mut harness = after(5);
    harness.taps(&[ArrowDown, Enter, ArrowLeft, Enter]);
    assert_eq!(harness.playing(), Some("styx"));
}

#[test]
fn a_line_of_the_vase_leads_to_its_level() {
    let mut harness = after(2);
    harness.taps(&[ArrowDown, ArrowDown, Enter]);
    assert_shows(&mut harness, Screen::Vase, Theme::Title);
    harness.taps(&[ArrowUp, Enter]);
    assert_eq!(harness.playing(), None, "the last level is locked");
    harness.taps(&[ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(harness.playing(), Some("bull-run"));
}

#[test]
fn the_last_results_lead_through_a_frieze_to_the_totals_and_the_credits() {
    let mut harness = after(0);
    let walkthrough = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/walkthroughs/zeus.lab");
    harness.inspect(&format!("open {}", labrys_core::console::quote(walkthrough.as_ref())));
    harness.sync();
    harness.tap(KeyP);
    harness.until("the results show", |game| matches!(game.screen(), Some(Screen::Results(_))));
    harness.tap(Enter);
    assert_shows(&mut harness, Screen::Story(Frieze::Homecoming), Theme::Ending);
    for screen in [Screen::Ending, Screen::Credits] {
        harness.tap(Enter);
        assert_shows(&mut harness, screen, Theme::Ending);
    }
    harness.taps(&[Escape, Escape]);
    assert_shows(&mut harness, Screen::Title, Theme::Title);
}
