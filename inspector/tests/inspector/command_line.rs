//! `labrys-inspect` with no terminal.

use crate::harness::SCENE;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_labrys-inspect");

/// Starts it in a folder that is also its data folder.
pub fn start(folder: &Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(arguments).current_dir(folder).env("XDG_DATA_HOME", folder).env("HOME", folder);
    command.env("XDG_RUNTIME_DIR", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Its exit status, stdout and stderr.
pub fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    // It may well have ended without reading.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn inspect(files: &[(&str, &str)], arguments: &[&str], input: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let outcome = finish(start(folder.path(), arguments), input);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), files.len(), "it wrote a file, such as a journal");
    outcome
}

#[test]
fn run_prints_a_line_of_json_for_each_answer() {
    let script = r#"step 3
print tick
set config.minotaur.boss {"title": "\u009b"}
print config.minotaur.boss.title
find tick == 99"#;
    assert_eq!(inspect(&[], &["run", "-"], script), (0, "3\n\"\\u009b\"\nnull\n".into(), String::new()));
    assert_eq!(inspect(&[], &["run", SCENE], ""), (0, String::new(), String::new()));
}

#[test]
fn a_failed_check_exits_1_after_what_was_printed() {
    let (status, out, errors) = inspect(&[("a.lab", "print 1\n\nexpect tick == 7\nprint 2")], &["run", "a.lab"], "");
    assert_eq!((status, &*out), (1, "1\n"));
    assert!(errors.starts_with("a.lab:3: ") && errors.contains("tick == 7"), "{errors}");
}

#[test]
fn a_refused_command_or_file_exits_2() {
    let (status, _, errors) = inspect(&[], &["run", "-"], "step\nstpe 2");
    assert!(status == 2 && errors.starts_with("stdin:2: ") && errors.contains("`step`"), "{errors}");
    let (status, _, errors) = inspect(&[], &["run", "missing.lab"], "");
    assert!(status == 2 && errors.starts_with("missing.lab: "), "{errors}");
}

#[test]
fn run_lays_configs_over_the_built_in_ones() {
    let files = [("player.json", r#"{"health": 42}"#)];
    for arguments in [["run", "--configs", ".", "-"], ["--configs", ".", "run", "-"], ["run", "-", "--configs", "."]] {
        assert_eq!(inspect(&files, &arguments, "print player.health").1, "42\n");
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_the_checks_still_count() {
    for (last, status) in [("expect true", 0), ("expect false", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = start(folder.path(), &["run", "-"]);
        drop(child.stdout.take());
        let (ended, _, errors) = finish(child, &format!("{}{last}", "print config\n".repeat(100)));
        assert_eq!((ended, errors.lines().count()), (status, status as usize), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_stdout_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Command::new(BINARY).arg("schema").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("standard output cannot be written"));
}

#[test]
fn check_names_every_problem() {
    let files = [("NPCs.json", "{\n\"minotaur\": {\"helth\": 1}}"), ("bad.lab", "step\nwalk"), ("good.lab", "step")];
    let (status, _, errors) = inspect(&files, &["check", "NPCs.json", "bad.lab", "good.lab"], "");
    assert!(status == 2 && errors.contains("NPCs.json:2: ") && errors.contains("bad.lab:2: "), "{errors}");
    assert_eq!(inspect(&files, &["check", "good.lab"], ""), (0, String::new(), String::new()));
}

#[test]
fn with_no_terminal_it_points_to_run() {
    let (status, out, errors) = inspect(&[], &[], "");
    assert!(status == 2 && out.is_empty() && errors.contains("labrys-inspect run"), "{errors}");
}

#[test]
fn it_describes_itself() {
    let printed = |arguments| inspect(&[], arguments, "").1;
    assert!(printed(&["--help"]).contains("Examples:"));
    assert_eq!(printed(&["--version"]), format!("labrys-inspect {}\n", env!("CARGO_PKG_VERSION")));
    assert!(printed(&["completions", "bash"]).contains("--configs"));
    let [all, one]: [serde_json::Value; 2] =
        [&["schema"][..], &["schema", "player.schema.json"]].map(|arguments| printed(arguments).parse().unwrap());
    assert!(
        all["NPCs.schema.json"].is_object()
            && all["player.schema.json"] == one
            && one["properties"]["sprint"].is_object()
    );
}

#[test]
fn a_recording_guards_tuning_that_was_written_back() {
    for lead in ["", "step 30\n"] {
        let folder = tempfile::tempdir().unwrap();
        let run = |arguments: &[&str], input: &str| finish(start(folder.path(), arguments), input);
        std::fs::create_dir(folder.path().join("c")).unwrap();
        let tune = "set config.player.speed 9\nhold right\nstep 60\nwriteback\nexpect player.x > 10\nsave a.lab";
        assert_eq!(run(&["run", "--configs", "c", "-"], &format!("hold right\n{lead}{tune}")).0, 0);
        assert_eq!(run(&["test", "--configs", "c", "."], "").0, 0);

        std::fs::write(folder.path().join("c/player.json"), "{\"speed\": 6}").unwrap();
        assert_eq!(run(&["run", "--configs", "c", "a.lab"], "").0, 1);
        assert_eq!(run(&["run", "a.lab"], "").0, 0);
        let (status, out, _) = run(&["test", "--configs", "c", "a.lab"], "");
        assert!(status == 1 && out.contains("player.speed was 9 and is now 6"), "{out}");
    }
}

#[test]
fn test_gives_a_line_for_each_file_and_fails_one_that_checks_nothing() {
    let files = [
        ("good.lab", "step 2\nsave copy.lab\nopen copy.lab\nexpect tick == 2"),
        ("idle.lab", "step\nexpect 1 == 1"),
        ("wrong.lab", "expect tick == 1"),
    ];
    let (status, out, _) = inspect(&files, &["test", "."], "");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!((status, lines.len(), lines[3]), (1, 4, "1 passed, 2 failed"), "{out}");
    assert!(lines[0].starts_with("ok") && lines[1].contains("checks nothing") && lines[2].contains("wrong.lab:1"));
    assert_eq!(inspect(&files, &["test", "good.lab"], "").0, 0);
    assert_eq!(inspect(&[], &["test", "."], "").0, 2);
}

#[test]
fn a_new_mod_is_checked_and_audited_by_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| finish(start(folder.path(), arguments), "");
    assert_eq!(run(&["new", "marsh"]).0, 0);
    assert_eq!(run(&["check", "marsh"]), (0, String::new(), String::new()));
    let (status, report, _) = run(&["audit", "--quick", "marsh"]);
    assert!(status == 0 && report.starts_with("marsh: "), "{report}");

    std::fs::write(folder.path().join("marsh/figures/marshBull/rig.json"), r#"{"extends": ["ox/rig.json"]}"#).unwrap();
    let (status, _, errors) = run(&["check", "marsh"]);
    assert!(status == 2 && errors.contains("figure marshBull: ox/rig.json is missing"), "{errors}");
}

#[test]
fn an_audit_writes_failed_lives_that_play() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| finish(start(folder.path(), arguments), "");
    assert_eq!(run(&["new", "marsh"]).0, 0);
    // One blow now kills, and the blind player never dodges.
    std::fs::write(folder.path().join("marsh/player.json"), r#"{"health": 1, "baseAttack": 1}"#).unwrap();
    let (_, report, errors) = run(&["audit", "--failures", "lives", "marsh"]);
    assert!(errors.contains("marsh-stretch1-blind-1.lab"), "{report}{errors}");
    assert_eq!(run(&["run", "lives/marsh-stretch1-blind-1.lab"]).0, 0);
}
