//! What each search costs on one thread, in ticks of the same level, and what a second thread gains.

use crate::{console, seconds, timed};
use labrys_core::level::CAMPAIGN;
use labrys_core::{Console, TICK_RATE};

fn on_threads(threads: usize, console: &Console, script: &str) -> f64 {
    let (pool, mut console) = (rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), console.clone());
    pool.install(|| timed(&mut console, script))
}

/// The seconds that it takes to play a run ten times, with no history.
fn simulate(run: &Console, start: &Console) -> f64 {
    let script = run.history().script();
    seconds(|| {
        for _ in 0..10 {
            let mut world = labrys_core::World::clone(start.world());
            (0..script.end).for_each(|tick| world.step(script.buttons_after(tick)));
            std::hint::black_box(world);
        }
    })
}

pub fn costs() {
    println!("\nSearch, in thousands of ticks (targets: solve 5,000, escape 200, shrink 2,000)");
    println!("{:<14}{:>8}{:>8}{:>8}{:>12}{:>12}", "level", "solve", "escape", "shrink", "two threads", "bare gain");
    for level in CAMPAIGN {
        let (start, solved) =
            (console(&format!("level {level}")), console(&format!("level {level}\nsolve level.complete")));
        let alone = simulate(&solved, &start);
        let tick = alone / f64::from(10 * solved.world().tick);
        let both = seconds(|| _ = rayon::join(|| simulate(&solved, &start), || simulate(&solved, &start)));
        let [one, two] = [1, 2].map(|threads| on_threads(threads, &start, "solve level.complete"));

        let hit = console(&format!("level {level}\nsolve event(\"damaged\", player)"));
        let mut minute = solved.clone();
        timed(&mut minute, &format!("goto {}", solved.world().tick.min(60 * TICK_RATE)));
        let at = minute.world().centre();
        timed(&mut minute, "goto 0");
        let shrink = format!("shrink abs(player.x - {}) < 2 && abs(player.y - {}) < 2", at.x, at.y);
        let [solve, escape, shrink] =
            [one, on_threads(1, &hit, "escape"), on_threads(1, &minute, &shrink)].map(|it| it / tick / 1e3);
        println!("{level:<14}{solve:>8.0}{escape:>8.0}{shrink:>8.0}{:>12.2}{:>12.2}", one / two, 2.0 * alone / both);
    }
}
