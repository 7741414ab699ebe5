use crate::Ticks;
use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

/// What an actor looks to be doing. No rule reads it.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Display,
    EnumString,
    VariantNames,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "camelCase")]
pub enum Stance {
    #[default]
    Idle,
    Walk,
    Sprint,
    Jump,
    Fall,
    Dash,
    /// The swing of the axe.
    Attack,
    AttackUp,
    AttackDown,
    /// The storm axe is held up to catch a bolt.
    Raise,
    MeleeWindup,
    MeleeStrike,
    RangedWindup,
    RangedRelease,
    ChargeWindup,
    Rush,
    /// On the point that it rushed at, and still dangerous.
    Rear,
    /// Just after a charge.
    Recover,
    /// A charge with no windup is about to be ready.
    Poised,
    Stunned,
    Hurt,
    Frozen,
    Dead,
}

/// A stance, and how far into it the actor is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Pose {
    /// The stance.
    pub stance: Stance,
    /// Ticks since it began.
    pub age: Ticks,
    /// How long it will last, where that is known.
    pub length: Option<Ticks>,
}

/// The memory that animation needs, kept in the world so that a rewound actor looks as it did live.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Animation {
    /// The pose now.
    pub now: Pose,
    /// The pose in which the stance before ended, to blend from.
    pub before: Pose,
    /// All the distance walked, which drives a gait so that feet do not slide.
    pub stride: f64,
}

impl Animation {
    /// Spends a tick in a stance.
    pub(crate) fn show(&mut self, stance: Stance, length: Option<Ticks>) {
        let repeats = self.now.length.is_some_and(|length| self.now.age.0 + 1 >= length.0);
        if stance == self.now.stance && !repeats {
            self.now.age.0 += 1;
        } else {
            self.before = self.now;
            self.now = Pose { stance, age: Ticks(0), length };
        }
    }
}
