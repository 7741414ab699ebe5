//! A row for each enemy, and more for its speed effects, its next charge and a long name.

use super::Page;
use super::page::{below, cells};
use super::theme::{self, CHOSEN, GOOD, NOTE, PLAIN, STRONG};
use crate::control::mouse::Target;
use crate::model::lanes::Phase;
use crate::model::roster::{activity, distance};
use crate::model::state::State;
use crate::model::words::{duration, number, seconds};
use labrys_core::config::Kind;
use labrys_core::world::{self, Charge, Enemy, Task};
use labrys_core::{Name, Ticks, Timer, World};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

/// The rows that it would like.
pub fn height(state: &State, width: u16) -> u16 {
    let (world, focus, name_width) = (&state.session.frame.world, state.focus(), Columns::new(width, None).name);
    let rows = |enemy| 1 + details(enemy, world, focus, name_width).len();
    cells(2 + world.enemies.iter().take(100).map(rows).sum::<usize>())
}

/// The rows under an enemy's own.
fn details(enemy: &Enemy, world: &World, focus: Name, name_width: u16) -> Vec<Line<'static>> {
    let (actor, in_focus) = (&enemy.actor, enemy.actor.name == focus);
    let line =
        |label: &'static str, spans: Vec<Span<'static>>| Line::from([vec![Span::styled(label, NOTE)], spans].concat());
    let is_cut = in_focus && actor.name.chars().count() > name_width.into();
    let name = is_cut.then(|| line("└ ", vec![theme::text(&actor.name, STRONG)]));
    let charge = (actor.alive() && (in_focus || enemy.charge != Charge::Ready)).then(|| next_charge(enemy, world));
    let speed = (!actor.effects.list().is_empty()).then(|| line("└ speed ", theme::effects(&actor.effects)));
    [name, charge.flatten().map(|words| line("└ ", vec![words.into()])), speed].into_iter().flatten().collect()
}

/// A rush may end in any tick, so until it has, the wait is a range.
fn next_charge(enemy: &Enemy, world: &World) -> Option<String> {
    let (config, left) = (world.kind_of(enemy).charge.as_ref()?, enemy.charge.timer().left);
    let cooldown = config.cooldown.ticks().0;
    let (least, most) = match enemy.charge {
        Charge::Ready => {
            return Some(format!("next charge when the hero is within {}", number(config.aggro_radius.get())));
        }
        Charge::Cooldown(_) => return Some(format!("next charge in {}", duration(left))),
        Charge::Windup { rush, .. } => (left.0 + cooldown, left.0 + rush.0 + cooldown),
        Charge::Rush { .. } => (cooldown + 1, left.0 + cooldown),
    };
    let (phase, soonest) = (<&str>::from(&enemy.charge), Ticks(least).seconds());
    let wait = format!("{least} to {most} ticks ({soonest:.1} to {})", seconds(Ticks(most)));
    Some(format!("{phase} {left} ({}) · next charge in {wait}", seconds(left)))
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
        attacks.sort_by_key(|&task| (!focus.is_some_and(|kind| kind.has(task)), task == Task::Special));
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
    let columns = Columns::new(area.width, world.enemies.get(focus).map(|enemy| world.kind_of(enemy)));
    let rows_for = |enemy| 1 + details(enemy, &world, focus, columns.name).len();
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

    let (headings, widths): (Vec<_>, Vec<_>) =
        columns.headings().into_iter().map(|(word, width)| (word, Length(width))).unzip();
    let mut rows = vec![Row::new(headings).style(NOTE)];
    for enemy in &enemies[window] {
        let place = below(area, cells(rows.len()));
        page.mark(Rect { height: place.height.min(1), ..place }, Target::Actor(enemy.actor.name));
        let chosen = enemy.actor.name == focus;
        rows.push(row(enemy, &world, &columns, chosen, chosen && state.session.selected().is_some()));
        for line in details(enemy, &world, focus, columns.name) {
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
