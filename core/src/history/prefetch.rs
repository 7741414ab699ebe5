//! Lays stepping stones behind a resting cursor, so that stepping back does not wait for a replay.

use super::History;
use crate::{Tick, World};

/// Works on one history, a tick at a time, so that nothing else waits for it.
#[derive(Default)]
pub(crate) struct Prefetcher {
    revision: u64,
    /// The cursor that it last planned for. One plan for each means that the work ends, whatever memory allows.
    planned: Option<Tick>,
    /// How far it has played, and the tick of the last stone to lay.
    job: Option<(World, Tick)>,
    /// How far it has played beyond the cursor, so that the log shows the rest of a fresh branch.
    ahead: Option<World>,
}

impl Prefetcher {
    /// Plays one tick of recorded input that is not in the log yet, and tells whether there was one.
    pub fn play_ahead(&mut self, history: &mut History) -> bool {
        if self.revision != history.revision {
            *self = Self { revision: history.revision, ..Self::default() };
        }
        let (behind, timeline) = (history.logged() < history.input_end(), &mut history.timeline);
        self.ahead.take_if(|world| !behind || world.tick > timeline.reached);
        if behind {
            let world = self.ahead.get_or_insert_with(|| timeline.keyframe_before(timeline.reached));
            timeline.advance(world);
        }
        behind
    }

    /// Does a little, and tells whether there may be more.
    pub fn work(&mut self, history: &mut History) -> bool {
        let cursor = history.cursor();
        if self.revision != history.revision {
            *self = Self { revision: history.revision, ..Self::default() };
        }
        let timeline = &mut history.timeline;
        self.job.take_if(|(world, last)| world.tick == *last || *last > cursor);
        if let Some((world, _)) = &mut self.job {
            timeline.advance_with_snapshots(world, cursor);
        } else if self.planned.replace(cursor) != Some(cursor) {
            self.job = timeline
                .missing_snapshots(&history.world)
                .map(|ticks| (timeline.keyframe_before(ticks.start), ticks.end));
        }
        self.job.is_some() || self.play_ahead(history)
    }
}

#[cfg(test)]
mod tests {
    use super::super::keyframes::SNAPSHOT_SPACING;
    use super::*;
    use crate::Console;
    use crate::config::ConfigFiles;

    fn run(console: &mut Console, script: &str) {
        script.lines().for_each(|line| console.run(line, &mut drop).unwrap());
    }

    fn fight() -> Console {
        let mut console = Console::new(ConfigFiles::new(None)).unwrap();
        run(&mut console, "arena 60\nspawn minotaur 20 0\nstep 592\nset player.x 40\nhold left\nstep 108");
        console
    }

    #[test]
    fn a_few_ticks_of_rest_keep_every_step_back_short() {
        let (mut console, mut prefetcher) = (fight(), Prefetcher::default());
        while prefetcher.work(&mut console.history) {}
        for tick in (0..700).rev() {
            assert!(tick - console.history.keyframe_before(tick).tick < SNAPSHOT_SPACING, "at tick {tick}");
            run(&mut console, "back");
            (0..16).for_each(|_| _ = prefetcher.work(&mut console.history));
        }
    }

    #[test]
    fn work_that_a_change_outdates_leaves_no_wrong_stone() {
        for worked in (0..200).step_by(20) {
            let [prefetched, plain] = [worked, 0].map(|worked| {
                let (mut console, mut prefetcher) = (fight(), Prefetcher::default());
                (0..worked).for_each(|_| _ = prefetcher.work(&mut console.history));
                run(&mut console, "goto 520\ntap jump\nset minotaur1.x 50\ngoto 700");
                while worked > 0 && prefetcher.work(&mut console.history) {}
                run(&mut console, "back 20");
                console.world().hash()
            });
            assert_eq!(prefetched, plain, "after {worked} ticks of work");
        }
    }
}
