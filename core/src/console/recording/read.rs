//! Plays a recording through a console, and compares what happens with its checks.

use super::checks::{self, Fields};
use super::header::{self, Header, from_json};
use super::{END, JOURNAL, is_journal, journal, today};
use crate::base::refusal::refuse;
use crate::config::{ConfigFiles, KnownFigures, TickCount};
use crate::console::words::{self, Words};
use crate::console::{Command, Move, Watchlist};
use crate::edit::Edit;
use crate::history::{History, InputEdit, check_tick};
use crate::{Console, Name, Refusal, Tick, limits};
use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

pub(super) const MISMATCH: &str = "the recording plays differently now";

/// A recording, played to its end.
pub(crate) struct Played {
    pub history: History,
    pub watchlist: Watchlist,
    /// The first check that did not hold.
    pub mismatch: Option<Refusal>,
    /// How the config and level that it was played with differ from its own.
    pub differences: Vec<String>,
}

/// A line of a recording's body.
pub(super) enum Item {
    Command(Command),
    Event(RecordedEvent),
    Fields(Fields),
    End,
}

/// An event's tick, entity and name.
type RecordedEvent = (Tick, Name, Name);

/// Reads all of it first, so that a refusal is quick, and then plays it: as stored, or else with `today`'s files.
pub(crate) fn play(text: &str, today: Option<&ConfigFiles>, console: &Console) -> Result<Played, Refusal> {
    // A crash can cut a journal's last line short, and half a number is still a number.
    let is_journal = is_journal(text);
    let text = if is_journal { text.rsplit_once('\n').map_or(text, |(whole, _)| whole) } else { text };
    let mut lines = words::lines(text).filter(|&(number, line)| number > 2 || !line.eq_ignore_ascii_case(JOURNAL));
    let figures = &KnownFigures::of(&console.files);
    let Header { version, mut script, checked, absent } = header::read(&mut lines, figures)?;
    match (is_journal && version > 1, today) {
        (true, None) => return journal::play(&script, lines, figures, &console.monitor),
        (true, Some(_)) => refuse!("a journal plays only as stored; open it, and `save` the branch to test"),
        (false, _) => {}
    }

    let (mut items, mut end, mut skips) = (Vec::new(), 0, VecDeque::new());
    for (number, line) in lines {
        let item = item(line, figures).map_err(|refusal| refusal.on_line(number))?;
        match item {
            Item::Command(Command::Move(Move::Step(ticks))) => end += ticks.0,
            Item::Command(Command::Input(InputEdit::Press(_, ref ticks) | InputEdit::Release(_, ref ticks)))
                if *ticks.start() <= end =>
            {
                return Err(Refusal::new("a recording cannot change a tick that it has played").on_line(number));
            }
            Item::Event((tick, _, event)) if event == "editSkipped" => skips.push_back(tick),
            _ => {}
        }
        check_tick(end).and_then(|()| console.monitor.report(0, 0)).map_err(|refusal| refusal.on_line(number))?;
        items.push((number, item));
    }
    let cut_short = !is_journal && !is_whole(&items, version);
    let differences = today.map_or(Ok(Vec::new()), |files| today::update(&mut script, edits(&mut items), files))?;
    let mut history = History::new(script)?;
    history.declare_names(edits(&mut items).flat_map(|edit| edit.new_names()).chain(absent));

    let player = Console { history, watchlist: Watchlist::default(), ..console.clone() };
    let (mut playback, mut mismatch) = (Playback { console: player, checked, skips, next_event: 0 }, None);
    for (number, item) in items {
        let found = console.monitor.show(playback.console.history.cursor(), end).and_then(|()| playback.play(item));
        let found = found.map_err(|refusal| refusal.on_line(number))?;
        mismatch = mismatch.or(found.map(|found| Refusal::new(found).about(MISMATCH).on_line(number)));
    }
    let cut_short = cut_short.then(|| Refusal::new(format!("the recording is cut short after tick {end}")));
    let Console { history, watchlist, .. } = playback.console;
    Ok(Played { history, watchlist, mismatch: mismatch.or(cut_short), differences })
}

fn edits(items: &mut [(usize, Item)]) -> impl Iterator<Item = &mut Edit> {
    items
        .iter_mut()
        .filter_map(|(_, item)| if let Item::Command(Command::Edit(edit)) = item { Some(edit) } else { None })
}

/// Version 1 has no last line, but always checks the fields of its last tick.
fn is_whole(items: &[(usize, Item)], version: u32) -> bool {
    let mut items = items.iter().rev().map(|(_, item)| item);
    let follows_checks =
        |item: &&Item| matches!(item, Item::Command(Command::Hold(_) | Command::Tap(..) | Command::Watchlist(_)));
    match version {
        1 => matches!(
            items.find(|item| !follows_checks(item)),
            Some(Item::Fields(_) | Item::Command(Command::Expect(_)))
        ),
        _ => items.any(|item| matches!(item, Item::End)),
    }
}

pub(super) fn item(line: &str, figures: &KnownFigures) -> Result<Item, Refusal> {
    let mut words = Words(line);
    let first = words.next().unwrap_or_default();
    if first.eq_ignore_ascii_case("check") {
        return check(words);
    }
    let Some(mut command) = (if line.eq_ignore_ascii_case(END) { None } else { Command::parse(line)? }) else {
        return Ok(Item::End);
    };
    match &mut command {
        Command::Edit(Edit::Configure(patch) | Edit::Reconfig(patch)) => figures.use_stand_ins(Arc::make_mut(patch)),
        Command::Move(Move::Step(ticks)) if ticks.0 > limits::MAX_WAIT_TICKS => {
            refuse!(Limit: "a recording's `step` is at most {} ticks", limits::MAX_WAIT_TICKS)
        }
        Command::Edit(_) | Command::Hold(_) | Command::Tap(..) | Command::Move(Move::Step(_)) => {}
        Command::Input(InputEdit::Press(..) | InputEdit::Release(..)) => {}
        Command::Expect(_) | Command::Watchlist(_) | Command::Mark(_) => {}
        Command::Spawn { .. } => refuse!("a recording's `spawn` needs `as NAME`"),
        _ => refuse!("`{first}` is refused: a recording holds only edits, input, steps and checks"),
    }
    Ok(Item::Command(command))
}

fn check(mut words: Words) -> Result<Item, Refusal> {
    if crate::text::choose("check", words.word("the kind of check")?, ["event", "fields"].into_iter())? == "fields" {
        return from_json(words.rest("JSON")?).map(Item::Fields);
    }
    let event = (words.number::<TickCount>("TICK")?.get(), words.name("ENTITY")?, words.name("EVENT")?);
    words.finish().map(|()| Item::Event(event))
}

struct Playback<'s> {
    console: Console,
    checked: HashSet<&'s str>,
    /// The ticks of the edits that did not fit when it was recorded either.
    skips: VecDeque<Tick>,
    /// The index in the log of the first event that no check has covered.
    next_event: usize,
}

impl Playback<'_> {
    /// Plays one line, and describes what differs if it is a check that does not hold.
    fn play(&mut self, item: Item) -> Result<Option<String>, Refusal> {
        Ok(match item {
            Item::Command(command) => match self.console.play(command.clone()) {
                Ok(()) => None,
                Err(failure) => self.keep_anyway(command, failure.into_cause())?,
            },
            Item::Event(recorded) => event_mismatch(Some(recorded), self.take_event()),
            Item::Fields(fields) => {
                let unexpected = event_mismatch(None, self.take_event());
                self.next_event = self.console.history.log().indices().end;
                unexpected.or_else(|| checks::mismatch(&fields, self.console.history.scope()))
            }
            Item::End => None,
        })
    }

    /// A recording opens whole, so it keeps the lines that today's rules refuse or fail.
    fn keep_anyway(&mut self, command: Command, cause: Refusal) -> Result<Option<String>, Refusal> {
        let history = &mut self.console.history;
        match command {
            Command::Edit(edit) => {
                history.replay(edit);
                let expected = self.skips.pop_front_if(|tick| *tick == history.cursor()).is_some();
                Ok((!expected).then(|| format!("this edit does not fit: {cause}")))
            }
            Command::Expect(condition) => {
                history.keep_expect(&condition);
                Ok(Some(cause.to_string()))
            }
            Command::Watchlist(change) => self.console.watchlist.change(change, None).map(|()| None),
            _ => Err(cause),
        }
    }

    fn take_event(&mut self) -> Option<RecordedEvent> {
        let log = self.console.history.log();
        let mut events = (self.next_event..log.indices().end).filter_map(|index| Some((index, log.get(index)?)));
        let (index, event) = events.find(|(_, event)| self.checked.contains(event.name()))?;
        self.next_event = index + 1;
        Some((event.tick, event.entity, event.name().into()))
    }
}

fn event_mismatch(was: Option<RecordedEvent>, now: Option<RecordedEvent>) -> Option<String> {
    let first = was.iter().chain(&now).map(|&(tick, ..)| tick).min().filter(|_| was != now)?;
    let describe = |(tick, entity, event)| format!("`{entity} {event}` at tick {tick}");
    let [was, now] = [was, now].map(|event| event.map_or("none".into(), describe));
    Some(format!("at tick {first}, the next event was {was} and is now {now}"))
}
