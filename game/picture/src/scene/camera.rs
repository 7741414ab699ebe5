//! Where the view is, how it shakes, and what is under the mouse.

use super::deaths::{self, Death};
use crate::{Moment, Scene, Size, Viewport};
use glam::Vec2;
use labrys_core::Name;
use labrys_core::PLAYER;
use labrys_core::level::BlockKind;
use labrys_core::world::{Event, EventKind, Weapon};

/// The view is centred this far above the camera, because there is more to see in the sky than in the rock.
const LIFT: f32 = labrys_core::World::VIEW.1 as f32;
/// The furthest that the view shakes, in units.
const STRONGEST_SHAKE: f32 = 0.4;
/// Trauma lost in a tick.
const TRAUMA_DECAY: f32 = 1.0 / 32.0;
/// The furthest that the view leans towards a dying boss, as a share of its width, and for how many ticks.
const MOST_LEAN: f32 = 0.33;
const LEAN_TICKS: f32 = 98.0;
/// How far outside an actor's box a click still finds it.
const CLICK_SLACK: f32 = 0.35;

impl Moment<'_> {
    /// The world's lens for a screen.
    pub fn viewport(&self, screen: Viewport) -> Viewport {
        let camera = self.world.camera;
        let followed = self.between(camera.was_at, camera.at) + Vec2::Y * LIFT;
        let centre = screen.fit(followed + self.lean(followed, screen), self.world.terrain.bounds().into());
        screen.centred_on(centre + self.shake(screen.centred_on(centre)))
    }

    /// A sideways shift towards a dying boss, so that its end is seen by a hero who runs on.
    fn lean(&self, centre: Vec2, screen: Viewport) -> Vec2 {
        let dying = self.events.iter().find_map(|event| Some((deaths::boss_of(self, event)?, self.since(event.tick))));
        let Some((boss, age)) = dying.filter(|_| self.scene.comfort.shake) else { return Vec2::ZERO };
        let (most, share) = (screen.view().size().x * MOST_LEAN, (age.min(LEAN_TICKS - age) / 30.0).clamp(0.0, 1.0));
        let way = (0.6 * (self.feet(&boss.actor.body).x - centre.x)).clamp(-most, most);
        Vec2::X * way * share * share * (3.0 - 2.0 * share)
    }

    fn shake(&self, steady: Viewport) -> Vec2 {
        if !self.scene.comfort.shake {
            return Vec2::ZERO;
        }
        let near = steady.view().grown(2.0);
        let felt = self.events.iter().filter(|event| near.contains(deaths::place_of(self, event)));
        let trauma = felt.map(|event| self.trauma(event)).fold(0.0, f32::max);
        Vec2::new((self.now * 1.9).sin(), (self.now * 2.3).cos()) * trauma * trauma * STRONGEST_SHAKE
    }

    /// What is left of an event's trauma. A dying boss rumbles until it breaks.
    fn trauma(&self, event: &Event) -> f32 {
        let age = self.since(event.tick);
        match deaths::boss_of(self, event) {
            Some(_) if age < Death::Boss.delay() => 0.45,
            Some(_) => 1.0 - (age - Death::Boss.delay()) * TRAUMA_DECAY,
            None => initial_trauma(event) - age * TRAUMA_DECAY,
        }
    }
}

/// The trauma that an event starts with.
fn initial_trauma(event: &Event) -> f32 {
    match event.kind {
        EventKind::BossPhase { .. }
        | EventKind::BossWoke
        | EventKind::ColumnLanded { .. }
        | EventKind::Damaged { weapon: Weapon::Rush | Weapon::Boulder, .. } => 1.0,
        EventKind::Smashed { block: BlockKind::Urn, .. }
        | EventKind::DoorOpened
        | EventKind::DoorClosed
        | EventKind::BoltCaught => 0.45,
        EventKind::Zap | EventKind::MovementBlocked | EventKind::Smashed { .. } => 0.8,
        EventKind::Damaged { .. } if event.entity == PLAYER => 0.65,
        EventKind::Died | EventKind::LeapLanded | EventKind::SpecialReleased { .. } => 0.6,
        EventKind::Damaged { weapon: Weapon::Axe, .. } | EventKind::BoulderBounced { .. } => 0.4,
        _ => 0.0,
    }
}

impl Scene<'_> {
    /// The point of the world under a point of the screen.
    pub fn to_world(&self, size: Size, point: [f32; 2]) -> labrys_core::Vec2 {
        Moment::new(self).viewport(Viewport::fitting(size)).to_units(point.into()).as_dvec2()
    }

    /// The living actor under a point of the screen.
    pub fn pick(&self, size: Size, point: [f32; 2]) -> Option<Name> {
        let (moment, point) = (Moment::new(self), self.to_world(size, point).as_vec2());
        let boxes =
            self.world.actors().filter(|actor| actor.alive()).map(|actor| (actor.name, moment.area(&actor.body)));
        let under = boxes.filter(|(_, area)| area.grown(CLICK_SLACK).contains(point));
        under.min_by_key(|(_, area)| area.centre().distance_squared(point).to_bits()).map(|(name, _)| name)
    }
}
