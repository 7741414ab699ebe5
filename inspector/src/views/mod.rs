//! Draws the state. Each panel does work only for the rows that it shows.

mod branches;
mod completions;
mod enemies;
mod events;
mod footer;
mod header;
mod help;
mod live;
mod map;
mod meter;
mod output;
mod page;
mod pins;
mod player;
mod plot;
mod theme;
mod tree;
mod why;

pub use page::Page;

use crate::model::state::{State, View};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let hint_rows = if area.height >= 16 { 2 } else { u16::from(area.height >= 6) };
    let [status, tabs, body, line, hints] =
        Layout::vertical([Length(1), Length(1), Fill(1), Length(1), Length(hint_rows)]).areas(area);
    header::status(state, page, status);
    header::tabs(state, page, tabs);
    match state.view {
        _ if state.help.is_some() => help::draw(state, page, body),
        View::Live => live::draw(state, page, body),
        View::Meter => meter::draw(state, page, body),
        View::Map => {
            let [player, map] = Layout::vertical([Length(player::HEIGHT), Fill(1)]).areas(body);
            player::draw(state, page, player);
            map::draw(state, page, map);
        }
        View::Why => {
            let [reasons, tuning] =
                Layout::horizontal([Fill(1), Length((body.width / 3).max(33))]).spacing(1).areas(body);
            why::draw(state, page, reasons);
            tree::draw(state, page, tuning);
        }
        View::State => tree::draw(state, page, body),
        View::Actors => enemies::draw(state, page, body),
        View::Events => events::draw(state, page, body),
        View::Watch => pins::draw(state, page, body),
        View::Branch => branches::draw(state, page, body),
        View::Output => output::draw(state, page, body),
    }
    footer::line(state, page, body, line);
    footer::hints(state, page, hints);
}
