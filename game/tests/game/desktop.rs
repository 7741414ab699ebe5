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
    /// Programs such as a window manager, which end with the desktop.
    servers: Vec<Child>,
    pub window: String,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// An empty screen of a size such as `800x600`.
    pub fn new(size: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-nolisten", "tcp", "-noreset"]);
        let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = tempfile::tempdir().unwrap();
        Self { xvfb, display: format!(":{number}"), home, servers: Vec::new(), window: String::new(), _turn: turn }
    }

    /// Starts the game in a terminal, and gives its window the keyboard.
    pub fn launch(arguments: &str) -> Self {
        let mut desktop = Self::new("1280x720");
        // A pointer over the window would choose rows of its menus.
        desktop.xdotool("mousemove 1279 719");
        desktop.start_game("", arguments);
        desktop.await_window("Labrys");
        desktop.resize(640, 360);
        desktop.xdotool(&format!("windowfocus --sync {}", desktop.window));
        desktop
    }

    /// Starts the game in a terminal, with variables such as `A=1 B=2`.
    pub fn start_game(&self, variables: &str, arguments: &str) {
        let game = format!("{variables} sh -c 'echo $$ >pid; exec \"$LABRYS\" {arguments}'");
        let script = format!("{game}; echo \"exit $?\"; stty -a; exec cat");
        self.tmux(&["new-session", "-d", "-x", "100", "-y", "30", "sh", "-c", &script]);
    }

    /// Waits for a window of this class, and for a picture of the game in it.
    pub fn await_window(&mut self, class: &str) {
        self.window = eventually("the window opens", || {
            self.run("xdotool", &["search", "--onlyvisible", "--class", class]).lines().next().map(String::from)
        });
        eventually("the first picture is drawn", || (self.look().1 > 1000).then_some(()));
    }

    pub fn start_server(&mut self, words: &str) {
        let mut server = self.command("sh", &["-c", &format!("exec {words}")]);
        self.servers.push(server.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    }

    /// Ends the server that was started last, in the way that lets it tidy up.
    pub fn stop_server(&mut self) {
        if let Some(mut server) = self.servers.pop() {
            self.shell(&format!("kill {}", server.id()));
            server.wait().unwrap();
        }
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.home).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(["HOME", "XDG_RUNTIME_DIR", "TMUX_TMPDIR"].map(|name| (name, self.home.path())));
        command.envs([("DISPLAY", &*self.display), ("LANG", "C.UTF-8"), ("LABRYS", env!("CARGO_BIN_EXE_labrys"))]);
        // This keeps PulseAudio's clients from the user's own server, and from starting one.
        command.env("PULSE_SERVER", self.path("sound"));
        command
    }

    /// What a program prints, when it is run on this desktop.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.command(program, arguments).output().unwrap().stdout).trim_end().into()
    }

    pub fn shell(&self, line: &str) -> String {
        self.run("sh", &["-c", line])
    }

    /// A file in the home folder, which is also the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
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

    /// Waits for the window to have a size such as `640x360`.
    #[track_caller]
    pub fn await_size(&self, size: &str) {
        eventually(size, || self.xdotool(&format!("getwindowgeometry {}", self.window)).ends_with(size).then_some(()));
    }

    /// Checks that the game ends well, and leaves nothing written on the terminal.
    #[track_caller]
    pub fn assert_tidy(&self) {
        self.assert_restored();
        assert!(self.terminal().starts_with("exit 0\n"));
    }

    /// Waits for the game to end, and checks that the terminal's modes are as it found them.
    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(!self.await_terminal("icanon").contains("-icanon"));
        assert_eq!(self.tmux(&["display-message", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"]), "0 0 1");
    }

    pub fn data_folder(&self) -> PathBuf {
        self.path(".local/share/labrys")
    }

    fn pid(&self) -> String {
        std::fs::read_to_string(self.path("pid")).unwrap_or_default().trim().into()
    }

    pub fn signal(&self, signal: &str) {
        self.shell(&format!("kill -{signal} {}", self.pid()));
    }

    /// Whether the game's process is alive. One that has ended, and waits to be reaped, has no command line.
    pub fn is_running(&self) -> bool {
        let command_line = std::fs::read(Path::new("/proc").join(self.pid()).join("cmdline")).unwrap_or_default();
        command_line.starts_with(env!("CARGO_BIN_EXE_labrys").as_bytes())
    }

    /// Ends the display, in the way that lets it tidy up.
    pub fn close_display(&mut self) {
        if self.xvfb.try_wait().is_ok_and(|ended| ended.is_none()) {
            self.shell(&format!("kill {}", self.xvfb.id()));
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
        while !self.servers.is_empty() {
            self.stop_server();
        }
        self.close_display();
    }
}
