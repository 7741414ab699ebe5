use super::checks::{self, Fields};
use super::header::{self, Header, from_json};
use super::{END, JOURNAL, is_journal, journal, today};
use crate::base::refusal::refuse;
use crate::config::{self, ConfigFiles, TickCount};
use crate::console::command::{Command, Move, WatchlistChange};
use crate::console::words::{self, Words};
use crate::console::{Watchlist, expect};
use crate::edit::Edit;
use crate::history::{History, check_tick};
use crate::query::Expression;
use crate::world::EventKind;
use crate::{Button, Buttons, Monitor, Name, Refusal, Tick, Ticks, limits};
use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

/// A recording, played to its end.
pub(crate) struct Played {
    pub history: History,
    pub watchlist: Watchlist,
    /// The first check that did not hold.
    pub mismatch: Option<Refusal>,
    /// How the config and level that it was played with differ from its own.
    pub differences: Vec<String>,
}

pub(super) const MISMATCH: &str = "the recording plays differently now";

/// All that the body of a recording may hold.
pub(super) enum Item {
    Edit(Edit),
    Hold(Buttons),
    Tap(Button, Ticks),
    Step(Ticks),
    Expect(Expression),
    WatchlistChange(WatchlistChange),
    Event(RecordedEvent),
    Fields(Fields),
    End,
}

#[derive(PartialEq)]
pub(super) struct RecordedEvent {
    tick: Tick,
    entity: Name,
    event: Name,
}

/// Reads all of it first, so that a refusal is quick, and then plays it: as stored, or else with `today`'s files.
pub(crate) fn play(text: &str, today: Option<&ConfigFiles>, monitor: &Monitor) -> Result<Played, Refusal> {
    // A crash can cut a journal's last line short, and half a number is still a number.
    let is_journal = is_journal(text);
    let text = if is_journal { text.rsplit_once('\n').map_or(text, |(whole, _)| whole) } else { text };
    let mut lines = words::lines(text).filter(|&(number, line)| number > 2 || !line.eq_ignore_ascii_case(JOURNAL));
    let Header { version, mut script, checked, absent } = header::read(&mut lines)?;
    match (is_journal && version > 1, today) {
        (true, None) => return journal::play(&script, lines, monitor),
        (true, Some(_)) => refuse!("a journal plays only as stored; open it, and `save` the branch to test"),
        (false, _) => {}
    }

    let (mut items, mut end) = (Vec::new(), 0);
    for (number, line) in lines {
        let item = item(line).map_err(|refusal| refusal.on_line(number))?;
        end += if let Item::Step(ticks) = item { ticks.0 } else { 0 };
        check_tick(end).and_then(|()| monitor.report(0, 0)).map_err(|refusal| refusal.on_line(number))?;
        items.push((number, item));
    }
    let cut_short = !is_journal && !is_whole(&items, version);
    let differences = today.map_or(Ok(Vec::new()), |files| today::update(&mut script, edits(&mut items), files))?;
    let mut history = History::new(script)?;
    history.declare_names(edits(&mut items).flat_map(|edit| edit.new_names()).chain(absent));

    let played = Played { history, watchlist: Watchlist::default(), mismatch: None, differences };
    let skip = |(_, item): &(_, Item)| match item {
        Item::Event(stored) if stored.event == "editSkipped" => Some(stored.tick),
        _ => None,
    };
    let stored_skips = items.iter().filter_map(skip).collect::<Vec<_>>().into_iter().peekable();
    let mut player =
        Playback { played, checked, stored_skips, unchecked: VecDeque::new(), events_seen: 0, end, monitor };
    player.note_events();
    for (number, item) in items {
        let mismatch = player.play(item).map_err(|refusal| refusal.on_line(number))?;
        if let (None, Some(mismatch)) = (&player.played.mismatch, mismatch) {
            player.played.mismatch = Some(Refusal::new(mismatch).about(MISMATCH).on_line(number));
        }
    }
    let cut_short = cut_short.then(|| Refusal::new(format!("the recording is cut short after tick {end}")));
    Ok(Played { mismatch: player.played.mismatch.or(cut_short), ..player.played })
}

fn edits(items: &mut [(usize, Item)]) -> impl Iterator<Item = &mut Edit> {
    items.iter_mut().filter_map(|(_, item)| if let Item::Edit(edit) = item { Some(edit) } else { None })
}

/// Version 1 has no last line, but always checks the fields of its last tick.
fn is_whole(items: &[(usize, Item)], version: u32) -> bool {
    let mut items = items.iter().rev().map(|(_, item)| item);
    match version {
        1 => matches!(
            items.find(|item| !matches!(item, Item::Hold(_) | Item::Tap(..) | Item::WatchlistChange(_))),
            Some(Item::Fields(_) | Item::Expect(_))
        ),
        _ => items.any(|item| matches!(item, Item::End)),
    }
}

pub(super) fn item(line: &str) -> Result<Item, Refusal> {
    let mut words = Words(line);
    let first = words.next().unwrap_or_default();
    if first.eq_ignore_ascii_case("check") {
        return check(words);
    }
    if line.eq_ignore_ascii_case(END) {
        return Ok(Item::End);
    }
    Ok(match Command::parse(line)? {
        Some(Command::Edit(mut edit)) => {
            if let Edit::Configure(patch) | Edit::Reconfig(patch) = &mut edit {
                config::use_stand_ins(Arc::make_mut(patch));
            }
            Item::Edit(edit)
        }
        Some(Command::Hold(buttons)) => Item::Hold(buttons),
        Some(Command::Tap(button, length)) => Item::Tap(button, length),
        Some(Command::Move(Move::Step(ticks))) if ticks.0 <= limits::MAX_WAIT_TICKS => Item::Step(ticks),
        Some(Command::Move(Move::Step(_))) => {
            refuse!("a recording's `step` is at most {} ticks", limits::MAX_WAIT_TICKS)
        }
        Some(Command::Expect(condition)) => Item::Expect(condition),
        Some(Command::WatchlistChange(change)) => Item::WatchlistChange(change),
        Some(Command::Spawn { .. }) => refuse!("a recording's `spawn` needs `as NAME`"),
        _ => refuse!("`{first}` is refused: a recording holds only edits, input, steps and checks"),
    })
}

fn check(mut words: Words) -> Result<Item, Refusal> {
    if crate::text::choose("check", words.word("the kind of check")?, ["event", "fields"].into_iter())? == "fields" {
        return from_json(words.rest("JSON")?).map(Item::Fields);
    }
    let recorded = RecordedEvent {
        tick: words.number::<TickCount>("TICK")?.get(),
        entity: words.name("ENTITY")?,
        event: words.name("EVENT")?,
    };
    words.finish().map(|()| Item::Event(recorded))
}

struct Playback<'s> {
    played: Played,
    checked: HashSet<&'s str>,
    /// The ticks of the edits that did not fit when it was recorded either.
    stored_skips: std::iter::Peekable<std::vec::IntoIter<Tick>>,
    unchecked: VecDeque<RecordedEvent>,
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
                let before = history.world().events.len();
                history.replay(edit);
                let last = history.world().events[before..].last().map(|event| event.kind);
                self.note_events();
                if let Some(EventKind::EditSkipped { cause, .. }) = last
                    && self.stored_skips.next_if_eq(&self.played.history.cursor()).is_none()
                {
                    return Ok(Some(format!("this edit does not fit: {cause}")));
                }
            }
            Item::Hold(buttons) => history.hold(buttons)?,
            Item::Tap(button, length) => history.tap(button, length)?,
            Item::Step(ticks) => (0..ticks.0).try_for_each(|_| self.step())?,
            Item::WatchlistChange(change) => self.played.watchlist.change(change, None)?,
            Item::Expect(condition) => {
                history.keep_expect(&condition);
                return Ok(expect(history, &condition).err().map(|failure| failure.to_string()));
            }
            Item::Event(recorded) => return Ok(event_mismatch(Some(recorded), self.unchecked.pop_front())),
            Item::Fields(fields) => {
                let unexpected = event_mismatch(None, self.unchecked.drain(..).next());
                return Ok(unexpected.or_else(|| checks::mismatch(&fields, history.scope())));
            }
            Item::End => {}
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
        let room = if self.played.mismatch.is_some() { 0 } else { MOST_UNCHECKED - self.unchecked.len() };
        self.unchecked.extend(new.take(room).map(|event| RecordedEvent {
            tick: event.tick,
            entity: event.entity,
            event: event.name().into(),
        }));
        self.events_seen = events.len();
    }
}

fn event_mismatch(was: Option<RecordedEvent>, now: Option<RecordedEvent>) -> Option<String> {
    if was == now {
        return None;
    }
    let first = was.iter().chain(&now).map(|recorded| recorded.tick).min()?;
    let [was, now] = [was, now].map(|recorded| match recorded {
        Some(RecordedEvent { tick, entity, event }) => format!("`{entity} {event}` at tick {tick}"),
        None => "none".into(),
    });
    Some(format!("at tick {first}, the next event was {was} and is now {now}"))
}
