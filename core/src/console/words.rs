//! Splits scripts into lines, and a line into its arguments.

use crate::base::name::check_name_length;
use crate::base::refusal::{refuse, shortened};
use crate::config::Coordinate;
use crate::query::Expression;
use crate::{Name, PLAYER, Refusal, Vec2};
use std::path::Path;

/// The lines that hold something, each with its number and without its comment.
pub(super) fn lines(script: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = script.lines().flat_map(|line| line.split('\r')).map(without_comment);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

pub(super) fn without_comment(line: &str) -> &str {
    let comment = line.contains('#').then(|| unquoted(line).find(|&(_, letter)| letter == '#')).flatten();
    line[..comment.map_or(line.len(), |(offset, _)| offset)].trim()
}

/// The characters that are outside double quotes.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, letter)| {
        quoted ^= letter == '"' && !escaped;
        escaped = quoted && letter == '\\' && !escaped;
        !quoted
    })
}

/// A path as a command's argument, whatever characters it has.
pub fn quote(path: &Path) -> String {
    format!("\"{}\"", path.to_string_lossy().replace('"', "\"\""))
}

/// What is left of a line.
pub(super) struct Words<'l>(pub &'l str);

impl<'l> Words<'l> {
    pub fn next(&mut self) -> Option<&'l str> {
        let rest = self.0.trim_start();
        let (word, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }

    pub fn is_empty(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    pub fn word(&mut self, what: &str) -> Result<&'l str, Refusal> {
        self.next().ok_or_else(|| Refusal::new(format!("{what} is missing")))
    }

    pub fn rest(&mut self, what: &str) -> Result<&'l str, Refusal> {
        if self.is_empty() {
            refuse!("{what} is missing");
        }
        Ok(std::mem::take(&mut self.0).trim())
    }

    pub fn name(&mut self, what: &str) -> Result<Name, Refusal> {
        self.word(what).and_then(name)
    }

    pub fn number<T: TryFrom<f64, Error = Refusal>>(&mut self, what: &str) -> Result<T, Refusal> {
        number(self.word(what)?).map_err(|refusal| refusal.about(what))
    }

    pub fn number_or<T: TryFrom<f64, Error = Refusal>>(&mut self, what: &str, default: f64) -> Result<T, Refusal> {
        if self.is_empty() { T::try_from(default) } else { self.number(what) }
    }

    pub fn point(&mut self) -> Result<Vec2, Refusal> {
        Ok(Vec2::new(self.number::<Coordinate>("X")?.get(), self.number::<Coordinate>("Y")?.get()))
    }

    /// The rest of the line as a path, in quotes or not. A backslash is no escape, as Windows needs.
    pub fn path(&mut self, what: &str) -> Result<String, Refusal> {
        let rest = self.rest(what)?;
        let quoted = rest.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Ok(quoted.map_or_else(|| rest.to_owned(), |inner| inner.replace("\"\"", "\"")))
    }

    /// A path with more after it: one word, or any text in quotes.
    pub fn leading_path(&mut self, what: &str) -> Result<String, Refusal> {
        let (rest, mut quoted) = (self.rest(what)?, false);
        let end = rest.find(|letter: char| {
            quoted ^= letter == '"';
            !quoted && letter.is_whitespace()
        });
        let path;
        (path, self.0) = rest.split_at(end.unwrap_or(rest.len()));
        Words(path).path(what)
    }

    /// As much as is one expression.
    pub fn expression(&mut self, what: &str) -> Result<Expression, Refusal> {
        let expression;
        (expression, self.0) = Expression::parse_start(self.rest(what)?)?;
        Ok(expression)
    }

    /// Takes the next word if it is this one.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        Words(self.0).next().is_some_and(|word| word.eq_ignore_ascii_case(keyword)) && self.next().is_some()
    }

    /// JSON values with commas between them. The list ends at the first blank that is not beside a comma.
    pub fn list(&mut self, what: &str) -> Result<&'l str, Refusal> {
        let rest = self.rest(what)?;
        let (mut depth, mut last, mut blank) = (0_i64, ',', None);
        let end = unquoted(rest).chain([(rest.len(), '\0')]).find_map(|(offset, letter)| {
            if letter.is_whitespace() {
                blank = blank.or((depth == 0 && last != ',').then_some(offset));
                return None;
            }
            depth += i64::from("[{".contains(letter)) - i64::from("]}".contains(letter));
            last = letter;
            blank.take().filter(|_| letter != ',')
        });
        let (list, rest) = rest.split_at(end.unwrap_or(rest.len()));
        self.0 = rest;
        Ok(list)
    }

    pub fn finish(mut self) -> Result<(), Refusal> {
        self.next().map_or(Ok(()), |extra| refuse!("`{}` is one word too many", shortened(extra)))
    }
}

pub(super) fn name(word: &str) -> Result<Name, Refusal> {
    check_name_length(word)?;
    Ok(if word.eq_ignore_ascii_case(PLAYER) { PLAYER } else { word }.into())
}

pub(super) fn number<T: TryFrom<f64, Error = Refusal>>(word: &str) -> Result<T, Refusal> {
    T::try_from(word.parse().map_err(|_| Refusal::new(format!("`{}` is not a number", shortened(word))))?)
}
