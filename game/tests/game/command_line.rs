use labrys_picture::Pixmap;
use std::fs;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A home folder with a short script in it.
fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("run.lab"), "arena 40\nspawn minotaur 12 0\nhold right\nstep 40\n").unwrap();
    home
}

/// The exit code and all that was printed, with no display.
fn labrys(home: &TempDir, arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_labrys"));
    command.args(arguments.split_whitespace()).env_clear().env("HOME", home.path()).current_dir(home);
    let output = command.stdin(Stdio::null()).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_plain_line() {
    let line = "labrys: there is no display to open a window on; labrys-inspect plays in the terminal\n";
    assert_eq!(labrys(&home(), ""), (Some(1), line.into()));
}

#[test]
fn mistakes_are_named() {
    let cases = [
        ("--level gatez", "the nearest is `gates`"),
        ("missing.lab", "missing.lab"),
        ("--configs nowhere", "nowhere"),
        ("--inspect", "needs a terminal"),
        ("--configs nowhere render run.lab -o x.png", "nowhere"),
        ("--level gates render run.lab -o x.png", "`level NAME`"),
        ("--inspect render run.lab -o x.png", "does not go with a command"),
        ("run.lab render run.lab -o x.png", "put the command before"),
        ("render run.lab --tick 41 -o x.png", "it ends at tick 40"),
        ("render run.lab --tick 9..3 -o x.png", "a rising range"),
        ("render run.lab --size 0x9 -o x.png", "from 1 to 8192"),
        ("render run.lab -o run.lab", "must end in .png"),
        ("render run.lab --size 9x9 -o nowhere/x.png", "cannot be written"),
    ];
    for (arguments, cause) in cases {
        let (code, printed) = labrys(&home(), arguments);
        assert!(code == Some(2) && printed.contains(cause), "{arguments}: {code:?} {printed}");
    }
}

#[test]
fn a_tick_renders_the_same_alone_and_in_a_range() {
    let home = home();
    assert_eq!(labrys(&home, "render run.lab --tick 20 --size 320x200 -o one.png"), (Some(0), String::new()));
    assert_eq!(labrys(&home, "render run.lab --tick 0..40 --every 20 --size 320x200 -o many.png").0, Some(0));
    let [one, first, middle, last] = ["one", "many-0000", "many-0001", "many-0002"]
        .map(|name| Pixmap::load_png(home.path().join(format!("{name}.png"))).unwrap());
    assert_eq!((one.width(), one.height()), (320, 200));
    assert!(one == middle && one != first && one != last);
}

#[test]
fn it_explains_itself() {
    for (arguments, expected) in [("--help", "Examples:"), ("--version", "labrys 0."), ("completions zsh", "--inspect")]
    {
        let (code, printed) = labrys(&home(), arguments);
        assert!(code == Some(0) && printed.contains(expected), "{arguments}: {printed}");
    }
}
