//! `export`: a table of values, with a row for each tick.

use super::Console;
use super::files::replaced;
use crate::query::{Expression, Node};
use crate::{Refusal, text};
use std::ops::ControlFlow;
use std::path::Path;

impl Console {
    pub(super) fn export(&mut self, path: &Path, columns: &[Expression]) -> Result<(), Refusal> {
        let old = replaced(path, "export", "csv")?;
        if !old.is_empty() && !old.starts_with("tick,") {
            let cause = "it is not a table that `export` wrote, so it is not replaced; choose another name";
            return Err(Refusal::new(cause).in_file(path));
        }
        text::write(path, &self.table(columns)?)
    }

    pub(super) fn table(&mut self, columns: &[Expression]) -> Result<Vec<u8>, Refusal> {
        columns.iter().try_for_each(|column| column.check(self.history.scope()))?;
        let mut table = row("tick", columns.iter().map(|column| as_text(column.text())));
        self.history.scan(0..=self.history.script().end, &self.monitor, |scope| {
            let cells = columns.iter().map(|column| column.node(scope).map(cell)).collect::<Result<Vec<_>, _>>()?;
            table += &row(scope.world.tick, cells);
            text::check_size(table.len() as u64).map_err(|refusal| refusal.about("the table"))?;
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(table.into())
    }
}

/// No cell holds a line break, since control characters are escaped. Some spreadsheets also split at a semicolon.
fn row(first: impl ToString, cells: impl IntoIterator<Item = String>) -> String {
    let quoted = |cell: String| match cell.contains([',', ';', '"']) {
        true => format!(",\"{}\"", cell.replace('"', "\"\"")),
        false => format!(",{cell}"),
    };
    first.to_string() + &cells.into_iter().map(quoted).collect::<String>() + "\n"
}

fn cell(node: Node) -> String {
    match node {
        Node::Null => String::new(),
        Node::Text(text) => as_text(text),
        _ => text::json_line(&node.to_json()),
    }
}

/// A spreadsheet would run some text as a formula, or read it as a number. An apostrophe before it prevents both.
fn as_text(text: &str) -> String {
    let is_special = |first: char| "=+-@".contains(first) || first.is_whitespace();
    let is_number = text.parse::<f64>().is_ok();
    format!("{}{}", if is_number || text.starts_with(is_special) { "'" } else { "" }, text::printable(text))
}
