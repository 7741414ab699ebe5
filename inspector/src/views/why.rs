//! The core's reasons for what an actor does, laid out to be read.

use super::Page;
use super::theme::{self, GOOD, HEADING, NOTE, PLAIN, STRONG};
use crate::model::state::State;
use labrys_core::PLAYER;
use labrys_core::query::{TaskReason, Why};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

const LABEL: usize = 13;

pub fn draw(state: &State, page: &mut Page, area: Rect) {
    if area.is_empty() {
        return;
    }
    let (world, focus) = (&state.session.frame.world, state.focus());
    let why = world.why(focus);
    let area = page.panel(&format!("why {focus}"), &why.as_ref().ok().and_then(task_change).unwrap_or_default(), area);
    let why = match why {
        Ok(why) => why,
        Err(refusal) => return page.explain(&refusal.to_string(), area),
    };
    let mut text = Reasons { lines: Vec::new(), width: usize::from(area.width).saturating_sub(LABEL).max(1) };
    for TaskReason { task, priority, reason, .. } in &why.tasks {
        let (pointer, style) = match priority {
            _ if why.task == Some(*task) => ("▸", GOOD.bold()),
            0.. => (" ", STRONG),
            _ => (" ", NOTE),
        };
        text.add(&format!("{pointer}{:<7}{priority:>3}", task.name()), style, reason);
    }
    why.boss_phase
        .iter()
        .for_each(|phase| text.add(" boss", NOTE, &format!("in phase {phase}; the values here are that phase's")));
    why.last_charge.iter().for_each(|ending| text.add(" last charge", NOTE, &ending.text));
    text.add_body(&why);
    if let Some(player) = world.why(PLAYER.into()).ok().filter(|_| focus != PLAYER) {
        text.lines.push(Line::styled(" player", HEADING));
        text.add_body(&player);
    }
    page.draw(Paragraph::new(text.lines), area);
}

/// The priorities are those at the end of the tick, so the task that ran in it need not be the highest.
fn task_change(why: &Why) -> Option<String> {
    let highest = why.tasks.iter().find(|task| task.priority >= 0)?.task;
    why.task.filter(|&ran| ran != highest).map(|ran| format!("{} ran, now {} leads", ran.name(), highest.name()))
}

/// Labelled sentences, each wrapped under itself.
struct Reasons {
    lines: Vec<Line<'static>>,
    width: usize,
}

impl Reasons {
    fn add_body(&mut self, why: &Why) {
        why.notes.iter().for_each(|note| self.add(" note", NOTE, note));
        why.last_hit.iter().for_each(|hit| self.add(" last hit", NOTE, &hit.text));
        self.add(" speed", NOTE, &why.speed.text);
    }

    fn add(&mut self, mut label: &str, style: Style, sentence: &str) {
        for part in textwrap::wrap(sentence, self.width) {
            self.lines
                .push(Line::from(vec![Span::styled(format!("{label:<LABEL$}"), style), theme::text(&part, PLAIN)]));
            label = "";
        }
    }
}
