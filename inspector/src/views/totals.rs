//! The whole branch, summed.

use super::Page;
use super::page::cells;
use super::theme::{self, BAD, GOOD, NOTE, PLAIN, STRONG};
use crate::model::state::State;
use crate::model::words::{count, duration};
use labrys_core::Ticks;
use labrys_core::history::{DamageTotal, RushTotal, Totals};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row};

pub fn draw(state: &State, page: &mut Page, area: Rect) {
    let Some(totals) = &state.totals.shown else {
        let area = page.panel("totals", "", area);
        return page.explain("Summing the run.", area);
    };
    let rushes = cells(2 + totals.rushes.len()).min(area.height / 3);
    let [hero, damage, rushes] = Layout::vertical([Length(5), Fill(1), Length(rushes)]).areas(area);
    let hero = page.panel("totals", &format!("over {}", duration(Ticks(totals.ticks))), hero);
    page.draw(Paragraph::new(summary(totals)), hero);
    let [taken, dealt] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(damage);
    draw_damage("damage to the hero", &totals.taken, BAD, page, taken);
    draw_damage("damage to enemies", &totals.dealt, GOOD, page, dealt);
    draw_rushes(&totals.rushes, page, rushes);
}

fn summary(totals: &Totals) -> Vec<Line<'static>> {
    let line = |label: &str, figure: String, rest: String| {
        Line::from(vec![Span::styled(format!(" {label:<8}"), NOTE), Span::styled(figure, STRONG), rest.into()])
    };
    let sprinted = format!(" of the gauge spent, in {}", duration(Ticks(totals.sprint_ticks)));
    vec![
        line("frozen", duration(Ticks(totals.frozen_ticks)), format!(", in {}", count(totals.freezes, "freeze"))),
        line("sprint", count(totals.gauge_spent, "point"), sprinted),
        line("deaths", totals.deaths.to_string(), format!(" of the hero, and {} of enemies", totals.kills)),
    ]
}

/// The rows that fit. If some do not, the last says how many.
fn fitting<'r>(mut rows: Vec<Row<'r>>, area: Rect) -> Vec<Row<'r>> {
    if rows.len() > area.height.into() {
        let hidden = rows.split_off(usize::from(area.height).saturating_sub(1)).len();
        rows.push(Row::new(["".into(), format!("{hidden} more")]).style(NOTE));
    }
    rows
}

fn draw_damage(title: &str, all: &[DamageTotal], style: Style, page: &mut Page, area: Rect) {
    let sum: u64 = all.iter().map(|total| total.damage).sum();
    let area = page.panel(title, &sum.to_string(), area);
    if all.is_empty() {
        return page.explain("None.", area);
    }
    let name = area.width.saturating_sub(28).min(20);
    let bar = area.width.saturating_sub(name + 24).min(30);
    let row = |total: &DamageTotal| {
        Row::new([
            Line::default(),
            total.attacker.map_or(Span::styled("-", NOTE), |it| theme::name(&it, name, STRONG)).into(),
            <&str>::from(total.weapon).into(),
            Line::from(total.hits.to_string()).right_aligned(),
            Line::styled(total.damage.to_string(), STRONG).right_aligned(),
            Line::from_iter(theme::bar(total.damage as f64 / sum as f64, bar, style)),
        ])
    };
    let head = Row::new(["", "from", "with", "hits", "damage"]).style(NOTE);
    let rows = fitting([head].into_iter().chain(all.iter().map(row)).collect(), area);
    page.table(rows, &[0, name, 9, 4, 6, bar].map(Length), area);
}

fn draw_rushes(all: &[RushTotal], page: &mut Page, area: Rect) {
    let sum = |part: fn(&RushTotal) -> u32| all.iter().map(|total| u64::from(part(total))).sum::<u64>();
    let (started, landed, blocked) = (sum(|it| it.started), sum(|it| it.landed), sum(|it| it.blocked));
    let area = page.panel("rushes", &format!("{started} started, {landed} landed, {blocked} blocked"), area);
    if all.is_empty() {
        return page.explain("None.", area);
    }
    let row = |total: &RushTotal| {
        let figures = [total.started, total.landed, total.blocked].map(|it| Line::from(it.to_string()).right_aligned());
        Row::new([Line::default(), theme::name(&total.entity, 20, STRONG).into()].into_iter().chain(figures))
            .style(PLAIN)
    };
    let head = Row::new(["", "charger", "started", "landed", "blocked"]).style(NOTE);
    let rows = fitting([head].into_iter().chain(all.iter().map(row)).collect(), area);
    page.table(rows, &[0, 20, 7, 6, 7].map(Length), area);
}
