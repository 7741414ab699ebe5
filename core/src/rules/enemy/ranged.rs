//! A shot at a target in range. It needs no line of sight.

use super::{attacks::AttackRules, bids::Bid};
use crate::rules::{TickContext, projectiles};
use crate::world::{Actor, EventKind, Player, Stance};
use crate::{Ticks, config::Kind, level::Terrain};

pub(super) struct Ranged;

impl AttackRules for Ranged {
    fn bid(&self, _: &Actor, kind: &Kind, target: &Player, distance: f64, _: &Terrain) -> Option<Bid> {
        Some(match Bid::by_range(distance, kind.ranged.as_ref()?.range.get()) {
            Bid::InRange { .. } if self.is_held(kind, target) => {
                Bid::HoldingFire { ticks_left: target.freeze_grace.left }
            }
            bid => bid,
        })
    }

    fn windup(&self, kind: &Kind) -> Option<(Ticks, EventKind)> {
        let (ticks, projectile) = kind.ranged.as_ref().map(|ranged| (ranged.windup().ticks(), ranged.projectile))?;
        Some((ticks, EventKind::RangedWindupStart { ticks, projectile }))
    }

    fn release(&self, attacker: &Actor, kind: &Kind, target: &mut Player, context: &mut TickContext) -> Option<Ticks> {
        let ranged = kind.ranged.as_ref()?;
        let cooldown = ranged.cooldown.ticks();
        context.emit(attacker, EventKind::RangedAttackFired { projectile: ranged.projectile, cooldown });
        projectiles::shoot(attacker, kind, ranged, &target.actor, context);
        Some(cooldown)
    }

    fn stances(&self) -> [Stance; 2] {
        [Stance::RangedWindup, Stance::RangedRelease]
    }

    /// Casters wait out a freeze and the grace after it, so that they cannot chain one freeze to the next.
    fn is_held(&self, kind: &Kind, target: &Player) -> bool {
        target.freeze_grace.running() && kind.freezes()
    }
}
