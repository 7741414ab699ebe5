//! Asks for an escape, and shows what a search found.

use super::show;
use crate::model::search::{SearchMarks, ticks_and_ms};
use crate::model::state::{State, View};
use crate::model::words::count;
use crate::session::Seek;
use labrys_core::Vec2;
use labrys_core::console::{Answer, Search, Searched};
use labrys_core::search::audit::Report;
use labrys_core::search::{Escape, FAIR_WINDOW, Trace};

/// Of the hit that is chosen in the list of events, or else of the last one up to the cursor.
pub fn escape(state: &mut State) {
    let frame = state.session.frame.clone();
    if let Some(event) = state.events.chosen(&frame.log).filter(|_| state.view == View::Events) {
        state.session.seek(Seek::To(event.tick));
    }
    state.session.ask(Search::Escape, "escape");
}

pub fn present(state: &mut State, searched: &Searched) {
    let mut marks = SearchMarks { trace: searched.trace.clone(), ..SearchMarks::default() };
    let dropped = match searched.dropped {
        0 => String::new(),
        some => format!(" The old branch keeps {}.", count(some, "check")),
    };
    match searched.answer {
        None => {
            show(state, View::Map);
            let tried = count(searched.ticks as usize, "tick");
            state.say(format!("None was found in {tried}. + is the nearest try, and :budget raises the limit."));
        }
        Some(Answer::Reached { tick }) => {
            state.say(format!("It is true at tick {tick}, on a new branch. c compares.{dropped}"))
        }
        Some(Answer::Repaired { changed }) => {
            state.say(format!("Repaired on a new branch: the buttons of {} changed.", count(changed, "tick")))
        }
        Some(Answer::Escape(escape)) => {
            marks.escape = Some(escape);
            show(state, View::Meter);
            state.say(verdict(escape));
        }
    }
    state.search = Some(marks);
}

fn verdict(Escape { by, window, .. }: Escape) -> String {
    let Some(window) = window else {
        return format!("No escape from {by} was found in the ten seconds before the hit.");
    };
    let judged = if window < FAIR_WINDOW.0.into() { "Unfair" } else { "Fair" };
    format!("{judged}: {by} left {}. Space plays the escape beside the hit.", ticks_and_ms(window))
}

pub fn present_audit(state: &mut State, report: &Report) {
    let players = report.stretches.iter().flat_map(|stretch| &stretch.players);
    state.search = Some(SearchMarks {
        escape: None,
        trace: Trace { visited: report.visited.clone(), nearest: Vec::new() },
        deaths: players.flat_map(|player| player.deaths.clone()).collect(),
        findings: report.findings.iter().map(|finding| Vec2::new(finding.x, finding.y)).collect(),
    });
    show(state, View::Output);
    state.say("3 shows the findings and the deaths on the map, and Z zooms out.");
}
