use crate::support::{ConsoleHarness, play};
use labrys_core::history::Prefetcher;

fn fight() -> ConsoleHarness {
    play("arena 60\nspawn minotaur 20 0\nstep 592\nset player.x 40\nhold left\nstep 108")
}

#[test]
fn a_few_ticks_of_prefetching_keep_every_step_back_short() {
    let (mut console, mut prefetcher) = (fight(), Prefetcher::default());
    while prefetcher.work(console.0.history_mut()) {}
    for tick in (0..700).rev() {
        assert!(tick - console.0.history_mut().keyframe_before(tick).tick < 4, "at tick {tick}");
        console.run("back");
        (0..16).for_each(|_| _ = prefetcher.work(console.0.history_mut()));
    }
}

#[test]
fn work_that_a_change_outdates_leaves_no_wrong_snapshot() {
    for worked in (0..200).step_by(20) {
        let [prefetched, plain] = [worked, 0].map(|worked| {
            let (mut console, mut prefetcher) = (fight(), Prefetcher::default());
            (0..worked).for_each(|_| _ = prefetcher.work(console.0.history_mut()));
            console.run("goto 520\ntap jump\nset minotaur1.x 50\ngoto 700");
            while worked > 0 && prefetcher.work(console.0.history_mut()) {}
            console.run("back 20");
            console.hash()
        });
        assert_eq!(prefetched, plain, "after {worked} ticks of work");
    }
}
