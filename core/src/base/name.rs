use super::limits;
use super::refusal::{Refusal, refuse, shortened};

/// The name of an actor, a pickup or a kind. It is interned, so it copies and compares like a number.
pub type Name = ustr::Ustr;

/// The name of the player in expressions and events.
pub const PLAYER: &str = "player";

/// Words that already mean something in an expression.
const RESERVED: [&str; 12] =
    [PLAYER, "tick", "level", "config", "enemies", "pickups", "projectiles", "true", "false", "null", "size", "event"];

/// Refuses a name that an expression could not say.
pub(crate) fn check_name(name: &str) -> Result<(), Refusal> {
    let shown = shortened(name);
    let starts_well = name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
    if !starts_well || shown != name || !name.chars().all(is_name_letter) {
        refuse!("`{shown}` is no name: use a letter, then up to {} letters, digits or `_`", limits::NAME_CHARS - 1);
    }
    if RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name)) {
        refuse!("the name `{name}` is taken: it is a word of the expression language");
    }
    Ok(())
}

pub(crate) fn check_name_length(name: &str) -> Result<(), Refusal> {
    if name.chars().count() > limits::NAME_CHARS {
        refuse!("a name has at most {} characters", limits::NAME_CHARS);
    }
    Ok(())
}

pub(crate) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
