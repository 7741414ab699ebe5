//! Lightning: a bolt appears in the sky, falls through any terrain, and freezes whoever it hits. No dash avoids it.

use super::{TickContext, projectiles};
use crate::config::ProjectileKind;
use crate::world::{Effect, EffectSource, EventKind, Flight, Player, Projectile};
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

pub(crate) fn launch(bolt: Projectile, context: &mut TickContext) {
    let bolt = projectiles::launch(bolt, context);
    projectiles::emit(&bolt, EventKind::BoltGathered { id: bolt.id }, context);
}

/// Moves a bolt for one tick, and tells whether it is gone.
pub(super) fn fall(
    bolt: &mut Projectile,
    sky: f64,
    depth: f64,
    player: Option<&mut Player>,
    context: &mut TickContext,
) -> bool {
    bolt.at.y = sky - bolt.flown().min(depth);
    let hit = projectiles::strike(bolt, player, context);
    let gone = hit || super::within(depth, bolt.flown());
    projectiles::expire_if(gone, bolt, context);
    if hit {
        projectiles::emit(bolt, EventKind::Zap, context);
    }
    gone
}

/// Keeps the hero's grace full while a bolt or a gaze holds them, and counts it down afterwards.
pub(super) fn count_grace(player: &mut Player) {
    player.freeze_grace.count();
    if player.actor.effects.frozen_by_shot() {
        player.freeze_grace = Timer::new(Player::FREEZE_GRACE);
    }
}
