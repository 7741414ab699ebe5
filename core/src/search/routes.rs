//! Guesses how long it takes to get somewhere or to kill something, with whatever bars the way.

use super::bosses;
use super::field::{Field, GATE, Grid, TICKS_A_TILE};
use crate::config::PickupKind;
use crate::level::{BlockId, BlockKind, Column, DeviceState};
use crate::world::Enemy;
use crate::{Name, Rect, Vec2, World};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;
use ustr::UstrMap;

/// More than the axe needs, so that wearing down a guard still counts as progress.
pub(crate) const TICKS_A_POINT: f64 = 6.0;
/// What each thing that a gate waits for adds. It exceeds any detour, so that doing it always counts as progress.
const OPENER: f64 = 3000.0;
/// What a standing column adds, since toppling one is the only way that it can help.
const COLUMN: f64 = 400.0;
/// Within this distance an enemy is approached directly, and not by the route to its home.
const CLOSE: f64 = 14.0;
/// How many gates deep it looks for what opens a gate.
const DEPTH: u32 = 3;

/// The way to a place, and the doors and masonry on it.
pub(super) struct Route {
    field: Field,
    middle: Vec2,
    gates: Vec<(BlockId, f64)>,
}

/// Routes through one level, from where a search starts.
pub(super) struct Routes {
    grid: Grid,
    start: Vec2,
    /// To each enemy, pickup and device, from where it was at the start.
    named: UstrMap<(Rect, OnceLock<Route>)>,
    openers: Vec<Name>,
}

impl Routes {
    pub fn new(world: &World) -> Self {
        let named = world.names().filter_map(|name| Some((name, (area_of(world, name)?, OnceLock::new())))).collect();
        let openers = world.terrain.doors().iter().flat_map(|(_, names)| names.clone()).collect();
        Self { grid: Grid::new(world), start: world.centre(), named, openers }
    }

    pub fn to(&self, places: &[Rect]) -> Route {
        let field = self.grid.field(places);
        Route {
            gates: self.grid.gates(&field, self.start),
            middle: places.first().map_or(self.start, |it| it.feet()),
            field,
        }
    }

    pub fn to_blocks(&self, world: &World, kind: BlockKind) -> Route {
        let all = world.terrain.within(world.terrain.bounds());
        let left = all.filter(|&(id, block)| block.kind == kind && world.terrain.cleared_at(id).is_none());
        let ahead = left.filter(|&(id, _)| world.progress.checkpoint.block != Some(id));
        self.to(&ahead.map(|(_, block)| block.area).collect::<Vec<_>>())
    }

    /// The ticks along a route, for a hero with his feet at `at`.
    pub fn along(&self, route: &Route, world: &World, at: Vec2) -> f64 {
        let standing = |state: &DeviceState| matches!(state, DeviceState::Column(Column::Standing));
        let columns = world.terrain.devices().iter().filter(|device| standing(&device.state)).count();
        self.through_gates(route, world, at, DEPTH) + COLUMN * columns as f64
    }

    fn through_gates(&self, route: &Route, world: &World, at: Vec2, depth: u32) -> f64 {
        let walk =
            self.grid.ticks(&route.field, at).unwrap_or_else(|| at.distance(route.middle) * TICKS_A_TILE + OPENER);
        let ahead =
            |&&(gate, left): &&(BlockId, f64)| world.terrain.cleared_at(gate).is_none() && walk > left + GATE / 2.0;
        let shut = route.gates.iter().filter(ahead).filter(|_| depth > 0);
        let waits_for = |gate: BlockId| {
            let names =
                world.terrain.doors().iter().filter(move |(door, _)| *door == gate).flat_map(|(_, names)| names);
            names.copied().chain(breaker(world, gate)).filter(|&name| !world.is_done(name))
        };
        let Some(&(first, beyond)) = shut.clone().next() else { return walk };
        let openers: usize = shut.clone().map(|&(gate, _)| waits_for(gate).count().max(1)).sum();
        // A boss at a later gate counts already, or opening this one would look like a step back.
        let later = shut.flat_map(|&(gate, _)| waits_for(gate)).filter(|&name| waits_for(first).all(|it| it != name));
        let mut sleepers = later.filter_map(|name| world.enemies.get(name)).filter(|enemy| enemy.asleep);
        let fight = sleepers.next().map_or(0.0, |boss| bosses::fight(boss, world, at));
        // A chained boss is beaten by going on.
        let mut guards = waits_for(first).filter_map(|name| world.enemies.get(name));
        if let Some(boss) = guards.find(|enemy| bosses::is_chained(world.kind_of(enemy))) {
            return OPENER * openers as f64 + walk + bosses::fight(boss, world, at);
        }
        let nearest = waits_for(first).map(|name| self.finish(name, world, at, depth - 1)).min_by(f64::total_cmp);
        let smash = || walk + lure(world, world.terrain.block(first).area);
        OPENER * openers as f64 + fight + nearest.map_or_else(smash, |ticks| beyond + GATE + ticks)
    }

    /// The ticks to get to an enemy, a pickup or a device.
    pub fn approach(&self, name: Name, world: &World, at: Vec2) -> f64 {
        self.approach_at_depth(name, world, at, DEPTH)
    }

    fn approach_at_depth(&self, name: Name, world: &World, at: Vec2, depth: u32) -> f64 {
        let Some(area) = area_of(world, name) else { return 0.0 };
        let direct = (at.distance(area.feet()) - area.size().x / 2.0 - 1.0).max(0.0);
        let Some((home, route)) = self.named.get(&name) else { return direct * TICKS_A_TILE };
        let far = self.through_gates(route.get_or_init(|| self.to(&[*home])), world, at, depth);
        // An enemy that has left its home may be nearer than the route says, but not through a wall.
        let moved = home.feet().distance(area.feet());
        match world.enemies.get(name) {
            Some(_) if direct < CLOSE && far < (direct + moved + 4.0) * 2.0 * TICKS_A_TILE => direct * TICKS_A_TILE,
            Some(_) => far + CLOSE * TICKS_A_TILE,
            None => far,
        }
    }

    /// The ticks to kill an enemy, take a pickup, or work a device.
    pub fn complete(&self, name: Name, world: &World, at: Vec2) -> f64 {
        self.finish(name, world, at, DEPTH)
    }

    fn finish(&self, name: Name, world: &World, at: Vec2, depth: u32) -> f64 {
        let work = match (world.enemies.get(name), world.terrain.device(name)) {
            (Some(boss), _) if world.kind_of(boss).boss.as_ref().is_some_and(|it| it.wakes_within.is_some()) => {
                let approach = if boss.asleep { self.approach_at_depth(name, world, at, depth) } else { 0.0 };
                return approach + bosses::fight(boss, world, at);
            }
            (Some(enemy), _) => killing(enemy, world),
            (_, Some(device)) if device.block.kind == BlockKind::Column => lure(world, device.block.area),
            _ => 0.0,
        };
        self.approach_at_depth(name, world, at, depth) + work
    }

    /// A number that differs between worlds in which different lasting things have been done.
    pub fn progress(&self, world: &World) -> u64 {
        let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
        let gates =
            world.terrain.cleared().filter(|block| !matches!(block.kind, BlockKind::Urn | BlockKind::Crumbling));
        gates.for_each(|block| block.area.min.x.to_bits().hash(&mut hasher));
        let lasting = |kind| !matches!(kind, PickupKind::Healing | PickupKind::SprintRefill);
        world.pickups.iter().filter(|pickup| lasting(pickup.kind)).for_each(|it| it.taken.is_some().hash(&mut hasher));
        world
            .terrain
            .devices()
            .iter()
            .for_each(|device| (device.block.kind != BlockKind::Lift && device.done()).hash(&mut hasher));
        // A chained boss's health only follows the hero's place.
        let guards = self.openers.iter().filter_map(|&name| world.enemies.get(name));
        guards.filter(|it| !bosses::is_chained(world.kind_of(it))).for_each(|it| it.actor.health.hash(&mut hasher));
        hasher.finish()
    }
}

/// The boss whose quake breaks a gate, if that is a cracked floor, which no rush can.
fn breaker(world: &World, gate: BlockId) -> Option<Name> {
    let block = world.terrain.block(gate);
    let is_floor = block.kind == BlockKind::Cracked && block.area.size().x > block.area.size().y;
    let quakes = |enemy: &&Enemy| world.kind_of(enemy).boss.as_ref().is_some_and(|boss| boss.quake.get() > 0.0);
    is_floor.then(|| world.enemies.iter().find(quakes)).flatten().map(|boss| boss.actor.name)
}

fn area_of(world: &World, name: Name) -> Option<Rect> {
    let enemy = world.enemies.get(name).map(|enemy| enemy.actor.body.rect());
    enemy
        .or_else(|| world.pickups.get(name).map(|pickup| pickup.rect()))
        .or_else(|| Some(world.terrain.device(name)?.block.area))
}

/// The ticks that a kill takes once the hero is there. A stun, a freeze or a caught bolt is worth some of them.
fn killing(enemy: &Enemy, world: &World) -> f64 {
    let health = f64::from(enemy.actor.health) * TICKS_A_POINT;
    let armed = enemy.actor.effects.frozen() || world.player.as_ref().is_some_and(|player| player.holds_bolt);
    health - (2.4 * f64::from(enemy.stun.left.0) + if armed { 150.0 } else { 0.0 }).min(health / 2.0)
}

/// The ticks to bring the nearest charger to something that only a rush breaks.
fn lure(world: &World, to: Rect) -> f64 {
    let chargers = world.enemies.iter().filter(|enemy| enemy.actor.alive() && world.kind_of(enemy).charge.is_some());
    let nearest = chargers.map(|enemy| enemy.actor.body.at.distance(to.feet())).fold(30.0, f64::min);
    nearest * TICKS_A_TILE
}
