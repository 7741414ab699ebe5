//! What an enemy can spend a tick on, and the phases that its attacks go through.

use crate::Timer;
use serde::Serialize;
use strum::{EnumCount, IntoStaticStr, VariantArray, VariantNames};

/// What an enemy can spend a tick on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, EnumCount, IntoStaticStr, VariantArray, VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Task {
    Charge,
    Melee,
    Ranged,
    Chase,
    Wander,
    Special,
}

impl Task {
    /// Every task, from the highest priority down. Of those that want to run, the first one does.
    pub const BY_PRIORITY: [Self; Self::COUNT] = {
        // An insertion sort, because the standard ones cannot run at compile time.
        let (mut sorted, mut next) = ([Self::Wander; Self::COUNT], 0);
        while next < Self::COUNT {
            let (task, mut place) = (<Self as VariantArray>::VARIANTS[next], next);
            while place > 0 && sorted[place - 1].priority() < task.priority() {
                (sorted[place], place) = (sorted[place - 1], place - 1);
            }
            (sorted[place], next) = (task, next + 1);
        }
        sorted
    };

    /// Its priority when it wants to run.
    pub const fn priority(self) -> i32 {
        match self {
            Self::Special => 17,
            Self::Charge => 16,
            Self::Melee => 15,
            Self::Ranged => 12,
            Self::Chase => 10,
            Self::Wander => 1,
        }
    }

    /// The tasks that have phases: the charge, and each attack with a windup and a cooldown.
    pub fn attacks() -> impl Iterator<Item = Self> + Clone {
        Self::BY_PRIORITY.into_iter().filter(|task| !matches!(task, Self::Chase | Self::Wander))
    }

    /// Its name, which is also that of its block in a kind.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Where any attack is in its cycle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Phase {
    Ready,
    Windup,
    Rush,
    Cooldown,
}

/// The state of an attack that winds up, is released, and cools down.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Attack {
    Ready,
    Windup(Timer),
    Cooldown(Timer),
}
