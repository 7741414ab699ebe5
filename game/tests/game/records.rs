use crate::harness::{GameHarness, hero};
use crate::storage::PROGRESS;
use labrys::input::KeyCode::*;
use labrys::menu::{Screen, Standing};
use labrys::play::Opening;
use labrys::storage::{Folders, Progress, Record, Store};
use labrys_core::Ticks;
use labrys_core::config::Difficulty::Normal;
use labrys_picture::Medal;
use labrys_runner::{Clock, Launch, Request};
use std::fs;

const WALKTHROUGH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/walkthroughs/gates.lab");

/// Plays the first level, which the game has just asked for, before the game can run its clock.
fn walk_through(harness: &mut GameHarness, then: &[&str]) -> Standing {
    walk(harness);
    then.iter().for_each(|line| harness.inspect(line));
    results(harness)
}

fn walk(harness: &GameHarness) {
    follow(harness, &fs::read_to_string(WALKTHROUGH).unwrap());
}

/// The clock plays it, since stepping would void the record.
fn follow(harness: &GameHarness, script: &str) {
    harness.inspect("print tick");
    let mut tick = harness.inspector.frames.recv().unwrap().world.tick;
    harness.inspector.send(Request::Speed(8.0));
    for line in script.lines().filter(|line| line.starts_with("hold") || line.starts_with("step")) {
        let Some(ticks) = line.strip_prefix("step ") else {
            harness.inspect(line);
            continue;
        };
        tick += ticks.parse::<u32>().unwrap();
        harness.inspect(&format!("break tick == {tick}"));
        harness.inspector.send(Request::Play);
        harness.inspector.frames.iter().find(|frame| frame.world.tick == tick);
        harness.inspect("unbreak 1");
    }
}

fn results(harness: &mut GameHarness) -> Standing {
    harness.inspector.send(Request::Speed(8.0));
    harness.until("the results show", |game| matches!(game.screen(), Some(Screen::Results(_))));
    harness.sync();
    let Some(Screen::Results(outcome)) = harness.game.screen() else { panic!("{:?}", harness.game.screen()) };
    outcome.standing
}

fn progress(harness: &GameHarness) -> Store<Progress> {
    Store::open(Some(harness.folder.path().into()))
}

#[test]
fn a_first_run_is_kept_and_then_raced() {
    let mut harness = GameHarness::at_title();
    harness.begin();
    assert_eq!(walk_through(&mut harness, &[]), Standing::First);
    let time = harness.game.frame().world.progress.clock;
    assert_eq!(progress(&harness).best("gates", Normal).map(|best| best.ticks), Some(time));
    assert!(progress(&harness).is_open("bull-run"));
    assert!(progress(&harness).medals("gates", Normal).contains(&Medal::Time));
    assert_eq!(progress(&harness).totals().ticks, time);
    harness.inspect("goto 200");
    harness.sync();
    let was_at = hero(&harness.game).actor.body.at;

    harness.taps(&[KeyR, KeyR]);
    harness.sync();
    harness.inspect("goto 200");
    harness.until("the ghost arrives", |game| game.frame().world.tick == 200 && game.ghost().is_some());
    assert_eq!(harness.game.ghost().unwrap().player.as_ref().unwrap().actor.body.at, was_at);
    assert_ne!(hero(&harness.game).actor.body.at, was_at);

    harness.taps(&[KeyR, KeyR, Escape]);
    assert_eq!(walk_through(&mut harness, &[]), Standing::Behind(time));
    harness.tap(Enter);
    harness.until("the next level starts", |game| game.frame().world.level.name == "bull-run");
}

#[test]
fn a_better_run_replaces_the_old_recording() {
    let folder = tempfile::tempdir().unwrap();
    let slow = Record { ticks: Ticks(60000), deaths: 2, secrets: 0 };
    Store::<Progress>::open(Some(folder.path().into())).change(|progress| progress.offer("gates", Normal, slow));
    let folders = Folders { config: folder.path().into(), data: folder.path().into() };
    fs::create_dir(folder.path().join("best")).unwrap();
    fs::write(folders.best_run("gates", Normal, slow.ticks), "").unwrap();
    let mut harness = GameHarness::new(Opening::Title, Launch::default(), folder);
    harness.taps(&[ArrowDown, Enter, ArrowLeft, Enter]);
    assert_eq!(walk_through(&mut harness, &[]), Standing::Beat(slow.ticks));
    let kept: Vec<_> = folders.data.join("best").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(kept, [folders.best_run("gates", Normal, harness.game.frame().world.progress.clock)]);
}

#[test]
fn a_time_from_an_earlier_version_is_kept_but_is_no_ghost_and_blocks_no_record() {
    // The old recording plays, so only its version can keep it from running as a ghost.
    let mut harness = GameHarness::at_title_with(&[("progress.json", &PROGRESS.replace("60000", "60"))]);
    let old = harness.folder.path().join("best/gates-normal-60.lab");
    fs::create_dir(old.parent().unwrap()).unwrap();
    fs::copy(WALKTHROUGH, &old).unwrap();
    harness.taps(&[ArrowDown, Enter, ArrowLeft, ArrowLeft, Enter]);
    assert_eq!(walk_through(&mut harness, &[]), Standing::First);
    assert!(old.exists() && !harness.game.has_ghost());
    let (progress, time) = (progress(&harness), harness.game.frame().world.progress.clock);
    let times = [progress.best("gates", Normal), progress.earlier_best("gates", Normal)];
    assert_eq!(times.map(|record| record.map(|record| record.ticks)), [Some(time), Some(Ticks(60))]);
}

#[test]
fn the_thread_and_the_pause_menu_are_fair_play() {
    let mut harness = GameHarness::at_title();
    harness.begin();
    harness.until("time passes", |game| game.frame().world.tick > 20);
    harness.press(KeyL);
    harness.until("the thread reaches the start", |game| game.frame().world.tick == 0);
    harness.tap(Escape);
    harness.game.release(KeyL.into());
    walk(&harness);
    harness.sync();
    harness.tap(KeyP);
    assert_eq!(results(&mut harness), Standing::First);
    assert_eq!(harness.game.frame().world.progress.threads, 1);
}

#[test]
fn help_from_the_debugger_sets_no_record() {
    let cases: [(&[&str], _); 3] = [
        (&["set player.health 1"], "the run was edited"),
        (&["back 30"], "the debugger moved time"),
        (&["back", "hold right sprint", "step"], "the debugger moved time"),
    ];
    for (help, reason) in cases {
        let mut harness = GameHarness::at_title();
        harness.begin();
        assert_eq!(walk_through(&mut harness, help), Standing::Unranked(reason));
        assert_eq!(progress(&harness).best("gates", Normal), None);
        assert_eq!(progress(&harness).medals("gates", Normal), []);
    }
}

#[test]
fn a_run_slower_than_the_options_allow_sets_no_record() {
    for (speed, standing) in [(0.5, Standing::First), (0.25, Standing::Unranked("the debugger slowed time"))] {
        let mut harness = GameHarness::at_title();
        harness.begin();
        // The clock takes the last steps.
        follow(&harness, fs::read_to_string(WALKTHROUGH).unwrap().rsplit_once("step").unwrap().0);
        harness.inspector.send(Request::Speed(speed));
        harness.until("it runs slowly", |game| game.frame().clock == Clock::Running && game.frame().speed == speed);
        assert_eq!(results(&mut harness), standing);
    }
}

#[test]
fn changed_configs_open_the_next_level_but_set_no_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("player.json"), r#"{"health": 5000}"#).unwrap();
    let mut harness =
        GameHarness::new(Opening::Title, Launch { configs: Some(folder.path().into()), ..Launch::default() }, folder);
    harness.begin();
    assert_eq!(walk_through(&mut harness, &[]), Standing::Unranked("the configs are changed"));
    assert!(progress(&harness).is_open("bull-run") && progress(&harness).best("gates", Normal).is_none());
}

#[test]
fn watching_a_file_earns_nothing() {
    let launch = Launch { file: Some(WALKTHROUGH.into()), ..Launch::default() };
    let mut harness = GameHarness::new(Opening::Replay, launch, tempfile::tempdir().unwrap());
    harness.inspect("find level.complete");
    assert_eq!(results(&mut harness), Standing::Unranked("a file or the inspector began this run"));
    assert_eq!(*progress(&harness), Progress::default());
}

#[test]
fn an_opened_script_of_input_sets_no_record() {
    let mut harness = GameHarness::at_title();
    let script = harness.folder.path().join("input.lab");
    fs::write(&script, fs::read_to_string(WALKTHROUGH).unwrap().replace("level gates", "")).unwrap();
    harness.begin();
    harness.inspect(&format!("open {}", labrys_core::console::quote(&script)));
    assert!(matches!(results(&mut harness), Standing::Unranked(_)));
    assert_eq!(progress(&harness).best("gates", Normal), None);
}
