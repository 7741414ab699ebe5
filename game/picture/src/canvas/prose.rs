//! Text that wraps, with key caps among its words.

use super::{Align, Canvas, Style};
use crate::{Hint, Keys};
use glam::Vec2;

const MOST_LINES: usize = 8;
const MOST_LETTERS: usize = 1_200;
/// A longer word, such as a path, may be broken.
const LONGEST_WORD: usize = 24;

enum Piece {
    Word(String),
    Key(String),
}

/// Text that has been broken into lines.
pub struct Prose {
    /// Each line's pieces with their distances from its start, and its width.
    lines: Vec<(Vec<(Piece, f32)>, f32)>,
    style: Style,
}

impl Prose {
    pub fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|line| line.1).fold(0.0, f32::max);
        Vec2::new(widest, self.lines.len() as f32 * self.leading())
    }

    fn leading(&self) -> f32 {
        self.style.height * 2.1
    }
}

/// Splits a word at each `{action}` that has a key.
fn pieces(mut word: &str, keys: &Keys) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let letters = |pieces: &mut Vec<Piece>, text: &str| {
        let letters: Vec<char> = text.chars().collect();
        pieces.extend(letters.chunks(LONGEST_WORD).map(|part| Piece::Word(part.iter().collect())));
    };
    while let Some((before, rest)) = word.split_once('{')
        && let Some((action, after)) = rest.split_once('}')
        && let Some(key) = keys.of(action)
    {
        letters(&mut pieces, before);
        pieces.push(Piece::Key(key.into()));
        word = after;
    }
    letters(&mut pieces, word);
    pieces
}

impl Canvas<'_> {
    /// Breaks text into lines that fit the style's room.
    pub fn compose(&mut self, text: &str, keys: &Keys, style: Style) -> Prose {
        let text: String = text.chars().take(MOST_LETTERS).collect();
        let space = self.measure(" ", style);
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut end) = (Vec::new(), 0.0);
            for (place, piece) in
                paragraph.split_whitespace().flat_map(|word| pieces(word, keys).into_iter().enumerate())
            {
                let width = match &piece {
                    Piece::Word(word) => self.measure(word, style),
                    Piece::Key(key) => self.key_width(key),
                };
                let mut start = if place == 0 && !line.is_empty() { end + space } else { end };
                if start + width > style.room && !line.is_empty() {
                    lines.push((std::mem::take(&mut line), end));
                    start = 0.0;
                }
                line.push((piece, start));
                end = start + width;
            }
            lines.push((line, end));
        }
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.push((vec![(Piece::Word("…".into()), 0.0)], self.measure("…", style)));
        }
        Prose { lines, style }
    }

    /// Draws prose, centred on a point.
    pub fn print(&mut self, prose: &Prose, centre: Vec2) {
        let middle = self.lens.to_screen(centre);
        for (row, (line, width)) in prose.lines.iter().enumerate() {
            let down = (row as f32 + 0.5) * prose.leading() - prose.size().y / 2.0;
            for (piece, start) in line {
                let at = self.lens.to_units(middle + Vec2::new(start - width / 2.0, down) * self.lens.scale);
                match piece {
                    Piece::Word(word) => self.write(word, at, prose.style.aligned(Align::Left)),
                    Piece::Key(key) => self.key(key, at, prose.style.colour.alpha),
                };
            }
        }
    }

    /// A centred strip of keys and what they do. Those that do not fit the screen are left out.
    pub fn hints(&mut self, hints: &[Hint], centre: Vec2) {
        const WITHIN: f32 = 0.14;
        const BETWEEN: f32 = 0.5;
        let (mut starts, mut end) = (Vec::new(), 0.0);
        for hint in hints {
            let width = self.key_width(&hint.key) + WITHIN + self.measure(&hint.action, Style::SMALL);
            if end + width < self.view().size().x - BETWEEN {
                starts.push((hint, end));
                end += width + BETWEEN;
            }
        }
        for (hint, start) in starts {
            let left = centre + Vec2::X * (start - (end - BETWEEN) / 2.0);
            let width = self.key(&hint.key, left, 1.0);
            self.write(&hint.action, left + Vec2::X * (width + WITHIN), Style::SMALL);
        }
    }
}
