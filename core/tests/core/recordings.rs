use crate::history::escape;
use crate::support::{ConsoleHarness, Folder, play, saved, shipped};
use labrys_core::console::quote;
use serde_json::json;

#[test]
fn a_recording_plays_to_the_same_world_and_saves_to_the_same_text() {
    let mut console = escape();
    console.run(
        "expect player.health == 100\nwatch m.x\nbreak chargeEnd\ndisable 1\nbolt 1 1\ntap jump 9\nstep 2\nthread 30",
    );
    let text = saved(&mut console);
    let mut opened = play(&text);
    assert_eq!((opened.hash(), saved(&mut opened)), (console.hash(), text.clone()));
    assert_eq!(opened.ask("step 30\nhash"), console.ask("step 30\nhash"));
    assert!(
        ["expect player.health == 100\n", "watch m.x\n", "break chargeEnd\ndisable 1\n"]
            .iter()
            .all(|line| text.contains(line))
    );
}

#[test]
fn a_recording_replaces_the_config_and_holds_the_whole_line_wherever_the_cursor_is() {
    let mut console = play("difficulty hard\nlevel proving-ground\nhold right\nstep 200");
    let end = console.hash();
    console.run("goto 7");
    assert_eq!(play(&saved(&mut console)).hash(), end);
}

#[test]
fn save_names_the_expects_that_fail_on_a_branch_and_unexpect_drops_them() {
    let mut console = escape();
    console.run("expect player.health == 100\ngoto 0\nset config.minotaur.charge.windupDuration 0.5");
    let folder = Folder::with(&[]);
    let failing = console.ask(&format!("save {}", folder.quoted("a.lab")));
    assert_eq!(failing, json!({"failing": [{"tick": 240, "expect": "player.health == 100"}]}));
    assert_eq!(console.ask("goto 240\nunexpect"), json!({"dropped": ["player.health == 100"]}));
    play(&saved(&mut console)).run("expect player.health == 93");
    console.run("branch main");
    assert!(saved(&mut console).contains("expect player.health == 100"));
}

#[test]
fn one_that_plays_differently_opens_whole_and_names_the_first_check() {
    let text = saved(&mut escape());
    for (old, new, report) in [
        (
            "\"windupDuration\":2.5",
            "\"windupDuration\":2.4",
            "at tick 145, the next event was `m chargeRushStart` at tick 151",
        ),
        ("set player.x 30", "set player.x 31", "at tick 0, player.x was 30 and is now 31"),
        ("check event 151 m chargeRushStart\n", "", "was none and is now `m chargeRushStart` at tick 151"),
    ] {
        let mut console = play("");
        let failure = console.attempt(&text.replace(old, new)).unwrap_err();
        assert!(failure.exit_code() == 1 && failure.to_string().contains(report), "{failure}");
        console.run("expect tick == 240");
    }
}

#[test]
fn an_event_that_its_version_did_not_know_is_no_drift() {
    play(&saved(&mut escape()).replace("check event 151 m chargeRushStart\n", "").replace(" chargeRushStart ", " "));
}

#[test]
fn a_recording_holds_only_edits_input_steps_and_checks() {
    let (text, mut console) = (saved(&mut escape()), play(""));
    for line in
        ["save x.lab", "open x.lab", "writeback", "level gates", "until false", "goto 0", "print 1", "step 9999999"]
    {
        console.refuses(&format!("{text}{line}"), &["a recording"]);
    }
    console.refuses(&text.replacen(" 2\n", " 3\n", 1), &["test.lab:1", "newer Labrys"]);
    console.refuses(&text.replace("\"start\":[2.0", "\"start\":[2e30"), &["limit"]);
}

#[test]
fn opening_never_writes_recurses_or_passes_on_escape_codes() {
    let folder = tempfile::tempdir().unwrap();
    let [script, victim] = ["script.lab", "victim.lab"].map(|name| folder.path().join(name));
    let (mut console, open) = (play(""), format!("open {}", quote(&script)));
    std::fs::write(&script, format!("step 3\nsave {}", quote(&victim))).unwrap();
    console.run(&format!("{open}\nexpect tick == 3"));
    assert!(!victim.exists());
    std::fs::write(&script, format!("step 3\n{open}")).unwrap();
    console.refuses(&open, &["script.lab:2", "only a recording"]);
    std::fs::write(&script, saved(&mut escape()).replace("\"baseAttack\":5", "\"\\u001b[2J\\u009b\":5")).unwrap();
    assert!(!console.attempt(&open).unwrap_err().to_string().contains(char::is_control));
    let printed: String = console.run("events").iter().map(labrys_core::text::json_line).collect();
    assert!(printed.contains("[2J") && !printed.contains(char::is_control));
    console.refuses(&format!("open {}", quote(folder.path())), &["not an ordinary file"]);
}

#[test]
fn save_writes_only_lab_files_and_names_a_place_that_cannot_be_written() {
    let (folder, mut console) = (tempfile::tempdir().unwrap(), escape());
    console.refuses(&format!("save {}", quote(&folder.path().join("notes.txt"))), &["only .lab"]);
    console.refuses(&format!("save {}", quote(&folder.path().join("no/run.lab"))), &["run.lab", "cannot be written"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// Promise: every later release opens these files whole. Their checks may drift when the rules change.
fn open_fixture(name: &str) -> ConsoleHarness {
    let mut console = play("");
    let outcome = console.attempt(&format!("open {}", shipped(&format!("tests/fixtures/{name}.lab"))));
    assert!(outcome.as_ref().err().is_none_or(|failure| failure.exit_code() == 1), "{outcome:?}");
    assert_eq!(console.ticks_of("editSkipped"), [0; 0]);
    console
}

#[test]
fn a_recording_of_each_version_opens_whole() {
    for name in ["recording-v1", "recording-v2"] {
        open_fixture(name)
            .run("expect tick == 900 && level.name == \"proving-ground\" && level.threads == 2 && ram.kind == \"ram\"");
    }
    let mut console = open_fixture("recording-v2");
    assert_eq!(console.0.history().script().press_at(labrys_core::Button::Jump, 905), Some(905..=906));
    console.run("goto fallen\nexpect tick == 600");
}

#[test]
fn a_journal_of_each_version_opens_whole() {
    open_fixture("journal-v1").run("expect tick == 270 && s.kind == \"skeleton\"");
    let mut console = open_fixture("journal-v2");
    assert_eq!(console.run("expect tick == 50 && player.health == 7\nbranches").len(), 2);
    console.run("goto hurt\nexpect tick == 20\nbranch main\ngoto 200\nexpect s.kind == \"skeleton\" && player.x > 10");
}

#[test]
fn a_journal_opens_wherever_its_body_was_cut() {
    for journal in [include_str!("../fixtures/journal-v1.lab"), include_str!("../fixtures/journal-v2.lab")] {
        for cut in (journal.find("\n\n").unwrap() + 1..journal.len()).step_by(23) {
            let outcome = play("").attempt(&journal[..cut]);
            assert!(
                outcome.as_ref().err().is_none_or(|it| it.to_string().contains("plays differently")),
                "{outcome:?}"
            );
        }
    }
}

#[test]
fn a_journal_that_plays_differently_names_the_first_check() {
    let (main, _) = include_str!("../fixtures/journal-v2.lab").split_once("\"b1\"").unwrap();
    let changed = main.replacen("\"speed\":6", "\"speed\":5", 1);
    assert!(play("").attempt(&changed).unwrap_err().to_string().contains("player.x was"));
}

#[test]
fn an_expect_about_an_actor_of_another_branch_still_holds_when_opened() {
    let mut console = escape();
    console.run("goto 5\nspawn zeus 50 0 as z\nbranch main\nexpect z.x == null && !event(died, z)");
    assert!(saved(&mut play(&saved(&mut console))).contains("expect z.x == null"));
}
