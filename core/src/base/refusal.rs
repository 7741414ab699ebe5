use super::printable::printable;
use std::path::Path;

/// Why a command, config or file was not accepted. What is refused changes nothing.
///
/// It prints as `file:line: cause`, with control characters escaped.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Refusal {
    /// The sort of mistake.
    pub kind: RefusalKind,
    /// The file that holds the mistake.
    pub file: Option<String>,
    /// The line of that file, from 1.
    pub line: Option<usize>,
    /// The place, the value and the rule that it breaks.
    pub cause: String,
}

/// The sorts of refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RefusalKind {
    /// It is malformed, or breaks a rule.
    Invalid,
    /// It names something that does not exist.
    Unknown,
    /// It is past one of the [`limits`](crate::limits).
    Limit,
    /// A file could not be read or written.
    File,
    /// The user stopped it.
    Cancelled,
}

impl Refusal {
    /// A refusal that is not yet tied to a file.
    pub fn new(cause: impl std::fmt::Display) -> Self {
        Self::of(RefusalKind::Invalid, cause)
    }

    /// The same, of another kind than [`RefusalKind::Invalid`].
    pub fn of(kind: RefusalKind, cause: impl std::fmt::Display) -> Self {
        Self { kind, file: None, line: None, cause: cause.to_string() }
    }

    /// Ties it to a line. One that already names a file becomes the cause, so that both places show.
    pub fn on_line(self, line: usize) -> Self {
        let inner = if self.file.is_some() { Self::of(self.kind, self) } else { self };
        Self { line: Some(line), ..inner }
    }

    /// Ties it to a file, unless it names one already.
    pub fn in_file(self, file: impl AsRef<Path>) -> Self {
        Self { file: self.file.or_else(|| Some(file.as_ref().display().to_string())), ..self }
    }

    /// Refuses `word` as an unknown `what`, and offers the nearest of the known ones.
    pub fn unknown<S: AsRef<str>>(what: &str, word: &str, known: impl IntoIterator<Item = S>) -> Self {
        let word = shortened(word);
        let lower = word.to_lowercase();
        let likeness = |other: &S| {
            let other = other.as_ref().to_lowercase();
            (strsim::jaro_winkler(&lower, &other) + strsim::normalized_damerau_levenshtein(&lower, &other)).to_bits()
        };
        let nearest = known.into_iter().min_by_key(|other| std::cmp::Reverse(likeness(other)));
        let hint = nearest.map_or(String::new(), |nearest| format!("; the nearest is `{}`", nearest.as_ref()));
        Self::of(RefusalKind::Unknown, format!("unknown {what} `{word}`{hint}"))
    }

    /// Puts the place where it happened, such as a config path, before the cause.
    pub fn about(self, place: impl std::fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(out, "{}:{line}: ", printable(file))?,
            (Some(file), None) => write!(out, "{}: ", printable(file))?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&printable(&self.cause))
    }
}

/// As much of a user's word as a refusal repeats.
pub(crate) fn shortened(word: &str) -> String {
    word.chars().take(super::limits::NAME_CHARS).collect()
}

/// Returns a [`Refusal`] with a formatted cause, which may follow a kind and a colon.
macro_rules! refuse {
    ($kind:ident: $($cause:tt)*) => {
        return Err($crate::Refusal::of($crate::RefusalKind::$kind, format!($($cause)*)).into())
    };
    ($($cause:tt)*) => {
        $crate::base::refusal::refuse!(Invalid: $($cause)*)
    };
}
pub(crate) use refuse;
