//! Which medals a run has earned.

use labrys_core::history::Log;
use labrys_core::world::{Event, EventKind, Weapon};
use labrys_core::{PLAYER, Tick, Ticks, World};
use labrys_picture::Medal;
use strum::IntoEnumIterator;

/// The medals of the run that has led to this world. What the thread has undone does not count against it.
pub fn medals(world: &World, log: &Log, par: Option<Ticks>) -> Vec<Medal> {
    let end = world.progress.completed.unwrap_or(world.tick);
    let earned = |medal: &Medal| match medal {
        Medal::Time => par.is_some_and(|par| world.progress.clock <= par),
        Medal::NoHit => !happened(log, end, |event| {
            event.entity == PLAYER && matches!(event.kind, EventKind::Damaged { .. } | EventKind::Died)
        }),
        Medal::NoAxe => {
            !happened(log, end, |event| matches!(event.kind, EventKind::Damaged { weapon: Weapon::Axe, .. }))
        }
    };
    Medal::iter().filter(earned).collect()
}

/// Whether there was such an event by `end`, in time that the thread has not undone.
fn happened(log: &Log, end: Tick, wanted: impl Fn(&Event) -> bool) -> bool {
    let mut first: Option<Tick> = None;
    for event in log.during(0..=end) {
        if let EventKind::ThreadPulled { source, .. } = event.kind {
            first.take_if(|tick| *tick > source);
        } else if wanted(event) {
            first.get_or_insert(event.tick);
        }
    }
    // A log that has forgotten its oldest events cannot prove that there was none.
    first.is_some() || log.indices().start > 0
}
