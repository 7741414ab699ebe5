//! The charge's state machine, for enemies and the hero alike: ready, windup, rush, cooldown.

use super::TickContext;
use crate::config::ChargeConfig;
use crate::world::{Actor, Charge, ChargeEnding, Enemy, EventKind, Player};
use crate::{Tick, Ticks, Timer, Vec2};

/// The parts of an enemy or the hero that a charge changes.
pub(crate) struct Charger<'a> {
    pub actor: &'a mut Actor,
    pub charge: &'a mut Charge,
    stun: &'a mut Timer,
    last: &'a mut Option<(Tick, ChargeEnding)>,
    cooldown: Ticks,
    flies: bool,
}

impl<'a> Charger<'a> {
    pub fn enemy(enemy: &'a mut Enemy, context: &TickContext) -> Self {
        let kind = context.config.kind(enemy.kind_id);
        let cooldown = kind.charge.as_ref().map_or(Ticks(0), |config| config.cooldown.ticks());
        let Enemy { actor, charge, stun, last_charge, .. } = enemy;
        Self { actor, charge, stun, last: last_charge, cooldown, flies: kind.flies() }
    }

    pub fn hero(player: &'a mut Player, context: &TickContext) -> Self {
        let cooldown = context.config.player().horns.cooldown.ticks();
        let Player { actor, charge, stun, last_charge, .. } = player;
        Self { actor, charge, stun, last: last_charge, cooldown, flies: false }
    }

    /// Starts a charge that is ready, at a copy of `target`.
    pub fn start(&mut self, config: &ChargeConfig, target: Vec2, context: &mut TickContext) {
        let body = &mut self.actor.body;
        let offset = (target - body.at) * if self.flies { Vec2::ONE } else { Vec2::X };
        body.face(offset.x);
        let goal = target + offset.normalize_or(Vec2::X * body.facing.sign()) * config.overshoot.get();
        body.push = 0.0;
        self.halt();

        let windup = config.windup_duration.ticks();
        // Two different times can round to the same tick, and a charge with no rush would be no charge.
        let rush = Ticks(config.duration.ticks().0.saturating_sub(windup.0).max(1));
        context.emit(self.actor, EventKind::ChargeStart);
        if windup.0 == 0 {
            self.start_rush(target, goal, rush, context);
        } else {
            *self.charge = Charge::Windup { timer: Timer::new(windup), target, goal, rush };
            context.emit(self.actor, EventKind::ChargeWindupStart { ticks: windup });
        }
    }

    /// Follows a windup or a rush whose time has run out.
    pub fn time_out(&mut self, context: &mut TickContext) {
        match *self.charge {
            Charge::Windup { target, goal, rush, .. } => self.start_rush(target, goal, rush, context),
            _ => self.end(ChargeEnding::TimedOut, context),
        }
    }

    fn start_rush(&mut self, target: Vec2, goal: Vec2, ticks: Ticks, context: &mut TickContext) {
        *self.charge = Charge::Rush { timer: Timer::new(ticks), target, goal, landed: false };
        context.emit(self.actor, EventKind::ChargeRushStart { ticks });
    }

    /// The one way out of a charge, so every ending gives exactly one `chargeEnd` and starts the cooldown.
    pub fn end(&mut self, reason: ChargeEnding, context: &mut TickContext) {
        if !self.charge.under_way() {
            return;
        }
        let cooldown = self.cooldown;
        *self.charge = if cooldown.0 == 0 { Charge::Ready } else { Charge::Cooldown(Timer::new(cooldown)) };
        *self.last = Some((context.tick, reason));
        self.halt();
        context.emit(self.actor, EventKind::ChargeEnd { reason, cooldown });
    }

    /// Ends a rush that something stood in the way of.
    pub fn block(&mut self, reason: ChargeEnding, stun: Ticks, context: &mut TickContext) {
        context.emit(self.actor, EventKind::MovementBlocked);
        self.end(reason, context);
        *self.stun = Timer::new(stun);
        if self.stun.running() {
            context.emit(self.actor, EventKind::Stunned { ticks: stun });
        }
    }

    fn halt(&mut self) {
        let velocity = &mut self.actor.body.velocity;
        *velocity = Vec2::new(0.0, if self.flies { 0.0 } else { velocity.y });
    }
}

pub(super) fn count_cooldown(charge: &mut Charge) {
    if let Charge::Cooldown(timer) = charge
        && timer.count()
    {
        *charge = Charge::Ready;
    }
}

/// Counts a tick of a windup or a rush, and tells whether its time has run out.
pub(super) fn count(charge: &mut Charge) -> bool {
    match charge {
        Charge::Windup { timer, .. } | Charge::Rush { timer, .. } => timer.count(),
        Charge::Ready | Charge::Cooldown(_) => false,
    }
}
