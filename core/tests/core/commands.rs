//! The shape of commands, their refusals, completion and `check`.

use crate::support::play;
use labrys_core::config::ConfigFiles;
use labrys_core::console::{COMMANDS, check, complete};

#[test]
fn case_blanks_tabs_and_line_endings_do_not_matter() {
    let clean =
        play("arena 40\nspawn minotaur 9 0 as m\nhold right sprint\nset player.x 3\nbolt 4 1 damage=5\nstep 50").hash();
    let messy = " ARENA\t40 \r\n\r\n# note\r\nSpawn Minotaur 9.0 0 AS m\rHOLD Right  SPRINT\nset Player.X 3\nbolt 4 1 DAMAGE = 5\nStep 50 # go";
    assert_eq!(play(messy).hash(), clean);
}

#[test]
fn bad_commands_name_their_cause_and_change_nothing() {
    let mut console = play("arena 40\nspawn minotaur 9 0 as m\nstep 9\nback 4");
    for (line, part) in [
        ("stpe", "nearest is `step`"),
        ("step 1.5", "whole number"),
        ("step 1 2", "one word too many"),
        ("step 99999999999", "the limit"),
        ("goto", "TICK is missing"),
        ("hold rihgt", "nearest is `right`"),
        ("spawn minotuar 1 0", "nearest is `minotaur`"),
        ("spawn minotaur 1 0 as m", "taken"),
        ("spawn minotaur 1 0 as tick", "taken"),
        ("spawn minotaur 1 0 as 9lives", "no name"),
        ("spawn minotaur 1e9 0", "the limit"),
        ("spawn minotaur nan 0", "finite"),
        ("spawn minotaur 1,5 0", "not a number"),
        ("solid 1 1 1 1", "tick 0 only"),
        ("remove n", "unknown name `n`"),
        ("charge player 1 1", "unknown enemy"),
        ("set m.charge.ticksLeft 3", "can be set"),
        ("set m.health -1", "at least 0"),
        ("set m.x \"far\"", "must be a number"),
        ("set config.minotaur null", "cannot go"),
        ("set config.player null", "player"),
        ("arena 0", "at least"),
        ("level gatse", "nearest is `gates`"),
        ("level missing.tmx", "missing.tmx"),
        ("print \"\u{1b}[2J\"", "control character"),
        ("writeback", "--configs"),
        ("unwatch 1", "no watch 1"),
    ] {
        console.refuses(line, &[part]);
    }
}

#[test]
fn unnamed_spawns_get_names_that_history_has_never_had() {
    play(
        "arena 40\nspawn harpy 9 0 as harpy2\nspawn harpy 10 0\nspawn harpy 11 0\nexpect harpy1.x == 10 && harpy3.x == 11",
    );
}

#[test]
fn completion_offers_commands_kinds_names_and_paths() {
    let console = play("arena 40\nspawn minotaur 9 0 as m");
    for (line, start, option) in [
        ("rf", 0, "rfind"),
        ("hold left spr", 10, "sprint"),
        ("spawn cen", 6, "centaur"),
        ("why m", 4, "m"),
        ("find 1<m.charge.ph", 7, "m.charge.phase"),
        ("set config.minotaur.charge.windup", 4, "config.minotaur.charge.windupDuration"),
    ] {
        let completion = complete(line, console.0.world());
        assert_eq!((completion.start, completion.options), (start, vec![option.to_owned()]));
    }
}

#[test]
fn the_manual_lists_every_command_and_event() {
    let manual = include_str!("../../../docs/commands.md");
    let events = <labrys_core::world::EventKind as strum::VariantNames>::VARIANTS;
    for word in COMMANDS.iter().map(|usage| usage.name).chain(events.iter().copied()) {
        assert!(manual.contains(&format!("`{word}")), "{word}");
    }
}

#[test]
fn check_reports_every_problem_at_once_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("out.lab");
    std::fs::write(folder.path().join("NPCs.json"), "{\"zeus\": {\n\"helth\": 1,\n\"speed\": -1,\n\"width\": \"2\"}}")
        .unwrap();
    std::fs::write(folder.path().join("a.lab"), format!("stpe\nsave {}\nspawn nobody 1 1", saved.display())).unwrap();
    let problems = check(&[folder.path().into(), "missing".into()], &ConfigFiles::default()).problems;
    let lines: Vec<_> = problems.iter().map(|problem| problem.line).collect();
    assert_eq!(lines, [Some(2), Some(3), Some(4), Some(1), Some(3), None], "{problems:?}");
    assert!(!saved.exists());
}
