//! Numbers that cannot hold a refused value.

use crate::base::refusal::refuse;
use crate::base::text::json_number;
use crate::{Refusal, TICK_RATE, Ticks, limits};
use serde::{Deserialize, Serialize};

const LONGEST_SECONDS: f64 = (limits::HISTORY / TICK_RATE) as f64;
const MOST_POINTS: f64 = limits::POINTS as f64;

/// A number's range, which is both checked and written into the JSON Schema.
pub(super) struct Range {
    whole: bool,
    above: bool,
    least: f64,
    most: f64,
}

impl Range {
    const fn from(least: f64, most: f64) -> Self {
        Self { whole: false, above: false, least, most }
    }

    const fn above(least: f64, most: f64) -> Self {
        Self { whole: false, above: true, least, most }
    }

    const fn whole(least: f64, most: f64) -> Self {
        Self { whole: true, above: false, least, most }
    }

    /// The range that a schema states.
    pub fn of(schema: &serde_json::Value, whole: bool) -> Self {
        let above = schema["exclusiveMinimum"].as_f64();
        let least = above.or(schema["minimum"].as_f64()).unwrap_or(f64::MIN);
        Self { whole, above: above.is_some(), least, most: schema["maximum"].as_f64().unwrap_or(f64::MAX) }
    }

    pub fn check(&self, value: f64) -> Result<(), Refusal> {
        let rule = if !value.is_finite() {
            "finite".to_owned()
        } else if self.above && value <= self.least {
            format!("above {}", self.least)
        } else if value < self.least {
            format!("at least {}", self.least)
        } else if value > self.most {
            format!("at most {}, the limit", self.most)
        } else if self.whole && value.fract() != 0.0 {
            "a whole number".to_owned()
        } else {
            return Ok(());
        };
        let shown = if value.is_finite() { json_number(value).to_string() } else { value.to_string() };
        refuse!("{shown} is refused: it must be {rule}")
    }

    fn schema(&self) -> schemars::Schema {
        let lower = if self.above { "exclusiveMinimum" } else { "minimum" };
        let kind = if self.whole { "integer" } else { "number" };
        schemars::json_schema!({ "type": kind, lower: json_number(self.least), "maximum": json_number(self.most) })
    }
}

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident($inner:ty) = $range:expr, $make:expr, $back:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "f64", into = "serde_json::Value")]
        pub struct $name(pub(super) $inner);

        impl $name {
            /// The checked value.
            pub fn get(self) -> $inner {
                self.0
            }
        }

        impl TryFrom<f64> for $name {
            type Error = Refusal;

            fn try_from(value: f64) -> Result<Self, Refusal> {
                // Adding 0 turns -0 into 0, which prints and hashes the same as any other 0.
                $range.check(value).map(|()| Self($make(value + 0.0)))
            }
        }

        impl From<$name> for serde_json::Value {
            fn from(number: $name) -> Self {
                json_number($back(number.0))
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $range.schema()
            }
        }
    )*};
}

fn whole(value: f64) -> u32 {
    value as u32
}

numbers! {
    /// A position along one axis.
    Coordinate(f64) = Range::from(-limits::COORDINATE, limits::COORDINATE), f64::from, f64::from;
    /// A speed along one axis, in units a second.
    Velocity(f64) = Range::from(-limits::SPEED, limits::SPEED), f64::from, f64::from;
    /// A distance, speed or rate of 0 or more.
    Amount(f64) = Range::from(0.0, limits::COORDINATE), f64::from, f64::from;
    /// A speed or rate above 0.
    Positive(f64) = Range::above(0.0, limits::SPEED), f64::from, f64::from;
    /// The side of a box.
    Side(f64) = Range::from(0.001, 2.0 * limits::COORDINATE), f64::from, f64::from;
    /// A multiplier of 0 or more.
    Multiplier(f64) = Range::from(0.0, limits::MULTIPLIER), f64::from, f64::from;
    /// A multiplier above 1.
    Boost(f64) = Range::above(1.0, limits::MULTIPLIER), f64::from, f64::from;
    /// A share, from 0 to 1.
    Share(f64) = Range::from(0.0, 1.0), f64::from, f64::from;
    /// Damage, health or gauge: a whole number of 0 or more.
    Points(u32) = Range::whole(0.0, MOST_POINTS), whole, f64::from;
    /// Full health: a whole number of 1 or more.
    Health(u32) = Range::whole(1.0, MOST_POINTS), whole, f64::from;
    /// Projectiles in one shot.
    Shots(u32) = Range::whole(1.0, 99.0), whole, f64::from;
    /// Uses of the thread.
    Uses(u32) = Range::whole(0.0, limits::THREAD_USES as f64), whole, f64::from;
    /// A time of 0 or more, written in seconds.
    Seconds(f64) = Range::from(0.0, LONGEST_SECONDS), f64::from, f64::from;
    /// A time above 0, written in seconds.
    Period(f64) = Range::above(0.0, LONGEST_SECONDS), f64::from, f64::from;
    /// A time of 0 or more, written in ticks.
    TickCount(u32) = Range::whole(0.0, limits::HISTORY as f64), whole, f64::from;
    /// A time of 1 or more, written in ticks.
    TickSpan(u32) = Range::whole(1.0, limits::HISTORY as f64), whole, f64::from;
}

impl Seconds {
    /// The time in ticks.
    pub fn ticks(self) -> Ticks {
        Ticks::from_seconds(self.0)
    }
}

impl Period {
    /// The time in ticks: at least one.
    pub fn ticks(self) -> Ticks {
        Ticks::from_seconds(self.0)
    }
}

pub(super) fn amount<const UNITS: u8>() -> Amount {
    Amount(UNITS.into())
}

pub(super) fn seconds<const SECONDS: u8>() -> Seconds {
    Seconds(SECONDS.into())
}

pub(super) fn yes() -> bool {
    true
}

pub(crate) const CRUMBLE_DELAY: Period = Period(0.5);
pub(crate) const CRUMBLE_GONE: Seconds = Seconds(3.0);
