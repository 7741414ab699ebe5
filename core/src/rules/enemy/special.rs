//! A kind's named attacks, in turn. They outrank the others, so no distance silences them.

use super::{attacks::AttackRules, bids::Bid, leap};
use crate::config::{Kind, ProjectileKind};
use crate::rules::{TickContext, shots};
use crate::world::{Attack, Enemy, EventKind, Player, Stance, Task};
use crate::{Ticks, level::Terrain};

pub(super) struct Special;

impl AttackRules for Special {
    fn bid(&self, enemy: &Enemy, kind: &Kind, target: &Player, distance: f64, _: &Terrain) -> Option<Bid> {
        kind.special.as_ref()?;
        Some(match (enemy.attacks[Task::Special as usize], enemy.attacking_leap()) {
            (_, Some(leap)) => Bid::UnderWay { ticks_left: leap.timer.left },
            (Attack::Windup(timer), _) => Bid::UnderWay { ticks_left: timer.left },
            (Attack::Cooldown(timer), _) => Bid::CoolingDown { ticks_left: timer.left },
            _ if enemy.leap.is_some() || enemy.charge.under_way() => Bid::Busy,
            _ if enemy.threat().is_some() && !kind.attacks_at_once => Bid::Busy,
            _ if self.is_held(enemy, kind, target) => Bid::HoldingFire { ticks_left: target.freeze_grace.left },
            _ => Bid::by_range(distance, enemy.special(kind)?.1.shot.range.get()),
        })
    }

    fn windup(&self, enemy: &Enemy, kind: &Kind) -> Option<(Ticks, EventKind)> {
        let (name, attack) = enemy.special(kind)?;
        let ticks = attack.shot.windup().ticks();
        Some((ticks, EventKind::SpecialWindupStart { attack: name.into(), ticks }))
    }

    fn release(&self, enemy: &mut Enemy, kind: &Kind, target: &mut Player, context: &mut TickContext) -> Option<Ticks> {
        let (name, attack) = enemy.special(kind)?;
        let airborne = attack.leap.as_ref().map_or(0, |leap| leap.duration.ticks().0);
        let (cooldown, projectile) = (Ticks(airborne + attack.shot.cooldown.ticks().0), attack.shot.projectile);
        context.emit(&enemy.actor, EventKind::SpecialReleased { attack: name.into(), projectile, cooldown });
        match &attack.leap {
            Some(config) => leap::start_attack(enemy, config, target, context),
            None => shots::shoot(&enemy.actor, kind, &attack.shot, target, context),
        }
        Some(cooldown)
    }

    fn stances(&self, enemy: &Enemy, kind: &Kind) -> [Stance; 2] {
        match enemy.special(kind) {
            Some((_, attack)) if attack.leap.is_some() => [Stance::ChargeWindup, Stance::Jump],
            Some((_, attack)) if attack.shot.projectile == ProjectileKind::Wave => {
                [Stance::MeleeWindup, Stance::MeleeStrike]
            }
            _ => [Stance::RangedWindup, Stance::RangedRelease],
        }
    }

    fn is_held(&self, enemy: &Enemy, kind: &Kind, target: &Player) -> bool {
        target.freeze_grace.running() && enemy.special(kind).is_some_and(|(_, attack)| kind.freezes_with(&attack.shot))
    }
}
