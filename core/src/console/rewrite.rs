//! Searches that start from a level's name or a file: an audit, a walkthrough, and the repair of a test.

use super::files::Access;
use super::{Command, Console, Move, Start, recording, words};
use crate::base::refusal::refuse;
use crate::config::ConfigFiles;
use crate::history::{Entry, History, Script};
use crate::search::audit::{Effort, Report};
use crate::search::{self, Budget, Solve};
use crate::{Buttons, Refusal, Tick, limits, text};
use std::path::Path;

/// Audits a built-in level, a map, or the level of a run along that run's way.
pub fn audit(level: &str, configs: &ConfigFiles, effort: Effort) -> Result<Report, Refusal> {
    let path = Path::new(level);
    let console = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lab")) {
        let (mut console, mut access) = (Console::new(configs.clone())?, Access::Dry(Default::default()));
        console.follow(path, &text::read(path)?, &mut access, &mut drop).map_err(super::Failure::into_cause)?;
        console
    } else {
        in_level(level, configs)?
    };
    search::audit::audit(console.history.script(), effort, &console.monitor)
}

fn in_level(level: &str, configs: &ConfigFiles) -> Result<Console, Refusal> {
    let mut console = Console::new(configs.clone())?;
    console.start(Start::Level(level.into())).map(|()| console)
}

/// A script of input that reaches a goal in a level, with an `expect` after each move. `None` if none was found.
pub fn walkthrough(
    level: &str,
    question: &Solve,
    configs: &ConfigFiles,
    ticks: u64,
) -> Result<Option<String>, Refusal> {
    let console = in_level(level, configs)?;
    let Some(script) = search::walkthrough(&console.history, question, &mut Budget::new(ticks, &console.monitor))?
    else {
        return Ok(None);
    };
    let argument = if console.map.is_some() { words::quote(Path::new(level)) } else { script.level.name.clone() };
    let difficulty = (script.difficulty != Default::default()).then(|| format!("difficulty {}", script.difficulty));
    let header = difficulty.into_iter().chain([format!("level {argument}")]).map(|line| (0, line));
    let expects = script.entries(0..=script.end).map(|(tick, entry)| (tick, entry.to_string()));
    Ok(Some(with_input(header.chain(expects).collect(), &script)))
}

/// Lines at their ticks, with the `hold`s and `step`s of a script between them.
fn with_input(mut lines: Vec<(Tick, String)>, script: &Script) -> String {
    let held = |tick: Tick| tick.checked_sub(1).map_or(Buttons::NONE, |tick| script.buttons_after(tick));
    let changes = (0..script.end).filter(|&tick| script.buttons_after(tick) != held(tick));
    lines.extend(changes.map(|tick| (tick, format!("hold {}", script.buttons_after(tick)).trim_end().to_owned())));
    lines.sort_by_key(|&(tick, _)| tick);
    let (mut text, mut stepped) = (String::new(), 0);
    for (tick, line) in lines.into_iter().map(|(tick, line)| (tick, line + "\n")).chain([(script.end, String::new())]) {
        text.extend((tick > stepped).then(|| format!("step {}\n", tick - stepped)));
        (text, stepped) = (text + &line, tick.max(stepped));
    }
    text
}

/// Mends the input of a recording or a script so that it passes with today's files, and writes it back.
///
/// It gives the number of ticks whose buttons changed, or `None` if it found no way and wrote nothing.
pub fn repair_file(path: &Path, configs: &ConfigFiles) -> Result<Option<u32>, Refusal> {
    let (source, mut console) = (text::read(path)?, Console::new(configs.clone())?);
    let monitor = console.monitor.clone();
    let (mut old, mut lines) = (None, None);
    if recording::is_recording(&source) {
        old = Some(recording::play(&source, None, &console)?.history.timeline().clone());
        let today = recording::play(&source, Some(configs), &console)?;
        (console.history, console.watchlist) = (today.history, today.watchlist);
    } else {
        lines = Some(play_linear(&source, &mut console)?);
    }
    console.history.seek(0, &monitor)?;
    let mut budget = Budget::new(limits::SEARCH_TICKS, &monitor);
    let (Some((found, changed)), _) = search::repair(&console.history, old, &mut budget)? else { return Ok(None) };
    let mended = match lines {
        Some(lines) => with_input(move_expects(lines, &found.script), &found.script),
        None => {
            let mut history = History::new(found.script)?;
            history.declare_names(console.history.scope().names.iter().copied());
            *history.bookmarks_mut() = console.history.bookmarks().clone();
            recording::record(&history, &console.watchlist, &monitor)?.text
        }
    };
    // Nothing is written that does not pass.
    let mut check = Console::new(configs.clone())?;
    if check.follow(path, &mended, &mut Access::Dry(Default::default()), &mut drop).is_err() {
        return Ok(None);
    }
    text::write(path, mended.as_bytes()).map(|()| Some(changed))
}

/// What a line of a script is to `repair`.
enum Kept {
    Expect,
    /// It stays at its tick.
    Command,
    /// It stays with the line after it.
    Comment,
}

/// Plays a script that only goes forward, past any `expect` that fails, and gives all but its input with the ticks.
fn play_linear(source: &str, console: &mut Console) -> Result<Vec<(Tick, Kept, String)>, Refusal> {
    let mut kept = Vec::new();
    for (number, line) in (1..).zip(source.lines()) {
        let mut play = || {
            let (tick, command) = (console.history.cursor(), Command::parse(line)?);
            let comment = line.trim_start()[words::without_comment(line).len()..].trim_start();
            kept.extend(match &command {
                None => Some((tick, Kept::Comment, line.to_owned())),
                Some(Command::Hold(_) | Command::Tap(..) | Command::Move(Move::Step(_))) => {
                    (!comment.is_empty()).then(|| (tick, Kept::Comment, comment.to_owned()))
                }
                Some(Command::Expect(_)) => Some((tick, Kept::Expect, line.to_owned())),
                Some(Command::Edit(_) | Command::Spawn { .. } | Command::Watchlist(_)) => {
                    Some((tick, Kept::Command, line.to_owned()))
                }
                Some(Command::Start(_) | Command::Difficulty(_)) if tick == 0 => {
                    Some((0, Kept::Command, line.to_owned()))
                }
                Some(_) => refuse!("only a script of edits, `hold`, `tap`, `step` and `expect` can be repaired"),
            });
            match command {
                Some(Command::Expect(it)) => {
                    it.check(console.history.scope()).map(|()| console.history.keep_expect(&it))
                }
                command => {
                    command.map_or(Ok(()), |it| console.execute(it, &mut drop).map_err(super::Failure::into_cause))
                }
            }
        };
        play().map_err(|refusal: Refusal| refusal.on_line(number))?;
    }
    Ok(kept)
}

fn move_expects(lines: Vec<(Tick, Kept, String)>, mended: &Script) -> Vec<(Tick, String)> {
    let expects = mended.entries(0..=mended.end).filter(|(_, entry)| matches!(entry, Entry::Expect(_)));
    let (mut ticks, mut next) = (expects.map(|(tick, _)| tick).rev(), mended.end);
    let place = |(tick, kind, line)| {
        next = match kind {
            Kept::Expect => ticks.next().unwrap_or(tick),
            Kept::Command => tick,
            Kept::Comment => {
                if tick == 0 {
                    0
                } else {
                    next
                }
            }
        };
        (next, line)
    };
    let mut lines: Vec<_> = lines.into_iter().rev().map(place).collect();
    lines.reverse();
    lines
}
