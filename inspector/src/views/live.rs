//! The first screen: as many of the other panels as there is room for.

use super::page::cells;
use super::{Page, enemies, events, map, player, watches, why};
use crate::model::state::State;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// From this width on, there is a second column.
const WIDE: u16 = 132;
const LEAST_MAP: u16 = 6;
const LEAST_EVENTS: u16 = 3;
const MOST_WATCHES: usize = 4;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let wide = area.width >= WIDE;
    let [left, right] = match wide {
        true => Layout::horizontal([Length((area.width * 11 / 20).max(80)), Fill(1)]).spacing(2).areas(area),
        false => [area, Rect::ZERO],
    };

    let watches = state.session.frame.watches.len().min(MOST_WATCHES);
    let watches_height = cells(watches + usize::from(watches > 0));
    let spare = left.height.saturating_sub(player::HEIGHT + watches_height + LEAST_EVENTS);
    let heights = [player::HEIGHT, enemies::height(state, left.width).min(spare.max(3)).min(16), watches_height];
    let [hero, enemy_list, pinned, rest] =
        Layout::vertical(heights.map(Length).into_iter().chain([Fill(1)])).areas(left);
    player::draw(state, page, hero);
    enemies::draw(state, page, enemy_list);
    watches::draw_watches(state, page, pinned);

    let map_height = match rest.height.checked_sub(LEAST_EVENTS) {
        Some(room @ LEAST_MAP..) if !wide => (rest.height * 3 / 5).clamp(LEAST_MAP, room),
        _ => 0,
    };
    let [small_map, log] = Layout::vertical([Length(map_height), Fill(1)]).areas(rest);
    let [large_map, reasons] = Layout::vertical([Fill(1), Length((right.height / 2).min(15))]).areas(right);
    map::draw(state, page, if wide { large_map } else { small_map });
    events::draw(state, page, log);
    why::draw(state, page, reasons);
}
