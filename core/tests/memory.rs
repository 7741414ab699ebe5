//! Memory for branches. It has a process to itself, so that no other test's memory counts.

use labrys_core::config::ConfigFiles;
use labrys_core::{Console, limits};

/// The bytes that it takes to make this many edits and changes of input, and then a branch at each.
fn bytes_for(branches: usize) -> (usize, Console) {
    let used = || memory_stats::memory_stats().unwrap().physical_mem;
    let mut console = Console::new(ConfigFiles::default()).unwrap();
    let before = used();
    let mut run = |script: &str| console.run_script("memory".as_ref(), script, &mut drop).unwrap();
    (0..branches)
        .for_each(|number| run(["set player.x 9\nhold left\nstep", "set player.x 8\nhold jump\nstep"][number % 2]));
    (0..branches - 1).for_each(|tick| run(&format!("goto {tick}\nset player.x 5\ntap attack")));
    assert_eq!(console.history().branches().count(), branches);
    (used().saturating_sub(before), console)
}

#[test]
fn memory_grows_in_step_with_branches() {
    let [(few, _), (some, _), (most, _)] = [300, 3_000, limits::BRANCHES].map(bytes_for);
    println!("{few} {some} {most}");
    const FIXED: usize = 4 << 20;
    assert!(some < 2 * 10 * few + FIXED && most < 2 * some * 10 / 3 + FIXED, "{few}, {some} and {most} bytes");
    assert!(most < limits::HISTORY_BYTES, "{most} bytes");
}
