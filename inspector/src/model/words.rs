//! Values as short text that is safe for a terminal.

use labrys_core::Ticks;
use labrys_core::text::{json_line, printable};
use labrys_core::world::Event;
use serde_json::Value;

/// At most three decimals, and no trailing zeros.
pub fn number(value: f64) -> String {
    match value.abs() {
        0.0 => "0".into(),
        0.001..1e12 => format!("{value:.3}").trim_end_matches('0').trim_end_matches('.').into(),
        _ => format!("{value:.1e}"),
    }
}

/// A value for reading: a number rounded, and a word without its quotes.
pub fn brief(value: &Value) -> String {
    match (value.as_str(), value.as_f64()) {
        (Some(word), _) => printable(word).into(),
        (_, Some(value)) => number(value),
        _ => json_line(value),
    }
}

/// What an event says beyond its tick, entity and name.
pub fn details(event: &Event) -> String {
    let json = event.to_json();
    let fields = json.as_object().into_iter().flatten();
    let others = fields.filter(|(key, _)| !["tick", "entity", "event"].contains(&key.as_str()));
    let others = others.filter(|(_, value)| !value.is_null());
    others.map(|(key, value)| format!("{key} {}", brief(value))).collect::<Vec<_>>().join(", ")
}

/// Such as "1.4 s".
pub fn seconds(ticks: Ticks) -> String {
    format!("{:.1} s", ticks.seconds())
}

/// Such as "83 ticks (1.4 s)".
pub fn duration(ticks: Ticks) -> String {
    format!("{} ({})", count(ticks, "tick"), seconds(ticks))
}

/// Such as "1 tick" or "2 ticks".
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
