use std::ops::Range;

/// The chosen row of a list, and how far the list is scrolled.
#[derive(Debug, Default)]
pub struct Cursor {
    pub row: usize,
    top: usize,
}

impl Cursor {
    pub fn shift(&mut self, by: isize, rows: usize) {
        self.row = self.row.saturating_add_signed(by).min(rows.saturating_sub(1));
    }

    /// Scrolls so that most of the rows in view come before the chosen one.
    pub fn trail(&mut self, height: u16) {
        self.top = (self.row + 1).saturating_sub((height - height / 4).into());
    }

    /// The rows to draw. It scrolls no more than it must to show the chosen one.
    pub fn window(&mut self, rows: usize, height: u16) -> Range<usize> {
        let height = usize::from(height);
        self.shift(0, rows);
        self.top = self.top.max((self.row + 1).saturating_sub(height)).min(self.row).min(rows.saturating_sub(height));
        self.top..rows.min(self.top + height)
    }
}
