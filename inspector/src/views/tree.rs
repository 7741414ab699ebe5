//! The State view, and the tuning list of the Why view.

use super::page::{after, below, cells};
use super::theme::{self, CHOSEN, NOTE, PLAIN, STRONG, WARNING};
use super::{Page, footer};
use crate::model::prompt::Purpose;
use crate::model::state::{State, View};
use crate::model::tree::Row;
use crate::model::words::{brief, count};
use labrys_core::World;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// Fields shown beside a closed row.
const MOST_PREVIEWED: usize = 12;
/// Columns for the pointer and the mark of a change.
const SIGNS: u16 = 2;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let frame = state.session.frame.clone();
    let rows = state.tree_rows(&frame);
    let flat = state.view == View::Why || !state.filter().is_empty();
    let (title, note) = match (state.view, &frame.before) {
        (View::Why, _) => ("tuning", "* tuned"),
        (_, Some(_)) => ("state", "* changed in this tick · bold can be set"),
        (_, None) => ("state", "pause to see what changes · bold can be set"),
    };
    let area = page.panel(title, &format!("{note}{}", theme::filtered(state.filter())), area);
    if rows.is_empty() {
        return page.explain("No path passes the filter.", area);
    }
    let cursor = &mut state.tree_in_view().cursor;
    let window = page.rows_of(cursor, rows.len(), area);
    let chosen = cursor.row;
    let labels: Vec<String> = rows[window.clone()].iter().map(|row| label(row, flat)).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let label_width = cells(widest.max(if flat { 0 } else { 24 })).min(area.width.saturating_sub(10));
    let room = usize::from(area.width.saturating_sub(SIGNS + label_width + 2));
    let table = window.clone().zip(labels).map(|(place, label)| {
        let changed = rows[place].changed();
        let sign = if place == chosen { theme::pointer(true) } else { " ".into() };
        let sign = Line::from(vec![sign, Span::styled(if changed { "*" } else { "" }, WARNING)]);
        let style = if place == chosen {
            CHOSEN
        } else if changed {
            WARNING
        } else {
            PLAIN
        };
        ratatui::widgets::Row::new([
            sign,
            theme::text(&label, style).into(),
            value(&rows[place], changed, &frame.world, room),
        ])
    });
    page.table(table, &[Length(SIGNS), Length(label_width), Fill(1)], area);

    if let Some(prompt) = state.prompt.as_ref().filter(|prompt| matches!(prompt.purpose, Purpose::Value(_))) {
        let line = below(area, cells(chosen.saturating_sub(window.start))).rows().next().unwrap_or_default();
        footer::editor(prompt, page, after(line, SIGNS + label_width + 2));
    }
}

fn label(row: &Row, flat: bool) -> String {
    let fold = match (row.node.is_leaf(), row.open) {
        _ if flat => "",
        (true, _) => "  ",
        (false, true) => "- ",
        (false, false) => "+ ",
    };
    format!("{}{fold}{}", if flat { String::new() } else { "  ".repeat(row.depth - 1) }, row.label)
}

fn value(row: &Row, changed: bool, world: &World, room: usize) -> Line<'static> {
    if row.node.is_leaf() {
        let mut line =
            Line::from(Span::styled(brief(&row.node.to_json()), if row.settable(world) { STRONG } else { PLAIN }));
        let before = row.before.filter(|before| changed && before.is_leaf());
        let was = before.map(|before| Span::styled(format!("  was {}", brief(&before.to_json())), WARNING));
        line.extend(was.filter(|was| line.width() + was.width() <= room));
        return line;
    }
    let field = |key: &String| match row.node.get(key).filter(|field| field.is_leaf()) {
        Some(field) => format!("{key} {}", brief(&field.to_json())),
        None => key.clone(),
    };
    let preview = match row.items_held() {
        Some(items) => count(items, "item"),
        None if row.open => String::new(),
        None => row.node.keys().iter().take(MOST_PREVIEWED).map(field).collect::<Vec<_>>().join(", "),
    };
    theme::text(&preview, NOTE).into()
}
