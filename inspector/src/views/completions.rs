//! What could be typed next, above the prompt.

use super::Page;
use super::page::{below, cells};
use super::theme::{self, CHOSEN, KEY, NOTE, PLAIN};
use crate::model::prompt::Prompt;
use labrys_core::console::{COMMANDS, Usage};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;
use unicode_width::UnicodeWidthStr;

const MOST_ROWS: usize = 8;

/// The options as a grid, over the usage of the command. A few commands each show their usage instead.
pub fn draw(prompt: &Prompt, page: &mut Page, body: Rect) {
    let usage = |word: &str| COMMANDS.iter().find(|usage| usage.name.eq_ignore_ascii_case(word));
    let naming = !prompt.text().trim_start().contains(' ');
    let (words, usages): (&[String], Vec<_>) = match &prompt.options[..] {
        few if naming && few.len() <= MOST_ROWS => (&[], few.iter().filter_map(|word| usage(word)).collect()),
        many => (many, prompt.text().split_whitespace().next().and_then(usage).into_iter().collect()),
    };
    // The start of a path is at the prompt already.
    let words: Vec<&str> = words.iter().map(|word| word.rsplit('.').next().unwrap_or(word)).collect();
    let width = 1 + words.iter().map(|word| word.width()).max().unwrap_or(0);
    let columns = (usize::from(body.width) / (width + 1)).max(1);
    let first = prompt.option.map_or(0, |option| option - option % (columns * MOST_ROWS));
    let shown: Vec<_> = words.iter().enumerate().skip(first).take(columns * MOST_ROWS).collect();
    let grid_rows = shown.len().div_ceil(columns);
    if grid_rows + usages.len() == 0 {
        return;
    }

    let area = page.cover(body, 1 + grid_rows + usages.len());
    let more = words.len().saturating_sub(first + shown.len());
    let area = page.panel("command", &if more > 0 { format!("{more} more options") } else { String::new() }, area);
    let option = |&(place, word): &(usize, &&str)| {
        let chosen = prompt.option == Some(place);
        Line::from(vec![theme::pointer(chosen), theme::text(word, if chosen { CHOSEN } else { PLAIN })])
    };
    let grid = shown.chunks(columns).map(|row| Row::new(row.iter().map(option)));
    page.table(grid, &vec![Length(cells(width)); columns], area);
    for (place, (usage, row)) in usages.iter().zip(below(area, cells(grid_rows)).rows()).enumerate() {
        page.draw(usage_line(usage, words.is_empty() && prompt.option == Some(place)), row);
    }
}

pub fn usage_line(usage: &Usage, chosen: bool) -> Line<'static> {
    let width = 27_usize.saturating_sub(usage.name.len());
    let arguments = format!(" {:<width$} ", usage.arguments);
    Line::from(vec![
        theme::pointer(chosen),
        Span::styled(usage.name, KEY),
        arguments.into(),
        Span::styled(usage.summary, NOTE),
    ])
}
