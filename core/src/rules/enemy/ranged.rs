//! A shot at a target in range. It needs no line of sight.

use super::{attacks::AttackRules, bids::Bid};
use crate::rules::{TickContext, shots};
use crate::world::{Enemy, EventKind, Player, Stance};
use crate::{Ticks, config::Kind, level::Terrain};

pub(super) struct Ranged;

impl AttackRules for Ranged {
    fn bid(&self, enemy: &Enemy, kind: &Kind, target: &Player, distance: f64, _: &Terrain) -> Option<Bid> {
        Some(match Bid::by_range(distance, kind.ranged.as_ref()?.range.get()) {
            Bid::InRange { .. } if self.is_held(enemy, kind, target) => {
                Bid::HoldingFire { ticks_left: target.freeze_grace.left }
            }
            bid => bid,
        })
    }

    fn windup(&self, _: &Enemy, kind: &Kind) -> Option<(Ticks, EventKind)> {
        let (ticks, projectile) = kind.ranged.as_ref().map(|ranged| (ranged.windup().ticks(), ranged.projectile))?;
        Some((ticks, EventKind::RangedWindupStart { ticks, projectile }))
    }

    fn release(&self, enemy: &mut Enemy, kind: &Kind, target: &mut Player, context: &mut TickContext) -> Option<Ticks> {
        let ranged = kind.ranged.as_ref()?;
        let cooldown = ranged.cooldown.ticks();
        context.emit(&enemy.actor, EventKind::RangedAttackFired { projectile: ranged.projectile, cooldown });
        shots::shoot(&enemy.actor, kind, ranged, target, context);
        Some(cooldown)
    }

    fn stances(&self, _: &Enemy, _: &Kind) -> [Stance; 2] {
        [Stance::RangedWindup, Stance::RangedRelease]
    }

    /// Casters wait out a freeze and the grace after it, so that they cannot chain one freeze to the next.
    fn is_held(&self, _: &Enemy, kind: &Kind, target: &Player) -> bool {
        target.freeze_grace.running() && kind.ranged.as_ref().is_some_and(|shot| kind.freezes_with(shot))
    }
}
