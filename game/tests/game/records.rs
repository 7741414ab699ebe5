use crate::storage::PROGRESS;
use crate::table::{Table, hero};
use labrys::input::KeyCode::*;
use labrys::menu::{Screen, Standing};
use labrys::play::Opening;
use labrys::storage::{Progress, Store};
use labrys_core::Ticks;
use labrys_core::config::Difficulty::Normal;
use labrys_core::runner::{Clock, Launch, Request};
use std::fs;

const WALKTHROUGH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/walkthroughs/gates.lab");

/// Plays the first level, which the game has just asked for, before the game can run its clock.
fn walk_through(table: &mut Table, then: &[&str]) -> Standing {
    walk(table);
    then.iter().for_each(|line| table.inspect(line));
    results(table)
}

fn walk(table: &Table) {
    follow(table, &fs::read_to_string(WALKTHROUGH).unwrap());
}

/// The clock plays it, since stepping would void the record.
fn follow(table: &Table, script: &str) {
    table.inspect("print tick");
    let mut tick = table.inspector.frames.recv().unwrap().world.tick;
    table.inspector.send(Request::Speed(8.0));
    for line in script.lines().filter(|line| line.starts_with("hold") || line.starts_with("step")) {
        let Some(ticks) = line.strip_prefix("step ") else {
            table.inspect(line);
            continue;
        };
        tick += ticks.parse::<u32>().unwrap();
        table.inspect(&format!("break tick == {tick}"));
        table.inspector.send(Request::Play);
        table.inspector.frames.iter().find(|frame| frame.world.tick == tick);
        table.inspect("unbreak 1");
    }
}

fn results(table: &mut Table) -> Standing {
    table.inspector.send(Request::Speed(8.0));
    table.until("the results show", |game| matches!(game.screen(), Some(Screen::Results(_))));
    table.settle();
    let Some(Screen::Results(outcome)) = table.game.screen() else { panic!("{:?}", table.game.screen()) };
    outcome.standing
}

fn progress(table: &Table) -> Store<Progress> {
    Store::open(Some(table.folder.path().into()))
}

#[test]
fn a_first_run_is_kept_and_then_raced() {
    let mut table = Table::at_title();
    table.tap(Enter);
    assert_eq!(walk_through(&mut table, &[]), Standing::First);
    let time = table.game.frame().world.progress.clock;
    assert_eq!(progress(&table).best("gates", Normal).map(|best| best.ticks), Some(time));
    assert!(progress(&table).is_open("bull-run"));
    table.inspect("goto 200");
    table.settle();
    let was_at = hero(&table.game).actor.body.at;

    table.taps(&[KeyR, KeyR]);
    table.settle();
    table.inspect("goto 200");
    table.until("the ghost arrives", |game| game.frame().world.tick == 200 && game.rival().is_some());
    assert_eq!(table.game.rival().unwrap().player.as_ref().unwrap().actor.body.at, was_at);
    assert_ne!(hero(&table.game).actor.body.at, was_at);

    table.taps(&[KeyR, KeyR, Escape]);
    assert_eq!(walk_through(&mut table, &[]), Standing::Behind(time));
    table.tap(Enter);
    table.until("the next level starts", |game| game.frame().world.level.name == "bull-run");
}

#[test]
fn a_better_run_replaces_the_old_recording() {
    let mut table = Table::at_title_with(&[("progress.json", PROGRESS)]);
    let best = table.folder.path().join("best");
    fs::create_dir(&best).unwrap();
    fs::write(best.join("gates-normal-60000.lab"), "").unwrap();
    table.taps(&[ArrowDown, Enter, ArrowLeft, ArrowLeft, Enter]);
    assert_eq!(walk_through(&mut table, &[]), Standing::Beat(Ticks(60000)));
    let kept: Vec<_> = best.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(kept, [best.join(format!("gates-normal-{}.lab", table.game.frame().world.progress.clock))]);
}

#[test]
fn the_thread_and_the_pause_menu_are_fair_play() {
    let mut table = Table::at_title();
    table.tap(Enter);
    table.until("time passes", |game| game.frame().world.tick > 20);
    table.press(KeyL);
    table.until("the thread reaches the start", |game| game.frame().world.tick == 0);
    table.tap(Escape);
    table.game.release(KeyL.into());
    walk(&table);
    table.settle();
    table.tap(Escape);
    assert_eq!(results(&mut table), Standing::First);
    assert_eq!(table.game.frame().world.progress.threads, 1);
}

#[test]
fn help_from_the_debugger_sets_no_record() {
    let cases: [(&[&str], _); 3] = [
        (&["set player.health 1"], "the run was edited"),
        (&["back 30"], "the debugger moved time"),
        (&["back", "hold right sprint", "step"], "the debugger moved time"),
    ];
    for (help, reason) in cases {
        let mut table = Table::at_title();
        table.tap(Enter);
        assert_eq!(walk_through(&mut table, help), Standing::Unranked(reason));
        assert_eq!(progress(&table).best("gates", Normal), None);
    }
}

#[test]
fn a_run_slower_than_the_options_allow_sets_no_record() {
    for (speed, standing) in [(0.5, Standing::First), (0.25, Standing::Unranked("the debugger slowed time"))] {
        let mut table = Table::at_title();
        table.tap(Enter);
        // The clock takes the last steps.
        follow(&table, fs::read_to_string(WALKTHROUGH).unwrap().rsplit_once("step").unwrap().0);
        table.inspector.send(Request::Speed(speed));
        table.until("it runs slowly", |game| game.frame().clock == Clock::Running && game.frame().speed == speed);
        assert_eq!(results(&mut table), standing);
    }
}

#[test]
fn changed_configs_open_the_next_level_but_set_no_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("player.json"), r#"{"health": 5000}"#).unwrap();
    let mut table =
        Table::new(Opening::Title, Launch { configs: Some(folder.path().into()), ..Launch::default() }, folder);
    table.tap(Enter);
    assert_eq!(walk_through(&mut table, &[]), Standing::Unranked("the configs are changed"));
    assert!(progress(&table).is_open("bull-run") && progress(&table).best("gates", Normal).is_none());
}

#[test]
fn watching_a_file_earns_nothing() {
    let launch = Launch { file: Some(WALKTHROUGH.into()), ..Launch::default() };
    let mut table = Table::new(Opening::Replay, launch, tempfile::tempdir().unwrap());
    table.inspect("find level.complete");
    assert_eq!(results(&mut table), Standing::Unranked("a file or the inspector began this run"));
    assert_eq!(*progress(&table), Progress::default());
}

#[test]
fn an_opened_script_of_input_sets_no_record() {
    let mut table = Table::at_title();
    let script = table.folder.path().join("input.lab");
    fs::write(&script, fs::read_to_string(WALKTHROUGH).unwrap().replace("level gates", "")).unwrap();
    table.tap(Enter);
    table.inspect(&format!("open {}", labrys_core::console::quote(&script)));
    assert!(matches!(results(&mut table), Standing::Unranked(_)));
    assert_eq!(progress(&table).best("gates", Normal), None);
}
