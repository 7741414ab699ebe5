//! The transcript, in which a sweep is a table.

use super::Page;
use super::page::after;
use super::theme::{self, BAD, KEY, NOTE, PLAIN, STRONG};
use crate::model::state::State;
use crate::model::transcript::Row;
use crate::model::words::brief;
use labrys_core::text::json_line;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let transcript = &mut state.transcript;
    let area = page.panel("output", "", area);
    if transcript.rows.is_empty() {
        return page.explain("Commands and their answers appear here. : types one, and V sweeps a value.", area);
    }
    let window = page.rows_of(&mut transcript.cursor, transcript.rows.len(), area);
    for (place, area) in window.zip(area.rows()) {
        page.draw(theme::pointer(place == transcript.cursor.row), area);
        let area = after(area, 1);
        let indented = after(area, 2);
        match &transcript.rows[place] {
            Row::Command(line) => page.draw(Line::from(vec![Span::styled(":", KEY), theme::text(line, STRONG)]), area),
            Row::Printed(value) => page.draw(json_line(value), indented),
            Row::Text(text) => page.draw(theme::text(text, PLAIN), indented),
            Row::Problem(text) => page.draw(theme::text(&format!("! {text}"), BAD), area),
            Row::SweepHead(path, expression) => {
                let [value, result, bar] = sweep_columns(indented);
                page.draw(
                    Line::from(theme::text(path.trim_start_matches("config."), NOTE.underlined())).right_aligned(),
                    value,
                );
                page.draw(theme::text(expression, NOTE.underlined()), result.union(bar));
            }
            Row::Sweep { value, result, share } => {
                let [value_area, result_area, bar] = sweep_columns(indented);
                page.draw(Line::from(brief(value)).right_aligned(), value_area);
                page.draw(Span::styled(brief(result), STRONG), result_area.union(bar));
                page.draw(
                    Line::from_iter(share.iter().flat_map(|&share| theme::bar(share, bar.width.min(40), PLAIN.cyan()))),
                    bar,
                );
            }
        }
    }
}

fn sweep_columns(area: Rect) -> [Rect; 3] {
    Layout::horizontal([Length(40.min(area.width / 2)), Length(10), Fill(1)]).spacing(2).areas(area)
}
