mod command_line;
mod controls;
#[cfg(target_os = "linux")]
mod desktop;
mod harness;
#[cfg(target_os = "linux")]
mod machines;
mod medals;
mod menus;
mod mods;
mod playing;
mod records;
mod sounds;
mod storage;
mod story;
#[cfg(target_os = "linux")]
mod window;

use std::time::{Duration, Instant};

/// Asks until there is an answer. The limit is only there to end a test that has failed.
#[track_caller]
fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
