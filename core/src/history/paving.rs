//! Lays stepping stones behind a resting cursor, so that stepping back does not wait for a replay.

use super::History;
use crate::{Tick, World};

/// Works on one history, a tick at a time, so that nothing else waits for it.
#[derive(Default)]
pub(crate) struct Paver {
    revision: u64,
    /// The cursor that it last planned for. One plan for each means that the work ends, whatever memory allows.
    planned: Option<Tick>,
    /// How far it has played, and the tick of the last stone to lay.
    job: Option<(World, Tick)>,
    /// How far it has played beyond the cursor, so that the log shows the rest of a fresh branch.
    ahead: Option<World>,
}

impl Paver {
    /// Plays one tick of recorded input that is not in the log yet, and tells whether there was one.
    pub fn play_ahead(&mut self, history: &mut History) -> bool {
        if self.revision != history.revision {
            *self = Self { revision: history.revision, ..Self::default() };
        }
        let (behind, line) = (history.logged() < history.settled(), &mut history.line);
        self.ahead.take_if(|world| !behind || world.tick > line.reached);
        if behind {
            let world = self.ahead.get_or_insert_with(|| line.keyframe_before(line.reached));
            line.advance(world);
        }
        behind
    }

    /// Does a little, and tells whether there may be more.
    pub fn work(&mut self, history: &mut History) -> bool {
        let cursor = history.cursor();
        if self.revision != history.revision {
            *self = Self { revision: history.revision, ..Self::default() };
        }
        let line = &mut history.line;
        self.job.take_if(|(world, last)| world.tick == *last || *last > cursor);
        if let Some((world, _)) = &mut self.job {
            line.advance_laying_stones(world, cursor);
        } else if self.planned.replace(cursor) != Some(cursor) {
            self.job = line.unpaved_behind(&history.world).map(|ticks| (line.keyframe_before(ticks.start), ticks.end));
        }
        self.job.is_some() || self.play_ahead(history)
    }
}

#[cfg(test)]
mod tests {
    use super::super::keyframes::STRIDE;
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
        let (mut console, mut paver) = (fight(), Paver::default());
        while paver.work(&mut console.history) {}
        for tick in (0..700).rev() {
            assert!(tick - console.history.keyframe_before(tick).tick < STRIDE, "at tick {tick}");
            run(&mut console, "back");
            (0..16).for_each(|_| _ = paver.work(&mut console.history));
        }
    }

    #[test]
    fn work_that_a_change_outdates_leaves_no_wrong_stone() {
        for worked in (0..200).step_by(20) {
            let [paved, plain] = [worked, 0].map(|worked| {
                let (mut console, mut paver) = (fight(), Paver::default());
                (0..worked).for_each(|_| _ = paver.work(&mut console.history));
                run(&mut console, "goto 520\ntap jump\nset minotaur1.x 50\ngoto 700");
                while worked > 0 && paver.work(&mut console.history) {}
                run(&mut console, "back 20");
                console.world().hash()
            });
            assert_eq!(paved, plain, "after {worked} ticks of work");
        }
    }
}
