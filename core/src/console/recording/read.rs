use super::{JOURNAL, MAGIC, VERSION, is_journal, rounded};
use crate::base::refusal::refuse;
use crate::base::text::json_number;
use crate::config::{Config, Document, Flaw, TickCount};
use crate::console::command::{self, Command, Move, Pin};
use crate::console::words::{self, Words};
use crate::console::{Pins, expect};
use crate::edit::Edit;
use crate::history::{History, check_tick};
use crate::query::{Expression, Node};
use crate::{Button, Buttons, Monitor, Name, Refusal, Tick, Ticks, limits};
use serde_json::{Map, Value};
use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

/// A recording, played to its end.
pub(crate) struct Played {
    pub history: History,
    pub pins: Pins,
    /// The first check that did not hold.
    pub drift: Option<Refusal>,
}

/// All that the body of a recording may hold.
enum Item {
    Edit(Edit),
    Hold(Buttons),
    Tap(Button, Ticks),
    Step(Ticks),
    Expect(Expression),
    Pin(Pin),
    Event(Sighting),
    Fields(Map<String, Value>),
}

#[derive(PartialEq)]
struct Sighting {
    tick: Tick,
    entity: Name,
    event: Name,
}

/// Reads all of it first, so that a refusal is quick, and then plays it.
pub(crate) fn play(script: &str, monitor: &Monitor) -> Result<Played, Refusal> {
    // A crash can cut a journal's last line short, and half a number is still a number.
    let script = if is_journal(script) { script.rsplit_once('\n').map_or(script, |(whole, _)| whole) } else { script };
    let mut lines = words::lines(script).filter(|&(number, line)| number > 2 || !line.eq_ignore_ascii_case(JOURNAL));
    header(&mut lines, MAGIC, version)?;
    let seed = header(&mut lines, "seed", command::seed)?;
    let level = header(&mut lines, "level", |json| serde_json::from_str(json).map_err(Refusal::new))?;
    let mut history = header(&mut lines, "config", |json| {
        let config = Config::from_json(&Document::parse(json, "")?.value).map_err(Flaw::first)?;
        History::new(Arc::clone(&level), config.into(), seed)
    })?;
    let checked = header(&mut lines, "checked", |names| Ok(names.split_whitespace().collect()))?;

    let (mut items, mut end) = (Vec::new(), 0);
    for (number, line) in lines {
        let item = item(line).map_err(|refusal| refusal.on_line(number))?;
        match item {
            Item::Step(ticks) => end += ticks.0,
            Item::Edit(Edit::Spawn { name, .. }) => history.foresee(name),
            _ => {}
        }
        check_tick(end).and_then(|()| monitor.report(0, 0)).map_err(|refusal| refusal.on_line(number))?;
        items.push((number, item));
    }

    let played = Played { history, pins: Pins::default(), drift: None };
    let mut player = Playback { played, checked, unchecked: VecDeque::new(), events_seen: 0, end, monitor };
    player.note_events();
    for (number, item) in items {
        let drift = player.play(item).map_err(|refusal| refusal.on_line(number))?;
        if let (None, Some(drift)) = (&player.played.drift, drift) {
            player.played.drift =
                Some(Refusal::new(drift).about("the recording plays differently now").on_line(number));
        }
    }
    Ok(player.played)
}

fn header<'s, T>(
    lines: &mut impl Iterator<Item = (usize, &'s str)>,
    key: &str,
    read: impl FnOnce(&'s str) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let Some((number, line)) = lines.next() else { refuse!("the recording ends before its `{key}` line") };
    let mut words = Words(line);
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case(key)) {
        return Err(Refusal::new(format!("a recording's header needs its `{key}` line here")).on_line(number));
    }
    read(words.0.trim()).map_err(|refusal| refusal.about(key).on_line(number))
}

fn version(word: &str) -> Result<(), Refusal> {
    match word.parse::<u64>() {
        Ok(version) if version == u64::from(VERSION) => Ok(()),
        Ok(version) if version > u64::from(VERSION) => {
            refuse!("format version {version} needs a newer Labrys; this one reads {VERSION}")
        }
        _ => refuse!("the format version must be {VERSION}"),
    }
}

fn item(line: &str) -> Result<Item, Refusal> {
    let mut words = Words(line);
    let first = words.next().unwrap_or_default();
    if first.eq_ignore_ascii_case("check") {
        return check(words);
    }
    Ok(match Command::parse(line)? {
        Some(Command::Edit(edit)) => Item::Edit(edit),
        Some(Command::Hold(buttons)) => Item::Hold(buttons),
        Some(Command::Tap(button, length)) => Item::Tap(button, length),
        Some(Command::Move(Move::Step(ticks))) if ticks.0 <= limits::PATIENCE => Item::Step(ticks),
        Some(Command::Move(Move::Step(_))) => refuse!("a recording's `step` is at most {} ticks", limits::PATIENCE),
        Some(Command::Expect(condition)) => Item::Expect(condition),
        Some(Command::Pin(pin)) => Item::Pin(pin),
        Some(Command::Spawn { .. }) => refuse!("a recording's `spawn` needs `as NAME`"),
        _ => refuse!("`{first}` is refused: a recording holds only edits, input, steps and checks"),
    })
}

fn check(mut words: Words) -> Result<Item, Refusal> {
    if crate::text::choose("check", words.word("the kind of check")?, ["event", "fields"].into_iter())? == "fields" {
        return serde_json::from_str(words.rest("JSON")?).map(Item::Fields).map_err(Refusal::new);
    }
    let sighting = Sighting {
        tick: words.number::<TickCount>("TICK")?.get(),
        entity: words.name("ENTITY")?,
        event: words.name("EVENT")?,
    };
    words.finish().map(|()| Item::Event(sighting))
}

struct Playback<'s> {
    played: Played,
    /// The events that the recording's version knew of. Any that were added since are no drift.
    checked: HashSet<&'s str>,
    unchecked: VecDeque<Sighting>,
    /// How many events of the current tick have been noted.
    events_seen: usize,
    end: Tick,
    monitor: &'s Monitor,
}

impl Playback<'_> {
    /// Plays one line, and describes the drift if it is a check that does not hold.
    fn play(&mut self, item: Item) -> Result<Option<String>, Refusal> {
        self.monitor.report(0, 0)?;
        let history = &mut self.played.history;
        match item {
            Item::Edit(edit) => {
                history.replay(edit);
                self.note_events();
            }
            Item::Hold(buttons) => history.hold(buttons)?,
            Item::Tap(button, length) => history.tap(button, length)?,
            Item::Step(ticks) => (0..ticks.0).try_for_each(|_| self.step())?,
            Item::Pin(pin) => self.played.pins.change(pin, None)?,
            Item::Expect(condition) => {
                // It may speak of an actor that only another branch had, which was `null` here.
                condition.strangers(history.scope()).into_iter().for_each(|name| history.foresee(name));
                history.keep_expect(&condition);
                return Ok(expect(history, &condition).err().map(|failure| failure.to_string()));
            }
            Item::Event(recorded) => return Ok(event_drift(Some(recorded), self.unchecked.pop_front())),
            Item::Fields(fields) => {
                let unexpected = event_drift(None, self.unchecked.drain(..).next());
                return Ok(unexpected.or_else(|| fields.iter().find_map(|(path, was)| field_drift(history, path, was))));
            }
        }
        Ok(None)
    }

    fn step(&mut self) -> Result<(), Refusal> {
        self.monitor.report(self.played.history.cursor(), self.end)?;
        self.played.history.step()?;
        self.events_seen = 0;
        self.note_events();
        Ok(())
    }

    fn note_events(&mut self) {
        /// Far more than lie between two checks. A file with no checks must not fill the memory.
        const MOST_UNCHECKED: usize = 16_000_000;
        let events = &self.played.history.world().events;
        let new = events[self.events_seen..].iter().filter(|event| self.checked.contains(event.name()));
        let room = if self.played.drift.is_some() { 0 } else { MOST_UNCHECKED - self.unchecked.len() };
        self.unchecked.extend(new.take(room).map(|event| Sighting {
            tick: event.tick,
            entity: event.entity,
            event: event.name().into(),
        }));
        self.events_seen = events.len();
    }
}

fn event_drift(was: Option<Sighting>, now: Option<Sighting>) -> Option<String> {
    if was == now {
        return None;
    }
    let first = was.iter().chain(&now).map(|sighting| sighting.tick).min()?;
    let [was, now] = [was, now].map(|sighting| match sighting {
        Some(Sighting { tick, entity, event }) => format!("`{entity} {event}` at tick {tick}"),
        None => "none".into(),
    });
    Some(format!("at tick {first}, the next event was {was} and is now {now}"))
}

fn field_drift(history: &History, path: &str, was: &Value) -> Option<String> {
    let now = Expression::parse(path).and_then(|path| path.value(history.scope())).unwrap_or_default();
    let now = now.as_f64().map_or(now, |number| json_number(rounded(number)));
    let same = Node::from(was).to_json() == now;
    (!same).then(|| format!("at tick {}, {path} was {was} and is now {now}", history.cursor()))
}
