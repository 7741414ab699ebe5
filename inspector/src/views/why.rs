//! The core's reasons for what an actor does, laid out to be read.

use super::Page;
use super::theme::{self, GOOD, HEADING, NOTE, PLAIN, STRONG};
use crate::model::state::State;
use crate::model::words::brief;
use labrys_core::PLAYER;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use serde_json::Value;

const LABEL: usize = 13;

pub fn draw(state: &State, page: &mut Page, area: Rect) {
    if area.is_empty() {
        return;
    }
    let (world, focus) = (&state.session.frame.world, state.focus());
    let why = world.why(focus);
    let area = page.panel(&format!("why {focus}"), &why.as_ref().ok().and_then(handover).unwrap_or_default(), area);
    let why = match why {
        Ok(why) => why,
        Err(refusal) => return page.explain(&refusal.to_string(), area),
    };
    let mut text = Reasons { lines: Vec::new(), width: usize::from(area.width).saturating_sub(LABEL).max(1) };
    for task in why["tasks"].as_array().into_iter().flatten() {
        let runs = task["task"] == why["task"];
        let label =
            format!("{}{:<7}{:>3}", if runs { "▸" } else { " " }, brief(&task["task"]), brief(&task["priority"]));
        let wants = task["priority"].as_i64().is_some_and(|priority| priority >= 0);
        text.add(
            &label,
            if runs {
                GOOD.bold()
            } else if wants {
                STRONG
            } else {
                NOTE
            },
            &task["reason"],
        );
    }
    if let Some(phase) = why["bossPhase"].as_u64() {
        text.add(" boss", NOTE, &format!("in phase {phase}; the values here are that phase's").into());
    }
    text.add(" last charge", NOTE, &why["lastCharge"]["text"]);
    text.add_body(&why);
    if let Some(player) = world.why(PLAYER.into()).ok().filter(|_| focus != PLAYER) {
        text.lines.push(Line::styled(" player", HEADING));
        text.add_body(&player);
    }
    page.draw(Paragraph::new(text.lines), area);
}

/// The priorities are those at the end of the tick, so the task that ran in it need not be the highest.
fn handover(why: &Value) -> Option<String> {
    let highest = why["tasks"].as_array()?.iter().find(|task| task["priority"].as_i64() >= Some(0))?;
    let ran = why["task"].as_str().filter(|&ran| highest["task"] != ran)?;
    Some(format!("{ran} ran, now {} leads", brief(&highest["task"])))
}

/// Labelled sentences, each wrapped under itself.
struct Reasons {
    lines: Vec<Line<'static>>,
    width: usize,
}

impl Reasons {
    fn add_body(&mut self, why: &Value) {
        self.add(" last hit", NOTE, &why["lastHit"]["text"]);
        self.add(" speed", NOTE, &why["speed"]["text"]);
    }

    fn add(&mut self, mut label: &str, style: Style, sentence: &Value) {
        for part in sentence.as_str().into_iter().flat_map(|sentence| textwrap::wrap(sentence, self.width)) {
            self.lines
                .push(Line::from(vec![Span::styled(format!("{label:<LABEL$}"), style), theme::text(&part, PLAIN)]));
            label = "";
        }
    }
}
