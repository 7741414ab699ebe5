use crate::harness::GameHarness;
use labrys::input::KeyCode::*;
use labrys::menu::Screen;
use labrys::play::Opening;
use labrys_picture::{Painter, Size};
use labrys_runner::Launch;
use std::path::Path;
use std::time::{Duration, Instant};

fn with_starter(folder: &Path) -> GameHarness {
    labrys_core::mods::create(folder).unwrap();
    let launch = Launch { configs: Some(folder.into()), ..Launch::default() };
    let mut harness = GameHarness::new(Opening::Title, launch, tempfile::tempdir().unwrap());
    harness.game = harness.game.with_mod(Some(folder.into()));
    harness.sync();
    harness
}

#[test]
fn the_level_select_leads_to_the_levels_of_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    let mut harness = with_starter(folder.path());
    harness.taps(&[ArrowDown, Enter, ArrowUp, Enter]);
    assert_eq!(harness.game.screen(), Some(&Screen::ModLevels));
    harness.tap(Enter);
    assert_eq!(harness.playing(), Some("marsh"));
}

#[test]
fn a_saved_figure_is_redrawn_and_a_mistake_in_one_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let (mut harness, mut painter) = (with_starter(folder.path()), Painter::new().unwrap());
    harness.inspect("arena 20");
    harness.inspect("spawn marshBull 9 0");
    let mut now = Instant::now();
    let mut shows = |glaze: &str, colour: [u8; 4]| {
        let rig = format!(r#"{{"extends": ["minotaur/rig.json"], "colours": {{"glaze": "{glaze}"}}}}"#);
        now += Duration::from_secs(1);
        let file = folder.path().join("figures/marshBull/rig.json");
        std::fs::write(&file, rig + &" ".repeat(colour[1].into())).unwrap();
        harness.sync();
        harness.game.update(now);
        harness.game.paint(&mut painter, Size { width: 640, height: 360 }, now);
        painter.atlas().pixels().as_chunks().0.contains(&colour)
    };
    assert!(shows("#0102F3", [1, 2, 0xF3, 255]));
    assert!(shows("#04F506", [4, 0xF5, 6, 255]));
    shows("green", [0; 4]);
    harness.until("the mistake is shown", |game| {
        game.frame().notice.as_ref().is_some_and(|it| it.text.contains("colours.glaze"))
    });
}
