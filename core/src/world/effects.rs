use crate::{Ticks, Timer};
use serde::Serialize;

/// A multiplier on an actor's speed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Effect {
    /// 0 freezes, below 1 slows, and above 1 hastens.
    pub multiplier: f64,
    /// `None` if it is permanent.
    pub timer: Option<Timer>,
    /// What applied it.
    pub source: EffectSource,
}

impl Effect {
    /// A duration of 0 is permanent.
    pub(crate) fn new(multiplier: f64, duration: Ticks, source: EffectSource) -> Self {
        Self { multiplier, timer: (duration.0 > 0).then(|| Timer::new(duration)), source }
    }
}

/// What applied an effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum EffectSource {
    Lightning,
    Petrify,
    Slow,
    Haste,
    Edit,
}

/// An actor's speed effects. Each has its own timer, and their multipliers multiply.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Effects {
    list: Vec<Effect>,
    product: f64,
}

impl Default for Effects {
    fn default() -> Self {
        Self { list: Vec::new(), product: 1.0 }
    }
}

impl Effects {
    /// The effects, oldest first.
    pub fn list(&self) -> &[Effect] {
        &self.list
    }

    /// The product of their multipliers.
    pub fn product(&self) -> f64 {
        self.product
    }

    /// Whether that product is 0.
    pub fn frozen(&self) -> bool {
        self.product == 0.0
    }

    /// Whether a bolt or a gaze is among them.
    pub(crate) fn frozen_by_shot(&self) -> bool {
        self.frozen()
            && self.list.iter().any(|effect| matches!(effect.source, EffectSource::Lightning | EffectSource::Petrify))
    }

    pub(crate) fn add(&mut self, effect: Effect) {
        self.list.push(effect);
        self.product = times(self.product, &effect);
    }

    /// Restarts the effect from the same source, and tells whether there was one.
    pub(crate) fn renew(&mut self, effect: Effect) -> bool {
        self.list.iter_mut().find(|old| old.source == effect.source).map(|old| old.timer = effect.timer).is_some()
    }

    /// Counts one tick, and drops the effects that run out.
    pub(crate) fn count(&mut self) {
        let before = self.list.len();
        if before == 0 {
            return;
        }
        self.list.retain_mut(|effect| !effect.timer.as_mut().is_some_and(Timer::count));
        if self.list.len() != before {
            self.product = self.list.iter().fold(1.0, times);
        }
    }
}

/// Stays finite, because infinity times a later freeze would not be 0.
fn times(product: f64, effect: &Effect) -> f64 {
    (product * effect.multiplier).min(1e100)
}
