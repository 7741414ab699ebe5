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
mod player;
mod plot;
mod theme;
mod totals;
mod tree;
mod watches;
mod why;

pub use page::Page;

use crate::model::state::{State, View};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// From this height on, a view has the meter under it, or the map if it has the meter already.
const TALL: u16 = 36;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let hint_rows = if area.height >= 16 { 2 } else { u16::from(area.height >= 6) };
    let [status, tabs, body, line, hints] =
        Layout::vertical([Length(1), Length(1), Fill(1), Length(1), Length(hint_rows)]).areas(area);
    header::status(state, page, status);
    header::tabs(state, page, tabs);
    if state.help.is_some() {
        help::draw(state, page, body);
    } else {
        let has_companion =
            body.height >= TALL && !matches!(state.view, View::Map | View::Actors | View::Output | View::Input);
        let [main, companion] =
            Layout::vertical([Fill(1), Length(if has_companion { body.height / 3 } else { 0 })]).areas(body);
        draw_view(state, page, main);
        let shows_meter = matches!(state.view, View::Meter | View::Branch);
        (if shows_meter { map::draw } else { meter::draw })(state, page, companion);
    }
    footer::line(state, page, body, line);
    footer::hints(state, page, hints);
}

fn draw_view(state: &mut State, page: &mut Page, area: Rect) {
    match state.view {
        View::Live => live::draw(state, page, area),
        View::Meter => meter::draw(state, page, area),
        View::Map => {
            let [player, map] = Layout::vertical([Length(player::HEIGHT), Fill(1)]).areas(area);
            player::draw(state, page, player);
            map::draw(state, page, map);
        }
        View::Why => {
            let [reasons, tuning] =
                Layout::horizontal([Fill(1), Length((area.width / 3).max(33))]).spacing(1).areas(area);
            why::draw(state, page, reasons);
            tree::draw(state, page, tuning);
        }
        View::State => tree::draw(state, page, area),
        View::Actors => enemies::draw(state, page, area),
        View::Events => events::draw(state, page, area),
        View::Watch => watches::draw(state, page, area),
        View::Branch => branches::draw(state, page, area),
        View::Output => output::draw(state, page, area),
        View::Input => {
            let [map, roll] = Layout::vertical([Fill(1), Length((area.height * 3 / 5).max(12))]).areas(area);
            map::draw(state, page, map);
            meter::draw(state, page, roll);
        }
        View::Totals => totals::draw(state, page, area),
    }
}
