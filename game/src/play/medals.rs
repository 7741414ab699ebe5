//! Which medals a run has earned.

use labrys_core::history::Log;
use labrys_core::world::{Event, EventKind};
use labrys_core::{PLAYER, Tick, Ticks, World};
use labrys_picture::Medal;
use strum::IntoEnumIterator;

/// The medals of the run that has led to this world. What the thread has undone does not count against it.
pub fn medals(world: &World, log: &Log, par: Option<Ticks>) -> Vec<Medal> {
    let end = world.progress.completed.unwrap_or(world.tick);
    let earned = |medal: &Medal| match medal {
        Medal::Time => par.is_some_and(|par| world.progress.clock <= par),
        Medal::NoHit => !happened(log, end, |event| matches!(event.kind, EventKind::Damaged { .. } | EventKind::Died)),
        Medal::NoAxe => {
            !happened(log, end, |event| event.kind == EventKind::AxeSwung && !handles_bolt(log, event.tick, end))
        }
    };
    Medal::iter().filter(earned).collect()
}

/// Whether the swing that began in a tick caught or threw a bolt. Some fights need those, so they are allowed.
fn handles_bolt(log: &Log, swing: Tick, end: Tick) -> bool {
    let until_next =
        log.during(swing..=end).take_while(|event| event.tick == swing || event.kind != EventKind::AxeSwung);
    until_next.map(|event| event.kind).any(|kind| matches!(kind, EventKind::BoltCaught | EventKind::BoltThrown))
}

/// Whether the hero had such an event by `end`, in time that the thread has not undone.
fn happened(log: &Log, end: Tick, wanted: impl Fn(&Event) -> bool) -> bool {
    let mut first: Option<Tick> = None;
    for event in log.during(0..=end) {
        if let EventKind::ThreadPulled { source, .. } = event.kind {
            first.take_if(|tick| *tick > source);
        } else if event.entity == PLAYER && wanted(event) {
            first.get_or_insert(event.tick);
        }
    }
    // A log that has forgotten its oldest events cannot prove that there was none.
    first.is_some() || log.indices().start > 0
}
