use super::Page;
use super::page::cells;
use super::theme::{self, CHOSEN, NOTE, PLAIN, STRONG};
use crate::model::lanes::Mark;
use crate::model::state::{State, View};
use crate::model::words::details;
use labrys_core::Tick;
use labrys_core::world::Event;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

const NAME: u16 = 12;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let (frame, list) = (&state.session.frame, &mut state.events);
    let is_main_view = state.view == View::Events;
    if !is_main_view {
        list.follow();
    }
    let searching = list.catch_up(frame);
    page.unfinished |= searching;
    let rows = list.len(&frame.log);
    let note = format!("{rows}{}{}", theme::filtered(list.filter()), if searching { " · searching" } else { "" });
    let area = page.panel("events", &note, area);
    if rows == 0 {
        return page.explain(
            if list.filter().is_empty() { "Nothing has happened yet." } else { "None passes the filter." },
            area,
        );
    }
    if list.following() {
        list.cursor.trail(area.height);
    }
    let window =
        if is_main_view { page.rows_of(&mut list.cursor, rows, area) } else { list.cursor.window(rows, area.height) };
    let events = window.filter_map(|place| Some((place, list.get(&frame.log, place)?)));
    let rows = events.map(|(place, event)| row(event, frame.world.tick, is_main_view && place == list.cursor.row));
    let tick_width = cells(frame.script.end.to_string().len().max(3));
    page.table(rows, &[Length(1), Length(tick_width), Length(NAME), Length(1), Length(17), Fill(1)], area);
}

/// What is still to come at the cursor is faint, and what happens at it is bold.
fn row(event: &Event, cursor: Tick, chosen: bool) -> Row<'static> {
    let (sign, mut style) = theme::mark(Mark::of(event.kind));
    let (pointer, mut plain) = match event.tick.cmp(&cursor) {
        std::cmp::Ordering::Less => (" ", PLAIN),
        std::cmp::Ordering::Equal => ("•", STRONG),
        std::cmp::Ordering::Greater => ("┆", NOTE),
    };
    if chosen {
        (plain, style) = (CHOSEN, CHOSEN);
    } else if event.tick > cursor {
        style = NOTE;
    }
    Row::new([
        if chosen { theme::pointer(true) } else { pointer.into() }.into(),
        Line::from(event.tick.to_string()).right_aligned(),
        theme::name(&event.entity, NAME, PLAIN).into(),
        Span::styled(sign.to_string(), style).into(),
        Span::styled(event.name(), style).into(),
        theme::text(&details(event), if chosen { PLAIN } else { NOTE }).into(),
    ])
    .style(plain)
}
