use crate::{console, median, timed, tower};
use labrys_core::{Console, limits};

const HOUR: u32 = 60 * 60 * 60;

fn megabytes() -> f64 {
    memory_stats::memory_stats().unwrap().physical_mem as f64 / f64::from(1 << 20)
}

/// Plays on, with the buttons changing six times a second.
pub fn play(console: &mut Console, ticks: u32) -> f64 {
    let holds =
        ["right", "right jump", "attack", "left", "left sprint jump", "dash", "left attack", "", "right jump attack"];
    let first = console.world().tick as usize / 10;
    (first..)
        .take(ticks as usize / 10)
        .map(|turn| timed(console, &format!("hold {}\nstep 10", holds[turn * turn % 13 % holds.len()])))
        .sum()
}

pub fn hour() {
    println!("\nOne hour of history, with 20 enemies and changing input.");
    let mut console = console(&tower::script(20));
    let before = megabytes();
    play(&mut console, HOUR);
    println!("      memory: {:.1} MB (target 32)", megabytes() - before);

    const SEEKS: u32 = 2_000;
    let seeks: String =
        (0..SEEKS).map(|index| format!("goto {}\n", index.wrapping_mul(2_654_435_761) % HOUR)).collect();
    let sweep = |values: &str| format!("goto 0\nsweep config.walker.speed {values} player.health\n");
    let [simulate, side_by_side, seek, find, count, one_by_one, swept] = median(|| {
        let script = console.history().script().clone();
        let start = labrys_core::World::clone({
            timed(&mut console, "goto 0");
            console.world()
        });
        let play = || {
            let mut world = start.clone();
            (0..HOUR).for_each(|tick| world.step(script.buttons_after(tick)));
        };
        let simulate = crate::seconds(play);
        let side_by_side = crate::seconds(|| _ = rayon::join(play, play));
        let find = timed(&mut console, "find walker7.charge.phase == \"rush\" && player.health < 0");
        let count = timed(&mut console, "count walker7.charge.phase == \"rush\" && player.health < 0");
        let one_by_one = timed(&mut console, &["2", "3", "4", "5"].map(sweep).concat());
        [
            simulate,
            side_by_side,
            timed(&mut console, &seeks) / f64::from(SEEKS),
            find,
            count,
            one_by_one,
            timed(&mut console, &sweep("2,3,4,5")),
        ]
    });
    println!("  simulating: {simulate:.2} s, with no history");
    println!(
        "        seek: {:.0} us, the cost of {:.0} ticks (target 300)",
        seek * 1e6,
        seek / simulate * f64::from(HOUR)
    );
    println!("        find: {find:.2} s, {:.2}x simulating (target 2)", find / simulate);
    println!("       count: {count:.2} s, {:.2}x find (target 1)", count / find);
    println!("       sweep: {:.2}x as fast as one value at a time (target 1.7 on 2 cores)", one_by_one / swept);
    println!("              {:.2}x is what two bare simulations gain here", 2.0 * simulate / side_by_side);
}

pub fn crowd() {
    long_run("10,000 enemies for ten minutes", 10_000, HOUR / 6);
}

pub fn day() {
    long_run("20 enemies for a day", 20, 24 * HOUR);
}

fn long_run(what: &str, actors: usize, ticks: u32) {
    let mut console = console(&tower::script(actors));
    let (before, mut most) = (megabytes(), 0.0_f64);
    play(&mut console, ticks / 100);
    let (tick, hash) = (console.world().tick, console.world().hash());
    for _ in 1..100 {
        play(&mut console, ticks / 100);
        most = most.max(megabytes() - before);
    }
    let seek = timed(&mut console, &format!("goto {tick}"));
    assert_eq!(console.world().hash(), hash);
    let cap = limits::HISTORY_BYTES >> 20;
    println!(
        "\n{what}: at most {most:.0} MB more (cap {cap}); a seek to tick {tick} took {:.0} ms and matched.",
        seek * 1e3
    );
}
