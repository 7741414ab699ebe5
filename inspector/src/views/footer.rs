//! The rows at the bottom: the prompt or the latest message, and the hints.

use super::page::{after, cells};
use super::theme::{self, BAD, GOOD, KEY, NOTE, PLAIN, STRONG, WARNING};
use super::{Page, completions};
use crate::control::Action;
use crate::control::keys::{self, Binding};
use crate::control::mouse::Target;
use crate::model::prompt::{Prompt, Purpose};
use crate::model::state::State;
use labrys_core::text::printable;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph};

const MOST_MESSAGE_BYTES: usize = 600;

/// Draws on `area`, and on the bottom of `body` if that is not enough.
pub fn line(state: &State, page: &mut Page, body: Rect, area: Rect) {
    if let Some(prompt) = &state.prompt {
        let lead = match &prompt.purpose {
            Purpose::Command => ":",
            Purpose::Filter => "/",
            Purpose::Replace(line) => {
                return page.draw(theme::text(&format!(" Replace the file that is there? {line}"), WARNING), area);
            }
            // The tree has drawn the editor in place.
            Purpose::Value(path) => {
                return page.draw(theme::text(&format!(" set {path} {}", prompt.text()), STRONG), area);
            }
        };
        page.draw(Span::styled(lead, KEY), area);
        editor(prompt, page, after(area, 1));
        if prompt.purpose == Purpose::Command {
            completions::draw(prompt, page, body);
        }
    } else if let Some((command, share)) = state.session.long_work() {
        let mut line = Line::from(" ");
        line.extend(theme::bar(share, 20, WARNING));
        line.extend([format!(" {:3.0}% ", share * 100.0).into(), Span::styled("esc", KEY), " cancels ".into()]);
        line.push_span(theme::text(command, STRONG));
        page.draw(line, area);
    } else if let Some(message) = &state.message {
        let (sign, style) = if message.bad { (" ! ", BAD) } else { (" ", GOOD) };
        let text = printable(&message.text[..message.text.floor_char_boundary(MOST_MESSAGE_BYTES)]);
        let indent = " ".repeat(sign.len());
        let rows = textwrap::wrap(
            &text,
            textwrap::Options::new(area.width.into()).initial_indent(sign).subsequent_indent(&indent),
        );
        let area = page.cover(body, rows.len().saturating_sub(1)).union(area);
        page.draw(Text::from_iter(rows).style(style), area);
    }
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
        let word = match action {
            Action::PlayPause if !state.session.running() => "run",
            Action::Quit if state.attached_from.is_some() => "detach",
            _ => binding.hint?,
        };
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
        Purpose::Replace(..) => keys::AT_REPLACE,
        Purpose::Value(path) if path.starts_with("config.") => keys::AT_CONFIG_VALUE,
        Purpose::Value(_) => keys::AT_VALUE,
    })
}
