//! The real program, with real key presses.

use crate::desktop::Desktop;
use crate::eventually;
use labrys_core::Console;
use labrys_core::config::ConfigFiles;
use labrys_core::console::quote;

/// The first number after the name of the gauge on the inspector's screen.
fn gauge(desktop: &Desktop) -> Option<u32> {
    let screen = desktop.terminal();
    let after = screen.lines().find_map(|line| line.split_once("  sprint "))?.1;
    after.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn inspected() -> Desktop {
    let desktop = Desktop::launch("--inspect");
    desktop.await_caption(|caption| caption == "The Proving Ground - Labrys");
    eventually("the inspector shows the gauge", || gauge(&desktop));
    desktop
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn holding_shift_in_the_window_drains_the_gauge_in_the_inspector() {
    let desktop = inspected();
    let full = gauge(&desktop).unwrap();
    desktop.xdotool("keydown a keydown Shift_L");
    eventually("the gauge falls", || gauge(&desktop).filter(|&now| now < full));
    desktop.xdotool("keyup a keyup Shift_L");
    desktop.tmux(&["send-keys", "C-c"]);
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn keys_lead_from_the_title_into_a_level_and_back() {
    let desktop = Desktop::launch("");
    desktop.xdotool("key Return Return Escape");
    desktop.await_caption(|caption| caption.ends_with(" - Labrys"));
    for (width, height) in [(1, 1), (900, 3), (500, 700)] {
        desktop.resize(width, height);
    }
    desktop.xdotool("key Escape");
    desktop.await_caption(|caption| caption.ends_with("paused - Labrys"));
    desktop.xdotool("key Up Return");
    desktop.await_caption(|caption| caption == "Labrys");
    desktop.xdotool("key Up Return");
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn the_window_shows_the_tick_under_the_cursor() {
    let desktop = inspected();
    // A slow window still shows the tick before, so each round waits longer.
    let mut wait = std::time::Duration::from_millis(250);
    eventually("the picture changes with the cursor, and returns with it", || {
        wait *= 2;
        let [late, early, again] = [5000, 4000, 5000].map(|tick: u32| {
            desktop.tmux(&["send-keys", &format!(":goto {tick}"), "Enter"]);
            std::thread::sleep(wait);
            desktop.look().0
        });
        (late != early && late == again).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn the_window_has_the_colours_that_render_gives() {
    let desktop = inspected();
    desktop.tmux(&["send-keys", ":goto 30", "Enter", ":save still.lab", "Enter"]);
    let render = r#""$LABRYS" render still.lab --tick 30 --size 640x360 -o still.png && echo drawn"#;
    eventually("the run is saved", || (desktop.shell(render) == "drawn").then_some(()));
    let compare = "convert png:- still.png -metric AE -fuzz 1% -compare -format %[distortion] info:";
    let command = format!("import -silent -window {} png:- | {compare}", desktop.window);
    // Only the window has the strip of controls and the badge of a pause.
    eventually("nine pixels in ten match", || {
        desktop.shell(&command).parse::<u32>().ok().filter(|&unlike| unlike < 640 * 360 / 10)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn a_killed_game_leaves_a_journal_that_the_title_screen_offers_once() {
    let mut desktop = Desktop::launch("--level proving-ground");
    let journalled_x = || {
        let journal = desktop.data_folder().join("journal").read_dir().ok()?.flatten().map(|file| file.path()).max()?;
        let mut console = Console::new(ConfigFiles::new(None)).unwrap();
        console.run(&format!("open {}", quote(&journal)), &mut drop).ok()?;
        Some(console.world().player.as_ref()?.actor.body.at.x)
    };
    desktop.await_caption(|caption| caption.ends_with(" - Labrys"));
    desktop.xdotool("keydown d");
    eventually("the walk is journalled", || journalled_x().filter(|&x| x > 5.0));
    desktop.signal("KILL");
    desktop.await_terminal("exit 137");
    assert!(journalled_x().is_some_and(|x| x > 5.0));

    desktop.start_game("", "");
    desktop.await_window("Labrys");
    desktop.xdotool(&format!("windowfocus --sync {} key Return", desktop.window));
    desktop.await_caption(|caption| caption == "The Proving Ground, paused - Labrys");
    // Back at the title, the first row begins the campaign.
    desktop.xdotool("key Up Return");
    desktop.await_caption(|caption| caption == "Labrys");
    desktop.xdotool("key Return Return Escape");
    desktop.await_caption(|caption| caption.ends_with(" - Labrys") && !caption.contains("Proving"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn the_game_goes_on_when_the_inspector_quits() {
    let desktop = inspected();
    desktop.tmux(&["send-keys", "q"]);
    eventually("the inspector leaves", || gauge(&desktop).is_none().then_some(()));
    desktop.xdotool("key Escape Up Return");
    desktop.await_caption(|caption| caption == "Labrys");
    desktop.xdotool("key Up Return");
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn closing_the_terminal_ends_the_game() {
    let desktop = inspected();
    assert!(desktop.is_running());
    desktop.tmux(&["kill-server"]);
    eventually("the game ends", || (!desktop.is_running()).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn closing_the_window_restores_the_terminal() {
    let desktop = inspected();
    desktop.close_window();
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn losing_the_display_restores_the_terminal() {
    let mut desktop = inspected();
    desktop.close_display();
    desktop.assert_restored();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn a_terminal_attaches_rewinds_and_leaves_the_game_playing() {
    let desktop = Desktop::launch("--level proving-ground");
    // Building this package's tests alone would not build the inspector's program.
    let inspect = std::path::Path::new(env!("CARGO_BIN_EXE_labrys")).with_file_name("labrys-inspect");
    assert!(inspect.exists(), "run this with --workspace");
    let attach = format!("mkdir -p desk; cd desk; '{}' attach; echo \"exit $?\"; stty -a; exec cat", inspect.display());
    desktop.await_caption(|caption| caption == "The Proving Ground - Labrys");
    // Each attachment finds the game running, though the one before it had paused it.
    let rewind = || {
        desktop.tmux(&["new-window", "sh", "-c", &attach]);
        desktop.await_terminal("RUNNING");
        desktop.tmux(&["send-keys", "Home"]);
        eventually("it rewinds", || {
            desktop.terminal().split_whitespace().take(3).eq(["PAUSED", "tick", "0"]).then_some(())
        });
    };
    rewind();
    desktop.tmux(&["send-keys", ":save past.lab", "Enter"]);
    desktop.await_terminal("Saved");
    assert!(desktop.run("cat", &["desk/past.lab"]).contains("\nstep "));
    desktop.tmux(&["send-keys", "C-c"]);
    desktop.assert_restored();
    desktop.await_terminal("plays on.\nexit 0");

    rewind();
    desktop.tmux(&["kill-window"]);
    rewind();
    desktop.close_window();
    desktop.assert_restored();
    desktop.await_terminal("has ended.\nexit 0");
}
