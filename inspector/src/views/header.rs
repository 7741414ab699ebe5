//! The two rows at the top: the clock with a bar for all of history, and the views.

use super::Page;
use super::theme::{self, CHOSEN, GHOST, GOOD, KEY, NOTE, PLAIN, STRONG, WARNING};
use crate::control::mouse::Target;
use crate::control::{Action, keys};
use crate::model::state::{State, View};
use crate::model::words::number;
use labrys_runner::Clock;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;

pub fn status(state: &State, page: &mut Page, area: Rect) {
    let frame = &state.session.frame;
    let (tick, end) = (frame.world.tick, frame.script.end);
    let (clock, style) = match frame.clock {
        Clock::Running => (" RUNNING ", GOOD),
        Clock::Paused => (" PAUSED  ", WARNING),
        Clock::Rewinding(_) => (" THREAD  ", GHOST),
    };
    let speed = if frame.speed < 1.0 { format!("1/{}", number(1.0 / frame.speed)) } else { number(frame.speed) };
    let digits = end.to_string().len();
    let left = Line::from(vec![
        Span::styled(clock, style.reversed().bold()),
        Span::styled(" tick ", NOTE),
        Span::styled(format!("{tick:>digits$}"), STRONG),
        Span::styled(format!(" of {end} "), NOTE),
        format!(" {speed}x").into(),
    ]);
    let branch = frame.branches.iter().find(|branch| branch.current).map_or("", |branch| &branch.name);
    let mut right =
        Line::from(vec![theme::text(&frame.world.level.name, NOTE), " ".into(), theme::text(branch, STRONG)]);
    right.extend(frame.ghost.iter().map(|ghost| theme::text(&format!(" vs {}", ghost.name), GHOST)));
    let widths = [Length(left.width() as u16), Fill(1), Length((right.width() as u16).min(area.width / 2))];
    let [left_area, bar, right_area] = Layout::horizontal(widths).spacing(1).areas(area);
    page.draw(left, left_area);
    page.draw(right, right_area);
    page.mark(Rect { width: clock.len() as u16, ..area }, Target::Key(Action::PlayPause));

    let Some(last) = usize::from(bar.width).checked_sub(1) else { return };
    let before = if tick >= end { last } else { last * tick as usize / end as usize };
    let knob = [
        Span::styled("━".repeat(before), style),
        Span::styled("●", style),
        Span::styled("─".repeat(last - before), NOTE),
    ];
    page.draw(Line::from(knob.to_vec()), bar);
    page.mark(bar, Target::History);
}

pub fn tabs(state: &State, page: &mut Page, area: Rect) {
    let has_room = |view: &View| area.width >= 97 || view.tab() == *view;
    let tab = |view: View| {
        let chosen = state.help.is_none() && view == if has_room(&state.view) { state.view } else { state.view.tab() };
        let title = match area.width {
            110.. => format!(" {view} "),
            79.. => format!(" {view}"),
            _ if chosen => format!(" {view}"),
            _ => String::new(),
        };
        let digit = Span::styled(keys::key_of(Action::Show(view)), if chosen { CHOSEN.bold() } else { KEY });
        let title = Span::styled(title, if chosen { CHOSEN.bold() } else { PLAIN });
        (Line::from(vec![theme::pointer(chosen), digit, title]), Some(Target::Key(Action::Show(view))))
    };
    page.buttons(View::iter().filter(has_room).map(tab), area);
}
