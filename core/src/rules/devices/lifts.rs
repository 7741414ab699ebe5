//! Lifts and ferries. They are floors only from above, so they can press nobody into a wall or the ground.

use crate::base::time::DT;
use crate::geometry::EPSILON;
use crate::level::{BlockId, DeviceState, Leg, Lift, LiftPlan, Mechanism, Returns, Terrain};
use crate::rules::motion::{self, PassThrough};
use crate::world::{Body, Enemy, EventKind};
use crate::{Name, PLAYER, Rect, Timer, Vec2, World};
use smallvec::SmallVec;

/// A rider that has been moved, until it is known that every rider can be.
struct Carried {
    /// Its place among the enemies, or `None` for the hero.
    place: Option<usize>,
    body: Body,
}

pub(super) fn step(index: usize, mut lift: Lift, world: &mut World) {
    let (plan, device) = (&world.level.devices[index], &world.terrain.devices[index]);
    let Mechanism::Lift(config) = &plan.mechanism else { return };
    let (name, id, area, was) = (device.name, device.id, device.block.area, lift.leg);
    let hero = world.player.as_ref().filter(|hero| hero.actor.alive());
    let aboard = hero.is_some_and(|hero| is_aboard(&hero.actor.body, hero.ride == Some(id), area));
    let is_done = |&name: &Name| if name == PLAYER { aboard } else { world.is_done(name) };
    let running = || config.started_by.iter().all(is_done);

    lift.moved = Vec2::ZERO;
    if lift.pause.count() {
        lift.leg = match (was, config.returns) {
            (Leg::Waiting, _) if running() => Leg::Going,
            (Leg::Arrived, Returns::Always) => Leg::Returning,
            (Leg::Arrived, Returns::Released) if !running() => Leg::Returning,
            (leg, _) => leg,
        };
    }
    let (mut to, mut riders) = (area, SmallVec::new());
    if is_moving(lift.leg) {
        let onward = advance(lift, config);
        let next = plan.area.moved(config.offset(onward.travelled));
        if let Some(carried) = carry(world, id, area, next) {
            (lift, to, riders) = (Lift { moved: next.min - area.min, ..onward }, next, carried);
        } else {
            lift.leg = if lift.leg == Leg::Going { Leg::Returning } else { Leg::Going };
        }
    }

    let device = &mut world.terrain.devices[index];
    (device.state, device.block.area) = (DeviceState::Lift(lift), to);
    if let Some(hero) = &mut world.player {
        hero.ride = if aboard { Some(id) } else { hero.ride.filter(|&other| other != id) };
    }
    for Carried { place, body } in riders {
        let rider = match place {
            Some(place) => world.enemies.at_mut(place).map(|enemy| &mut enemy.actor),
            None => world.player.as_mut().map(|hero| &mut hero.actor),
        };
        if let Some(rider) = rider {
            rider.body = body;
        }
    }
    if is_moving(was) != is_moving(lift.leg) {
        let event = if is_moving(was) { EventKind::LiftStopped } else { EventKind::LiftStarted };
        world.context().emit_at_block(name, id, event);
    }
}

fn is_moving(leg: Leg) -> bool {
    matches!(leg, Leg::Going | Leg::Returning)
}

/// Whether the hero stands on a lift, or has jumped from it and is still above it.
fn is_aboard(hero: &Body, was_aboard: bool, lift: Rect) -> bool {
    let above = hero.at.y >= lift.max.y - EPSILON && lift.overlaps_in_x(hero.rect());
    if hero.grounded { hero.stands_on(lift) } else { was_aboard && above }
}

/// The lift a tick further along its path.
fn advance(lift: Lift, config: &LiftPlan) -> Lift {
    let (step, length) = (config.speed.get() * DT, config.length());
    let travelled = lift.travelled + if lift.leg == Leg::Going { step } else { -step };
    let stop = |leg, travelled| Lift { leg, travelled, pause: Timer::new(config.pause.ticks()), ..lift };
    match lift.leg {
        Leg::Going if travelled < length - EPSILON => Lift { travelled, ..lift },
        Leg::Going if config.is_loop() => stop(Leg::Waiting, 0.0),
        Leg::Going => stop(Leg::Arrived, length),
        _ if travelled > EPSILON => Lift { travelled, ..lift },
        _ => stop(Leg::Waiting, 0.0),
    }
}

/// Everyone whom a lift's move takes along, moved. `None` if it would press one of them against a ceiling.
fn carry(world: &World, id: BlockId, from: Rect, to: Rect) -> Option<SmallVec<[Carried; 2]>> {
    let (by, mut riders) = (to.min - from.min, SmallVec::<[Carried; 2]>::new());
    let in_flight = |enemy: &Enemy| {
        let grounded = !enemy.actor.alive() || enemy.actor.effects.frozen() || enemy.stun.running();
        world.kind_of(enemy).flies() && !grounded
    };
    // The floor under the hero, before and after: the lift, or a frozen enemy on it.
    let (hero, mut under_hero) = (world.player.as_ref(), (from, to));
    for (place, enemy) in world.enemies.places() {
        if is_lifted(&enemy.actor.body, from, to) && !in_flight(enemy) {
            let body = ride(&enemy.actor.body, from, to, id, &world.terrain)?;
            let statue = (enemy.actor.body.rect(), body.rect());
            if enemy.is_statue() && hero.is_some_and(|hero| is_lifted(&hero.actor.body, statue.0, statue.1)) {
                under_hero = statue;
            }
            riders.push(Carried { place: Some(place), body });
        }
    }
    let Some(hero) = hero else { return Some(riders) };
    let body = &hero.actor.body;
    if is_lifted(body, under_hero.0, under_hero.1) {
        riders.push(Carried { place: None, body: ride(body, under_hero.0, under_hero.1, id, &world.terrain)? });
    } else if is_aboard(body, hero.ride == Some(id), from) {
        // A jump keeps the ferry's way, so that it lands where it began.
        riders.push(Carried { place: None, body: shifted(body, by.with_y(0.0), id, &world.terrain) });
    }
    Some(riders)
}

/// Whether a body stands on a floor, or has its feet where the floor rises past.
fn is_lifted(body: &Body, from: Rect, to: Rect) -> bool {
    let overtaken = (from.max.y - EPSILON..to.max.y).contains(&body.at.y) && from.union(to).overlaps_in_x(body.rect());
    overtaken || (body.grounded && body.stands_on(from))
}

fn ride(body: &Body, from: Rect, to: Rect, lift: BlockId, terrain: &Terrain) -> Option<Body> {
    let mut moved = shifted(body, Vec2::new(to.min.x - from.min.x, to.max.y - body.at.y), lift, terrain);
    if moved.at.y < to.max.y - EPSILON {
        return None;
    }
    if moved.at.y <= to.max.y + EPSILON {
        moved.at.y = to.max.y;
    }
    Some(moved)
}

/// A body moved as far as the rest of the terrain allows.
fn shifted(body: &Body, by: Vec2, lift: BlockId, terrain: &Terrain) -> Body {
    let mut body = body.clone();
    let reach = body.rect().swept(by).grown(0.5);
    terrain.refresh_nearby(&mut body.nearby, reach);
    let blocks = terrain.around(&body.nearby).filter(|&(id, _)| id != lift).map(|(_, block)| block);
    body.at = motion::slide(&body, by, blocks, PassThrough::default()).0;
    body
}
