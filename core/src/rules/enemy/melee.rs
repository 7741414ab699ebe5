//! A blow at a target in front and in range, with no wall between.

use super::{attacks::AttackRules, bids::Bid};
use crate::rules::damage::{self, Damage};
use crate::rules::{TickContext, within};
use crate::world::{Enemy, EventKind, Player, Stance, Weapon};
use crate::{Ticks, config::Kind, level::Terrain};

pub(super) struct Melee;

impl AttackRules for Melee {
    fn bid(&self, enemy: &Enemy, kind: &Kind, target: &Player, distance: f64, terrain: &Terrain) -> Option<Bid> {
        Some(match Bid::by_range(distance, kind.melee.as_ref()?.range.get()) {
            Bid::InRange { .. } if !damage::no_wall_between(&enemy.actor, &target.actor, terrain) => {
                Bid::Hidden { distance }
            }
            bid => bid,
        })
    }

    fn windup(&self, _: &Enemy, kind: &Kind) -> Option<(Ticks, EventKind)> {
        let ticks = kind.melee.as_ref()?.windup.ticks();
        Some((ticks, EventKind::MeleeWindupStart { ticks }))
    }

    fn release(&self, enemy: &mut Enemy, kind: &Kind, player: &mut Player, context: &mut TickContext) -> Option<Ticks> {
        let (attacker, melee, target) = (&enemy.actor, kind.melee.as_ref()?, &player.actor);
        let cooldown = melee.cooldown.ticks();
        let reached =
            within(target.body.at.distance(attacker.body.at), melee.range.get()) && attacker.body.faces(&target.body);
        if reached && !player.dashing() && damage::no_wall_between(attacker, target, context.terrain) {
            let hit = Damage::dealt(Weapon::Melee, kind.base_attack.get(), melee.knockback.get(), attacker, target);
            let damage = damage::hurt(&mut player.actor, hit, context);
            context.emit(attacker, EventKind::MeleeAttackHit { target: player.actor.name, damage, cooldown });
        } else {
            context.emit(attacker, EventKind::MeleeAttackMissed { cooldown });
        }
        Some(cooldown)
    }

    fn stances(&self, _: &Enemy, _: &Kind) -> [Stance; 2] {
        [Stance::MeleeWindup, Stance::MeleeStrike]
    }
}
