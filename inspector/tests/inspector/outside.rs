//! `run -`, `serve` and `serve --attach`, as another program uses them.

use crate::command_line::{BINARY, finish, start};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command};

/// Sends a line, and reads one while the input stays open.
fn ask(child: &mut Child, line: impl AsRef<[u8]>) -> Value {
    child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap().parse().unwrap()
}

#[test]
fn run_answers_each_line_as_it_arrives_and_still_takes_a_recording() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(folder.path(), &["run", "-"]);
    assert_eq!([ask(&mut child, "step 3\r\nprint tick"), ask(&mut child, "save a.lab\nprint 7")], [3, 7]);
    let (status, _, errors) = finish(child, "\nexpect tick == 4");
    assert!(status == 1 && errors.starts_with("stdin:6: "), "{errors}");
    let recording = std::fs::read_to_string(folder.path().join("a.lab")).unwrap();
    let run = |text: String| finish(start(folder.path(), &["run", "-"]), &format!("# a note\n\n{text}")).0;
    assert_eq!([run(recording.clone()), run(recording.replace("\"player.x\":2", "\"player.x\":3"))], [0, 1]);
}

#[test]
fn serve_gives_one_line_for_each_and_goes_on_after_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(folder.path(), &["serve"]);
    for line in [&b"stpe"[..], b"expect tick == 1", b"print \"\xff\"", b"undo"] {
        let answer = ask(&mut child, line);
        assert!(answer["ok"] == false && answer["error"].is_string(), "{answer}");
    }
    for (line, values) in [("", json!([])), ("step 2 # on", json!([])), ("print tick\r", json!([2]))] {
        assert_eq!(ask(&mut child, line), json!({"ok": true, "values": values}));
    }
    assert_eq!(ask(&mut child, "sweep player.x 3,4 player.x")["values"].as_array().unwrap().len(), 2);
    assert_eq!(finish(child, "print 1"), (0, "{\"ok\":true,\"values\":[1]}\n".into(), String::new()));
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_python_client_plays() {
    let manual = include_str!("../../../docs/outside.md");
    let client = manual.split("```python").nth(1).unwrap().split("```").next().unwrap();
    let path = std::env::var_os("PATH").unwrap();
    let path = [Path::new(BINARY).parent().unwrap().into()].into_iter().chain(std::env::split_paths(&path));
    let output =
        Command::new("python3").args(["-c", client]).env("PATH", std::env::join_paths(path).unwrap()).output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b"clears the rush\n"), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_attaches_with_its_own_paths_and_leaves_the_game_playing() {
    use crate::harness::eventually;
    use labrys_inspector::attach::Listener;
    use labrys_runner::{Clock, Launch, Runner};
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    let (games, attach) = (home.path().join("labrys/games"), || start(home.path(), &["serve", "--attach"]));
    std::fs::create_dir_all(&games).unwrap();
    drop(std::os::unix::net::UnixListener::bind(games.join("1.sock")).unwrap());
    let (status, _, errors) = finish(attach(), "");
    assert!(status == 2 && errors.contains("no game is running"), "{errors}");

    let runner = Runner::start(Launch { playing: true, ..Launch::default() }).unwrap();
    let (window, listener) =
        (runner.link(), Listener::start(runner.connector(), std::slice::from_ref(&games)).unwrap());
    assert_eq!(games.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    window.frames.iter().find(|frame| frame.world.tick > 5).unwrap();
    let mut child = attach();
    assert!(ask(&mut child, "count true")["values"][0].as_u64().unwrap() > 5);
    assert!(listener.has_clients() && !window.frames.recv().unwrap().assisted);
    for line in ["goto 3", "break tick > 9", "save a.lab", "export a.csv player.x", "open a.lab", "hold left"] {
        assert_eq!(ask(&mut child, line)["ok"], true, "{line}");
    }
    assert!(home.path().join("a.lab").exists() && home.path().join("a.csv").exists());
    assert_eq!(runner.link().frames.recv().unwrap().clock, Clock::Paused);
    child.kill().and_then(|()| child.wait()).unwrap();
    let frame = window.frames.iter().find(|frame| frame.clock == Clock::Running && frame.assisted).unwrap();
    assert!(!frame.breakpoints[0].enabled && frame.script.held_after(frame.world.tick) == Default::default());
    eventually(|| if listener.has_clients() { Err("still attached".into()) } else { Ok(()) });

    let own = games.join(format!("{}.sock", std::process::id()));
    std::os::unix::fs::symlink(&own, games.join("2.sock")).unwrap();
    let (status, _, errors) = finish(attach(), "");
    assert!(status == 2 && errors.contains("several games") && errors.contains("2 (proving-ground"), "{errors}");
    let mut child = start(home.path(), &["serve", "--attach", "2"]);
    assert_eq!(ask(&mut child, "print level.name")["values"][0], "proving-ground");
    drop((listener, runner));
    assert!(ask(&mut child, "step")["error"].as_str().unwrap().contains("ended") && !own.exists());
    finish(child, "");
}
