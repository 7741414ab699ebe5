//! Where the hero can get to, found by trying every move from every tile of floor, with no enemies about.

use super::moves::{Move, hero};
use labrys_core::level::{Block, BlockId, BlockKind, Level};
use labrys_core::{Button, Buttons, Rect, Refusal, Vec2, World};
use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

/// The ticks that a point of health is worth.
pub const PAIN: u32 = 40;

/// A tile of floor: its column, and the height of its top.
pub type Spot = (i32, i32);

/// Whether the gauge may be spent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Walk,
    Sprint,
}

struct Link {
    from: Spot,
    ticks: u32,
    pace: Pace,
}

/// The spots that can be reached from where the hero stands, and the moves between them.
pub struct Reach {
    pub spots: BTreeSet<Spot>,
    links_to: BTreeMap<Spot, Vec<Link>>,
}

impl Reach {
    /// Explores a world with no urns, and with only those doors and cracked blocks that `shut` picks.
    pub fn new(world: &World, pace: Pace, shut: impl Fn(BlockId) -> bool) -> Result<Self, Refusal> {
        let empty = World::new(bare(world, shut).into(), world.config.clone(), world.seed)?;
        let travels = |one: &Move| !one.uses(Button::Attack) && !one.uses(Button::Dash);
        let pace_of = |one: &Move| if one.uses(Button::Sprint) { Pace::Sprint } else { Pace::Walk };
        let mut moves = Move::all();
        moves.retain(|one| travels(one) && (pace == Pace::Sprint || pace_of(one) == Pace::Walk));

        let mut waiting = Vec::from_iter(spot_under(&empty, hero(world).actor.body.at));
        let mut reach = Self { spots: waiting.iter().copied().collect(), links_to: BTreeMap::new() };
        while let Some(from) = waiting.pop() {
            let start = standing_on(from, &empty);
            for one in &moves {
                let mut after = start.clone();
                let Some(played) = one.play(&mut after) else { continue };
                let Some(to) = spot_under(&after, hero(&after).actor.body.at) else { continue };
                let ticks = played.len() as u32 + PAIN * (hero(&empty).actor.health - hero(&after).actor.health);
                reach.links_to.entry(to).or_default().push(Link { from, ticks, pace: pace_of(one) });
                if reach.spots.insert(to) {
                    waiting.push(to);
                }
            }
        }
        Ok(reach)
    }

    /// The ticks from each spot to the nearest one at which the hero touches `goal`.
    pub fn ticks_to(&self, goal: Rect, pace: Pace) -> BTreeMap<Spot, u32> {
        let arrived = self.spots.iter().filter(|&&spot| Rect::standing(feet(spot), Vec2::new(1.0, 1.5)).overlaps(goal));
        let mut queue: BinaryHeap<_> = arrived.map(|&spot| Reverse((0, spot))).collect();
        let mut found = BTreeMap::new();
        while let Some(Reverse((ticks, spot))) = queue.pop() {
            let Entry::Vacant(entry) = found.entry(spot) else { continue };
            entry.insert(ticks);
            for link in self.links_to.get(&spot).into_iter().flatten() {
                if (pace == Pace::Sprint || link.pace == Pace::Walk) && !found.contains_key(&link.from) {
                    queue.push(Reverse((ticks + link.ticks, link.from)));
                }
            }
        }
        found
    }
}

/// The middle of a spot.
pub fn feet((column, height): Spot) -> Vec2 {
    Vec2::new(f64::from(column) + 0.5, height.into())
}

fn bare(world: &World, shut: impl Fn(BlockId) -> bool) -> Level {
    let stays = |&(id, block): &(BlockId, &Block)| match block.kind {
        BlockKind::Door
            if world
                .terrain
                .doors()
                .iter()
                .any(|door| door.0 == id && door.1.iter().any(|&name| world.terrain.device(name).is_some())) =>
        {
            false
        }
        BlockKind::Door | BlockKind::Cracked => shut(id),
        BlockKind::Urn | BlockKind::Exit | BlockKind::Crumbling => false,
        kind if kind.is_device() => false,
        _ => true,
    };
    let inside = world.terrain.within(world.level.bounds).filter(|(_, block)| block.area.overlaps(world.level.bounds));
    let blocks = inside.filter(stays).map(|(_, block)| *block).collect();
    Level { blocks, doors: Vec::new(), devices: Vec::new(), placements: Vec::new(), ..Level::clone(&world.level) }
}

/// A copy of a world with the hero at rest on a spot.
pub fn standing_on(spot: Spot, world: &World) -> World {
    let mut world = world.clone();
    if let Some(player) = &mut world.player {
        player.actor.body.at = feet(spot);
    }
    world.step(Buttons::NONE);
    world
}

/// The spot that holds up feet here, or that they would fall to.
fn spot_under(world: &World, at: Vec2) -> Option<Spot> {
    let below = Rect { min: Vec2::new(at.x - 0.5, world.level.bounds.min.y), max: at + 0.5 };
    let floors = world.terrain.within(below).map(|(_, block)| block).filter(|block| block.kind.is_floor());
    let width = hero(world).actor.body.size.x;
    let holds =
        |area: &Rect| area.max.y < at.y + 0.01 && (at.x - at.x.clamp(area.min.x, area.max.x)).abs() < width / 2.0;
    let floor = floors.map(|block| block.area).filter(holds).max_by(|one, other| one.max.y.total_cmp(&other.max.y))?;
    Some((at.x.min(floor.max.x - 0.5).max(floor.min.x).floor() as i32, floor.max.y.ceil() as i32))
}
