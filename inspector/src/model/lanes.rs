//! Each actor's past as spans of time, worked out from the events of a log.

use super::log_reader::LogReader;
use labrys_core::history::Log;
use labrys_core::world::{self, EffectSource, Event, EventKind, Swing, Task};
use labrys_core::{Name, Tick, Ticks};
use std::collections::HashMap;

/// The length of what lasts until an event ends it.
const OPEN: Ticks = Ticks(u32::MAX);

/// A row of spans that never overlap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Track {
    Attack(Task),
    Stun,
    Freeze,
    Speed,
    Sprint,
    Dash,
    Axe,
    Storm,
    /// Of a lift, a plate or a column.
    Device,
}

impl Track {
    pub fn all() -> impl Iterator<Item = Self> {
        Task::attacks().map(Self::Attack).chain([
            Self::Stun,
            Self::Freeze,
            Self::Speed,
            Self::Sprint,
            Self::Dash,
            Self::Axe,
            Self::Storm,
            Self::Device,
        ])
    }

    pub fn name(self) -> &'static str {
        if let Self::Attack(task) = self { task.name() } else { self.into() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Phase {
    Windup,
    Rush,
    Cooldown,
    Stunned,
    Frozen,
    Slowed,
    Hastened,
    Sprint,
    Dash,
    Swing,
    Raised,
    HoldsBolt,
    Moving,
    Down,
}

impl Phase {
    /// `None` for an attack that is ready.
    pub fn of(phase: world::Phase) -> Option<Self> {
        match phase {
            world::Phase::Ready => None,
            world::Phase::Windup => Some(Self::Windup),
            world::Phase::Rush => Some(Self::Rush),
            world::Phase::Cooldown => Some(Self::Cooldown),
        }
    }
}

/// A phase that holds from `start` until just before `end`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub phase: Phase,
    pub start: Tick,
    pub end: Tick,
    /// Whether it may have lasted longer, as ground that renews its effect logs no event.
    pub renewable: bool,
    /// Where it would have ended if nothing had cut it short.
    due: Tick,
}

/// A kind of event. Where several share a column, the greatest shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Mark {
    Other,
    Gain,
    Shot,
    Blocked,
    Hit,
    Hurt,
    Death,
}

impl Mark {
    pub fn of(kind: EventKind) -> Self {
        use EventKind::*;
        match kind {
            Died => Self::Death,
            Damaged { .. } => Self::Hurt,
            TouchAttackHit { .. } | MeleeAttackHit { .. } | ProjectileHit { .. } | Bounced | ColumnLanded { .. } => {
                Self::Hit
            }
            MovementBlocked | HeadOn { .. } | DoorClosed | Guarded | EditSkipped { .. } | Warning { .. } => {
                Self::Blocked
            }
            RangedAttackFired { .. } | SpecialReleased { .. } | BoltThrown => Self::Shot,
            PickedUp { .. } | CheckpointReached | SecretFound | DoorOpened | BoltCaught | LevelComplete => Self::Gain,
            _ => Self::Other,
        }
    }
}

/// One actor's spans and marks, each in order of time.
#[derive(Debug, Default)]
pub struct Lane {
    tracks: Vec<(Track, Vec<Span>)>,
    pub marks: Vec<(Tick, Mark)>,
}

impl Lane {
    pub fn spans(&self, track: Track) -> &[Span] {
        self.tracks.iter().find(|(own, _)| *own == track).map_or(&[], |(_, spans)| spans)
    }

    fn track(&mut self, track: Track) -> &mut Vec<Span> {
        match self.tracks.iter().position(|(own, _)| *own == track) {
            Some(index) => &mut self.tracks[index].1,
            None => &mut self.tracks.push_mut((track, Vec::new())).1,
        }
    }

    fn is_in(&self, track: Track, phase: Phase, tick: Tick) -> bool {
        self.spans(track).last().is_some_and(|span| span.phase == phase && span.end > tick)
    }

    fn note(&mut self, event: &Event) {
        use EventKind::*;
        let tick = event.tick;
        self.marks.push((tick, Mark::of(event.kind)));
        let (track, phase, length) = match event.kind {
            _ if let Some((task, phase, length)) = event.phase_started() => match Phase::of(phase) {
                Some(phase) => (Track::Attack(task), phase, length),
                None => return cut(self.track(Track::Attack(task)), tick),
            },
            Stunned { ticks } => (Track::Stun, Phase::Stunned, ticks),
            SprintStart => (Track::Sprint, Phase::Sprint, OPEN),
            Dashed { ticks } => {
                cut(self.track(Track::Axe), tick);
                (Track::Dash, Phase::Dash, ticks)
            }
            AxeSwung => (Track::Axe, Phase::Swing, Swing::LENGTH),
            ChargeStart => {
                [Track::Axe, Track::Dash].into_iter().for_each(|track| cut(self.track(track), tick));
                return;
            }
            AxeRaised | AxeLowered if self.is_in(Track::Storm, Phase::HoldsBolt, tick) => return,
            AxeRaised => (Track::Storm, Phase::Raised, OPEN),
            BoltCaught => (Track::Storm, Phase::HoldsBolt, OPEN),
            AxeLowered | BoltThrown => return cut(self.track(Track::Storm), tick),
            LiftStarted => (Track::Device, Phase::Moving, OPEN),
            PlatePressed { .. } => (Track::Device, Phase::Down, OPEN),
            PlateLeft { ticks } => (Track::Device, Phase::Cooldown, ticks),
            ColumnRocked { ticks, .. } => (Track::Device, Phase::Windup, ticks),
            ColumnToppled { ticks } => (Track::Device, Phase::Moving, ticks),
            LiftStopped | PlateReleased | ColumnLanded { .. } => return cut(self.track(Track::Device), tick),
            ApplySpeedEffect { ticks, multiplier, source } => return self.add_effect(tick, ticks, multiplier, source),
            SprintEnd | SprintEmpty => return cut(self.track(Track::Sprint), tick),
            Died | Removed => return self.cut_all(tick),
            _ => return,
        };
        begin(self.track(track), phase, tick, length);
    }

    /// Effects of one sort that overlap make one span.
    fn add_effect(&mut self, tick: Tick, ticks: Ticks, multiplier: f64, source: EffectSource) {
        let length = if ticks.0 == 0 { OPEN } else { ticks };
        let (track, phase) = match multiplier {
            0.0 => (Track::Freeze, Phase::Frozen),
            ..1.0 => (Track::Speed, Phase::Slowed),
            _ => (Track::Speed, Phase::Hastened),
        };
        if track == Track::Freeze {
            cut(self.track(Track::Dash), tick + 1);
        }
        let spans = self.track(track);
        match spans.last_mut() {
            Some(last) if last.phase == phase && last.end > tick => {
                last.end = last.end.max(tick.saturating_add(length.0));
                last.due = last.end;
            }
            _ => begin(spans, phase, tick, length),
        }
        if let (Some(last), EffectSource::Slow | EffectSource::Haste) = (spans.last_mut(), source) {
            last.renewable = true;
        }
    }

    fn cut_all(&mut self, tick: Tick) {
        self.tracks.iter_mut().for_each(|(_, spans)| cut(spans, tick));
    }

    /// Goes on from `tick` with what was under way at `source`.
    fn resume(&mut self, tick: Tick, source: Tick) {
        for (_, spans) in &mut self.tracks {
            let then = spans[..spans.partition_point(|span| span.start <= source)].last().copied();
            cut(spans, tick);
            if let Some(span) = then.filter(|span| span.end > source) {
                begin(spans, span.phase, tick, Ticks(span.due - source));
            }
        }
        if self.spans(Track::Freeze).last().is_some_and(|span| span.end > tick) {
            cut(self.track(Track::Dash), tick + 1);
        }
    }
}

fn cut(spans: &mut Vec<Span>, tick: Tick) {
    spans.pop_if(|last| last.start >= tick);
    if let Some(last) = spans.last_mut() {
        last.end = last.end.min(tick);
    }
}

fn begin(spans: &mut Vec<Span>, phase: Phase, start: Tick, length: Ticks) {
    cut(spans, start);
    let end = start.saturating_add(length.0);
    spans.extend((end > start).then_some(Span { phase, start, end, renewable: false, due: end }));
}

/// The lanes of one branch.
#[derive(Debug, Default)]
pub struct Lanes {
    by_name: HashMap<Name, Lane>,
    reader: LogReader,
}

impl Lanes {
    pub fn get(&self, name: Name) -> Option<&Lane> {
        self.by_name.get(&name)
    }

    /// Reads a slice of what is new, and tells whether more is left.
    pub fn catch_up(&mut self, log: &Log, revision: u64) -> bool {
        if self.reader.restart_if_stale(log, revision) {
            self.by_name.clear();
        }
        for event in self.reader.next_slice(log).filter_map(|index| log.get(index)) {
            let lanes = self.by_name.values_mut();
            match event.kind {
                EventKind::Respawned => lanes.for_each(|lane| lane.cut_all(event.tick)),
                EventKind::ThreadPulled { source, .. } => lanes.for_each(|lane| lane.resume(event.tick, source)),
                _ => {}
            }
            self.by_name.entry(event.entity).or_default().note(event);
        }
        self.reader.behind(log)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use labrys_core::Console;
    use labrys_core::config::ConfigFiles;

    /// The meter is worked out from events alone, so it is checked against the worlds themselves.
    #[test]
    fn spans_agree_with_the_world_in_every_tick() {
        let mut console = Console::new(ConfigFiles::new(None)).unwrap();
        let more = "tap attack\nstep 5\ntap dash\nstep 4\neffect player 9 0\nstep 50\nremove seer\n\
            bolt 14 0\nstep 100\nthread 120\nstep 30\nthread 60\nhold right sprint\nstep 400\nrespawn\nstep 400";
        let script = format!("{}\n{more}", include_str!("../../tests/inspector/scene.lab"));
        console.run_script("scene".as_ref(), &script, &mut drop).unwrap();
        let (mut lanes, end) = (Lanes::default(), console.world().tick);
        while lanes.catch_up(console.history().log(), 0) {}

        for tick in 0..=end {
            console.run(&format!("goto {tick}"), &mut drop).unwrap();
            let shown = |name, track| {
                let spans = lanes.get(name).map_or(&[][..], |lane| lane.spans(track));
                spans
                    .iter()
                    .find(|span| (span.start..span.end).contains(&tick))
                    .map_or("ready", |span| span.phase.into())
            };
            for enemy in console.world().enemies.iter() {
                for task in Task::attacks() {
                    let (name, phase) = (enemy.actor.name, <&str>::from(enemy.phase(task).0));
                    assert_eq!(shown(name, Track::Attack(task)), phase, "{name} at tick {tick}");
                }
            }
            let player = console.world().player.as_ref().unwrap();
            let tracks = [Track::Freeze, Track::Sprint].map(|track| shown(player.actor.name, track) != "ready");
            assert_eq!(tracks, [player.actor.effects.frozen(), player.sprint.active], "the player at tick {tick}");
            let tracks = [Track::Axe, Track::Dash].map(|track| shown(player.actor.name, track) != "ready");
            assert_eq!(tracks, [player.swing.is_some(), player.dashing()], "the player at tick {tick}");
            assert!(
                console.world().actor("seer".into()).is_some()
                    || shown("seer".into(), Track::Attack(Task::Ranged)) == "ready"
            );
        }
    }
}
