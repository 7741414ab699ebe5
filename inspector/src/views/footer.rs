//! The rows at the bottom: the prompt or the latest message, and the hints.

use super::Page;
use super::page::{after, cells};
use super::theme::{self, BAD, CHOSEN, GOOD, KEY, NOTE, PLAIN, STRONG, WARNING};
use crate::control::Action;
use crate::control::keys::{self, Binding};
use crate::control::mouse::Target;
use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::State;
use crate::model::transcript::verb;
use labrys_core::console::{COMMANDS, Usage};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Row, Wrap};

const MOST_OPTIONS: usize = 8;
const MOST_MESSAGE_ROWS: usize = 5;

/// Draws on `area`, and on the bottom of `body` if that is not enough.
pub fn line(state: &State, page: &mut Page, body: Rect, area: Rect) {
    if let Some(prompt) = &state.prompt {
        let lead = match &prompt.purpose {
            Purpose::Command => ":",
            Purpose::Filter => "/",
            // The tree has drawn the editor in place.
            Purpose::Value(path) => {
                return page.draw(theme::text(&format!(" set {path} {}", prompt.text()), STRONG), area);
            }
        };
        page.draw(Span::styled(lead, KEY), area);
        editor(prompt, page, after(area, 1));
        if prompt.purpose == Purpose::Command {
            options(prompt, page, body);
        }
    } else if let Some((command, share)) = state.session.long_work() {
        let mut line = Line::from(" ");
        line.extend(theme::bar(share, 20, WARNING));
        line.extend([format!(" {:3.0}% ", share * 100.0).into(), Span::styled("esc", KEY), " cancels ".into()]);
        line.push_span(theme::text(command, STRONG));
        page.draw(line, area);
    } else if let Some(message) = &state.message {
        let (sign, style) = if message.bad { (" ! ", BAD) } else { (" ", GOOD) };
        let text = Line::from(vec![Span::styled(sign, style), theme::text(&message.text, style)]);
        let overflows = text.width() > area.width.into();
        // Wrapping at words wastes the end of each row.
        let rows = if overflows { text.width().div_ceil(usize::from(area.width).saturating_sub(12).max(1)) } else { 1 };
        let area = cover(page, body, rows.min(MOST_MESSAGE_ROWS) - 1).union(area);
        page.draw(Paragraph::new(text).wrap(Wrap { trim: false }), area);
    }
}

/// Clears the last rows of `body` to draw over.
fn cover(page: &mut Page, body: Rect, rows: usize) -> Rect {
    let height = cells(rows).min(body.height);
    let area = Rect { y: body.bottom() - height, height, ..body };
    page.draw(Clear, area);
    area
}

/// The text that is being typed, with the caret.
pub fn editor(prompt: &Prompt, page: &mut Page, area: Rect) {
    let (typed, suggested) = prompt.text().split_at(prompt.suggested.unwrap_or(prompt.text().len()));
    let scroll = prompt.input.visual_scroll(usize::from(area.width).saturating_sub(1));
    let line = Line::from(vec![theme::text(typed, PLAIN), theme::text(suggested, WARNING.underlined())]);
    page.draw(Clear, area);
    page.draw(Paragraph::new(line).scroll((0, scroll as u16)), area);
    let column = cells(prompt.input.visual_cursor().saturating_sub(scroll));
    page.caret = (column < area.width && area.height > 0).then(|| Position::new(area.x + column, area.y));
}

/// The commands that begin with what is typed; or the usage of the one that is, under the words that could come next.
fn options(prompt: &Prompt, page: &mut Page, body: Rect) {
    let usage = |word: &str| COMMANDS.iter().find(|usage| usage.name == word);
    let naming = !prompt.text().trim_start().contains(' ');
    let first = prompt.option.map_or(0, |option| option / MOST_OPTIONS * MOST_OPTIONS);
    let shown = prompt.options.iter().enumerate().skip(first).take(MOST_OPTIONS);
    let option = |(place, word): (usize, &String)| {
        let chosen = prompt.option == Some(place);
        let row =
            usage(word).filter(|_| naming).map_or_else(|| word_row(word, chosen), |usage| usage_row(usage, chosen));
        row.style(if chosen { CHOSEN } else { PLAIN })
    };
    let mut rows: Vec<Row> = shown.map(option).collect();
    let more = prompt.options.len() - first - rows.len();
    rows.extend(usage(&verb(prompt.text())).filter(|_| !naming).map(|usage| usage_row(usage, false)));
    if !rows.is_empty() {
        let area = cover(page, body, rows.len() + 1);
        let note = if more > 0 { format!("and {more} more") } else { String::new() };
        let area = page.panel(if naming { "commands" } else { "command" }, &note, area);
        page.table(rows, &[Length(1), Length(28), Fill(1)], area);
    }
}

fn word_row(word: &str, chosen: bool) -> Row<'static> {
    Row::new([theme::pointer(chosen).into(), ratatui::widgets::Cell::new(theme::text(word, PLAIN)).column_span(2)])
}

fn usage_row(usage: &Usage, chosen: bool) -> Row<'static> {
    let form = Line::from(vec![Span::styled(usage.name, KEY), " ".into(), usage.arguments.into()]);
    Row::new([theme::pointer(chosen).into(), form, Line::styled(usage.summary, NOTE)])
}

pub fn hints(state: &State, page: &mut Page, area: Rect) {
    let hint = |keys: String, word: &'static str| {
        Line::from(vec![" ".into(), Span::styled(keys, KEY), " ".into(), Span::styled(word, NOTE), " ".into()])
    };
    if let Some(words) = modal_hints(state) {
        let row = area.rows().next().unwrap_or_default();
        return page.buttons(words.iter().map(|&(keys, word)| (hint(keys.into(), word), None)), row);
    }
    let button = |binding: &Binding| {
        let &(_, action) = binding.keys.last()?;
        let word = if action == Action::PlayPause && !state.session.running() { "run" } else { binding.hint? };
        Some((hint(binding.label(), word), Some(Target::Key(action))))
    };
    let mut rows = area.rows().rev();
    let shared = keys::bindings().filter(|binding| binding.hinted_in.is_empty()).filter_map(button);
    let mut shared: Vec<_> = shared.collect();
    // The last few lead to everything else, so a narrow screen gives up the others.
    while shared.len() > 1 && shared.iter().map(|(line, _)| line.width()).sum::<usize>() > area.width.into() {
        shared.remove(shared.len().saturating_sub(4));
    }
    page.buttons(shared, rows.next().unwrap_or_default());
    let own = keys::bindings().filter(|binding| binding.hinted_in.contains(&state.view)).filter_map(button);
    page.buttons(own, rows.next().unwrap_or_default());
}

fn modal_hints(state: &State) -> Option<&'static [(&'static str, &'static str)]> {
    let Some(prompt) = &state.prompt else { return state.help.map(|_| keys::IN_HELP) };
    Some(match &prompt.purpose {
        Purpose::Command if prompt.suggested.is_some() => keys::AT_SUGGESTION,
        Purpose::Command => keys::AT_PROMPT,
        Purpose::Filter => keys::AT_FILTER,
        Purpose::Value(path) if path.starts_with("config.") => keys::AT_CONFIG_VALUE,
        Purpose::Value(_) => keys::AT_VALUE,
    })
}
