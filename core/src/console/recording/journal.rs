//! The journal's format: a recording's header, and then a line of JSON for each moment at which history had changed.
//!
//! A line holds the differences between scripts and not the commands that made them. So it covers every way of
//! changing a history, and is read back with no replay.

use super::checks::{self, CHECK_EVERY, Fields};
use super::header::{self, from_json};
use super::read::{Item, MISMATCH, Played, item};
use crate::base::refusal::refuse;
use crate::base::text::json_line;
use crate::config::KnownFigures;
use crate::console::{Command, Watchlist};
use crate::history::{Bookmarks, Branch, BranchId, Entry, History, Script, changes, check_tick};
use crate::{Buttons, Console, Monitor, Refusal, Tick, World, limits};
use imbl::OrdMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One line of a journal.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Update {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    branches: Vec<BranchUpdate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dropped: Vec<BranchId>,
    current: BranchId,
    cursor: Tick,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "pins")]
    watchlist: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<BTreeMap<String, Tick>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<Fields>,
}

/// What differs from the branch as it was, or for a new one from its parent. `null` removes.
#[derive(Serialize, Deserialize)]
struct BranchUpdate {
    branch: Branch,
    end: Tick,
    held: Vec<(Tick, Option<String>)>,
    tapped: Vec<(Tick, Option<String>)>,
    entries: Vec<((Tick, u32), Option<String>)>,
}

/// All of a console that a journal keeps. It shares its memory with the console, so it is cheap to take.
pub struct JournalState {
    branches: BTreeMap<BranchId, (Branch, Script)>,
    current: BranchId,
    world: Arc<World>,
    watchlist: Vec<String>,
    bookmarks: Bookmarks,
}

impl JournalState {
    /// `None` while nothing has been played or typed.
    pub fn of(console: &Console) -> Option<Self> {
        let history = &console.history;
        let used = history.scripts().any(|(_, script)| script.is_used());
        used.then(|| Self {
            branches: history.scripts().map(|(branch, script)| (branch.id, (branch.clone(), script.clone()))).collect(),
            current: history.branch().id,
            world: history.world().clone(),
            watchlist: console.watchlist.to_commands(),
            bookmarks: history.bookmarks().clone(),
        })
    }
}

/// Turns the states of one history into the text of its journal.
#[derive(Default)]
pub struct JournalEncoder {
    last: Option<JournalState>,
    checked: Tick,
}

impl JournalEncoder {
    /// The text to append, which begins with the header the first time.
    pub fn encode(&mut self, state: JournalState) -> String {
        let (last, tick) = (self.last.as_ref(), state.world.tick);
        let Some((_, script)) = state.branches.get(&state.current) else { return String::new() };
        let (start, is_new) = (script.start(), tick == script.end && tick.abs_diff(self.checked) >= CHECK_EVERY);
        let update = |(id, (branch, script)): (&BranchId, &(Branch, Script))| {
            let old = last.and_then(|last| last.branches.get(id));
            let base = old.or_else(|| state.branches.get(&branch.parent?)).map_or(&start, |(_, script)| script);
            let update = BranchUpdate {
                branch: branch.clone(),
                end: script.end,
                held: encoded(&base.held.0, &script.held.0),
                tapped: encoded(&base.tapped.0, &script.tapped.0),
                entries: encoded(&base.entries, &script.entries),
            };
            let same_script = update.held.is_empty() && update.tapped.is_empty() && update.entries.is_empty();
            (!same_script || old.is_none_or(|old| old.0 != *branch || old.1.end != script.end)).then_some(update)
        };
        let old_ids = last.into_iter().flat_map(|last| last.branches.keys().copied());
        let update = Update {
            branches: state.branches.iter().filter_map(update).collect(),
            dropped: old_ids.filter(|id| !state.branches.contains_key(id)).collect(),
            current: state.current,
            cursor: tick,
            watchlist: last.is_none_or(|last| last.watchlist != state.watchlist).then(|| state.watchlist.clone()),
            marks: (last.map(|last| last.bookmarks.clone()).unwrap_or_default() != state.bookmarks)
                .then(|| state.bookmarks.iter().map(|(name, tick)| (name.into(), tick)).collect()),
            check: is_new.then(|| checks::fields(&state.world)),
        };
        let moved = last.is_none_or(|last| (last.current, last.world.tick) != (state.current, tick));
        let mut text = if last.is_none() { header::write(&start, true, Vec::new()) } else { String::new() };
        let listed = update.watchlist.is_some() || update.marks.is_some();
        if moved || listed || !update.branches.is_empty() || !update.dropped.is_empty() {
            text += &format!("{}\n", json_line(&serde_json::json!(update)));
        }
        (self.last, self.checked) = (Some(state), if is_new { tick } else { self.checked });
        text
    }
}

fn encoded<K: Ord + Copy, V: PartialEq + ToString>(old: &OrdMap<K, V>, new: &OrdMap<K, V>) -> Vec<(K, Option<String>)> {
    changes(old, new).map(|(key, value)| (key, value.map(V::to_string))).collect()
}

fn decode<K: Ord + Clone, V: Clone>(
    map: &mut OrdMap<K, V>,
    changes: Vec<(K, Option<String>)>,
    mut parse: impl FnMut(&str) -> Result<V, Refusal>,
) -> Result<(), Refusal> {
    for (key, value) in changes {
        match value {
            Some(text) => map.insert(key, parse(&text)?),
            None => map.remove(&key),
        };
    }
    Ok(())
}

/// The line and the values of each check that still applies to a branch.
type Checks = OrdMap<Tick, Arc<(usize, Fields)>>;
type Restored = (Branch, Script, Checks);

/// Restores every branch, and plays the current one through its checks to the cursor.
pub(super) fn play<'s>(
    start: &Script,
    lines: impl Iterator<Item = (usize, &'s str)>,
    figures: &KnownFigures,
    monitor: &Monitor,
) -> Result<Played, Refusal> {
    let main = (Branch { name: "main".into(), ..Branch::default() }, start.clone(), OrdMap::new());
    let mut branches: BTreeMap<BranchId, Restored> = [(0, main)].into();
    let (mut current, mut cursor, mut watchlist, mut names) = (0, 0, Watchlist::default(), Vec::new());
    let mut bookmarks = Bookmarks::default();
    for (index, (number, line)) in lines.enumerate() {
        let mut read = || {
            monitor.report(0, 0)?;
            let update: Update = from_json(line)?;
            // `main` is there only in case the journal was cut off before this line.
            if index == 0 {
                branches.clear();
            }
            for change in update.branches {
                let base = branches.get(&change.branch.id).or_else(|| branches.get(&change.branch.parent?));
                let restored =
                    restore(change, base.map_or((start, None), |base| (&base.1, Some(&base.2))), figures, &mut names)?;
                branches.insert(restored.0.id, restored);
            }
            update.dropped.iter().for_each(|id| drop(branches.remove(id)));
            if branches.len() > limits::BRANCHES {
                refuse!(Limit: "it has more than the limit of {} branches", limits::BRANCHES);
            }
            (current, cursor) = (update.current, update.cursor);
            if let Some((fields, (.., checks))) = update.check.zip(branches.get_mut(&current)) {
                checks.insert(cursor, Arc::new((number, fields)));
            }
            if let Some(marks) = update.marks {
                bookmarks = Bookmarks::default();
                marks.into_iter().try_for_each(|(name, tick)| bookmarks.set(&name, tick))?;
            }
            update.watchlist.map_or(Ok(()), |commands| read_watchlist(&commands).map(|read| watchlist = read))
        };
        read().map_err(|refusal: Refusal| refusal.on_line(number))?;
    }

    let checks = branches.get(&current).map(|(.., checks)| checks.clone()).unwrap_or_default();
    let branches = branches.into_values().map(|(branch, script, _)| (branch, script));
    let (mut history, mut mismatch) = (History::restore(branches.collect(), current)?, None);
    history.declare_names(names);
    *history.bookmarks_mut() = bookmarks;
    for (&tick, check) in checks.range(..=history.branch().played.min(history.script().end)) {
        history.seek(tick, monitor)?;
        let found = || checks::mismatch(&check.1, history.scope());
        mismatch = mismatch.or_else(|| Some(Refusal::new(found()?).about(MISMATCH).on_line(check.0)));
    }
    history.seek(cursor.min(history.script().end), monitor)?;
    Ok(Played { history, watchlist, mismatch, differences: Vec::new() })
}

fn restore(
    update: BranchUpdate,
    (base, checks): (&Script, Option<&Checks>),
    figures: &KnownFigures,
    names: &mut Vec<crate::Name>,
) -> Result<Restored, Refusal> {
    check_tick(update.end.max(update.branch.played).max(update.branch.id))?;
    let (mut script, mut checks) = (Script { end: update.end, ..base.clone() }, checks.cloned().unwrap_or_default());
    let buttons =
        |words: &str| words.split_whitespace().map(|it| crate::text::variant::<crate::Button>("button", it)).collect();
    decode::<_, Buttons>(&mut script.held.0, update.held, buttons)?;
    decode::<_, Buttons>(&mut script.tapped.0, update.tapped, buttons)?;
    decode(&mut script.entries, update.entries, |line| match item(line, figures)? {
        Item::Command(Command::Edit(edit)) => {
            names.extend(edit.new_names());
            Ok(Entry::Edit(edit).into())
        }
        Item::Command(Command::Expect(condition)) => Ok(Entry::Expect(condition.text().into()).into()),
        _ => refuse!("an entry is an edit or an `expect`"),
    })?;
    let changed = base.first_difference(&script).unwrap_or(Tick::MAX);
    while let Some(&(last, _)) = checks.get_max().filter(|(last, _)| *last >= changed) {
        checks.remove(&last);
    }
    Ok((update.branch, script, checks))
}

fn read_watchlist(commands: &[String]) -> Result<Watchlist, Refusal> {
    let mut watchlist = Watchlist::default();
    for command in commands {
        let Item::Command(Command::Watchlist(change)) = item(command, &KnownFigures::default())? else {
            refuse!("`pins` holds only watches and breakpoints")
        };
        watchlist.change(change, None)?;
    }
    Ok(watchlist)
}
