//! The help, made from the table of keys and the core's list of commands.

use super::Page;
use super::completions::usage_line;
use super::theme::{HEADING, KEY, NOTE};
use crate::control::keys::{Binding, KEYS};
use crate::model::state::State;
use labrys_core::console::COMMANDS;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

const COLUMN: usize = 40;

const FIRST_STEPS: [(&str, &str, &str); 8] = [
    ("Play", "d", "walks right. Wait for a rush to hit you, and pause with space."),
    ("Find", "F", "then enter goes back to the last hit; again for the one before."),
    ("Ask", "4", "shows why each task ran, and how the damage came about."),
    ("Change", "enter", "there edits a value, and tab replays the run with it."),
    ("Edit", "i", "opens the input: < and > move a press, and ^Z undoes."),
    ("Total", "#", "sums the damage, the time frozen, the rushes and the gauge."),
    ("Compare", "c", "names the first difference, and shows both lines."),
    ("Keep", "t", "adds a check, ^W writes the tuning, and ^S saves the test."),
];

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let mut lines = vec![Line::styled(" First steps", HEADING)];
    lines.extend(FIRST_STEPS.map(|(step, key, rest)| {
        Line::from(vec![Span::styled(format!(" {step:<8}"), NOTE), Span::styled(key, KEY), format!(" {rest}").into()])
    }));
    lines.push(Line::default());
    lines.extend(key_columns((usize::from(area.width) / COLUMN).max(1)));
    lines.push(Line::styled(" Commands, typed after :", HEADING));
    lines.extend(COMMANDS.iter().map(|usage| usage_line(usage, false)));

    let hidden = lines.len().saturating_sub(usize::from(area.height).saturating_sub(1));
    let top = state.help.unwrap_or(0).min(hidden);
    state.help = Some(top);
    let area = page.panel("help", if top < hidden { "↓ for more" } else { "" }, area);
    page.draw(Paragraph::new(lines.split_off(top)), area);
}

/// The groups of keys, each under the column that is shortest so far.
fn key_columns(count: usize) -> Vec<Line<'static>> {
    let mut columns = vec![Vec::new(); count];
    for (heading, bindings) in KEYS {
        if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
            column.push(Line::styled(format!(" {heading}"), HEADING));
            column.extend(bindings.iter().map(key_line).chain([Line::default()]));
        }
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let padded = |line: Line<'static>| {
        let gap = " ".repeat(COLUMN.saturating_sub(line.width()));
        let style = line.style;
        line.into_iter().map(move |span| span.patch_style(style)).chain([gap.into()])
    };
    (0..height)
        .map(|row| columns.iter().flat_map(|column| padded(column.get(row).cloned().unwrap_or_default())).collect())
        .collect()
}

fn key_line(binding: &Binding) -> Line<'static> {
    let place = if let [view] = binding.views { format!("{view}: ") } else { String::new() };
    Line::from(vec![
        Span::styled(format!(" {:<9} ", binding.label()), KEY),
        Span::styled(place, NOTE),
        binding.help.into(),
    ])
}
