//! The real program on desktops that differ from the plain one: in their display, their driver and their sound.

use crate::desktop::Desktop;
use crate::eventually;

fn game_on(size: &str, variables: &str) -> Desktop {
    let mut desktop = Desktop::new(size);
    desktop.start_game(variables, "");
    desktop.await_window("Labrys");
    desktop
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn the_first_window_fits_a_scaled_screen() {
    game_on("960x540", "WINIT_X11_SCALE_FACTOR=2").await_size("816x459");
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn a_window_too_wide_to_draw_is_made_narrower() {
    let desktop = game_on("640x360", "");
    desktop.xdotool(&format!("windowsize {} 9000 90", desktop.window));
    desktop.await_size("8192x90");
    desktop.close_window();
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn a_wayland_display_that_is_gone_gives_way_to_x() {
    let desktop = game_on("640x360", "WAYLAND_DISPLAY=gone");
    desktop.close_window();
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn with_no_vulkan_driver_the_message_says_what_to_install() {
    let desktop = Desktop::new("640x360");
    desktop.start_game("VK_ICD_FILENAMES=none", "");
    let screen = desktop.await_terminal("exit 1");
    assert!(screen.starts_with("labrys: no graphics driver") && screen.contains("apt install mesa-vulkan-drivers"));
}

#[test]
#[ignore = "needs Xvfb, xdotool, tmux, openbox and wmctrl"]
fn f11_keeps_in_step_with_the_window_manager() {
    let mut desktop = Desktop::new("640x360");
    desktop.start_server("openbox --startup 'touch managed'");
    eventually("openbox starts", || desktop.path("managed").exists().then_some(()));
    desktop.start_game("", "");
    desktop.await_window("Labrys");
    let await_fullscreen = |fullscreen: bool| {
        desktop.await_size(if fullscreen { "640x360" } else { "544x306" });
        let saved = || std::fs::read_to_string(desktop.path(".config/labrys/settings.json")).ok();
        eventually("the setting follows", || {
            saved().filter(|it| it.contains(&format!(r#""fullscreen": {fullscreen}"#)))
        });
    };
    for (change, fullscreen) in
        [("F11", true), ("remove", false), ("F11", true), ("F11", false), ("add", true), ("F11", false)]
    {
        match change {
            "F11" => desktop.xdotool("key F11"),
            _ => desktop.shell(&format!("wmctrl -i -r {} -b {change},fullscreen", desktop.window)),
        };
        await_fullscreen(fullscreen);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, tmux and PulseAudio"]
fn sound_follows_a_server_that_comes_late_stops_and_returns() {
    let mut desktop = Desktop::new("320x180");
    std::fs::write(desktop.path(".asoundrc"), "pcm.!default { type pulse }").unwrap();
    desktop.start_game("", "");
    desktop.await_window("Labrys");
    let await_music = |desktop: &Desktop, sink: &str| {
        let listen =
            format!("timeout 5 parec -d {sink}.monitor --latency-msec 50 | head -c 40000 | tr -d '\\0' | wc -c");
        eventually("music plays", || desktop.shell(&listen).parse::<u32>().ok().filter(|&bytes| bytes > 10_000));
    };
    for _ in 0..2 {
        desktop.stop_server();
        desktop.start_server(
            "pulseaudio -n --exit-idle-time=-1 -L 'module-null-sink sink_name=first norewinds=1' \
             -L 'module-null-sink sink_name=second norewinds=1' -L \"module-native-protocol-unix socket=$PULSE_SERVER\"",
        );
        await_music(&desktop, "first");
    }
    desktop.shell("pactl set-default-sink second");
    await_music(&desktop, "second");
    desktop.close_window();
    desktop.assert_tidy();
}

#[test]
#[ignore = "needs Xvfb, xdotool, tmux and weston"]
fn on_wayland_keys_play_and_ctrl_c_ends_a_minimised_game() {
    // Weston shows its screen in an X window, which passes on keys and clicks.
    let mut desktop = Desktop::new("640x360");
    desktop
        .start_server("weston --backend=x11-backend.so --use-pixman --no-config --width=640 --height=360 --socket=wl");
    eventually("weston starts", || desktop.path("wl").exists().then_some(()));
    desktop.start_game("DISPLAY= WAYLAND_DISPLAY=wl", "--inspect");
    desktop.await_window("Weston");
    eventually("a key moves the hero", || {
        desktop.xdotool(&format!("windowfocus {} keydown d sleep 0.2 keyup d", desktop.window));
        let screen = desktop.terminal();
        (screen.contains("player at ") && !screen.contains("player at 3.0,")).then_some(())
    });
    desktop.xdotool("key super+shift+m");
    // Once it is maximised, its button to minimise is here.
    eventually("it is minimised", || {
        desktop.xdotool("mousemove 540 49 sleep 0.1 mousemove 546 49 sleep 0.1 click 1 sleep 0.5");
        // The game is orange, and the desktop grey.
        let red_over_blue = desktop.shell("import -silent -window root -format '%[fx:mean.r/mean.b]' info:");
        red_over_blue.parse::<f32>().ok().filter(|&ratio| ratio < 1.3)
    });
    desktop.tmux(&["send-keys", "C-c"]);
    desktop.assert_tidy();
}
