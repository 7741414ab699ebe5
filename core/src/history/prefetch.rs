//! While paused, caches every fourth world behind the cursor so that stepping back is quick, and plays the recorded
//! input ahead of it so that the log is complete.

use super::History;
use crate::{Tick, World};

/// Works on one history, a tick at a time, so that nothing else waits for it.
#[derive(Default)]
pub struct Prefetcher {
    revision: u64,
    /// The cursor that it last planned for. One plan for each means that the work ends, whatever memory allows.
    planned: Option<Tick>,
    /// How far it has played, and the tick of the last snapshot to take.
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
