use super::theme::{self, HEADING, NOTE, PLAIN};
use crate::control::mouse::Target;
use crate::model::cursor::Cursor;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Paragraph, Row, Table, Widget, Wrap};
use std::ops::Range;

/// The screen that is being drawn, and what the panels note about it on the way.
pub struct Page<'p> {
    pub buffer: &'p mut Buffer,
    places: &'p mut Vec<(Rect, Target)>,
    pub caret: Option<Position>,
    /// Whether a panel has more of a log to read.
    pub unfinished: bool,
}

impl<'p> Page<'p> {
    pub fn new(buffer: &'p mut Buffer, places: &'p mut Vec<(Rect, Target)>) -> Self {
        Self { buffer, places, caret: None, unfinished: false }
    }

    pub fn draw(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Makes a place answer the mouse.
    pub fn mark(&mut self, area: Rect, target: Target) {
        self.places.push((area, target));
    }

    /// Draws a rule with a title and a quieter note, and gives the room below it.
    pub fn panel(&mut self, title: &str, note: &str, area: Rect) -> Rect {
        self.panel_with(title, Vec::from_iter((!note.is_empty()).then(|| theme::text(note, NOTE))), area)
    }

    pub fn panel_with(&mut self, title: &str, note: Vec<Span>, area: Rect) -> Rect {
        let gap = (!note.is_empty()).then(|| " ".into());
        let mut words = vec![Span::styled("─ ", NOTE), theme::text(title, HEADING), " ".into()];
        words.extend(note.into_iter().chain(gap));
        self.draw(
            Block::new().borders(Borders::TOP).border_style(NOTE).title(Line::from(words).style(PLAIN.not_dim())),
            area,
        );
        below(area, 1)
    }

    /// Clears the last rows of an area, to draw over it.
    pub fn cover(&mut self, area: Rect, rows: usize) -> Rect {
        let area = below(area, area.height.saturating_sub(cells(rows)));
        self.draw(Clear, area);
        area
    }

    /// Says what would be here, in a panel that is empty.
    pub fn explain(&mut self, text: &str, area: Rect) {
        let area = area.inner(ratatui::layout::Margin::new(1, 0));
        self.draw(Paragraph::new(text).style(NOTE).wrap(Wrap { trim: false }), area);
    }

    pub fn table<'r>(&mut self, rows: impl IntoIterator<Item = Row<'r>>, widths: &[Constraint], area: Rect) {
        self.draw(Table::new(rows, widths), area);
    }

    /// The rows of a list that fit. A click on one then chooses it.
    pub fn rows_of(&mut self, cursor: &mut Cursor, rows: usize, area: Rect) -> Range<usize> {
        let window = cursor.window(rows, area.height);
        for (row, place) in window.clone().zip(area.rows()) {
            self.mark(place, Target::Row(row as isize - cursor.row as isize));
        }
        window
    }

    /// Draws pieces side by side for as long as they fit, each of which answers a click.
    pub fn buttons<'l>(&mut self, buttons: impl IntoIterator<Item = (Line<'l>, Option<Target>)>, mut area: Rect) {
        for (line, target) in buttons {
            let width = line.width() as u16;
            if width > area.width {
                return;
            }
            self.draw(line, area);
            self.places.extend(target.map(|target| (Rect { width, ..area }, target)));
            area = after(area, width);
        }
    }
}

/// What is left of an area under its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of an area after its first columns.
pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// A count as a length on screen.
pub fn cells(count: usize) -> u16 {
    count.min(1_000) as u16
}
