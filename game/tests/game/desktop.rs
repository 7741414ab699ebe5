//! A private display and a private terminal, with the real game running in them.

use crate::eventually;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

/// A software GPU takes every core, so desktops take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    xvfb: Child,
    display: String,
    home: TempDir,
    pub window: String,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Starts the game in a terminal, and gives its window the keyboard.
    pub fn launch(arguments: &str) -> Self {
        let update = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = tempfile::tempdir().unwrap();
        let mut desktop = Self { xvfb, display: format!(":{number}"), home, window: String::new(), _turn: update };

        let game = format!("sh -c 'echo $$ >pid; exec \"$LABRYS\" {arguments}'");
        let script = format!("{game}; echo \"exit $?\"; stty -a; exec cat");
        desktop.tmux(&["new-session", "-d", "-x", "100", "-y", "30", "sh", "-c", &script]);
        desktop.window = eventually("the window opens", || {
            desktop.run("xdotool", &["search", "--onlyvisible", "--name", "Labrys"]).lines().next().map(String::from)
        });
        // Until it has drawn, ggez may still put its own size back.
        eventually("the first picture is drawn", || (desktop.look().1 > 100).then_some(()));
        desktop.resize(640, 360);
        desktop.xdotool(&format!("windowfocus --sync {}", desktop.window));
        desktop
    }

    /// What a program prints, when it is run on this desktop.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.home).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(["HOME", "XDG_RUNTIME_DIR", "TMUX_TMPDIR"].map(|name| (name, self.home.path())));
        command.envs([("DISPLAY", &*self.display), ("LANG", "C.UTF-8"), ("LABRYS", env!("CARGO_BIN_EXE_labrys"))]);
        String::from_utf8_lossy(&command.output().unwrap().stdout).trim_end().into()
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.run("xdotool", &words.split(' ').collect::<Vec<_>>())
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        self.run("tmux", &[&["-L", "labrys", "-f", "/dev/null"], arguments].concat())
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.window));
    }

    /// Asks the window to close, as a window manager does for a click on its cross.
    pub fn close_window(&self) {
        let ((connection, _), window) = (x11rb::connect(Some(&self.display)).unwrap(), self.window.parse().unwrap());
        let atom = |name: &str| connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let menu_action =
            ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        connection.send_event(false, window, EventMask::NO_EVENT, menu_action).unwrap().check().unwrap();
    }

    /// The text in the terminal.
    pub fn terminal(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-J"])
    }

    #[track_caller]
    pub fn await_terminal(&self, text: &str) -> String {
        eventually(text, || Some(self.terminal()).filter(|screen| screen.contains(text)))
    }

    #[track_caller]
    pub fn await_caption(&self, wanted: impl Fn(&str) -> bool) {
        eventually("the caption changes", || {
            wanted(&self.xdotool(&format!("getwindowname {}", self.window))).then_some(())
        });
    }

    /// A digest of the window's pixels, and how many colours they have.
    pub fn look(&self) -> (String, u32) {
        let printed = self.run("import", &["-silent", "-window", &self.window, "-format", "%# %k", "info:"]);
        let (digest, colours) = printed.split_once(' ').unwrap_or_default();
        (digest.into(), colours.parse().unwrap_or(0))
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join(".local/share/labrys")
    }

    fn pid(&self) -> String {
        std::fs::read_to_string(self.home.path().join("pid")).unwrap_or_default().trim().into()
    }

    pub fn signal(&self, signal: &str) {
        self.run("sh", &["-c", &format!("kill -{signal} {}", self.pid())]);
    }

    /// Whether the game's process is alive. One that has ended, and waits to be reaped, has no command line.
    pub fn is_running(&self) -> bool {
        let command_line = std::fs::read(Path::new("/proc").join(self.pid()).join("cmdline")).unwrap_or_default();
        command_line.starts_with(env!("CARGO_BIN_EXE_labrys").as_bytes())
    }

    /// Ends the display, in the way that lets it tidy up.
    pub fn close_display(&mut self) {
        if self.xvfb.try_wait().is_ok_and(|ended| ended.is_none()) {
            self.run("sh", &["-c", &format!("kill {}", self.xvfb.id())]);
            self.xvfb.wait().unwrap();
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The terminal showed:\n{}", self.terminal());
        }
        if self.is_running() {
            self.signal("KILL");
        }
        self.tmux(&["kill-server"]);
        self.close_display();
    }
}
