use std::borrow::Cow;

/// Escapes control characters as JSON does, so that the text cannot command a terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let escape = |letter: char| if letter.is_control() { format!("\\u{:04x}", letter as u32) } else { letter.into() };
    text.chars().map(escape).collect()
}
