//! The transcript, in which a sweep is a table.

use super::Page;
use super::page::{after, below, cells};
use super::theme::{self, BAD, KEY, NOTE, PLAIN, STRONG, wrapped};
use crate::control::mouse::Target;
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
    let (mut window, chosen) = (transcript.cursor.window(transcript.rows.len(), area.height), transcript.cursor.row);
    let text = |place: usize| match &transcript.rows[place] {
        Row::Printed(value) => Some(wrapped(&json_line(value), area.width.saturating_sub(3), PLAIN)),
        Row::Text(text) => Some(wrapped(text, area.width.saturating_sub(3), PLAIN)),
        Row::Problem(text) => Some(wrapped(text, area.width.saturating_sub(3), BAD)),
        _ => None,
    };
    let texts: Vec<_> = window.clone().map(text).collect();
    let heights: Vec<_> = texts.iter().map(|text| text.as_ref().map_or(1, |text| cells(text.height()))).collect();
    let first = window.start;
    let rows_to_chosen = |from: usize| {
        heights.iter().take(chosen + 1 - first).skip(from - first).map(|&it| usize::from(it)).sum::<usize>()
    };
    while window.start < chosen && rows_to_chosen(window.start) > area.height.into() {
        window.start += 1;
    }
    let mut rest = area;
    for place in window {
        let area = Rect { height: heights[place - first].min(rest.height), ..rest };
        rest = below(rest, area.height);
        page.mark(area, Target::Row(place as isize - chosen as isize));
        page.draw(theme::pointer(place == chosen), area);
        texts[place - first].iter().for_each(|text| page.draw(text, after(area, 3)));
        let area = after(area, 1);
        let indented = after(area, 2);
        match &transcript.rows[place] {
            Row::Command(line) => page.draw(Line::from(vec![Span::styled(":", KEY), theme::text(line, STRONG)]), area),
            Row::Printed(_) | Row::Text(_) => {}
            Row::Problem(_) => page.draw(Span::styled("!", BAD), area),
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
