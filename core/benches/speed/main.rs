//! The speed and memory of the core. `scripts/bench` runs it; docs/performance.md explains it.
//!
//! Arguments choose sections by name.

mod history;
mod large;
mod peers;
mod search;
mod ticks;
mod tower;

use labrys_core::Console;
use labrys_core::config::ConfigFiles;
use std::path::Path;
use std::time::Instant;

const SECTIONS: [(&str, fn()); 8] = [
    ("ticks", ticks::against_peers),
    ("kinds", ticks::crowds),
    ("growth", ticks::growth),
    ("hour", history::hour),
    ("crowd", history::crowd),
    ("day", history::day),
    ("search", search::costs),
    ("large", large::inputs),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    match SECTIONS.iter().find(|(name, _)| chosen == [*name]) {
        Some((_, section)) => section(),
        // Each gets a process of its own, so that its memory is its own.
        None => {
            for (name, _) in
                SECTIONS.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|other| other == name))
            {
                assert!(
                    std::process::Command::new(std::env::current_exe().unwrap()).arg(name).status().unwrap().success()
                );
            }
        }
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The middle of five, which a neighbour on the machine disturbs least.
fn median<const N: usize>(mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    let runs = [(); 5].map(|()| measure());
    std::array::from_fn(|column| {
        let mut values = runs.map(|run| run[column]);
        values.sort_by(f64::total_cmp);
        values[2]
    })
}

fn console(script: &str) -> Console {
    let mut console = Console::new(ConfigFiles::default()).unwrap();
    timed(&mut console, script);
    console
}

/// Runs a script, prints to nowhere as `run` would, and returns the seconds that it took.
fn timed(console: &mut Console, script: &str) -> f64 {
    let mut print = |reply| {
        drop(std::hint::black_box(labrys_core::text::json_line(&labrys_core::console::Reply::into_json(reply))))
    };
    seconds(|| console.run_script(Path::new("bench"), script, &mut print).unwrap())
}
