//! Shows each answer where it reads best.

use super::{searches, show};
use crate::model::state::{State, View};
use crate::model::transcript::Row;
use crate::model::words::duration;
use crate::session::Asked;
use labrys_core::console::{Command, Move, Question, Reply, WatchlistChange, quote};
use labrys_core::history::Totals;
use labrys_core::text::json_line;
use labrys_runner::{Answer, Frame};

/// Takes in whatever the runner has sent.
pub fn receive(state: &mut State) {
    let (earlier, mut searched) = (state.session.frame.clone(), false);
    for (answer, asked) in state.session.receive() {
        searched |= matches!(answer.replies[..], [Reply::Searched(_)]);
        let outcome = answer.outcome.clone();
        if let [Reply::Totals(totals)] = &answer.replies[..] {
            state.totals.take(Totals::clone(totals));
        }
        asked.into_iter().for_each(|asked| present(state, &asked, &answer));
        outcome.err().into_iter().for_each(|failure| state.complain(failure));
    }
    let frame = state.session.frame.clone();
    if let Some(notice) = frame.notice.clone().filter(|_| frame.notice != earlier.notice) {
        state.transcript.push(if notice.bad { Row::Problem } else { Row::Text }(notice.text.clone()));
        state.message = Some(notice);
    }
    if frame.history != earlier.history {
        state.search = None;
    }
    // A search says for itself what its branch is.
    let said = state.message.clone().filter(|_| searched);
    note_branch(state, &earlier, &frame);
    if state.view == View::Totals {
        state.totals.refresh(&mut state.session);
    }
    state.message = said.or(state.message.take());
}

fn present(state: &mut State, Asked { command, label }: &Asked, answer: &Answer) {
    let rows = state.transcript.record(command, label, answer);
    state.message = None;
    match (command, &answer.replies[..]) {
        _ if answer.outcome.is_err() => {}
        (_, [Reply::Why(why)]) if answer.frame.world.terrain.device(why.name).is_none() => {
            state.session.select(Some(why.name));
            show(state, View::Why);
        }
        (_, [Reply::Difference(difference)]) => {
            state.difference = Some((answer.frame.revision, difference.clone()));
            show(state, View::Branch);
        }
        (_, [Reply::Swept { .. }, ..]) => {
            let (from, to) = (answer.frame.world.tick, answer.frame.script.end);
            let hint = if from > 0 { " home goes to tick 0." } else { "" };
            state.say(format!("Each value was set at tick {from} and run to {to}.{hint}"));
            show(state, View::Output);
        }
        (_, [Reply::Totals(_)]) => show(state, View::Totals),
        (Command::Undo, _) => {
            state.say(format!("Undid {}. ^Y redoes it.", answer.frame.redo.as_deref().unwrap_or_default()))
        }
        (Command::Redo, _) => state.say(format!("Redid {}.", answer.frame.undo.as_deref().unwrap_or_default())),
        (Command::Trim, _) => state.say(format!("The run now ends at tick {}. ^Z undoes it.", answer.frame.script.end)),
        (Command::Mark(name), _) => state.say(format!("Marked {name}. ' goes from one bookmark to the next.")),
        (Command::Export(path, _), _) => {
            state.say(format!("Wrote ticks 0 to {} to {}.", answer.frame.script.end, quote(path)))
        }
        (Command::Ask(Question::Count(wanted)), [Reply::Value(ticks)]) => {
            let ticks = labrys_core::Ticks(ticks.as_u64().unwrap_or_default() as u32);
            state.say(format!("{} is true in {}.", wanted.text(), duration(ticks)))
        }
        (_, [Reply::Searched(searched)]) => searches::present(state, searched),
        (_, [Reply::Audit(report)]) => searches::present_audit(state, report),
        (_, [Reply::Branch(_), ..]) => show(state, View::Branch),
        (Command::Move(Move::Find(wanted) | Move::Rfind(wanted)), [Reply::Found(tick)]) => {
            state.last_find = Some(wanted.text().into());
            state.say(match (tick, command) {
                (Some(tick), _) => format!("Found at tick {tick}: {}. 4 asks why.", wanted.text()),
                (_, Command::Move(Move::Find(_))) => {
                    format!("{} does not turn true later. F looks backwards.", wanted.text())
                }
                _ => format!("{} does not turn true earlier. f looks forwards.", wanted.text()),
            })
        }
        (Command::Expect(check), _) => state.say(format!("True, and kept as a check: {}. ^S saves.", check.text())),
        (_, [Reply::Failing(failing)]) if let Some((tick, _)) = failing.first() => state.complain(format!(
            "Saved, but {} of its checks fail, the first at tick {tick}. :unexpect there drops it.",
            failing.len()
        )),
        (Command::Save(path), _) => {
            state.say(format!("Saved. It runs as a test with: labrys-inspect test {}", quote(path)))
        }
        (Command::Watchlist(WatchlistChange::Watch(_) | WatchlistChange::Break(_)), _) => {
            state.say(format!("Done: {label}. 8 lists them."))
        }
        (_, [only]) if rows == 1 => {
            let subject = if let Command::Ask(Question::Print(printed)) = command { printed.text() } else { label };
            state.say(format!("{subject} = {}", json_line(&only.clone().into_json())));
        }
        _ if rows > 0 => show(state, View::Output),
        _ => state.say(format!("Done: {label}")),
    }
}

fn note_branch(state: &mut State, earlier: &Frame, frame: &Frame) {
    let name = |frame: &Frame| frame.branches.iter().find(|branch| branch.current).map(|branch| branch.name.clone());
    if frame.revision == earlier.revision || name(frame) == name(earlier) {
        return;
    }
    let Some((row, branch)) = frame.branches.iter().enumerate().find(|(_, branch)| branch.current) else { return };
    state.branch_cursor.row = row;
    // The piano roll, `undo` and `redo` say what they did themselves.
    let is_told =
        state.view == View::Input || frame.redo.is_some() || (frame.undo.is_some() && frame.undo == earlier.redo);
    let is_new = frame.history == earlier.history && frame.branches.len() > earlier.branches.len() && !is_told;
    if let Some(parent) =
        branch.parent.as_ref().filter(|_| is_new && !state.message.as_ref().is_some_and(|said| said.bad))
    {
        state.say(format!("New branch {} from tick {}. c compares it with {parent}.", branch.name, branch.forked_at));
    }
}
