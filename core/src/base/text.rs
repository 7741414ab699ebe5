//! Text files in and out, and text that is safe to show.

pub use super::printable::printable;

use super::limits;
use super::refusal::{Refusal, RefusalKind, refuse};
use atomic_write_file::AtomicWriteFile;
use serde_json::Value;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a file as text: UTF-8, or UTF-16 with a byte order mark.
pub fn read(path: &Path) -> Result<String, Refusal> {
    decode(&read_bytes(path)?).map_err(|refusal| refusal.in_file(path))
}

/// Reads an ordinary file that is within the size limit. A pipe or a device could block for ever.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    let read = || {
        let about = std::fs::metadata(path).map_err(unreadable)?;
        if !about.is_file() {
            refuse!(File: "not an ordinary file");
        }
        check_size(about.len())?;
        take(std::fs::File::open(path).map_err(unreadable)?)
    };
    read().map_err(|refusal| refusal.in_file(path))
}

/// Reads a stream to its end, or refuses it at the size limit.
pub fn take(source: impl Read) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

pub(crate) fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > limits::FILE_BYTES {
        refuse!(Limit: "larger than the limit of {} MB", limits::FILE_BYTES >> 20);
    }
    Ok(())
}

/// Turns a file's bytes into text. Damaged text is refused, never patched up.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|letter| letter == '\0' || (damaged && letter == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(Refusal::new("not UTF-8 text; save the file as UTF-8").on_line(line_at(&text, offset))),
        None => Ok(text.into_owned()),
    }
}

/// The line, from 1, that holds a byte offset.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    write_all([(path, bytes)])
}

/// Replaces files, but none until all are on the disk. A link stays a link, and a read-only file is refused.
pub(crate) fn write_all<'f>(files: impl IntoIterator<Item = (&'f Path, &'f [u8])>) -> Result<(), Refusal> {
    let mut staged = Vec::new();
    for (path, bytes) in files {
        staged.push((path, context(path, bytes).map_err(|error| unwritable(path, error))?));
    }
    staged.into_iter().try_for_each(|(path, file)| file.commit().map_err(|error| unwritable(path, error)))
}

fn context(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    // `canonicalize` would fail on a link whose target does not exist yet.
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let target = std::iter::successors(Some(path.to_owned()), follow).take(limits::DEPTH).last().unwrap_or_default();
    match target.metadata() {
        Ok(about) if about.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    // Some file systems only now find that they are full.
    file.sync_all()?;
    Ok(file)
}

fn unreadable(error: io::Error) -> Refusal {
    Refusal::of(RefusalKind::File, error)
}

/// Says that a file could not be written, and why.
pub fn unwritable(path: &Path, error: io::Error) -> Refusal {
    Refusal::of(RefusalKind::File, format!("cannot be written: {error}")).in_file(path)
}

/// JSON on one line, safe for a terminal.
pub fn json_line(value: &Value) -> String {
    printable(&value.to_string()).into_owned()
}

/// A number as JSON, with no `.0` on a whole one.
pub(crate) fn json_number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}

/// Whether two words differ only in letter case.
pub(crate) fn same_word(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// The known word that `word` means, in any letter case. An exact match wins.
pub fn choose<'k>(what: &str, word: &str, known: impl Iterator<Item = &'k str> + Clone) -> Result<&'k str, Refusal> {
    let exact = known.clone().find(|&other| other == word);
    exact
        .or_else(|| known.clone().find(|other| same_word(other, word)))
        .ok_or_else(|| Refusal::unknown(what, word, known))
}

/// The variant of an enum that `word` names, in any letter case.
pub fn variant<T: std::str::FromStr + strum::VariantNames>(what: &str, word: &str) -> Result<T, Refusal> {
    word.parse().map_err(|_| Refusal::unknown(what, word, T::VARIANTS))
}
