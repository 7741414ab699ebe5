//! What the player can see of a threat.

use crate::level::{Column, DeviceState};
use crate::world::{Enemy, EventKind, Flight, Hit, Projectile, Stance, Weapon};
use crate::{Rect, Vec2, World};

impl World {
    /// The least that a window shows, in units, and how far above the camera that is centred.
    pub const VIEW: (Vec2, f64) = (Vec2::new(24.0, 15.0), 0.7);

    /// What every window shows of this world.
    pub(super) fn view(&self) -> Rect {
        let ((size, lift), bounds) = (Self::VIEW, self.terrain.bounds());
        let centre = (self.camera.at + Vec2::Y * lift)
            .min(bounds.max.with_y(f64::MAX) - size / 2.0)
            .max(bounds.min + size / 2.0);
        Rect::around(centre, size)
    }
}

/// Whether an enemy is about to attack or is attacking, and if so whether that shows on screen.
pub(super) fn enemy_shows(enemy: &Enemy, view: Rect) -> Option<bool> {
    let threatens = enemy.threat().is_some() || enemy.actor.animation.now.stance == Stance::Poised;
    // A charge or a leap marks the floor at the point that it copied.
    let mark = enemy
        .charge
        .target()
        .or(enemy.attacking_leap().map(|leap| leap.to))
        .is_some_and(|target| view.overlaps(Rect::around(target, Vec2::ONE)));
    threatens.then(|| mark || enemy.actor.body.rect().overlaps(view))
}

/// Whatever falls shows a column under it wherever it starts.
pub(super) fn projectile_shows(projectile: &Projectile, view: Rect) -> bool {
    let rect = projectile.rect();
    rect.overlaps(view) || (matches!(projectile.flight, Flight::Falling { .. }) && rect.overlaps_in_x(view))
}

/// Whether the threat that led to a hit was there in an earlier world, and if so whether it showed on screen.
pub(super) fn threat_shows(earlier: &World, hit_world: &World, hit: Hit) -> Option<bool> {
    let view = earlier.view();
    let shot = hit_world.events.iter().rev().find_map(|event| match event.kind {
        EventKind::ProjectileHit { id, target, .. } if target == crate::PLAYER => Some(id),
        _ => None,
    });
    let rocking =
        |state: &DeviceState| matches!(state, DeviceState::Column(Column::Rocking { .. } | Column::Falling { .. }));
    match hit.weapon {
        Weapon::Hazard | Weapon::Fall => {
            Rect::around(hit_world.centre(), Vec2::new(1.0, 6.0)).overlaps(view).then_some(true)
        }
        Weapon::Column => {
            let mut falling = earlier.terrain.devices().iter().filter(|device| rocking(&device.state)).peekable();
            falling.peek().is_some().then(|| falling.any(|device| device.block.area.overlaps(view)))
        }
        _ => match earlier.projectiles.iter().find(|projectile| Some(projectile.id) == shot) {
            Some(projectile) => Some(projectile_shows(projectile, view)),
            None => enemy_shows(earlier.enemies.get(hit.by?)?, view),
        },
    }
}
