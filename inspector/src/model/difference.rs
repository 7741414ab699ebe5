use labrys_core::Tick;
use serde_json::Value;

/// The answer to the last `diff`.
#[derive(Debug)]
pub struct Difference {
    /// The revision of history that it is true of.
    pub revision: u64,
    /// The first tick that differs, if any does.
    pub tick: Option<Tick>,
    /// Objects with `path`, `was` and `now`.
    pub changes: Vec<Value>,
}

impl Difference {
    pub fn new(answer: &Value, revision: u64) -> Self {
        let tick = answer["tick"].as_u64().and_then(|tick| tick.try_into().ok());
        Self { revision, tick, changes: answer["changes"].as_array().cloned().unwrap_or_default() }
    }
}
