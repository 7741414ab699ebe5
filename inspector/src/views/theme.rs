//! Styles and small shared pieces. The colours are the terminal's own, so they suit a light theme too.

use crate::model::filter::Filter;
use crate::model::lanes::{Mark, Phase};
use crate::model::words::{number, seconds};
use labrys_core::text::printable;
use labrys_core::world::Effects;
use ratatui::style::Style;
use ratatui::text::{Span, Text};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// Dim rather than grey, which some themes make the colour of the background.
pub const NOTE: Style = Style::new().dim();
pub const HEADING: Style = Style::new().yellow().bold();
pub const KEY: Style = Style::new().cyan().bold();
pub const CHOSEN: Style = Style::new().reversed();
pub const GOOD: Style = Style::new().green();
pub const WARNING: Style = Style::new().yellow();
pub const BAD: Style = Style::new().light_red().bold();
pub const GHOST: Style = Style::new().magenta();

/// Text that may have come from a user's file.
pub fn text(text: &str, style: Style) -> Span<'static> {
    Span::styled(printable(text).into_owned(), style)
}

/// A name that is too long loses its middle, since its end is what tells it from similar ones.
pub fn name(name: &str, width: u16, style: Style) -> Span<'static> {
    let (letters, width): (Vec<char>, usize) = (name.chars().collect(), width.into());
    if letters.len() <= width {
        return text(name, style);
    }
    let (head, tail) = (&letters[..width.saturating_sub(1) / 2], &letters[letters.len() - width / 2..]);
    text(&head.iter().chain(&['…']).chain(tail).collect::<String>(), style)
}

/// Text in as many rows as it needs.
pub fn wrapped(text: &str, width: u16, style: Style) -> Text<'static> {
    const MOST_BYTES: usize = 2_000;
    let text = printable(&text[..text.floor_char_boundary(MOST_BYTES)]);
    textwrap::wrap(&text, usize::from(width.max(1)))
        .into_iter()
        .map(|row| Span::styled(row.into_owned(), style))
        .collect()
}

pub fn pointer(chosen: bool) -> Span<'static> {
    Span::styled(if chosen { "▸" } else { " " }, KEY)
}

/// A bar that is empty only at 0 and full only at 1.
pub fn bar(share: f64, width: u16, style: Style) -> [Span<'static>; 2] {
    let width = usize::from(width);
    let full = match share {
        1.0.. => width,
        ..=0.0 => 0,
        _ => ((share * width as f64).round() as usize).max(1).min(width.saturating_sub(1)),
    };
    [Span::styled("■".repeat(full), style), Span::styled("·".repeat(width - full), NOTE)]
}

pub fn health_bar(health: u32, most: u32, width: u16) -> [Span<'static>; 2] {
    let share = f64::from(health) / f64::from(most);
    bar(share, width, if share > 0.3 { GOOD } else { BAD })
}

/// The texture and style of a phase, the same in every view.
pub fn phase(phase: Phase) -> (char, Style) {
    match phase {
        Phase::Windup => ('▒', WARNING),
        Phase::Rush => ('█', PLAIN.light_red()),
        Phase::Cooldown => ('░', PLAIN.light_blue()),
        Phase::Stunned => ('%', PLAIN.light_magenta()),
        Phase::Frozen => ('#', PLAIN.light_cyan()),
        Phase::Slowed => ('~', PLAIN.cyan()),
        Phase::Hastened | Phase::Sprint => ('»', GOOD),
        Phase::Dash | Phase::Swing => ('▓', PLAIN),
        Phase::Raised => ('↑', PLAIN.cyan()),
        Phase::HoldsBolt => ('Z', PLAIN.light_cyan()),
        Phase::Moving => ('═', PLAIN.light_blue()),
        Phase::Down => ('_', WARNING),
    }
}

pub fn mark(mark: Mark) -> (char, Style) {
    match mark {
        Mark::Other => ('·', PLAIN),
        Mark::Gain => ('+', GOOD),
        Mark::Shot => ('^', PLAIN.cyan()),
        Mark::Blocked => ('#', WARNING),
        Mark::Hit => ('*', BAD),
        Mark::Hurt => ('!', BAD),
        Mark::Death => ('X', BAD),
    }
}

/// The product of the effects, then each with its ticks left.
pub fn effects(effects: &Effects) -> Vec<Span<'static>> {
    const MOST: usize = 40;
    let product = format!("×{}", number(effects.product()));
    let mut spans = vec![match effects.frozen() {
        true => Span::styled(format!("{product} frozen"), phase(Phase::Frozen).1.bold()),
        false => Span::styled(product, STRONG),
    }];
    for (place, effect) in effects.list().iter().take(MOST).enumerate() {
        let left =
            effect.timer.map_or("permanent".into(), |timer| format!("{} left ({})", timer.left, seconds(timer.left)));
        let source: &str = effect.source.into();
        spans.push(Span::styled(if place == 0 { " = " } else { " · " }, NOTE));
        spans.push(Span::styled(format!("×{}", number(effect.multiplier)), PLAIN.cyan()));
        spans.push(format!(" {source} {left}").into());
    }
    spans
}

/// A panel's note about its filter.
pub fn filtered(filter: &Filter) -> String {
    if filter.is_empty() { String::new() } else { format!(" · /{}", filter.text()) }
}
