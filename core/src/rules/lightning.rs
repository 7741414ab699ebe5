//! Lightning: a bolt appears in the sky, falls through any terrain, and freezes whoever it hits. No dash avoids it.

use super::TickContext;
use super::projectiles::{self, Bystanders};
use crate::config::{ProjectileKind, Targets};
use crate::world::{Aim, Effect, EffectSource, EventKind, Flight, Player, Projectile};
use crate::{Ticks, Timer, Vec2};

/// How far a bolt falls beyond its `skyOffset`.
const DEPTH: f64 = 2.0;

/// A harmless bolt in the sky above a point.
pub(crate) fn bolt(above: Vec2, sky_offset: f64, speed: f64, freeze: Ticks) -> Projectile {
    let at = above + Vec2::Y * sky_offset;
    let flight = Flight::Falling { sky: at.y, depth: sky_offset + DEPTH };
    let effect = Some(Effect::new(0.0, freeze, EffectSource::Lightning));
    Projectile { effect, ..Projectile::new(ProjectileKind::Lightning, at, Vec2::NEG_Y * speed, flight) }
}

/// Moves a bolt for one tick, and tells whether it is gone.
pub(super) fn fall(
    bolt: &mut Projectile,
    sky: f64,
    depth: f64,
    bystanders: &mut Bystanders,
    context: &mut TickContext,
) -> bool {
    bolt.at.y = sky - bolt.flown().min(depth);
    projectiles::strike(bolt, super::within(depth, bolt.flown()), bystanders, context)
}

/// Takes a bolt that has reached the hero into the raised storm axe, and tells whether it did.
pub(super) fn catch(bolt: &Projectile, hero: &mut Player, context: &mut TickContext) -> bool {
    let caught = bolt.kind == ProjectileKind::Lightning && hero.raised && !hero.holds_bolt;
    if caught {
        hero.holds_bolt = true;
        context.emit(&hero.actor, EventKind::BoltCaught);
    }
    caught
}

/// Lets the axe's bolt go, the way that a swing goes.
pub(super) fn throw(hero: &mut Player, aim: Aim, context: &mut TickContext) {
    let (config, body) = (&context.config.player().storm_axe, &hero.actor.body);
    let direction = match aim {
        Aim::Ahead => Vec2::X * body.facing.sign(),
        Aim::Up => Vec2::Y,
        Aim::Down => Vec2::NEG_Y,
    };
    let (velocity, flight) = (direction * config.speed.get(), Flight::Straight { reach: config.range.get() });
    let bolt = Projectile {
        owner: Some(hero.actor.name),
        targets: Targets::Everyone,
        damage: config.damage.get(),
        effect: Some(Effect::new(0.0, Ticks(config.freeze_ticks.get()), EffectSource::Lightning)),
        ..Projectile::new(ProjectileKind::Lightning, body.rect().centre(), velocity, flight)
    };
    hero.holds_bolt = false;
    projectiles::launch(bolt, context);
    context.emit(&hero.actor, EventKind::BoltThrown);
}

/// Keeps the hero's grace full while a bolt or a gaze holds them, and counts it down afterwards.
pub(super) fn count_grace(player: &mut Player, context: &TickContext) {
    player.freeze_grace.count();
    if player.actor.effects.frozen_by_shot() {
        player.freeze_grace = Timer::new(context.config.player().freeze_grace.ticks());
    }
}
