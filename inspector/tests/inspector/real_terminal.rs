//! The binary in tmux, under a shell that reports how it left the terminal.
#![cfg(unix)]

use crate::command_line::BINARY;
use crate::harness::eventually;
use labrys_runner::{Clock, Launch, Notice, Request, Runner, journal_folder};
use std::env;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const INSPECT: &str = r#"sh -c 'echo $$ > pid; exec "$INSPECT"'"#;

/// A tmux server of its own, with its socket and the inspector's data in a temporary folder.
struct Tmux(TempDir);

impl Tmux {
    /// Runs a line of shell, in which `$INSPECT` is the binary and `$TESTS` is this program.
    fn start(launch: &str) -> Self {
        let tmux = Self(tempfile::tempdir().unwrap());
        let report = r#"echo "status $?, modes $([ "$modes" = "$(stty -g)" ] && echo same || echo changed)""#;
        std::fs::write(tmux.file("session.sh"), format!("modes=$(stty -g)\n{launch}\n{report}\nread line")).unwrap();
        let (binary, tests) = (format!("INSPECT={BINARY}"), format!("TESTS={}", env::current_exe().unwrap().display()));
        tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", "env", &binary, &tests, "sh", "session.sh"]);
        tmux.wait_for("RUNNING");
        assert_eq!(tmux.modes(), "alternate 1 mouse 1 cursor 0");
        tmux
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-L", "labrys-test"]).args(arguments).current_dir(self.0.path());
        command
            .envs(["TMUX_TMPDIR", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "HOME"].map(|name| (name, self.0.path())))
            .env_remove("TMUX");
        String::from_utf8(command.output().expect("tmux is installed").stdout).unwrap()
    }

    fn wait_until(&self, done: impl Fn(&str) -> bool) {
        eventually(|| Some(self.run(&["capture-pane", "-p"])).filter(|screen| !done(screen)).map_or(Ok(()), Err));
    }

    fn wait_for(&self, words: &str) {
        self.wait_until(|screen| screen.contains(words));
    }

    fn modes(&self) -> String {
        self.run(&["display", "-p", "alternate #{alternate_on} mouse #{mouse_any_flag} cursor #{cursor_flag}"])
            .trim()
            .into()
    }

    fn pid(&self) -> String {
        std::fs::read_to_string(self.file("pid")).unwrap().trim().into()
    }

    fn assert_restored(&self) {
        self.wait_for("status 0, modes same");
        assert_eq!(self.modes(), "alternate 0 mouse 0 cursor 1");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

fn gauge(screen: &str) -> Option<u32> {
    let words = screen.lines().find_map(|line| line.split_once(" health "))?.1.split_once(" sprint ")?.1;
    words.split_whitespace().nth(1)?.split_once('/')?.0.parse().ok()
}

#[test]
#[ignore = "needs tmux"]
fn holding_sprint_drains_the_gauge_and_q_restores_the_terminal() {
    let tmux = Tmux::start(INSPECT);
    tmux.wait_until(|screen| gauge(screen) == Some(100));
    tmux.run(&["send-keys", "r"]);
    tmux.wait_until(|screen| gauge(screen).is_some_and(|gauge| gauge < 90));
    tmux.run(&["send-keys", "q"]);
    tmux.assert_restored();
    tmux.wait_for("The run is kept");
}

#[test]
#[ignore = "needs tmux"]
fn control_c_restores_the_terminal() {
    let tmux = Tmux::start(INSPECT);
    tmux.run(&["send-keys", "C-c"]);
    tmux.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn sigterm_restores_the_terminal() {
    let tmux = Tmux::start(INSPECT);
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", tmux.pid())]).status().unwrap().success());
    tmux.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
#[cfg(target_os = "linux")]
fn it_exits_when_the_terminal_closes() {
    // In a session of its own it gets no SIGHUP, and has to notice by itself.
    for launch in [INSPECT.into(), format!("setsid -w {INSPECT}")] {
        let tmux = Tmux::start(&launch);
        tmux.run(&["send-keys", "Space"]);
        tmux.wait_for("PAUSED");
        let status = format!("/proc/{}/status", tmux.pid());
        tmux.run(&["kill-server"]);
        eventually(|| {
            std::fs::read_to_string(&status).ok().filter(|status| !status.contains("zombie")).map_or(Ok(()), Err)
        });
    }
}

#[test]
#[ignore = "needs tmux"]
fn stderr_is_silent_until_a_panic_on_another_thread_restores_the_terminal() {
    if env::var_os("PLAY_THE_GAME").is_some() {
        return play_a_game_that_panics();
    }
    let tmux = Tmux::start(r#"PLAY_THE_GAME=1 RUST_BACKTRACE=0 "$TESTS" --ignored --nocapture stderr_is_silent"#);
    tmux.run(&["send-keys", "Space"]);
    tmux.wait_for("noise was made");
    assert!(!tmux.run(&["capture-pane", "-p"]).contains("underrun"));
    // No key and no frame follows the panic, so nothing else wakes the paused inspector.
    std::fs::write(tmux.file("spark"), "").unwrap();
    tmux.assert_restored();
    tmux.wait_until(|screen| screen.contains("the sound card caught fire") && screen.contains("The run so far is in"));
}

/// Stands in for the game: its other thread writes to stderr at a pause, and panics when a file appears.
fn play_a_game_that_panics() {
    let runner = Runner::start(Launch { playing: true, journal: journal_folder(), ..Launch::default() }).unwrap();
    labrys_inspector::install_panic_hook(runner.journal());
    let (window, journal) = (runner.link(), runner.journal());
    let game = std::thread::spawn(move || {
        window.frames.iter().find(|frame| frame.clock == Clock::Paused);
        eventually(|| journal.path().ok_or("no journal yet".into()));
        eprintln!("underrun");
        window.send(Request::Notify(Notice::info("noise was made")));
        eventually(|| std::fs::metadata("spark").map_err(|error| error.to_string()));
        panic!("the sound card caught fire");
    });
    labrys_inspector::run(runner.link()).unwrap();
    assert!(game.join().is_err());
}
