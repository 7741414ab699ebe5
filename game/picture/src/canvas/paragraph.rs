//! Text that wraps, with key caps among its words.

use super::{Align, Canvas, Style};
use crate::{Hint, Keys};
use glam::Vec2;

const MAX_LINES: usize = 8;
const MAX_LETTERS: usize = 1_200;
/// A longer word, such as a path, may be broken.
const LONGEST_WORD: usize = 24;

enum Token {
    Word(String),
    Key(String),
}

/// Text that has been broken into lines.
pub struct Paragraph {
    /// Each line's tokens with their distances from its start, and its width.
    lines: Vec<(Vec<(Token, f32)>, f32)>,
    style: Style,
}

impl Paragraph {
    pub fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|line| line.1).fold(0.0, f32::max);
        Vec2::new(widest, self.lines.len() as f32 * self.leading())
    }

    fn leading(&self) -> f32 {
        self.style.height * 2.1
    }
}

/// Splits a word at each `{action}` that has a key.
fn tokens(mut word: &str, keys: &Keys) -> Vec<Token> {
    let mut tokens = Vec::new();
    let letters = |tokens: &mut Vec<Token>, text: &str| {
        let letters: Vec<char> = text.chars().collect();
        tokens.extend(letters.chunks(LONGEST_WORD).map(|part| Token::Word(part.iter().collect())));
    };
    while let Some((before, rest)) = word.split_once('{')
        && let Some((action, after)) = rest.split_once('}')
        && let Some(key) = keys.of(action)
    {
        letters(&mut tokens, before);
        tokens.push(Token::Key(key.into()));
        word = after;
    }
    letters(&mut tokens, word);
    tokens
}

impl Canvas<'_> {
    /// Breaks text into lines that fit the style's room.
    pub fn wrap(&mut self, text: &str, keys: &Keys, style: Style) -> Paragraph {
        let text: String = text.chars().take(MAX_LETTERS).collect();
        let space = self.measure(" ", style);
        let mut lines = Vec::new();
        for source_line in text.lines() {
            let (mut line, mut end) = (Vec::new(), 0.0);
            for (place, token) in
                source_line.split_whitespace().flat_map(|word| tokens(word, keys).into_iter().enumerate())
            {
                let width = match &token {
                    Token::Word(word) => self.measure(word, style),
                    Token::Key(key) => self.key_width(key),
                };
                let mut start = if place == 0 && !line.is_empty() { end + space } else { end };
                if start + width > style.room && !line.is_empty() {
                    lines.push((std::mem::take(&mut line), end));
                    start = 0.0;
                }
                line.push((token, start));
                end = start + width;
            }
            lines.push((line, end));
        }
        if lines.len() > MAX_LINES {
            lines.truncate(MAX_LINES - 1);
            lines.push((vec![(Token::Word("…".into()), 0.0)], self.measure("…", style)));
        }
        Paragraph { lines, style }
    }

    /// Draws a paragraph, centred on a point.
    pub fn write_paragraph(&mut self, paragraph: &Paragraph, centre: Vec2) {
        let middle = self.viewport.to_screen(centre);
        for (row, (line, width)) in paragraph.lines.iter().enumerate() {
            let down = (row as f32 + 0.5) * paragraph.leading() - paragraph.size().y / 2.0;
            for (token, start) in line {
                let at = self.viewport.to_units(middle + Vec2::new(start - width / 2.0, down) * self.viewport.scale);
                match token {
                    Token::Word(word) => self.write(word, at, paragraph.style.aligned(Align::Left)),
                    Token::Key(key) => self.key(key, at, paragraph.style.colour.alpha),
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
