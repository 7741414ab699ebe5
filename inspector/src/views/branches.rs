//! The branches, where two of them part, and both on the meter.

use super::page::{after, cells};
use super::theme::{self, CHOSEN, GHOST, GOOD, NOTE, PLAIN, STRONG};
use super::{Page, meter};
use crate::model::state::State;
use crate::model::words::{brief, count};
use labrys_core::{history::Difference, query::Change};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

const WIDEST_NAME: usize = 24;

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let list = cells(1 + state.session.frame.branches.len()).min((area.height / 3).max(2));
    // The list cuts a long name short, so the chosen one follows it in full.
    let chosen = state.session.frame.branches.get(state.branch_cursor.row).filter(|it| it.name.len() > WIDEST_NAME);
    let name = chosen.map(|it| theme::wrapped(&it.name, area.width.saturating_sub(2), STRONG)).unwrap_or_default();
    let changes = state.difference().flatten().map_or(0, |difference| difference.changes.len());
    let changes = cells(2 + changes).min((area.height / 4).max(5));
    let heights = [Length(list), Length(cells(name.height())), Length(changes), Fill(1)];
    let [list, full_name, changes, lanes] = Layout::vertical(heights).areas(area);
    page.draw(name, after(full_name, 2));
    draw_list(state, page, list);
    draw_difference(state, page, changes);
    meter::draw(state, page, lanes);
}

fn draw_list(state: &mut State, page: &mut Page, area: Rect) {
    let frame = &state.session.frame;
    let area = page.panel("branches", &frame.branches.len().to_string(), area);
    let window = page.rows_of(&mut state.branch_cursor, frame.branches.len(), area);
    let row = |place: usize| {
        let (branch, chosen) = (&frame.branches[place], place == state.branch_cursor.row);
        let role = match &frame.ghost {
            _ if branch.current => Span::styled("here", GOOD),
            Some(ghost) if ghost.name == branch.name => Span::styled("ghost", GHOST),
            _ => "".into(),
        };
        let origin = branch.parent.as_ref().map_or(String::new(), |parent| format!("from {parent}: {}", branch.cause));
        Row::new([
            theme::pointer(chosen),
            theme::text(&branch.name, if chosen { CHOSEN } else { STRONG }),
            role,
            Span::styled(format!("{}…{}", branch.forked_at, branch.end), NOTE),
            theme::text(&origin, PLAIN),
        ])
    };
    let widest = |width: fn(&labrys_core::history::BranchInfo) -> usize| {
        Length(cells(frame.branches[window.clone()].iter().map(width).max().unwrap_or(0).min(WIDEST_NAME)))
    };
    let ticks = widest(|branch| format!("{} {}", branch.forked_at, branch.end).len());
    page.table(
        window.clone().map(row),
        &[Length(1), widest(|branch| branch.name.len()), Length(5), ticks, Fill(1)],
        area,
    );
}

fn draw_difference(state: &State, page: &mut Page, area: Rect) {
    let frame = &state.session.frame;
    let (Some(difference), Some(ghost)) = (state.difference(), &frame.ghost) else {
        let area = page.panel("difference", "", area);
        let advice = match frame.branches.len() {
            ..=1 => "Go back and change something: that begins a branch, and keeps this line.",
            _ => "c finds where this line parts from the chosen one, or from the one it left.",
        };
        return page.explain(advice, area);
    };
    let Some(difference @ Difference { tick, .. }) = difference else {
        let area = page.panel("no difference", "", area);
        return page.explain(&format!("This line plays out exactly as {} does.", ghost.name), area);
    };
    let area = page.panel(&format!("first difference at tick {tick}"), &count(difference.changes.len(), "field"), area);
    let head = Row::new([" ".into(), "path".into(), theme::text(&format!("in {}", ghost.name), PLAIN), "here".into()]);
    let change = |Change { path, was, now }: &Change| {
        Row::new([
            " ".into(),
            theme::text(path, PLAIN),
            Span::styled(brief(was), GHOST),
            Span::styled(brief(now), STRONG),
        ])
    };
    let rows = [head.style(NOTE)].into_iter().chain(difference.changes.iter().take(area.height.into()).map(change));
    page.table(rows, &[Length(1), Length(34), Length(20), Fill(1)], area);
}
