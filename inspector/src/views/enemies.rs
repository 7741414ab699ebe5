//! A row for each enemy, and one more for its speed effects.

use super::Page;
use super::page::{below, cells};
use super::theme::{self, CHOSEN, GOOD, NOTE, PLAIN, STRONG};
use crate::control::mouse::Target;
use crate::model::lanes::Phase;
use crate::model::roster::{activity, distance};
use crate::model::state::State;
use labrys_core::config::Kind;
use labrys_core::world::{self, Enemy, Task};
use labrys_core::{Timer, World};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

/// The rows that it would like.
pub fn height(state: &State) -> u16 {
    let enemies = state.session.frame.world.enemies.iter().take(100);
    cells(2 + enemies.map(rows_for).sum::<usize>())
}

fn rows_for(enemy: &Enemy) -> usize {
    1 + usize::from(!enemy.actor.effects.list().is_empty())
}

/// What fits into a width.
struct Columns {
    name: u16,
    bar: u16,
    /// Whether kind, position and distance show.
    shows_position: bool,
    /// There is room for three attacks. Those of the enemy in focus come first.
    attacks: Vec<Task>,
}

impl Columns {
    fn new(width: u16, focus: Option<&Kind>) -> Self {
        let mut attacks: Vec<_> = Task::attacks().collect();
        attacks.sort_by_key(|&task| !focus.is_some_and(|kind| kind.has(task)));
        attacks.truncate(3);
        attacks.sort_by_key(|task| -task.priority());
        let shows_position = width >= 118;
        let spare = width.saturating_sub(if shows_position { 118 } else { 80 });
        let name = 11 + (spare / 5).min(9);
        Self { name, bar: (3 + (spare + 11 - name) / 4).min(12), shows_position, attacks }
    }

    fn headings(&self) -> Vec<(&'static str, u16)> {
        let attack = self.bar + 13;
        let mut all = vec![("", 1), ("name", self.name), ("health", self.bar + 4), ("task", 7)];
        all.extend(self.attacks.iter().map(|task| (task.name(), attack)));
        all.extend([("kind", 14), ("at", 14), ("distance", 8)].into_iter().filter(|_| self.shows_position));
        all
    }
}

pub fn draw(state: &mut State, page: &mut Page, area: Rect) {
    let (world, focus) = (state.session.frame.world.clone(), state.focus());
    let enemies = state.roster.sorted(&world);
    let roster = &mut state.roster;
    roster.cursor.row = enemies.iter().position(|enemy| enemy.actor.name == focus).unwrap_or(0);
    let list = below(area, 2);
    let mut window = roster.cursor.window(enemies.len(), list.height);
    let rows_down_to = |range: std::ops::Range<usize>| enemies[range].iter().copied().map(rows_for).sum::<usize>();
    while window.start < roster.cursor.row
        && window.contains(&roster.cursor.row)
        && rows_down_to(window.start..roster.cursor.row + 1) > list.height.into()
    {
        window.start += 1;
    }

    let shown =
        if window.len() < enemies.len() { format!("{}-{} of ", window.start + 1, window.end) } else { String::new() };
    let (order, reversed) = (<&str>::from(roster.order), if roster.reversed { ", reversed" } else { "" });
    let note = format!("{shown}{} · by {order}{reversed}{}", enemies.len(), theme::filtered(&roster.filter));
    let area = page.panel("enemies", &note, area);
    if enemies.is_empty() {
        let none =
            if world.enemies.is_empty() { "None. :spawn minotaur X Y adds one." } else { "None passes the filter." };
        return page.explain(none, area);
    }

    let columns = Columns::new(area.width, world.enemies.get(focus).map(|enemy| world.kind_of(enemy)));
    let (headings, widths): (Vec<_>, Vec<_>) =
        columns.headings().into_iter().map(|(word, width)| (word, Length(width))).unzip();
    let mut rows = vec![Row::new(headings).style(NOTE)];
    for enemy in &enemies[window] {
        let place = below(area, cells(rows.len()));
        page.mark(Rect { height: place.height.min(1), ..place }, Target::Actor(enemy.actor.name));
        let chosen = enemy.actor.name == focus;
        rows.push(row(enemy, &world, &columns, chosen, chosen && state.session.selected().is_some()));
        if rows_for(enemy) > 1 {
            let mut line = Line::from(Span::styled("└ speed ", NOTE));
            line.extend(theme::effects(&enemy.actor.effects));
            rows.push(Row::new([Cell::new(""), Cell::new(line).column_span(6)]));
        }
    }
    page.table(rows, &widths, area);
}

fn row(enemy: &Enemy, world: &World, columns: &Columns, in_focus: bool, selected: bool) -> Row<'static> {
    let (actor, kind) = (&enemy.actor, world.kind_of(enemy));
    let mut health = Line::from_iter(theme::health_bar(actor.health, kind.health.get(), columns.bar));
    health.push_span(format!(" {}", actor.health));
    let cell = |&task| {
        if kind.has(task) && actor.alive() { timed(enemy.phase(task), columns.bar) } else { Line::styled("-", NOTE) }
    };
    let mut cells = vec![
        theme::pointer(in_focus).into(),
        theme::name(&actor.name, columns.name, if selected { CHOSEN } else { STRONG }).into(),
        health,
        activity(enemy).into(),
    ];
    cells.extend(columns.attacks.iter().map(cell));
    if columns.shows_position {
        let at = format!("{:.1}, {:.1}", actor.body.at.x, actor.body.at.y);
        cells.extend([
            theme::text(&enemy.kind, PLAIN).into(),
            at.into(),
            format!("{:.1}", distance(world, enemy)).into(),
        ]);
    }
    Row::new(cells).style(if actor.alive() { PLAIN } else { NOTE })
}

/// A phase, its ticks left, and those as a bar.
fn timed((phase, timer): (world::Phase, Timer), width: u16) -> Line<'static> {
    let Some(phase) = Phase::of(phase) else { return Line::styled("ready", GOOD) };
    let style = theme::phase(phase).1;
    let mut line = Line::from(vec![
        Span::styled(format!("{:<8}", <&str>::from(phase)), style),
        format!("{:>4} ", timer.left).into(),
    ]);
    line.extend(theme::bar(1.0 - timer.progress(), width, style));
    line
}
