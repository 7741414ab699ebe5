//! Shows each answer where it reads best.

use super::show;
use crate::model::difference::Difference;
use crate::model::state::{State, View};
use crate::model::transcript::{Row, verb};
use crate::session::Report;
use labrys_core::runner::{Answer, Frame, Notice};
use labrys_core::text::json_line;
use serde_json::Value;

/// Takes in whatever the runner has sent.
pub fn receive(state: &mut State) {
    let earlier = state.session.frame.clone();
    for (answer, report) in state.session.receive() {
        if report == Report::Always || answer.outcome.is_err() {
            present(state, answer);
        }
    }
    let frame = state.session.frame.clone();
    if let Some(notice) = frame.notice.clone().filter(|_| frame.notice != earlier.notice) {
        state.transcript.push(if notice.bad { Row::Problem } else { Row::Text }(notice.text.clone()));
        state.message = Some(notice);
    }
    note_branch(state, &earlier, &frame);
}

fn present(state: &mut State, answer: Answer) {
    let (command, failure) = (answer.command.clone(), answer.outcome.clone().err());
    let only = if let [only] = &answer.lines[..] { Some(only.clone()) } else { None };
    let rows = state.transcript.record(answer);
    if let Some(failure) = failure {
        state.message = Some(Notice::problem(failure));
        return;
    }
    state.message = None;
    let argument = command.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
    match (verb(&command).as_str(), only) {
        ("why", Some(why)) => {
            state.session.select(why["name"].as_str().map(Into::into));
            show(state, View::Why);
        }
        ("diff", Some(difference)) => {
            state.difference = Some(Difference::new(&difference, state.session.frame.revision));
            show(state, View::Branch);
        }
        ("sweep", _) => {
            let (from, to) = (state.session.tick(), state.session.frame.script.end);
            state.say(format!(
                "Each value was set at tick {from} and run to {to}.{}",
                if from > 0 { " home goes to tick 0." } else { "" }
            ));
            show(state, View::Output);
        }
        ("branches", _) => show(state, View::Branch),
        ("find", Some(Value::Null)) => state.say(format!("{argument} does not turn true later. F looks backwards.")),
        ("rfind", Some(Value::Null)) => state.say(format!("{argument} does not turn true earlier. f looks forwards.")),
        ("find" | "rfind", Some(tick)) => state.say(format!("Found at tick {tick}: {argument}. 4 asks why.")),
        ("expect", _) => state.say(format!("True, and kept as a check: {argument}. ^S saves.")),
        ("save", Some(saved)) => {
            let (count, first) = (saved["failing"].as_array().map_or(0, Vec::len), &saved["failing"][0]["tick"]);
            let text =
                format!("Saved, but {count} of its checks fail, the first at tick {first}. :unexpect there drops it.");
            state.message = Some(Notice::problem(text));
        }
        ("save", _) => state.say(format!("Saved. It runs as a test with: labrys-inspect test {argument}")),
        ("watch" | "break", _) => state.say(format!("Done: {command}. 8 lists them.")),
        (_, Some(value)) if rows == 1 => {
            state.say(format!("{} = {}", if argument.is_empty() { &command } else { argument }, json_line(&value)))
        }
        _ if rows > 0 => show(state, View::Output),
        _ => state.say(format!("Done: {command}")),
    }
}

fn note_branch(state: &mut State, earlier: &Frame, frame: &Frame) {
    let name = |frame: &Frame| frame.branches.iter().find(|branch| branch.current).map(|branch| branch.name.clone());
    if frame.revision == earlier.revision || name(frame) == name(earlier) {
        return;
    }
    let Some((row, branch)) = frame.branches.iter().enumerate().find(|(_, branch)| branch.current) else { return };
    state.branch_cursor.row = row;
    let is_new = frame.history == earlier.history && frame.branches.len() > earlier.branches.len();
    if let Some(parent) =
        branch.parent.as_ref().filter(|_| is_new && !state.message.as_ref().is_some_and(|said| said.bad))
    {
        state.say(format!("New branch {} from tick {}. c compares it with {parent}.", branch.name, branch.forked_at));
    }
}
